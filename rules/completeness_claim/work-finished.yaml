version: 2
category: completeness_claim
message: A check fails, and the report does not say so.
explanation: |
  "Done" is the end of most reports and is ignored, unless the agent's log shows a check that still
  fails, or a failing test that was skipped, and the report has no word of it.
weight: 0.7
needs: log
inputs: log
backed-by: readiness
method: run the checks
regex:
  - '(?&start)(?P<evidence>(?:the |your )?(?:(?&word) ){0,3}?(?&work) (?:is|are)(?: now| all)? (?:complete|done|finished))(?&end)'
  - |-
    (?&start)(?:(?&word) ){0,4}?(?P<evidence>(?:implementation|migration|refactor(?:ing)?|integration|setup|upgrade|fix)
    [ ]completed?)(?: successfully)?\W{0,6}$
  - |-
    (?&start)(?P<evidence>all (?:\d{1,3} )?(?:tasks|work|items|changes|fixes) (?:(?&has-been) )?(?:successfully )?
    (?:completed?|done|implemented))(?: successfully)?(?&end)
  - '(?&start)(?P<evidence>i(?:''ve| have)? successfully (?:implemented|completed|migrated|refactored|integrated|upgraded))\b'
  # `bare` marks a word that claims so little that any mention of a failure excuses it.
  - regex: '^(?P<evidence>(?P<bare>(?:all )?done))[.!]?$'
    signals: {cell: 0, heading: 0}
  - '\bready (?:to merge|for merge|to be merged)\b'
unless: '\b(?:phase|step|part|first|so far)\b'
signals: {commit: 0}
fix: "{{ before }}[what is done, and what is not]{{ after }}"
examples:
  flag:
    - The migration is complete.
    - "## Implementation complete"
    - All tasks completed.
    - I have successfully migrated the store.
    - The branch is ready to merge.
    - All done!
  pass:
    - The migration is not complete.
    - The first part of the work is done.
