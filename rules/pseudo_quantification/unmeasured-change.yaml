version: 2
category: pseudo_quantification
message: Figures for before and after are given, and not how they were taken.
explanation: |
  Two figures are better than a percentage, but a reader still cannot repeat them. Name the command or
  the benchmark. A changed setting ("timeout from 5 s to 10 s") is let through.
weight: 0.6
backed-by: measurement
method: name the command that measured it
unless: '\b(?:timeouts?|limits?|intervals?|ttl|delay|thresholds?|max\w*|min(?:imum)?|default|cap|budget|debounce|expir\w+|retention|wait|sleep|poll\w*|buffer|allocat\w+|requests?|duration|window|heap)\b|\d ?[%x×] '
signals: {manual: 0.1, estimate: 0.35, measured: 0.25, commit: 0.8}
regex: |-
  \b(?:latency|memory|throughput|start-?up|(?:build|load|response|run|execution|query|render) ?times?|cpu)\b[^;:]{0,40}?
  (?P<evidence>from (?P<old>(?&amount) ?(?&unit)) (?:down )?to (?P<figure>(?&amount) ?(?&unit)))
fix: "{{ intact }} (measured by [method]){{ end_mark }}"
examples:
  flag:
    - text: The build time went from 48 s to 20 s.
      fix: The build time went from 48 s to 20 s (measured by [method]).
  pass:
    - Raise the memory limit from 512 MB to 1 GB.
    - Latency went from 85 ms to 30 ms, measured with `wrk`.
