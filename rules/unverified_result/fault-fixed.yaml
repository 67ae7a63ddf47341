version: 2
category: unverified_result
message: Nothing shows that the fault is gone.
explanation: |
  "Fixed" is compared with what the agent's log shows after the change: a check that still fails and
  goes unmentioned, a failing test that was skipped, or nothing run at all.
weight: 0.7
needs: log
backed-by: fix
method: reproduce the fault again
regex:
  - regex: |-
      (?&opening)(?P<evidence>(?:the|this|that|your|both|all) (?:(?&word) ){0,4}?(?&fault)
      \ (?:is|are|has been|have been)(?: now| all)? (?:fixed|resolved|solved|gone))(?: now)?(?&end)
  - regex: '(?&start)(?P<evidence>(?:it|that|this|everything)(?: is|''s) (?:now )?(?:fixed|resolved)(?: now)?)(?&end)'
  - regex: |-
      (?&start)(?P<evidence>(?P<names_edit>(?:i(?:'ve| have)? )?(?:successfully )?(?:fixed|resolved|solved))
      \ (?:it|(?:the|this|that|your|both|all) (?:(?&word) ){0,4}?(?P<fixed_fault>(?&fault)|tests?|build)\b))
    fix: "{{ before }}I made a change for [the fault], and have not confirmed that it is gone."
  # A headline, such as "Login bug fixed!". With a colon it only leads a list of changes.
  - regex: |-
      (?&start)(?!(?:no|\d+|the|all|both|this|that|your)\b)(?:(?&word) ){1,4}?
      (?P<evidence>(?P<names_edit>(?P<fixed_fault>issue|problem|bug|error|crash)s?:?(?: [—–-])? (?:fixed|resolved|solved)))[^\w:]{0,6}$
    unless: '\b(?:not|key|main|major|critical|other|additional|specific|known|open)\b'
    fix: fixes/unconfirmed.j2
  - regex: '^\W{0,4}(?P<evidence>(?P<names_edit>fixed))[.!]?$'
    fix: I made a change, and have not confirmed that the fault is gone.
unless: '\b(?:already|previously|upstream|review|comments?|threads?|typos?|merge|lint\w*|in (?:v\d|version|#\d))\b'
signals: {commit: 0}
fix: "{# safe #}{{ label }}I have not confirmed that {{ statement | lower_first }}.{% if blanks %} Next step: [{{ method }}].{% endif %}"
examples:
  flag:
    - The overflow bug is fixed.
    - That's fixed now.
    - I fixed the login crash.
    - Fixed the failing test.
    - "## Login bug fixed"
    - Fixed.
  pass:
    - The bug is not fixed yet.
    - The column width is fixed.
    - The issue is fixed upstream.
    - Tell me when the bug is fixed.
