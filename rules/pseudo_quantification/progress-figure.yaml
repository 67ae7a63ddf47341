version: 2
category: pseudo_quantification
message: Progress is given as a figure, with nothing counted.
explanation: |
  "85% complete" needs a list of which 85% is done. Give the counts, or name what is left.
weight: 0.74
backed-by: measurement
method: count what is done and what is left
signals: {manual: 0.05}
note-if: not chat
fix: fixes/estimated.j2
regex:
  - regex: |-
      (?<![\d.])(?!100)(?P<evidence>(?P<figure>(?&percent))) (?:complete|done|ready|finished|implemented|functional
      |production[- ]ready)\b
    weight: 0.62
  - '\b(?:overall (?:completion|progress)|completion|readiness)(?: is|:) \W{0,4}?(?P<evidence>(?P<figure>(?&percent)))'
  - regex: '^(?P<evidence>(?P<figure>~?[1-9][05]%))$'
    scope: cell
    near: '(?m)^(?:overall )?(?:completion|readiness|production readiness)$'
examples:
  flag:
    - text: The migration is 85% complete.
      fix: The migration is 85% complete (estimated, not measured).
    - "Overall progress: 80%"
    - |
      | Area | Completion |
      |---|---|
      | Billing | 90% |
  pass:
    - The migration is 75% complete (6/8 tables).
    - Show a message when the upload is 50% done.
