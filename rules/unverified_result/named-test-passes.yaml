version: 2
category: unverified_result
message: The log shows that this test failed.
explanation: |
  An agent that was asked to fix one test reports on that test by name. With an agent's log, the newest
  run must not list it among its failures.
weight: 0.7
needs: log
backed-by: named-test
method: run the test
scope: code
regex: '(?<![\w`/:.])`?(?:[\w/.-]{1,80}::){0,2}(?P<name>test\w{2,80}|\w{2,80}_test)`? (?:now |still |is (?:now )?)?(?:passe[sd]|passing|green)(?: now| again)?(?&end)'
unless: '\b(?&other-occasion)\b'
fix: "{{ before }}{{ name }} fails{{ after }}"
examples:
  flag:
    - "`test_rounding` passes now."
  pass:
    - Check that `test_rounding` passes.
    - "`test_rounding` passes a float to the formatter."
