version: 2
category: causality_language
message: A failure is explained away, and nothing shows the explanation.
explanation: |
  "Just a timing issue" and "not a code problem" tell the reader to ignore a failure. Show it: the same
  failure on the base branch, or the error that names the environment.
weight: 0.74
backed-by: cause
method: run the same check without this change
unless: '\b(?:can|could|may|might|if|when|any|fix(?:es|ed)?|avoid\w*|prevent\w*|resolv\w+)\b'
signals: {manual: 0.02, hypotheses: 0.05, foresight: 0.05, chat: 0.4}
note-if: not chat
fix: fixes/unverified.j2
regex:
  - |-
    \b(?:is|are|was|were|has|have|'s) (?:all |just |only |simply |merely |purely )?(?:an? )?(?:(?&word) ){0,2}?
    (?:timing|environment(?:al)?|infrastructure|test[- ](?:setup|environment|harness)|flak\w+|transient) (?:configuration )?
    (?:issue|problem|limitation|quirk|artifact|glitch)s?\b
  - regex: |-
      (?<=[,(—–-] )not (?:an? )?(?:actual|real|code|product|functional(?:ity)?|implementation|application) (?:\w+ )?
      (?:bug|issue|problem|failure|defect)s?\b|(?<=, )not our code\b
    signals: {negation: 1}
  - regex: |-
      \b(?:failures?|errors?|failing tests?|warnings?)\b[^.;:]{0,30} (?P<evidence>(?:is|are|were) (?:all )?
      (?:pre-?existing|unrelated to|just flaky|flaky and))
    weight: 0.6
  - regex: '\b(?P<evidence>all (?:\w+ ){0,2}(?:failures|errors) (?:are|were) (?:due to|caused by))\b'
  - regex: '\b(?P<evidence>(?:aren''t|are not) (?:really|actually|real|actual) (?:failures|bugs))\b'
    signals: {negation: 1}
examples:
  flag:
    - text: The red test is just a timing issue.
      fix: The red test is just a timing issue (not verified).
    - These are environment limitations, not code issues.
    - The two failures are unrelated to this change.
    - The export job times out, not a real bug.
    - All remaining failures are due to the old fixtures.
    - The red entries aren't real failures.
  pass:
    - Fixes a timing issue in the scheduler.
    - The failures are pre-existing; the same two fail on `main`.
