version: 1
runners:
  acme:
    kind: test
    commands: [acme verify]
    summaries: [acme]
    selectors: [--only]
summaries:
  acme:
    kind: test
    lines:
      - has: RESULT
        regex: '^RESULT good=(?P<passed>\d+) bad=(?P<failed>\d+)'
        identifies: true
tasks:
  test: [smoke]
