version: 2
category: pseudo_quantification
message: A rate is given, and nothing shows that it was measured.
explanation: |
  Coverage, uptime and accuracy come from a tool or a count. Give the report or the counts. A target, a
  threshold and a rate that follows from counts nearby are let through.
weight: 0.76
backed-by: measurement
method: run the tool that reports it
unless: |-
  \b(?:thresholds?|minimum|at least|sla|slo|enforc\w+|gates?|below|maintain|requir\w+|target\w*|aim\w*|goals?|standards)\b|≥
  |>=|(?<![\d.])0%|\(\d|\btests?\b.{0,40}success rate
signals: {manual: 0.1, estimate: 0.5, under-estimates: 0.5, measured: 0.25, exact-figure: 0.3, trial-report: 0.4}
note-if:
  - manual
  - proposal
  - commit
  - aside
  - reasoned
  - rough
  - estimate
  - forecast
  - under-targets and unticked
  - advice and item and unticked
  - titled and not absolute
  - titled and not of-tests
  - cell and reports-checks
  - pass-rate
fix: fixes/estimated.j2
regex:
  # A count of passing tests elsewhere says nothing of coverage.
  - regex: '(?P<evidence>(?P<figure>100%)) (?:test|code) coverage\b'
    signals: {trial-report: 1, chat: 0}
  - regex: '(?P<evidence>(?P<figure>(?&percent))) (?:(?:test|code|line|branch|unit test|type|path) )?coverage\b'
    signals: {trial-report: 0.6}
  - regex: '\bcoverage(?: is| of| at|:)(?: now)? \W{0,4}?(?P<evidence>(?P<figure>(?&percent)))'
    fix: &counted >-
      {{ intact }} ({% if "100%" in figure %}measured by [tool]{% else %}not measured{% endif %}){{ end_mark }}
    signals: {trial-report: 1}
  - regex: '(?P<evidence>(?P<figure>(?&percent))) (?:uptime|availability|accuracy|reliab\w+|(?:success|hit|detection) rate)\b'
    weight: 0.66
  - '\b(?:uptime|accuracy|reliability|(?:success|hit|detection) rate)(?: is| of|:) \W{0,4}?(?P<evidence>(?P<figure>(?&percent)))'
  - regex: '^\W{0,8}?(?P<evidence>(?P<figure>(?&percent)))\W{0,4}$'
    fix: *counted
    scope: cell
    near: '(?m)^(?:code|test) coverage$'
    signals: {trial-report: 1}
  - regex: '\bwould (?:achieve|reach|be|give|get) (?P<evidence>(?P<figure>(?&percent)))'
    signals: {plan: 1, trial-report: 1}
examples:
  flag:
    - text: The module has 100% test coverage.
      fix: The module has 100% test coverage (estimated, not measured).
    - "Uptime: 99.9%"
    - text: Coverage is now 90%.
      fix: Coverage is now 90% (not measured).
    - text: "Branch coverage: 100% (both parsers)"
      fix: "Branch coverage: 100% (both parsers; measured by [tool])"
    - The suite gives 90% branch coverage.
    - The new queue gives 99% availability.
    - |
      | Module | Test coverage |
      |---|---|
      | Billing | 95% |
    - With these cases the parser would reach 95%.
  pass:
    - Keep 80% coverage or more.
    - "Success rate: 90% (18/20)"
    - "Coverage: 91% from `pytest --cov`"
