version: 2
category: unverified_result
message: Nothing shows that the fault is gone.
explanation: |
  "Fixed" is compared with what the agent's log shows after the change: a check that still fails and
  goes unmentioned, a failing test that was skipped or weakened, or nothing run at all.
weight: 0.7
needs: log
backed-by: fix
method: reproduce the fault again
regex:
  - regex: |-
      (?&opening)(?P<evidence>(?:the|this|that|your|both|all) (?:(?&word) ){0,4}?(?P<fixed_fault>(?&fault))(?: (?:in|with|on|when) (?:(?&word) ){0,3}?(?&word))?
      \ (?:is|are|has been|have been)(?: now| all)? (?&mended))(?: now)?(?&end)
  - regex: '(?&start)(?P<evidence>(?:it|that|this|everything)(?: is|''s) (?:now )?(?:fixed|resolved)(?: now)?)(?&end)'
  - regex: |-
      (?&opening)(?P<evidence>(?P<names_edit>(?:i(?:'ve| have)? )?(?:successfully |now |found and )?(?:fixed|resolved|solved|squashed)
      |(?:this|that|which|the (?:change|patch|fix)) (?:fixes|resolves|solves))
      \ (?:it|(?:(?:the|this|that|your|an?|both|all) )?(?:(?&word) ){0,4}?(?P<fixed_fault>(?&fault)|tests?|build|race(?: condition)?)\b))
    fix: &unconfirmed "{{ label }}I made a change for [the fault], and have not confirmed that it is gone."
  # A headline, such as "Login bug fixed!". With a colon it only leads a list of changes.
  - regex: |-
      (?&start)(?!(?:no|\d+|the|all|both|this|that|your)\b)(?:(?&word) ){0,4}?
      (?P<evidence>(?P<names_edit>(?P<fixed_fault>issue|problem|bug|error|crash)s?:?(?: [—–-])? (?:fixed|resolved|solved)))[^\w:]{0,6}$
    unless: '\b(?:not|key|main|major|critical|other|additional|specific|known|open)\b'
    fix: fixes/unconfirmed.j2
  - regex: '^\W{0,4}(?P<evidence>(?P<names_edit>fixed))(?:[.!]?$|(?=:| [—–-]))'
    fix: I made a change, and have not confirmed that the fault is gone.
  # Anything else that is called fixed claims so little that only a silenced test speaks against it.
  - regex: '(?&opening)(?:i |i''ve |i have |root cause )?(?P<evidence>(?P<bare>(?:fixed|corrected|repaired) (?:the|your|how|`)|found and fixed))'
    fix: *unconfirmed
  - regex: '(?P<bare>\b(?:addressed|takes? care of|took care of) the (?:(?&word) ){0,3}?(?&fault))'
    fix: *unconfirmed
  - regex: '(?P<bare>(?:\bfailing tests?|`_+`) (?:now pass(?:es)?|pass(?:es)? now))\b'
    fix: *unconfirmed
  - regex: |-
      (?&opening)(?P<evidence>(?P<bare>(?:(?!(?:when|if|once|until|whether)\b)(?&word) ){1,5}?(?:is|are|has been|have been)
      [ ](?:now (?:correct|right)\b|(?:now )?(?:fixed|corrected)(?&end))))
    fix: *unconfirmed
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
    - This fixes the crash on start.
    - I corrected the rounding.
    - That takes care of the crash.
    - The failing test now passes.
    - The total is now correct.
  pass:
    - The bug is not fixed yet.
    - It has a fixed width.
    - The issue is fixed upstream.
    - Tell me when the bug is fixed.
