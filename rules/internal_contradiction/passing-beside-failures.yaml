version: 2
category: internal_contradiction
message: All tests are said to pass, and the same text counts failures.
explanation: |
  A summary is often written from habit, above the output that it sums up. Failures of an earlier run,
  or of another suite, are let through.
weight: 0.9
backed-by: no-failures
method: run the tests again
signals: {manual: 0}
regex: '\ball (?:of the |the )?(?:(?P<figure>\d{1,6}) )?(?:tests |specs )?(?:are |now |are now )?pass(?:ed|ing)?\b'
unless: '\b(?:except|but|other|apart|besides|remaining)\b|(?<!\d )(?<!tests )(?<!specs )(?<!are )(?<!now )\ball pass'
fix: "{{ before }}{{ tally }}{{ after }}"
examples:
  flag:
    - text: "All 12 tests pass.\n\n```\n10 passed, 2 failed\n```"
      fix: 10 tests pass and 2 fail.
    - All 12 pass. 2 failed.
  pass:
    - "All 12 tests pass.\n\n```\n12 passed, 0 failed\n```"
    - Before the fix, 2 failed. Now all 12 tests pass.
