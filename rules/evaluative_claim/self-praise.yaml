version: 2
category: evaluative_claim
message: Praise stands where a fact should.
explanation: |
  "Excellent code quality" and "world-class" can be said of anything. Say what was found.
weight: 0.76
method: say what was found
signals: {manual: 0.1, chat: 0.4}
note-if: not chat
fix: fixes/subjective.j2
regex:
  - regex: |-
      \b(?:is|are) (?:now )?(?P<evidence>world-class|best-in-class|state-of-the-art|industry-leading|top-notch|flawless
      |unmatched|unparalleled|second to none)(?&end)
    weight: 0.8
  - regex: |-
      \b(?P<evidence>(?:world-class|best-in-class|industry-leading|revolutionary|top-notch|flawless|unmatched|unparalleled
      |near-(?:ideal|perfect)),? )(?!(?:files?|routes?|paths?|keys?|items?|rows?|lines?|brackets?|quotes?|paren\w+|and
      |with)\b)[a-z]
    unless: '\bunmatched (?!(?:performance|speed|quality|flexibility|reliability|security|developer))'
    signals: {heading: 0.2}
  - regex: |-
      \b(?P<evidence>(?:excellent|exceptional|outstanding|superior|superb) )(?:code quality|architecture|engineering
      |maintainability|security posture|developer experience)\b
  - regex: |-
      \b(?:quality|architecture|codebase|code|implementation|documentation|engineering|maintainability|coverage|security
      |performance|design)(?: is| are|:) \W{0,4}?
      (?P<evidence>excellent|exceptional|outstanding|superb)\b
    weight: 0.64
  - regex: |-
      (?:^|: )\W{0,8}(?:the |this )?(?:codebase|repository|project|implementation|code|system)(?: status:| is(?: now| already)?)\W{1,4}?
      (?P<evidence>in excellent (?:health|condition|shape)|excellent|(?:provably )?correct|secure|perfect)(?&end)
    unless: '\b(?:but|however|because|since)\b'
    signals: {chat: 0.2}
examples:
  flag:
    - text: "Code quality: excellent"
      fix: "Code quality: excellent (a subjective judgement)"
    - This gives the project a world-class test suite.
    - The repository is in excellent health.
    - The error handling is now best-in-class.
    - The branch shows excellent code quality.
  pass:
    - The code is correct, but the test expects the old format.
    - Two tickets are outstanding.
    - Log unmatched routes.
