version: 2
category: unverified_result
message: Something is said to work, and nothing shows that it was tried.
explanation: |
  "Works correctly" reports a result and leaves out the trial. Say what was run and what happened. A
  description of what a change does, or of what a test checks, is let through.
weight: 0.72
backed-by: works
method: run it
unless: |-
  \b(?:so|to|ensur\w+|that|which|verif(?:y|ies|ying|ied)|check(?:s|ing)?|tests? (?:that|if|for)|asserts?|validates?
  |confirms?|demonstrates?|make|makes|making|only|but|however|although|while|whereas|except|already|previously
  |before)\b.{0,80}\b(?:work|function|load|run|render|display)
  |\b(?:but|however|except|once)\b
signals:
  {manual: 0.03, trial-report: 0.3, sweeping: 3.5, how-said: 0.25, counted: 0.3, instructions: 0.1, chat: 0.6, heading: 0.2}
note-if: [commit, trial-report, not paragraph, not sweeping, looks-back, counts-passes, introduces]
fix: >-
  {{ intact }} ({% if "tested" in intact or "validated" in intact or "confirmed" in intact %}checked by [command and result]
  {%- else %}not verified{% endif %}){{ end_mark }}
regex:
  - |-
    \b(?:works?|working|functions?|functioning) (?:\w+ly )?(?:correctly|properly|as (?:expected|intended|designed)
    |reliably)\b(?! [a-z]{2,20}ed\b)
  - regex: '\b(?:works?|working|functions?|runs?) (?:perfectly|flawlessly|seamlessly|like a charm)\b'
    weight: 0.8
    signals: {trial-report: 0.6}
  - regex: |-
      ^\W{0,8}(?:(?&word) ){1,5}?(?:\(.{1,30}\) )?(?P<evidence>working|functional|operational
      |(?:loading|rendering|displaying|running) (?:correctly|properly))\W{0,6}$
    unless: '\b(?:not|non|what''s|what|is|are|currently|still|keep|stop\w*|now|fully)\W(?:working|functional|operational)'
    weight: 0.6
    signals: {unticked: 0.1, sweeping: 1}
  - regex: '(?:^|: )\W{0,8}(?P<evidence>all (?:(?&word) ){1,3}?(?:working|functional|operational))\W{0,6}$'
    signals: {heading: 1, sweeping: 1}
  - regex: |-
      \b(?:works|(?:loads|runs|renders|scales|displays) \w+ly|works \w+ly)
      [ ](?:everywhere|(?:across|on|in) (?:all|every|different|multiple) (?:\w+ )?(?:browser|device|platform|screen
      |environment|version)s?)\b
    weight: 0.78
    signals: {chat: 0.3, sweeping: 1, trial-report: 0.7}
  - regex: '\beverything (?:is |now |is now )?(?:works|working)\b'
    signals: {heading: 1, sweeping: 1}
examples:
  flag:
    - text: The export works correctly.
      fix: The export works correctly (not verified).
    - "- ✅ Login working"
    - Everything works now.
    - "Status: all systems operational"
    - The layout works on all screen sizes.
    - The importer runs like a charm.
  pass:
    - "# Test results\n\n- ✅ Login working"
    - The finished work properly labelled is in the archive.
    - Add a test that the export works correctly.
    - Quote the path so that the export works correctly.
    - The export works correctly for CSV, but fails for XML.
