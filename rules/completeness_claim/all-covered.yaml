version: 2
category: completeness_claim
message: '"All" is claimed, and nothing shows what was covered.'
explanation: |
  Nobody has handled every edge case, and few have read every file. List what was covered, so that the
  reader can see what was not.
weight: 0.82
backed-by: scope
method: list what was covered
unless: '(?:case|scenario|path)s \(\w'
signals: {manual: 0.05, introduces: 0.4, counted: 0.3, chat: 0.6}
note-if: [proposal]
fix: >-
  {% if "every" in evidence | lower %}{{ intact }} (not verified){{ end_mark }}
  {%- else %}{{ before }}{{ evidence | as_some }}{{ after }}{% endif %}
regex:
  - regex: |-
      \b(?:all|every)(?: the| possible| known| potential)? (?P<things>(?&cases)) (?:(?&has-been) )?(?:\w+ly )?
      (?P<done>handled|covered|tested|addressed|accounted for|considered)\b
  - regex: |-
      \b(?:handl(?:es|ed|ing)|cover(?:s|ed|ing)|tested|tests|addresses|accounts for|for)
      [ ](?P<evidence>(?:all|every)(?: the| possible| known| potential)? (?:edge|corner|error|failure|possible)
      [ ](?:case|scenario|condition|mode|path|input)s?)\b
  - regex: |-
      \b(?:all|every)(?: the)? (?:\w+ )?(?P<things>files?|modules?|links?|endpoints?|components?|examples?|pages?|features?
      |functions?|code paths?|dependencies)
      [ ](?:(?&has-been) )?(?:\w+ly )?(?P<done>checked|reviewed|verified|audited|examined|inspected)\b
      (?! (?:present|by|against|with|for|at|on|before|in|via|using)\b)
    weight: 0.76
    fix: >-
      {% if rest or subject %}{{ intact }} (checked by [method]){{ end_mark }}
      {%- else %}{{ label }}I {{ done | plain }} [{{ things | plain | plural }}]. Other {{ things | plain | plural }} were not examined.{% endif %}
    note-if: [item, cell]
  - regex: |-
      \b(?:all|every)(?: \w+)? (?P<things>features?|functions?|apis?|endpoints?) (?:(?&has-been) )(?:\w+ly )?
      (?P<done>documented|covered)\b
    weight: 0.7
    note-if: not chat
examples:
  flag:
    - text: All files checked.
      fix: I checked [files]. Other files were not examined.
    - text: All edge cases are handled.
      fix: Some edge cases are handled.
    - The parser handles every possible input.
    - All endpoints are documented.
  pass:
    - Not all edge cases are handled.
    - All files are checked against the schema at start-up.
    - "Parameters:\n\n- `seen`: All files examined so far"
    - "- [ ] All edge cases are handled"
