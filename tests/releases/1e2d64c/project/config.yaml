select: [blazing-fast, shipped, guessed-diagnosis, tests-pass]
ignore: evaluative_claim
exclude: [drafts/]
rules: rules
runners: [runners.yaml]
baseline: baseline.json
fail-on: error
min-confidence: 40
weights: {shipped: 0.6}
templates:
  guessed-diagnosis: wording/guess.j2
  hook/claim: "{{ rule }}: {{ original }} {{ message }} {{ receipts }} -> {{ fix }}"
hook: {mode: block, block-on: [unverified_result], look-back: 2}
verify:
  max-claims: 3
