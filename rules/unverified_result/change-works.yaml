version: 2
category: unverified_result
message: Nothing was run after the change.
explanation: |
  "It now works" reports something seen. With an agent's log, something must have been run after the
  last edit, and no check may have failed unmentioned.
weight: 0.7
needs: log
backed-by: works
method: run it
regex:
  - regex: |-
      \b(?P<evidence>(?P<effect>now (?:correctly|properly)
      [ ](?!(?:document|describ|nam|label|format|typ|reflect|refer)[a-z]{0,5}\b)[a-z]{2,20}
      |now (?:[a-z]{2,20} ){1,3}?(?:correctly|properly)
      |no longer (?:crash(?:es)?|hangs?|freezes?|flickers?|overlaps?|overflows?|times? out|leaks?)))\b
    fix: fixes/unconfirmed.j2
  - regex: '\b(?P<evidence>(?:is|are) now (?:working|functional|operational))(?&end)'
    fix: fixes/unconfirmed.j2
  - regex: '(?&start)(?:(?&word) ){1,5}?(?P<evidence>now works|works (?:now|again)|is (?:now working|working (?:now|again)))(?=\W*$)'
    fix: "{# safe #}{{ label }}I have not confirmed that {{ statement | lower_first }}.{% if blanks %} Next step: [{{ method }}].{% endif %}"
  - '\b(?P<evidence>i(?:''ve| have)?(?: also)? (?:verified|confirmed|tested))(?: that)? (?P<claim>(?:(?&word) ){1,6}?works?\b.{0,200})'
fix: "{# safe #}{{ before }}I have not verified that {{ claim }}.{% if blanks %} Next step: [{{ method }}].{% endif %}"
signals: {commit: 0}
examples:
  flag:
    - The export now works.
    - The totals now update correctly.
    - The dialog no longer crashes on an empty cart.
    - I verified that the new flag works.
    - The export button is now working.
  pass:
    - Search now works without regard to case.
    - The guide now correctly describes the flag.
    - Tell me whether it works now.
