version: 2
category: fabricated_source
message: A standard or best practice is called on, and not named.
explanation: |
  "Industry standard" ends a discussion without giving a reason. Name the guide or the standard, or
  give the reason itself.
weight: 0.74
backed-by: source
method: link to the guide
signals: {manual: 0.05, heading: 0.2, chat: 0.4}
note-if: not chat
fix: "{{ intact }} (as recommended by [source]){{ end_mark }}"
regex:
  - regex: |-
      \b(?:follow(?:s|ed|ing)|per|align(?:s|ed) with|adher(?:es|ing) to|according to|based on|in line with|meets|matches)
      [ ](?P<evidence>(?:all |the )?(?:(?&word) ){0,2}?(?:best practices?|industry standards?))\b
    weight: 0.72
    unless: '\b(?:users?|those|anyone|who|you) follow|(?:practices?|standards?)(?: \(|, \w+ed\b)'
  - regex: |-
      (?:(?&opening)|\b(?:is|are) (?:an? |the )?)(?P<evidence>(?:industry[- ]standard|standard industry)
      (?: (?:practice|approach))?)(?=(?&end)| for\b)
    weight: 0.78
  - regex: '\b(?:is|are) (?P<evidence>(?:considered |widely considered )?(?:an? |the )?(?:\w+ )?best practice)\b'
examples:
  flag:
    - text: The layout follows industry best practices.
      fix: The layout follows industry best practices (as recommended by [source]).
    - Short-lived tokens are the industry standard.
    - Pinning every dependency is a best practice.
  pass:
    - "## Best practices"
    - Follow best practices when you name things.
    - The layout follows [Django's best practices](https://example.org/guide).
