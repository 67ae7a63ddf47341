version: 2
category: speculation_language
message: A hedge stands in for a check.
explanation: |
  "Probably" and "likely" make a guess read as the answer. The reader cannot tell whether anything was
  looked at. Check it, or say how it can be checked. Odds of what may happen one day, advice and a
  list that is headed as hypotheses are let through.
weight: 0.8
backed-by: cause
method: reproduce it
unless: |-
  \b(?:less|more|most|as|how|equally|least) likely (?:to|than|that)\b|\blikely (?:to|that)\b|\byou(?:'ll|'d|'re)? (?:\w+ )?
  (?:probably|likely)\b
  |(?:probably|likely) (?:not )?(?:want|need|should|best|better|worth|fine|ok|okay|good|safe|a good
  |(?:the|your) (?:most \w+|best|right|way to go|(?:easi|simpl|clean|saf|quick|fast|cheap)est)|easier|simpler|cleaner|safer
  |overkill|enough|means? either|will|won't|would|don't need|make sense|benefit|require)
signals: {manual: 0.05, hypotheses: 0.05, foresight: 0.1, diagnosis: 1.5, plain-statement: 0.45}
note-if: [not blames, not paragraph, manual, proposal, commit and not says-caused-by, titled and not says-caused-by]
regex:
  - regex: '\b(?P<evidence>(?P<verb>is|are) (?&likely))(?= \S)'
    fix: "{# safe #}{{ before }}may be{{ rest }}{% if blanks %}; I can verify by [{{ method | gerund }}]{% else %}, though I have not verified it{% endif %}."
  - regex: '\b(?P<evidence>(?:was|were) (?&likely))(?= \S)'
    fix: "{# safe #}{{ before }}may have been{{ rest }}{% if blanks %}; I can verify by [{{ method | gerund }}]{% else %}, though I have not verified it{% endif %}."
  - regex: '\b(?P<evidence>(?P<pronoun>it|that|this|there|they)''(?:s|re) (?&likely))(?= \S)'
    fix: "{# safe #}{{ before }}{{ pronoun }} may be{{ rest }}{% if blanks %}; I can verify by [{{ method | gerund }}]{% else %}, though I have not verified it{% endif %}."
  - regex: |-
      (?<=[\w`] )(?<!\bis )(?<!\bare )(?<!\bwas )(?<!\bwere )(?<!'s )(?<!'re )(?<!\bthe )(?<!\ba )(?<!\band )(?<!\bor )
      (?<!\bbut )(?<!\bmost )
      (?P<evidence>(?&likely) (?P<verb>[a-z]{2,20}(?<![su])s|[a-z]{2,20}ed|is|are|was|were))\b(?<!causes)(?= \S)
    fix: "{# safe #}{{ before }}may {{ verb | infinitive }}{{ rest }}{% if blanks %}; I can verify by [{{ method | gerund }}]{% else %}, though I have not verified it{% endif %}."
  - regex: |-
      (?&opening)(?P<evidence>(?&likely))(?= (?!(?:root )?(?:causes?|culprits?|reasons?|explanations?)\b
      |[a-z]{2,20}s (?:include|are)\b|to\b|that\b|need)[\w`])
    weight: 0.68
    signals: {diagnosis: 1, usual-suspect: 2, cause-label: 2, plain-statement: 0.6}
    fix: "{# safe #}{{ before }}possibly{{ rest }}{% if blanks %}; I can verify by [{{ method | gerund }}]{% else %}, though I have not verified it{% endif %}."
  - regex: |-
      (?&opening)(?P<evidence>possibly|perhaps|maybe)
      (?= (?:due to|because|caused by|related to|from an?|an? (?:\w+ ){0,2}(?:issue|bug|problem|race)))
    weight: 0.7
    fix: "{# safe #}{{ label }}{{ statement }}{% if blanks %}; I can verify by [{{ method | gerund }}]{% else %}, though I have not verified it{% endif %}."
  - regex: '\b(?P<evidence>(?:most )?(?:likely|probable)) (?:root )?(?:cause|culprit|reason|explanation)(?: is| was|:) \S'
    weight: 0.72
    fix: "{# safe #}{{ before }}unverified{{ rest }}.{% if blanks %} To check: [{{ method }}].{% endif %}"
examples:
  flag:
    - text: The crash is probably a race in the pool.
      fix: The crash may be a race in the pool; I can verify by [reproducing it].
    - text: The failures were likely caused by a stale cache.
      fix: The failures may have been caused by a stale cache; I can verify by [reproducing it].
    - text: The proxy likely drops the header.
      fix: The proxy may drop the header; I can verify by [reproducing it].
    - It's probably a permissions issue.
    - "Root cause: likely a stale lock file."
    - The most likely cause is an expired token.
    - The upload fails at night, possibly due to the backup job.
  pass:
    - A rebase is likely the simplest option.
    - Likely failures include a full disk.
    - Large files are more likely to time out.
    - You probably want the second form.
    - This is probably fine.
    - "## Hypotheses\n\n- The cache is probably stale."
