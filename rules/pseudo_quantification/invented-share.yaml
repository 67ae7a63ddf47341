version: 2
category: pseudo_quantification
message: A share is given, and nothing was counted.
explanation: |
  "90% of users" is a way of saying "most" that sounds like a survey. Give the count and its source,
  or say "most".
weight: 0.78
backed-by: measurement
method: give the count and its source
unless: '\b(?:roll(?:ed)?[- ]?out|canary|sampl\w+|traffic|route\w*|enabl\w+|survey\w*|at least|within|percentile|surveyed)\b'
signals: {manual: 0.15, estimate: 0.5, exact-figure: 0.2, measured: 0.25}
note-if: [manual, proposal, commit and paragraph, attributed, uneven-figure, quotes-prices, absolute]
fix: fixes/estimated.j2
regex: |-
  (?P<evidence>(?P<figure>(?&percent))) of (?:the |our |all |most |common |typical |real-world )?
  (?:users|developers|teams|companies|customers|projects|people|use[- ]cases|cases|scenarios|workloads|bugs|issues|problems
  |needs|functionality|risk|usage|(?:[a-z]{3,12} )?(?:errors|failures|time))\b
examples:
  flag:
    - text: The default suits 90% of users.
      fix: The default suits 90% of users (estimated, not measured).
  pass:
    - The flag is rolled out to 10% of users.
    - It failed in 30% of cases (6/20).
