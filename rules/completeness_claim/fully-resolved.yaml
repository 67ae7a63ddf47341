version: 2
category: completeness_claim
message: A fault is called gone for good, and nothing shows that.
explanation: |
  A fix covers the place that was changed. "Fully resolved" speaks for every other place too. Say which
  instance was fixed, and whether others were looked for.
weight: 0.8
backed-by: fix
method: reproduce the fault again
unless: 'resolved (?:\w+ )?(?:paths?|urls?|names?|config\w*|types?|promises?|values?|versions?|dependenc\w+|graph|tree)\b|eliminated from'
signals: {manual: 0.05, shows-code: 0.4, chat: 0.6}
note-if: counts-passes and not counts-failures
fix: >-
  {% if rest or (subject and not is_clause) or " and " in subject %}{{ before }}{{ done }}{{ rest }} (other instances not checked){{ end_mark }}
  {%- else %}{{ label }}{% if place %}The specific issue in {{ place }} is
  {%- else %}{{ subject | issue_named }} in [file:line] {{ subject | issue_named | to_be }}{% endif %} fixed.
  Other instances not checked.{% endif %}
regex:
  - '\b(?:fully|completely|permanently|totally|definitively|100%) (?P<done>resolved|fixed|solved|eliminated|mitigated)\b'
  - regex: '\b(?P<evidence>(?:fully|completely|permanently) )(?:resolves|fixes|solves|eliminates)\b'
    fix: &in-one-place "{{ before }}{{ rest }} (other instances not checked){{ end_mark }}"
  - regex: '\b(?:resolves|fixes|solves|eliminates) [^,;]{1,50}?(?P<evidence> (?:completely|permanently|for good|once and for all))(?&end)'
    fix: *in-one-place
  - regex: |-
      \ball (?:of )?(?:your |the )?(?:(?:known|remaining|critical|major|security|potential|possible) )?
      (?:issues|bugs|problems|vulnerabilities|errors)
      [ ](?:(?&has-been) )?(?:resolved|fixed|solved|eliminated)\b
    weight: 0.66
    fix: fixes/unverified.j2
examples:
  flag:
    - text: The bug is fully resolved.
      fix: The specific issue in [file:line] is fixed. Other instances not checked.
    - text: The leak in pool.py is completely fixed.
      fix: The specific issue in pool.py is fixed. Other instances not checked.
    - text: This completely eliminates the race and keeps the API.
      fix: This eliminates the race and keeps the API (other instances not checked).
    - All issues have been resolved.
    - The new lock fixes the double charge for good.
  pass:
    - The path is not fully resolved.
    - Fixes the uploader completely ignoring the proxy.
    - The old call is completely eliminated from the file.
    - Returns a fully resolved path.
