version: 2
category: causality_language
message: A cause is stated, and nothing shows it.
explanation: |
  A wrong diagnosis sends the next person the wrong way. Point to what shows it: the error, a file and
  line, a link, or the step that reproduces it. Reasons for a design ("we use X because"), the behaviour
  of documented software and a mechanism that names the code at fault are let through.
weight: 0.6
backed-by: cause
method: reproduce it with and without the suspected cause
unless: '\b(?:can|could|may|might|if|when(?:ever)?|usually|often|sometimes|typically|commonly|any)\b|(?&likely)'
signals: {manual: 0.03, hypotheses: 0.05, foresight: 0.05, usual-suspect: 2.2, repaired: 0.2, commit: 0.6, chat: 0.6}
note-if: trial-report
regex:
  - regex: |-
      (?P<effect>\b(?:(?&fault)[ ](?:\w+ )?(?:happen|occur|appear|ar[io]se)\w{0,3}|fail(?:s|ed|ing)?|crash(?:es|ed|ing)
      |hangs|hung|broke|breaks|times? out|timed out
      |freezes|froze|(?:is|are|was|were) (?:slow|flaky|broken|unhealthy|down))\b[^,;:]{0,40}?),? (?P<evidence>because(?! of)) (?P<cause>.+)
    fix: "{{ label }}It was observed that {{ subject | lower_first | trim }}. That {{ cause }} is a hypothesis; to verify: [{{ method }}]."
  - regex: |-
      \b(?:(?&fault)[ ](?:\w+ )?(?:happen|occur|appear|ar[io]se)\w{0,3}|fail(?:s|ed|ing)|crash(?:es|ed|ing)|hangs|hung|broke
      |breaks|times out|timed out
      |freezes|froze|(?:is|are|was|were) (?:slow|flaky|broken|down))\b[^,;:]{0,40}? (?P<evidence>because of|due to|owing to) (?P<cause>.+)
    fix: "{{ label }}It was observed that {{ subject | lower_first | trim }}. {{ cause | upper_first }} is a hypothesis; to verify: [{{ method }}]."
  - regex: |-
      \b(?&fault)\b[^,;:]{0,40}? (?P<evidence>(?&be) (?:all |entirely |simply |just )?(?:caused by|due to|the result of
      |down to|because of)|stem(?:s|med)? from) (?P<cause>.+)
    fix: "{{ label }}Potential cause of {{ subject | lower_first | trim }}: {{ cause }}. Evidence needed: [{{ method }}]."
  - regex: '^\W{0,8}(?:(?:this|it|that) (?:is|was) )?(?P<evidence>caused by) (?P<cause>.+)'
    fix: "Potential cause: {{ cause }}. Evidence needed: [{{ method }}]."
  - regex: '\b(?P<evidence>(?:the )?(?:root cause|culprit)(?: is| was|:)) (?P<cause>(?:\S+ ){0,5}?(?&usual-suspect).*)'
    fix: "{{ before }}potential cause: {{ cause }}. Evidence needed: [{{ method }}]."
examples:
  flag:
    - text: The exporter hangs because of a deadlock.
      fix: "It was observed that the exporter hangs. A deadlock is a hypothesis; to verify: [reproduce it with and without the suspected cause]."
    - text: This is caused by a race condition.
      fix: "Potential cause: a race condition. Evidence needed: [reproduce it with and without the suspected cause]."
    - The slowdown was caused by resource contention on the runners.
    - The errors occur because the proxy rewrites the header.
    - "Root cause: a race condition between the two workers."
  pass:
    - We chose SQLite because it needs no server.
    - The import breaks because `parse_row()` throws `IndexError` on blank lines.
    - If the upload fails due to a full disk, clear the spool.
    - Fix a crash that was caused by an empty list.
