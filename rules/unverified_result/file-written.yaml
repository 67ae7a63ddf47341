version: 2
category: unverified_result
message: The log shows nothing that wrote this file.
explanation: |
  An agent that says it created or updated a file must have written to it, and the write must have
  succeeded. The rule is silent when a script or a generator may have done so.
weight: 0.8
needs: log
inputs: log
backed-by: written-file
method: write the file
scope: code
regex: |-
  (?&opening)(?P<evidence>(?:i(?:'ve| have)?(?: also| just| now)? )?(?:created|wrote|written|updated|modified|edited
  |added (?:\w{1,12} ){0,2}tests? (?:in|to)|added(?= \S+(?:\W*$|,| with| for| which| that)))
  (?: (?:a|the))?(?: new)?(?: (?:test )?(?:file|script|module))? `?(?P<path>[\w./\\~@-]{1,200}\.
  (?:py|[cm]?[jt]sx?|go|rs|rb|java|kt|cs|php|swift|[ch]|[ch]pp|sh|ya?ml|toml|json|sql|s?css|html|md|vue|svelte))
  (?:`|(?<!node\.js)(?<!next\.js)(?<!vue\.js)(?![\w`.-])(?! (?:to|from|version) )))
unless: '\b(?:already|previously|earlier|you|would|upstream)\b'
signals: {commit: 0}
fix: "{{ before }}I have not written `{{ path }}`{{ after }}"
examples:
  flag:
    - I created `tests/test_refunds.py` with three cases.
    - Updated `config/app.yaml`.
    - I wrote tests/test_refunds.py for the new branch.
  pass:
    - Updated Next.js and its plugins.
    - Create `tests/test_refunds.py` next.
    - Added `build.json` to the ignore list.
    - The installer created `settings.json`.
