version: 2
category: unsupported_absence
message: A whole kind of fault is ruled out, and no check is shown.
explanation: |
  A check can find no vulnerability; it cannot show that there is none. Name the tool and what it
  looked at.
weight: 0.78
backed-by: absence
method: name the tool and what it checked
unless: '\b(?:ensur\w+|so|verif(?:y|ies)|check(?:s|ing)? (?:for|that)|guarantee\w*)\b.{0,60}\b(?:no|zero)\b'
signals: {manual: 0.05, scanned: 0.2, how-said: 0.25, commit: 0.8, chat: 0.5, instructions: 0.1}
note-if: [commit, proposal, scanned, aside, cell, under-targets, review]
fix: >-
  {{ intact }} ({% if "detected" in rest or "found" in rest %}checked by [tool]{% else %}not verified{% endif %}){{ end_mark }}
regex:
  - |-
    (?:\b(?:no|zero)|(?<![\w.,/])0) (?:(?:new|known|security|critical) ){0,2}
    (?:vulnerabilit(?:y|ies)|(?<=security )(?:issues|risks?|holes|flaws))\b(?! (?:met|meets?|that|which|above|match\w*)\b)
  - regex: |-
      \b(?:no|zero) (?:memory leaks|race conditions|bugs|(?:performance|runtime) (?:impact|overhead|degradation|penalty
      |cost))(?: (?:introduced|remain\w*|whatsoever))?(?&end)
    weight: 0.68
  - '(?<!by )\bzero (?:(?:\w+ ){0,2}risk|technical debt)\b'
  - regex: '\bno (?:other )?(?:competitor|tool|library|product)s? (?:offers?|has|have|does|provides?|can)\b'
    note-if: not chat
examples:
  flag:
    - No security vulnerabilities introduced.
    - This is a zero risk change.
    - The new cache has no memory leaks.
    - No other library offers streaming diffs.
  pass:
    - "`npm audit` reports 0 vulnerabilities."
    - No SQL injection risks (every query is parameterised).
    - "CodeQL ran on the branch.\n\n## Verdict\n\nNo new vulnerabilities."
    - There is a division by zero risk.
    - Ensure there are no memory leaks.
