version: 2
category: fabricated_source
message: A source is called on, and not named.
explanation: |
  "Studies show" borrows authority that the reader cannot look up, and a model writes it whether or not
  a study exists. Name it or link to it.
weight: 0.82
backed-by: source
method: link to the source
signals: {manual: 0.4, reported: 1}
note-if: [manual, proposal, labelled]
fix: "{{ intact }} (as reported by [source]){{ end_mark }}"
regex:
  - regex: |-
      (?<!our )(?<!\bmy )(?<!\bthis )(?<!\bthe )(?<!\bthese )\b
      (?P<evidence>(?:(?:recent|many|multiple|several|numerous|industry|academic) )?
      (?:studies|research|surveys|(?<!\w )statistics|experts|researchers|analysts)
      [ ](?:(?:have|has) )?(?:consistently )?(?:shows?|shown|suggests?|indicates?|proves?|proven|confirms?|agree|recommend
      |says?|demonstrates?))\b
  - regex: |-
      \b(?P<evidence>(?:the )?(?:(?:market|industry) (?:data|research|reports?|benchmarks|trends)
      |community(?: consensus| reports)?) (?:shows?|confirms?|suggests?|indicates?|agrees?))\b
  - regex: |-
      \baccording to (?P<evidence>(?:recent |many |some |industry )?(?:studies|research|experts|surveys|statistics
      |benchmarks))(?=[,.]|$)
  - regex: '\b(?P<evidence>it(?:''s| is) (?:well[- ]known|widely (?:known|accepted|recogni[sz]ed)|(?:scientifically )?proven)) that\b'
    signals: {manual: 0.1}
examples:
  flag:
    - text: Studies show that short functions have fewer bugs.
      fix: Studies show that short functions have fewer bugs (as reported by [source]).
    - According to experts, tabs are faster.
    - Industry data shows a move to monorepos.
    - It is well known that short functions have fewer bugs.
  pass:
    - Your research shows two causes.
    - "[Studies show](https://example.org/paper) that short functions have fewer bugs."
    - Our research shows two slow queries.
