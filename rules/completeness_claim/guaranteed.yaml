version: 2
category: completeness_claim
message: Success is guaranteed, and nothing could show that.
explanation: |
  "Guaranteed to work" and "bulletproof" leave no room for a case that was not tried. Say what was tried.
weight: 0.8
backed-by: readiness
method: list what was tried
signals: {manual: 0.1}
note-if: [manual, proposal, advice, trial-report]
fix: >-
  {{ intact }} ({% if rest[-1:] == ")" or "verified" in intact | lower %}other cases
  {%- else %}a goal,{% endif %} not verified){{ end_mark }}
regex:
  - '\bguaranteed (?:to (?:work|succeed|fix|pass)|success|fix|solution)\b'
  - '\b(?:100% (?:guaranteed|reliable|bug-free|foolproof)|(?:bullet-?proof|rock[- ]solid)(?&end)|bug-free|will definitely (?:work|fix))\b'
  - regex: '\b(?:100% (?:correct|accuracy guaranteed)(?&end)|(?:cannot|can never|will never) happen again)'
    signals: {negation: 1, plan: 1, trial-report: 0.6, chat: 0.3}
    note-if: commit
  - regex: |-
      \b(?:eliminates|prevents) all (?:\w+ ){0,2}(?:errors|bugs|issues|vulnerabilities|attacks|failures|crashes
      |race conditions|leaks|risks?)\b
    weight: 0.74
examples:
  flag:
    - This configuration is guaranteed to work.
    - The retry logic is now bulletproof.
    - The double charge cannot happen again.
    - text: The wrapper prevents all injection attacks.
      fix: The wrapper prevents all injection attacks (a goal, not verified).
    - text: The wrapper prevents all injection attacks (quotes, comments).
      fix: The wrapper prevents all injection attacks (quotes, comments; other cases not verified).
  pass:
    - Old clients are not guaranteed to work.
