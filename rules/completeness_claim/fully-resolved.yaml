version: 2
category: completeness_claim
message: A fault is called gone for good, and nothing shows that.
explanation: |
  A fix mends the place that was changed. "Fully resolved" speaks for every other place too. Say which
  instance was fixed, and whether others were looked for.
weight: 0.8
backed-by: fix
method: reproduce the fault again
unless: 'resolved (?:\w+ )?(?:paths?|urls?|names?|config\w*|types?|promises?|values?|versions?|dependenc\w+|graph|tree)\b'
signals: {manual: 0.05, shows-code: 0.4, chat: 0.6}
fix: "{% if rest %}{{ before }}fixed in [file:line]{{ rest }}{% else %}{{ label }}{% if place %}The specific issue in {{ place }} is{% else %}{{ subject | issue_named }} in [file:line] {{ subject | issue_named | to_be }}{% endif %} fixed{% endif %}. Other instances not checked."
regex:
  - '\b(?:fully|completely|permanently|totally|definitively|100%) (?:resolved|fixed|solved|eliminated|mitigated)\b'
  - regex: '\b(?P<evidence>(?:fully|completely|permanently) )(?:resolves|fixes|solves|eliminates)\b'
    fix: &in-one-place "{{ before }}{{ rest | trim }}. Checked at [file:line]; other instances not checked."
  - regex: '\b(?:resolves|fixes|solves|eliminates) [^,;]{1,50}?(?P<evidence> (?:completely|permanently|for good|once and for all))\b'
    fix: *in-one-place
  - regex: |-
      \ball (?:of )?(?:your |the )?(?:(?:known|remaining|critical|major|security|potential|possible) )?
      (?:issues|bugs|problems|vulnerabilities|errors)
      [ ](?:(?&has-been) )?(?:resolved|fixed|solved|eliminated)\b
    weight: 0.66
    fix: "{% if rest %}{{ before }}[the issues, by name] were fixed{{ rest }}{% else %}{{ before }}I fixed [the issues, by name]{% endif %}. Other instances not checked."
examples:
  flag:
    - text: The bug is fully resolved.
      fix: The specific issue in [file:line] is fixed. Other instances not checked.
    - text: The leak in pool.py is completely fixed.
      fix: The specific issue in pool.py is fixed. Other instances not checked.
    - text: This completely eliminates the race and keeps the API.
      fix: This eliminates the race and keeps the API. Checked at [file:line]; other instances not checked.
    - All issues have been resolved.
    - The new lock fixes the double charge for good.
  pass:
    - The path is not fully resolved.
    - Returns a fully resolved path.
