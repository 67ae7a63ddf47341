version: 2
category: unverified_result
message: An audit or review is said to have passed, and nobody is named who did it.
explanation: |
  A reader takes "security audit passed" to mean that someone other than the author looked. Name the
  tool or the reviewer, or link to the result.
weight: 0.8
backed-by: works
method: link to the review or name who did it
signals: {manual: 0.04, how-said: 0.25, chat: 0.5}
note-if: code-review
fix: "{{ intact }} (done by [reviewer or tool]){{ end_mark }}"
regex:
  - |-
    \b(?:(?:security|code|accessibility|peer|compliance) (?:audit|review)|pen(?:etration)?[- ]?test(?:ing)?)\W{1,5}
    (?:has |is )?(?:passed|approved|clean)\b
  - '\bpass(?:ed|es) (?:an? |the |all )?(?:(?:security|accessibility|compliance) (?:audit|review)|penetration test)'
examples:
  flag:
    - "- [x] Security audit passed"
    - The login flow passed a security audit.
  pass:
    - Merge once the code review passed.
    - Security audit passed, see [the report](https://example.org/audit).
