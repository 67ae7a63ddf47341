version: 2
category: pseudo_quantification
message: A feeling of certainty is given as a figure.
explanation: |
  "95% confident" was not computed from anything. Say what was checked and what was not. A confidence
  interval, a threshold and a model's own output are let through.
weight: 0.85
method: say what was checked
unless: |-
  \b(?:intervals?|thresholds?|bounds?|statistic\w*|significan\w+|minimum|at least|below|above|detect\w+|predict\w+
  |classif\w+|pass rate|ocr|match\w*)\b|[<>≥≤]
signals: {manual: 0.05, plan: 1}
note-if: [foresight, advice, labelled and titled]
fix: "{{ intact }} (a subjective estimate){{ end_mark }}"
regex:
  - regex: |-
      \b(?:confidence(?: level| score| rating)?|certainty|(?:probability|likelihood|chance) of success
      |success (?:probability|likelihood))(?: is|:| -)[^\d.;]{1,20}?(?P<evidence>(?&percent))
  - regex: '(?P<evidence>(?&percent) (?:confident|sure|certain))\b'
examples:
  flag:
    - text: "Confidence: high (95%)"
      fix: "Confidence: high (95%; a subjective estimate)"
    - I am 90% sure that the cache is stale.
  pass:
    - The 95% confidence interval is 3 to 5 ms.
    - "Confidence threshold: 70%"
    - I am not 100% sure.
