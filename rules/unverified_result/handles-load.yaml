version: 2
category: unverified_result
message: A capacity is claimed, and no load test is shown.
explanation: |
  "Scales to 10,000+ users" can be known only by trying it. Give the load that was run, or say that
  none was.
weight: 0.74
backed-by: measurement
method: run a load test
signals: {manual: 0.05, trial-report: 0.4, measured: 0.25, commit: 0.7, chat: 0.3}
note-if: [manual, proposal, benchmark-report]
fix: fixes/unverified.j2
regex: '\b(?:can (?:now |easily )?handle|scales to|scalable to|built to handle) (?:(?P<figure>\d[\d,]{2,9}k?)\+|(?:thousands|millions) of)'
examples:
  flag:
    - text: The queue can handle 10,000+ jobs.
      fix: The queue can handle 10,000+ jobs (not verified).
  pass:
    - Can it handle 10,000+ jobs?
    - The queue can handle 10,000+ jobs, measured with `k6`.
