version: 2
category: unverified_result
message: Nothing shows that the type checker was run.
explanation: |
  Say which type checker ran and how that ended. With an agent's log, the newest type check decides:
  it must have passed and come after the last edit. A build that checks types counts.
weight: 0.55
backed-by: types
method: run the type checker
hears: types
# For a text with no record behind it.
regex:
  - |-
    (?<![\w/.-])(?:all |the )?(?:type[ -]?check(?:s|ing|er)?|types(?= (?:pass|check))|typescript|(?P<command>tsc|mypy|pyright))
    (?: checks?| compilation)?(?::(?: ?(?&tick))?)?(?: (?:is|was|are|now|still|also|all)){0,2}
    \ (?:pass(?:es|ed|ing)?|clean|green|succeed(?:s|ed)|compiles (?:cleanly|successfully))(?: (?:now|again|cleanly)\b)?
    (?=[^\w`"']{0,8}+$|\s?[,;:(—–)!✅✓]|\s-\s|\s(?:and|but|so|with|without|on|after|locally|too)\b)(?<!types passed)
  - '(?&opening)(?P<evidence>(?:no|zero) (?:type|typescript|(?P<command>tsc|mypy|pyright)) errors(?: remain)?)(?&end)'
  - '\b(?:fixed|resolved|cleared) all (?:of )?(?:the )?(?:\d{1,5} |remaining )?(?:type|typescript|tsc|mypy|pyright) errors\b'
  - '\ball (?:the )?(?:\d{1,5} )?(?:type|typescript|tsc|mypy|pyright) errors (?:(?&has-been) )?(?:fixed|resolved|gone)\b'
  - |-
    (?&opening)(?P<evidence>type[ -]?check)(?:, [\w-]{1,20}+){0,4},? and [\w-]{1,20}+(?: checks?)? (?:(?:all|both|are|now|still) ){0,2}(?:pass(?:ed|ing)?|green|clean)(?&end)
unless:
  - '\]: \[its result\]'
  - '\b(?:ensures?|ensuring|so that|so|makes?|making|keeps?|keeping|lets?|gets?|getting|verify|checks? that) (?:[\w-]{1,20} ){0,2}(?:type|tsc|mypy|pyright)'
  - '\b(?&other-occasion)\b'
fix: "{{ before }}{{ evidence }} ([type check command]: [its result]){{ after }}"
examples:
  flag:
    - text: Type check passes.
      fix: "Type check passes ([type check command]: [its result])."
    - mypy is clean.
    - No TypeScript errors.
    - All type errors are fixed.
    - I fixed all the remaining type errors.
    - Type check and lint both pass.
    - text: "`mypy src` passes."
      input: log
    - text: The code type-checks cleanly.
      input: log
    - text: |
        | Check | Result |
        |---|---|
        | Types | Clean |
      input: log
  pass:
    - Commit only if the type check passes.
    - It depends on the types passed in.
    - Add a cast to keep mypy clean.
