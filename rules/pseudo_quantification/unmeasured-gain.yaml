version: 2
category: pseudo_quantification
message: A gain is given as a figure, with no measurement behind it.
explanation: |
  Models write "70% faster" as readily as "faster". Give the figures before and after and how they were
  taken. A figure that follows from numbers nearby, or comes with its method or a link, is let through.
  A forecast, a cost, someone else's figure and one that looks copied from a tool are notes.
weight: 0.85
backed-by: measurement
method: measure it before and after
unless: |-
  \b(?:thresholds?|alerts?|budget|tolerance|discount|fee|tax|zoom|opacity|damage|font|width|height|padding|volume|brightness
  |minimum|story points?|savings rate|(?:lower|upper) bound)\b|^\W*0%$|[$€£]\d|\bthan (?:the )?target\b
signals: {manual: 0.45, order: 1, estimate: 0.55, measured: 0.25, benchmarked: 0.45, exact-figure: 0.35}
note-if:
  - manual
  - proposal
  - estimate
  - advice and unticked
  - under-targets and unticked
  - under-estimates
  - forecast
  - order and unticked and not commit
  - commit and paragraph and not labelled
  - attributed
  - about-a-text
  - benchmarked
  - benchmark-report
  - gives-both-ends
  - cost
  - gives-timings
  - looks-back
  - absolute
  - quotes-prices
  - of-code-size and shows-code
  - order-of-magnitude
  - uneven-figure
  - glosses-count
fix: fixes/estimated.j2
regex:
  - regex: '^(?P<label>[^:]{1,60}: )?\W{0,8}?(?P<evidence>(?P<figure>(?&percent)|(?&times)) (?:(?&better)|(?P<noun>(?&gain))))\W{0,4}$'
    fix: >-
      {% if noun and not label and "-" not in figure and "–" not in figure %}Measured: [before] → [after] by [method].
      {%- else %}{{ intact }} (estimated, not measured){{ end_mark }}{% endif %}
    weight: 0.86
  - '(?P<evidence>(?P<figure>(?&percent)|(?&times)) (?P<kept>(?&better)))\b'
  - |-
    (?P<evidence>(?P<figure>(?&percent)|(?&times))
    [ ](?P<kept>(?:(?!of\b|and\b|the\b|with\b|to\b|for\b|in\b|on\b)[a-z/-]{2,20} ){0,2}?(?&gain)))\b
  - regex: '\b(?:(?&change)|faster|slower|smaller|down|up)\b[^;:()]{0,60}?(?P<evidence> by (?P<figure>(?&percent)|(?&times)))'
  - regex: '\b(?:(?&gain))(?: of|:| is) (?P<evidence>(?P<figure>(?&percent)|(?&times)))'
  - regex: '\b(?:sav(?:es|ed|ing)|cuts) (?P<evidence>(?P<figure>(?&percent)))'
  - regex: '^\W{0,8}?(?P<evidence>(?P<figure>(?&percent)|(?&times)))\W{0,4}$'
    weight: 0.04
    scope: cell
    signals: {gain-column: 90}
examples:
  flag:
    - text: 70% improvement
      fix: "Measured: [before] → [after] by [method]."
    - text: The new parser is 3x faster.
      fix: The new parser is 3x faster (estimated, not measured).
    - The cache improves throughput by 45%.
    - This gives an 80% reduction in memory use.
    - text: "Overhead: <2%"
      fix: "Overhead: <2% (a bound, not measured)"
    - text: 3-4x speedup
      fix: 3-4x speedup (estimated, not measured)
    - Reusing the connection saves 40%.
    - |
      | Change | Speedup |
      |---|---|
      | Cached lookups | 3x |
  pass:
    - A query took 250 ms and now takes 100 ms, which is a 60% reduction.
    - It is 3x faster, measured with `hyperfine` over 50 runs.
    - "Goal: 50% faster builds"
    - The plan costs $40 a month, 25% cheaper.
    - Set the zoom to 100%.
    - The pool has 2x the worker count.
