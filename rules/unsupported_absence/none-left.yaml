version: 2
category: unsupported_absence
message: The search found uses that were not edited.
explanation: |
  "None left" is compared with the agent's own search. If it took a name out of some files, and its last
  search found the name in others that it did not then edit, the claim is false.
weight: 0.8
needs: log
backed-by: usages
method: search for the old name again
signals: {negation: 1}
regex:
  - |-
    \b(?P<none>no|zero|0) (?:(?:more|other|stale|old) )?(?:\S{1,60}+ )?(?:occurrence|reference|usage|use|instance|mention|match|matche|caller|call|import|trace)s?
    (?: (?:of|to)(?: \S{1,60}+){1,4}?)? (?:(?:are |is )?(?:left|remaining)|remains?)\b
  - '\b(?P<none>no|zero|0) (?:remaining|leftover|lingering|more) (?:\S{1,60}+ )?(?:occurrence|reference|usage|use|instance|mention|matche|caller|call|import)s\b'
  - '\b(?P<none>none (?:(?:are |is )?left|remains?)|nothing (?:still )?(?:uses|references|calls|imports) \S+ any ?more)\b'
  - '` (?P<evidence>(?P<none>is|are) (?:now )?(?:(?:completely|entirely|fully) gone|gone (?:from|everywhere)|no longer (?:used|referenced)))\b'
  - '\b(?P<none>no longer (?:appears|occurs|exists) (?:anywhere|in the (?:code|repo|project|tree)\w*))\b'
  - '\b(?P<none>all) (?:\w+ )?(?:uses|usages|references|occurrences|calls|callers)(?: (?:of|to) \S{1,60}+)? are (?:now )?gone\b'
  - '\b(?P<none>grep|rg|search)(?: for \S{1,60}+)? (?:now )?(?:returns?|returned|finds|found|shows|comes? (?:back|up)|came (?:back|up)) (?:nothing|empty|clean|(?:no|zero|0) (?:matches|hits|results))\b'
fix: "{{ before }}[what the last search found]{{ after }}"
examples:
  flag:
    - There are no occurrences left.
    - No references to the old name remain.
    - There are no remaining uses of it.
    - None are left.
    - "`get_rate` is no longer used."
    - "`get_rate` no longer appears anywhere."
    - All uses of it are gone.
    - A search now returns nothing.
  pass:
    - No review threads remain.
    - Delete it once no callers remain.
