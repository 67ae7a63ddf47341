version: 2
category: unsupported_absence
message: Regressions are ruled out, and no run is shown.
explanation: |
  "No regressions" is as good as the tests that were run. Name them.
weight: 0.62
backed-by: compatibility
method: run the whole test suite
unless: '\b(?:ensur\w+|so|verif(?:y|ies)|check(?:s|ing)?|confirm)\b.{0,60}\b(?:no|zero)\b'
signals: {manual: 0.05, counted: 0.3, how-said: 0.25, instructions: 0.1}
fix: fixes/unverified.j2
regex:
  - regex: '\b(?P<evidence>(?:no|zero) (?:\w+ )?regressions?)\b(?! (?:tests?|suite|coverage))'
examples:
  flag:
    - text: The refactor causes no regressions.
      fix: The refactor causes no regressions (not verified).
  pass:
    - There is no regression test for this yet.
    - Run the suite to ensure no regressions.
