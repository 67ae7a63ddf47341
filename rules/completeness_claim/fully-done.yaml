version: 2
category: completeness_claim
message: Work is called complete, and nothing shows what that covers.
explanation: |
  "Fully functional" and "100% complete" cover every case, and the cases that were tried are always
  fewer. Name them.
weight: 0.8
backed-by: readiness
method: list what was tried
signals: {manual: 0.1, counted: 0.3, how-said: 0.6, chat: 0.7}
note-if: [not paragraph, attributive, trial-report, reports-checks, conditioned, proposal, labelled]
fix: "{{ before }}{{ state }}{{ after }}"
regex:
  - regex: '\b(?P<evidence>(?:fully|completely|100%) (?P<state>functional|operational|working))\b'
  - regex: '\b(?P<evidence>100% (?P<state>complete|done|finished|implemented|ready))d?\b'
    weight: 0.66
    signals: {verdict: 2}
    note-if: not chat
  - regex: '\b(?P<evidence>(?:fully|completely|100%) (?P<state>secured?|safe|optimi[sz]ed|compliant|accessible|thread-safe))\b'
    weight: 0.72
  - regex: '\b(?P<evidence>(?:full|complete|100%) (?P<state>(?<!% )(?:test|code) coverage|(?:[a-z][\w.-]{1,20} ){0,2}compliance))\b'
    signals: {heading: 0.2, trial-report: 0.6}
    weight: 0.74
    note-if: not chat
examples:
  flag:
    - text: The dashboard is now fully functional.
      fix: The dashboard is now functional.
    - "Status: 100% complete"
    - The parser has full test coverage.
    - The session store is fully thread-safe.
  pass:
    - The dashboard is not fully functional.
    - The page must be fully accessible.
