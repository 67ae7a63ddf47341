version: 2
category: speculation_language
message: An impression stands where a finding should.
explanation: |
  "Seems" and "appears to" report how something looked, not what was found. About a fault, or about
  whether work succeeded, that leaves the reader to do the check.
weight: 0.6
backed-by: cause
method: reproduce it
unless: |-
  \b(?:reasonable|fine|good|better|best|worth|sensible|natural|odd|strange|you|your (?:message|request|question)|intentional
  |deliberate|ideal|perfect|right (?:choice|way))\b
signals: {manual: 0.05, hypotheses: 0.05, diagnosis: 1.4, usual-suspect: 1.5, plain-statement: 0.7, chat: 0.9}
note-if: not chat
regex:
  - regex: '(?<=[\w`] )(?P<evidence>(?:appears?|seems?) to) (?=[a-z]{2})(?!the\b|me\b|users?\b)'
    unless: '\b(?:or|and) (?:is|are|has|have)\b'
    fix: "{# safe #}{{ before }}may{{ rest }}{% if blanks %}; I can verify by [{{ method | gerund }}]{% else %}, though I have not verified it{% endif %}."
  - regex: |-
      (?&opening)(?P<evidence>it (?:seems|appears|looks) (?:like|that|as if|as though)|apparently,?)
      [ ](?P<claim>(?:the|this|there|it|`).+)
    fix: "{# safe #}{{ before }}I have not verified that {{ claim }}.{% if blanks %} To check: [{{ method }}].{% endif %}"
examples:
  flag:
    - text: The crash appears to come from the driver.
      fix: The crash may come from the driver; I can verify by [reproducing it].
    - It looks like the migration failed halfway.
  pass:
    - A dialog appears to the left of the menu.
    - The second design seems to be better.
