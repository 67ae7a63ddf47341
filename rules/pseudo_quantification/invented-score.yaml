version: 2
category: pseudo_quantification
message: A score is given with no scale behind it.
explanation: |
  "8.5/10" looks like a measurement and is an opinion. Say what was counted, or what is good and what
  is not. A count ("9/10 tests pass"), a date and the score that a named tool printed are let through.
weight: 0.88
method: say what was counted
unless: |-
  \b(?:pylint|lighthouse|cvss|nps|imdb|survey\w*|pass(?:ed|ing|es)?(?! \()|fail\w*|steps?|phases?|tasks?|progress
  |complete[d]?|done|attempts?|retr(?:y|ies)|page|day|week|part|iteration|epoch|round|batch|ratio)\W{1,4}\d+/
  |(?<!\brat)(?<!scor)(?<!grad)(?<!earn)ed\W{1,4}(?:\d|10)/10\b
  |\b(?:pylint|lighthouse|cvss|threshold|minimum|at least|below|above|scale)\b|[<>≥≤]=? ?\d+(?:\.\d)?/10
signals: {manual: 0.15, chat: 0.25, counting: 0.02, plan: 1, aimed-at: 0.1, scale: 0, tool-score: 0}
note-if:
  [manual, proposal, under-estimates, modest-score and not note, cell, letter-grade,
   reasoned and not decimal-score, defines-scale, titled and not top-score and not note]
fix: >-
  {% if role != "cell" and "(" not in subject and rest in ("", " overall") %}{{ before }}[measurable criteria]{{ after }}
  {%- elif subject == "(" and rest == ")" %}{{ label }}{{ evidence }} (a subjective judgement){{ end_mark }}
  {%- else %}{{ intact }} (a subjective judgement){{ end_mark }}{% endif %}
regex:
  - regex: |-
      (?<![\w./:-])(?P<evidence>(?:\d\.\d\d?|10\.0)(?: ?/ ?| out of )(?:10|5)(?:\.0)?)(?![\w/%-]|[.,]\d|\.x)
      (?! (?!and|for|overall|on|in|with|stars?|rating|score|to)[a-z])
    signals: {counting: 1}
  - regex: |-
      (?<![\w./:-])(?P<evidence>(?:\d|10)(?: ?/ ?| out of )10)(?![\w/%-]|[.,]\d|\.x)
      (?! (?!and|for|overall|on|in|with|stars?|rating|score|to)[a-z])
    unless: '\b(?:on|by|due|since|until|from|dated?|chapter|section|slide|level|hp|lives|slots?|of) \d+/10|\d/10 ?[✅❌]'
    weight: 0.7
    note-if: not note
  - regex: '(?<![\w./:-])(?P<evidence>(?:\d|10)(?: ?/ ?| out of )10)(?= (?:\w+ )?(?:quality|confidence|complexity|difficulty)\b)'
  - regex: |-
      (?<![\w./:-])(?P<evidence>(?:\d|10)(?: ?/ ?| out of )10)(?![\w/%-]|[.,]\d|\.x)
      (?! (?!and|for|overall|on|in|with|stars?|rating|score|to)[a-z])
    near: |-
      \b(?:scor\w+|rat(?:ing|ed?)s?|grades?|quality|overall|assessment|verdict|confidence|readiness|maturity|health|review|evaluat\w+
      |\w+(?:ability|ibility)|clarity|completeness|security|architecture|documentation|design|performance|experience
      |excellent|good|strengths?|weak\w*|complexity|risk|impact)\b
  - regex: |-
      (?<![\w./:-])(?P<evidence>(?:[1-5](?=/5)|(?:\d\d(?:\.\d)?|100)(?=(?: ?/ ?| out of )100))(?: ?/ ?| out of )(?:5|100))
      (?![\w/%-]|[.,]\d|\.x)(?! (?!and|for|overall|stars?|rating|score)[a-z])
    near: |-
      \b(?:(?:quality|overall|readiness|health|security|maturity|confidence|final) (?:\w+ )?score|rating|grade|code quality
      |stars?)\b|⭐
    weight: 0.8
  # Almost nothing is counted out of exactly a hundred.
  - regex: '(?<![\w./:$-])(?P<evidence>~?[1-9]\d/100)(?![\w/%-]|[.,]\d)(?! (?!and|for|overall|(?:\w+ )?(?:rating|score))[a-z])'
    weight: 0.82
    signals: {counting: 0.8, trial-report: 0.6, chat: 0.4}
  - regex: '(?:^|: |\bfrom |\bto )\W{0,4}?(?P<evidence>[a-d][+-]? (?:grade|rating))(?<!a grade)(?<!a rating)\b'
    weight: 0.76
    signals: {chat: 0.4}
  - regex: '\b(?:grade|rating|quality|[a-z]{3,12}ability): \W{0,3}?(?P<evidence>[a-d][+-])(?&end)'
    weight: 0.82
    signals: {counting: 1, chat: 0.4}
examples:
  flag:
    - text: "Code quality: 8.5/10"
      fix: "Code quality: [measurable criteria]"
    - text: "Design quality: ⭐⭐⭐⭐ (4/5)"
      fix: "Design quality: 4/5 (a subjective judgement)"
    - I would rate the design 7 out of 10.
    - "| Area | Score |\n|---|---|\n| Docs | 6/10 |"
    - The architecture earns 9/10.
    - "Overall score: 87/100"
    - "Error handling: 95/100"
    - "Before: C+ grade"
    - "Overall grade: A+"
    - I would give the new parser 8/10.
    - The rewrite reaches 9/10 quality.
    - "Security score: 4/5"
  pass:
    - 9/10 tests pass.
    - "Progress: 3/10"
    - "Tables migrated: 10/10"
    - "Queue: 8/10,000"
    - 73/100 seeds converge.
    - This is out of scope for story 4.1 / 5.x.
    - "Pylint score: 9.4/10"
    - "## Lighthouse\n\n- Accessibility: 96/100"
    - "## Rubric\n\n- A score of 9/10 means that nothing is missing"
    - The review is on 9/10/2025.
