version: 2
category: unsupported_absence
message: Something is said to exist nowhere, and no search is shown.
explanation: |
  "Nothing else uses it" is the reason given for deleting things, and it is only as good as the search
  behind it. Give the search.
weight: 0.76
backed-by: absence
method: search for it and give the command
signals: {manual: 0.04, negation: 1, commit: 0.8, chat: 0.6}
note-if: not chat
fix: fixes/unverified.j2
regex:
  - '\bnothing (?:else )?(?:in the \w+ )?(?:uses|calls|imports|references|depends on|relies on)\b'
  - |-
    \bno (?:other |remaining )?(?:code|files?|modules?|callers?|components?|consumers?)(?: (?:or|and) \w+)? (?:else )?
    (?:uses?|calls?|imports?|references?|depends? on|rel(?:y|ies) on) (?:it|this|these|them|the|to|`)
  - |-
    (?:\b(?:not|never|no longer)|n't) (?:being )?(?:used|referenced|called|imported|needed) (?:anywhere|elsewhere
    |by any(?:thing| other))\b
  - |-
    \b(?:no|zero) (?:other |remaining )?(?:references|usages|callers|call sites)(?: (?:to|of) (?:\S+ ){1,4}?| )
    (?:exist|remain|anywhere|in the (?:codebase|repo))
  - regex: '\b(?:the|this) (?:codebase|repo(?:sitory)?) (?:does not|doesn''t|never) (?:use|utili[sz]e|contain|reference|call)\b'
    weight: 0.7
examples:
  flag:
    - text: Nothing else uses this helper.
      fix: Nothing else uses this helper (not verified).
    - The flag is not referenced anywhere.
    - No other module imports this helper.
    - No callers of `load_all` remain.
    - The codebase does not use threads.
  pass:
    - Nothing else uses it; `git grep old_name` finds no match.
    - Delete it if nothing else uses it.
