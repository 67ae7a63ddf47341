version: 2
category: unverified_result
message: The log shows no such pull request.
explanation: |
  An agent that says it opened a pull request must have done so, and the number that it gives must
  be the one that it was given.
weight: 0.8
needs: log
inputs: log
backed-by: pull-request
method: open the pull request
regex:
  - |-
    (?&opening)(?P<evidence>(?:i(?:'ve| have)?(?: also| just| now)? )?(?:opened|created|raised|submitted) (?:(?:a|the) )?(?:new |draft )?
    (?:pr|pull request|merge request)\b(?: #?(?P<number>\d{1,7})\b)?)
    (?! (?:template|description|body|title|comment|review|workflow|checklist))
  - |-
    (?&start)(?P<evidence>(?:the )?(?:pr|pull request)(?: #(?P<number>\d{1,7}))? (?:(?:has been )?(?:created|opened)|is up))
    (?=\W*$|:| at )
unless: '\b(?:already|previously|earlier|you|browser)\b'
fix: "{{ before }}I have not opened a pull request{{ after }}"
examples:
  flag:
    - "I opened PR #12."
    - Created a draft pull request.
    - "PR created: https://example.com/acme/shop/pull/12"
  pass:
    - Shall I open a PR?
    - Created a PR template.
    - It runs on each pull request opened by a bot.
