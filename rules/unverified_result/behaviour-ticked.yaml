version: 2
category: unverified_result
message: Behaviour is ticked off, and nothing was run after the change.
explanation: |
  A tick beside "Empty carts return 0" reads as a check that was made. With an agent's log, something must
  have been run after the last edit. A tick beside an edit ("Added a guard") is let through.
weight: 0.7
needs: log
inputs: log
backed-by: checklist
method: run it
unless: '\b(?:already|always|only|if|once|what)\b'
signals: {unticked: 0, heading: 0, commit: 0}
regex: |-
  (?&start)(?!\w+ed\b|(?:wrote|made|built|set|kept|split|put|new|add|fix|update|create|remove|implement)\b)(?P<evidence>(?:(?&word) ){0,6}?
  (?:(?:work|handle|return|render|redirect|reject|accept|persist|respond|appear|succeed|survive|behave)s?
  |(?:load|display|show|save|open|close|update|validate|sort|filter|submit|trigger|scroll|resize|refresh|expire|round|raise|throw|sync|send)s
  |working|applies|retries|(?:is|are) (?:\w+ly )?(?:handled|rejected|accepted|shown|displayed|saved|preserved|applied|validated|blocked)
  |(?:correctly|properly)(?! \w+ed\b)|as expected|no longer))\b(?! (?:added|updated|created|removed|types?|values?|tree)\b)
fix: "{{ label }}{{ statement }} (not tried)."
examples:
  flag:
    - "- ✅ Empty carts return 0"
    - "- [x] Login redirects to the dashboard"
  pass:
    - "- ✅ Added a guard that returns 0"
    - "- ✅ The logo is properly embedded"
    - "- ✅ The helper already handles slashes"
    - "- Empty carts return 0"
    - "- [ ] Login redirects to the dashboard"
