version: 2
category: speculation_language
message: A possibility is offered as the diagnosis.
explanation: |
  "Might be" in a report on a fault is a guess that the reader will take for the explanation. Permission
  ("you may"), what software can do in general, risks, and a list headed as hypotheses are let through.
weight: 0.74
backed-by: cause
method: reproduce it
unless: |-
  \b(?:you|users?|callers?|future|later|eventually|someday|sometimes|in some cases|depending|if|unless|so|which
  |that (?:may|might|could))\b
signals: {manual: 0.03, note: 0.5, hypotheses: 0.05, foresight: 0.05, commit: 0.4}
note-if: [not paragraph, proposal]
fix: "{# safe #}{{ label }}{{ statement }}{% if blanks %}; I can verify by [{{ method | gerund }}]{% else %}, though I have not verified it{% endif %}."
regex:
  - |-
    \b(?:may|might|could) (?:well |also |just |simply )?(?:be|have been) (?:caused by|due to|because|related to
    |the (?:root )?(?:cause|culprit|reason|problem|issue|bug)
    |(?:an?|some) (?:(?&word) ){0,2}(?:issue|bug|problem|race|leak|regression))\b
  - regex: |-
      \b(?:might|may) (?:not )?(?:be|have been) (?:(?:fully|correctly|properly) )?
      (?!(?:worth|useful|helpful|needed|necessary|required|better|possible|able|used|added|removed|changed|affected|interest
      |confus|surpris|tempt|mislead|chang))
      (?:[a-z]{2,20}(?:ing|ed)|different|wrong|incorrect|stale|broken|corrupt|outdated|enough|too \w+|out of \w+)\b
    near: |-
      \b(?:why|root causes?|causes?|problems?|issues?|diagnos\w+|fail\w*|errors?|bugs?|analysis|investigation|debug\w*|wrong)\b
    signals: {note: 0.3}
    note-if: not chat
examples:
  flag:
    - text: The hang might be caused by the new lock.
      fix: The hang might be caused by the new lock; I can verify by [reproducing it].
    - "## Why it fails\n\n- The worker might be reading an old file"
  pass:
    - Requests might be retried.
    - Reviewers may be assigned at any stage.
    - "## Risks\n\n- A timeout could be caused by a slow disk."
