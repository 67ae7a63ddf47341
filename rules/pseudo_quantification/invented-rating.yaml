version: 2
category: pseudo_quantification
message: A quality is given as a percentage, with nothing counted.
explanation: |
  "Production readiness: 85%" and "95% compliant" look like shares, and name no whole. Give the counts,
  or say what is there and what is missing.
weight: 0.8
backed-by: measurement
method: say what was counted
unless: |-
  \b(?:thresholds?|minimum|at least|below|above|pylint|lighthouse|similarity|mutation|coverage|f1|credit|jpe?g|webp|image
  |video|audio)\b|(?<![\d.])0%|[<>≥≤]
signals: {manual: 0.1, exact-figure: 0.6, measured: 0.25, trial-report: 0.7, chat: 0.3}
note-if: [manual, proposal, commit, rough, uneven-figure, under-targets, forecast, estimate, review, modest-score,
  titled and absolute]
fix: fixes/estimated.j2
regex:
  - |-
    \b(?:readiness|compliance|completeness|quality|maturity|maintainability|compatibility|score): \W{0,4}?
    (?P<evidence>(?P<figure>(?&percent))(?: ?(?:→|->) ?(?&percent))?)(?&end)
  - regex: |-
      (?<![\d.])(?!100)(?P<evidence>(?P<figure>(?&percent))) (?:[a-z]{2,15}[ -]){0,2}
      (?:complian(?:t|ce)|compatible|identical|readiness)\b
    note-if: not chat
examples:
  flag:
    - text: "Production readiness: 85%"
      fix: "Production readiness: 85% (estimated, not measured)"
    - The API is 95% compatible.
  pass:
    - "Compliance: 75% (15/20 controls)"
    - "Lighthouse score: 90%"
    - "JPEG quality: 80%"
