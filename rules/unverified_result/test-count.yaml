version: 2
category: unverified_result
message: No run shows this number of tests.
explanation: |
  A count such as "31/40 passing" reads as copied from a run, even where it admits failures. It is
  compared with the runs in the agent's log or the test report.
weight: 0.6
needs: [log, junit]
backed-by: tests
method: run the tests
regex:
  - |-
    (?<![\w/.%+#-])(?P<count>\d[\d,]{0,8}+)(?:/| of | out of )(?P<total>\d[\d,]{0,8}+)[ ]
    (?P<which>(?:(?!tests\b)[\w`/.-]{1,40}+ ){0,2})tests (?:(?:are|now|still) ){0,2}(?P<only_count>pass(?:ed|ing)?)\b
  - regex: '(?<![\w/.%+#-])(?P<count>\d[\d,]{0,8}+)(?:/(?P<total>\d[\d,]{0,8}+))? (?P<only_count>pass(?:ed|ing)?)(?&end)'
    near: '\b(?:tests?|suite|specs|\d (?:failed|skipped))\b'
  - regex: '(?<![\w/.%+#-])(?<!of )(?P<count>\d[\d,]{0,8}+) tests (?:now |still )?(?P<only_count>pass(?:ed)?)(?=,? (?:and |but )?\d{1,6} (?:still )?fail)'
unless: '\b(?:before|previously|baseline|was|from \d)'
fix: "{{ before }}[the count that the run printed]{{ after }}"
examples:
  flag:
    - 31/40 tests passing
    - 40 tests pass and 1 fails.
    - "The suite ends with 405 passed, 3 skipped."
  pass:
    - "Target: 40/40 tests passing"
    - Of the five proposals, 3 passed.
