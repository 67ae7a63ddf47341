version: 2
category: unverified_result
message: The diff holds no test.
explanation: |
  A reviewer who reads "added tests" looks less hard at the code. With `--base`, the claim is
  reported when no changed file is a test or has one inside it.
weight: 0.85
needs: diff
inputs: [pr, commit-msg]
backed-by: added-tests
method: commit the tests
# A change is described in the imperative as often as in the past.
signals: {order: 1}
regex:
  - |-
    (?:^[^\w`"]{0,8}+(?:[\w()!/-]{1,30}+: )?|\b(?:i|we|i've|we've|this(?: pr| change| commit)?|also|and)(?: have)? )
    (?P<evidence>(?:add(?:s|ed)?|wrote) (?:(?:an?|some|more|\d{1,4}|(?&count-word)) )?
    (?:(?:new|missing|comprehensive|extra|additional|unit|integration|regression|e2e|end-to-end|and) ){0,4}
    (?:(?!(?:to|for|in|of|on|with|from|the|no|back|more|skip\w*|run\w*)\b)[a-z][\w-]{1,30}+ (?=tests\b))?
    (?:tests|test cases?|test coverage|(?<=unit )test|(?<=regression )test|(?<=\ba )test|test(?= for\b)))
    (?=[^\w`"]{0,8}+$|[,;:]| \(| (?:for|that|which|covering|to (?:cover|verify|check|ensure)|verifying|and)\b)
  - |-
    (?&start)(?P<evidence>(?:(?:new|\d{1,4}|unit|integration|regression) ){0,3}tests (?:(?:were|are|have been) )?added)
    (?=[^\w`"]{0,8}+$| (?:for|to cover|covering)\b)
unless: |-
  \b(?:not in this diff|ci|workflows?|pipeline|follow-?up|later|separate\w*|next|earlier|previous|already|plan|todo|docs?
  |readme|where|if|as needed|n/a|(?:while|until|once|when|before|after) (?:i|we) add)\b|#\d
fix: "{{ before }}{{ evidence }}{{ rest }} (not in this diff)."
examples:
  flag:
    - Added unit tests for the parser.
    - "fix(cart): round totals and add a regression test"
    - Tests added.
    - Add rounding tests.
    - Added test coverage for refunds.
  pass:
    - Add tests to the CI workflow.
    - Added a test helper for dates.
    - I will add tests in a follow-up.
    - The threshold is lower while we add more tests.
    - Add timeouts for tests.
    - No tests were added.
    - "- [ ] Added tests"
