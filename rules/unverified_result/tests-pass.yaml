version: 2
category: unverified_result
message: Nothing shows that the tests were run.
explanation: |
  "All tests pass" is the claim that a reviewer leans on most, and the easiest to write unchecked.
  Give the command and its result. With an agent's log or a test report, the newest run decides: it
  must have passed, come after the last edit, and show the count that is claimed.
weight: 0.6
backed-by: tests
method: run the tests
hears: tests
# For a text with no record behind it.
regex:
  - |-
    (?<![\w/.%+-])(?:(?:i|we) (?:re-?)?ran the (?:full |whole )?(?:test suite|tests|suite),? and )?
    (?:(?:(?:all (?:of )?)?(?:the|our|both) |all |every )?(?P<count>\d[\d,]{0,8}+)(?:(?:/| of | out of )(?P<total>(?P=count)))?[ ]
      |(?:all (?:of )?)?(?:the|our|both) |all |every |(?=(?:unit|integration|e2e|existing|new|full|tests?|suite)\b))
    (?P<which>(?:(?!(?:and|but|so|that|with|in|of|to|for|is|are|was|were|now|all|the|tests?|make|makes)\b)[\w`/.-]{1,40}+ ){0,3})
    (?:(?:tests|specs|test (?:cases|suites?))(?: (?:are|were|have|is|all|now|still|also|fully)){0,3} (?:pass(?:es|ed|ing)?|green|succeed(?:ed|s)?)
      |(?:test|suite)(?: (?:is|now|still|also|fully)){0,3} (?:passe[sd]|(?<!test )passing|(?<!test )green))
    (?: (?:now|again|successfully|cleanly)\b)?(?:,? (?:with )?(?:no|zero|0) failures| \(\d{1,6}/\d{1,6}\))?
    (?=[^\w`"']{0,8}+$|\s?[,;:.(—–)!✅✓]|\s-\s|\s(?:and|but|so|with|without|on|in|after|locally|under|across|for|as|too|at|against|including)\b)
  - regex: |-
      (?&start)(?P<evidence>(?P<which>(?:(?!tests?\b)[\w-]{1,20}+ ){0,2})test(?:s|ing| suite| results?| status): ?(?:(?&tick) ?)?(?:all )?
      (?:(?P<count>\d[\d,]{0,8}+)(?:/(?P<total>(?P=count)))? )?(?:pass(?:es|ed|ing)?|green))(?&end)
  - regex: |-
      (?<![\w/.%+-])(?P<count>\d[\d,]{0,8}+) (?P<which>(?:(?!tests\b)[\w`/.-]{1,40}+ ){0,3})tests(?:, | \(| [—–-] |: )(?P<evidence>all (?:pass(?:ed|ing)?|green))(?&end)
  - regex: |-
      (?&opening)(?P<evidence>tests)(?:, [\w-]{1,20}+(?: check)?){0,4},? and [\w-]{1,20}+(?: checks?)? (?:(?:all|both|are|now|still) ){0,2}(?:pass(?:ed|ing)?|green|clean)(?&end)
  - '\b(?:i|we) (?:re-?)?ran the (?:full |whole )?(?:test suite|tests|suite),? and (?:they(?: all)?|it|everything) pass(?:es|ed)?(?&end)'
  - '(?&opening)(?P<evidence>(?:there are )?(?:no|zero) (?:test failures|failing tests))(?&end)'
unless:
  - '\]: \[its result\]'
  - '(?<!fixed )(?<!the )\b[1-9]\d{0,5} (?:tests? )?(?:still )?(?:fails?|failed|failing|failures?)\b'
  - '(?:%|\b(?:some|most|many|few|only|no|none|half|which|more|fewer|\d{1,6}))(?: out)? of (?:the )?(?:[a-z-]{1,20} ){0,3}tests\b'
  - '(?<![\w/.])(\d{1,6})(?:/| of | out of )(?!\1\b)\d{1,6}\)? (?:[\w-]{1,20} ){0,3}tests\b'
  - '\b(?:some|most|many|few|only|no|which|more|fewer) (?:[\w-]{1,20} ){0,2}tests (?:\w{1,5} )?pass'
  - |-
    \b(?:ensures?|ensuring|so that|makes?|making|keeps?|keeping|lets?|gets?|getting|verify|validates?|checks? that|only after|wait(?:ing|s)? for)
    [ ](?:[\w-]{1,20} ){0,4}(?:tests?|suite) (?:\w{1,5} )?(?:pass|green)
  - '\b(?:except|apart from|other than)\b'
  - '\b(?:(?&other-occasion)|vacuous\w*|for the wrong reason|by accident)\b'
fix: "{{ before }}{{ evidence }} ([test command]: [its result]){{ after }}"
examples:
  flag:
    - text: All tests pass.
      fix: "All tests pass ([test command]: [its result])."
    - I ran the suite and all 41 tests pass.
    - ✅ 12/12 parser tests passing
    - The full test suite is green.
    - Existing tests still pass after the rename.
    - "Tests: 18 passed"
    - Added 9 unit tests (all passing).
    - Tests and lint pass.
    - I ran the tests and they pass.
    - No test failures.
    - text: "`pytest -q` passes."
      input: log
    - text: All 12 smoke and component tests pass.
      input: log
    - text: The suite ran without failures.
      input: log
    - text: I ran pytest and saw no failures.
      input: log
    - text: All 3 passing.
      input: log
    - text: "Tests: 12/12 ✅"
      input: log
    - text: |
        | Check | Result |
        |---|---|
        | Tests | Passing |
      input: log
  pass:
    - Make sure all tests pass.
    - Do the tests pass?
    - Merge it once the tests pass.
    - Not all tests pass.
    - 40 tests pass and 1 fails.
    - 31/40 tests passing
    - 31 of 40 tests pass.
    - Only the unit tests pass.
    - The test passes a closed socket to the reader.
    - Pin the clock so that the tests pass on leap days.
    - I made one more test pass over the docs.
    - "- [ ] All tests pass"
