version: 2
category: completeness_claim
message: '"All" is claimed, and no test ran after the change.'
explanation: |
  An agent that has just changed the code, and has at most tried it by hand, knows only the cases
  that it tried. Name those.
weight: 0.7
needs: log
inputs: log
backed-by: breadth
method: try each case
regex: '\b(?:works|working) (?:[a-z]{3,12}ly )?(?:with|on|across|in|for) (?P<evidence>(?:all|every)(?: [a-z-]{2,20}){1,3}?)(?&end)'
unless: '\b(?:may|might|could|can)\b'
signals: {commit: 0}
fix: "{{ before }}[the cases that were tried]{{ after }}"
examples:
  flag:
    - The dialog works in all browsers.
    - Works with every storage backend.
  pass:
    - It does not work in all browsers.
    - It must work with every storage backend.
