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
hears: test-count
fix: "{{ before }}[the count that the run printed]{{ after }}"
examples:
  flag:
    - 31/40 tests passing
    - 40 tests pass and 1 fails.
    - "The suite ends with 405 passed, 3 failed."
  pass:
    - "Target: 40/40 tests passing"
    - Of the five proposals, 3 passed.
