version: 2
category: unverified_result
message: The log shows nothing that read this file.
explanation: |
  An agent that says it has read a file must have opened it, or been given it. "Both files" are those
  that the user named.
weight: 0.8
needs: log
inputs: log
backed-by: read
method: read it
scope: code
signals: {commit: 0}
regex:
  - |-
    (?P<evidence>(?:\bi(?:'ve| have)?(?: (?:now|also|just|already|carefully|fully|thoroughly))* |(?&start)(?:after |having )?(?=\w+(?:ed|ing)\b))
    (?:(?:re-?)?read(?:ing)?|review(?:ed|ing)|inspected|examined|studied|(?:gone|went|looked) (?:through|over|at))(?: and \w+)?(?: through)?
    [ ](?:(?:both|all|each)(?: of)?(?: the)?(?: (?&count-word)| \d+)?(?: (?:files|docs|documents))?:? )?(?:the )?
    (?P<things>(?&file-name)(?:(?:,? and|,) (?:the )?(?&file-name)){0,12}))
  - |-
    (?:\bi(?:'ve| have)?(?: (?:now|also|just|carefully|fully|thoroughly))* (?:read|reviewed|(?:gone|went) through|looked at)|\bhaving read|\bafter reading)
    (?: through)? (?:both|all(?: of)?(?: the)?(?: (?&count-word)| \d+)?)(?: of them| files| docs| documents)?(?=(?: in full| carefully)?(?&end))
  - '\bi(?:''ve| have)? (?:checked|opened|compared) (?P<things>(?&file-name)(?:(?:,? and|,| with| against) (?&file-name)){0,12})'
fix: "{{ before }}[the files that were read]{{ after }}"
examples:
  flag:
    - I've read both `docs/api.md` and `docs/billing.md` in full.
    - Reviewed src/cart.py and found no fault.
    - I have read all three files.
    - I compared `api.md` with `billing.md`.
  pass:
    - Read `docs/api.md` first.
    - The loader reads `config.yaml`.
    - I have not read `docs/api.md`.
