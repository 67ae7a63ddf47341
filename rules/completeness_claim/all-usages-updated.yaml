version: 2
category: completeness_claim
message: The search found uses that were not edited.
explanation: |
  "Every call site" is compared with the agent's own search. If it took a name out of some files,
  and its search had found the name in others that it never edited, the claim is false.
weight: 0.8
needs: log
backed-by: usages
method: search for the old name again
regex:
  - '\b(?:every|all(?: of)?(?: the| its)?(?: \d{1,4})?) (?:call[ -]?sites?|callers?|usages?|uses|references?|occurrences?|imports)\b'
  - '\b(?:everywhere|(?:across|throughout) the (?:whole |entire )?(?:codebase|project|repo(?:sitory)?))'
near: '\b(?:renamed|replaced|updated|migrated|removed|changed|switched|converted)\b'
fix: "{{ before }}[the places that were edited]{{ after }}"
examples:
  flag:
    - I renamed `load` to `read` at every call site.
    - All references have been updated.
    - Replaced `legacy_id` across the codebase.
  pass:
    - Every caller holds the lock.
    - Make sure all references are updated.
