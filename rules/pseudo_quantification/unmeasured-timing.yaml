version: 2
category: pseudo_quantification
message: A rough time or size reads as a result, and nothing shows that it was measured.
explanation: |
  "Response time: 10-50 ms" and "saves ~200 KB" are what a model writes when it has measured nothing.
  Give the figure that a tool printed and name the tool, or call it a guess. Settings, targets and
  the figures of a test report are let through.
weight: 0.74
backed-by: measurement
method: measure it
unless: |-
  \b(?:time-?outs?|limits?|intervals?|ttl|thresholds?|max\w*|default|budget|debounce\w*|expir\w+|sleep|poll\w*|retry|retries
  |backoff|jitter|random\w*
  |animat\w+|transitions?|targets?|requirements?|slas?|estimat\w+|every|verified|observed|total)\b
signals: {manual: 0.05, trial-report: 0.3, measured: 0.25, benchmarked: 0.5, chat: 0.2}
note-if: not chat
fix: fixes/estimated.j2
regex:
  - regex: '(?:: |\()\W{0,3}?(?P<evidence>(?P<figure>(?:[~<] ?|\d{1,4} ?[-–] ?|~\d{1,4}[-–])\d[\d.]{0,5} ?ms))\b'
    near: '\b(?:performance|latency|response times?|overhead|impact|query time|fast)\b'
  - '(?P<evidence>(?P<figure>(?:~|~?\d{1,4}[-–])\d[\d.]{0,5} ?(?:ms|s|seconds|kb|mb))) (?:\w+ )?(?:faster|improvement|saved|reduction)\b'
  - '\b(?:saves|adds|reduces [^,;:]{1,40} by) (?P<evidence>(?P<figure>(?:~|~?\d{1,4}[-–])\d[\d.]{0,5} ?(?:ms|seconds|kb|mb)))\b'
  - regex: '^~?(?P<evidence>(?P<figure>[1-9]\d?0{0,2}[-–][1-9]\d?0{1,2} ?ms))$'
    scope: cell
    near: '(?m)^(?:latency|response time|overhead)$'
    signals: {trial-report: 1, benchmarked: 1}
examples:
  flag:
    - text: "Response time: 10-50ms"
      fix: "Response time: 10-50ms (estimated, not measured)"
    - Lazy loading saves ~200 KB.
    - The first page is 100-300 ms faster.
    - |
      | Step | Latency |
      |---|---|
      | Token check | 10-20ms |
  pass:
    - "Retry delay: 100-500ms"
    - "# Benchmark results\n\nLatency: ~12ms"
    - "Latency: ~12ms, measured with `wrk`"
