version: 2
category: completeness_claim
message: Full compatibility is claimed, and nothing shows it.
explanation: |
  "Fully backward compatible" is a promise about every caller, including those nobody ran. Say what
  stays the same, or which old tests still pass. Without "100%" it is a stock phrase, and a note.
weight: 0.8
backed-by: compatibility
method: run the old tests against the new code
signals: {manual: 0.08, introduces: 0.4, chat: 0.6}
note-if: [not absolute, forecast]
fix: "{{ before }}{{ kept }}{{ rest }} (not fully verified){{ end_mark }}"
regex:
  - regex: '\b(?P<evidence>(?:fully|completely|100%) (?P<kept>(?:backwards?[- ]|\w+-)?compatible))\b'
  - regex: |-
      \b(?P<evidence>(?:full|complete|perfect|100%) (?P<kept>(?:(?!for\b|with\b|and\b)[a-z]{3,12}[- ]){0,2}
      (?:compatibility|parity)))\b
  - regex: |-
      \b(?P<evidence>all (?P<kept>(?:existing|original|previous|current) (?:functionality|features|behaviou?r|code|apis?)))
      [ ](?:(?&has-been) |remains? )?(?:\w+ly )?(?:maintained|preserved|intact|unchanged|unaffected|continues? to work
      |works?|still works?)\b
    weight: 0.72
  - regex: |-
      \b(?:preserv|maintain)(?:es|s|ed|ing)
      [ ](?P<evidence>100% (?:of )?(?P<kept>(?:the |existing |original ){0,2}(?:functionality|features|behaviou?r)))\b
examples:
  flag:
    - text: The change is fully backward compatible.
      fix: The change is backward compatible (not fully verified).
    - All existing functionality is preserved.
    - The rewrite preserves 100% of existing functionality.
    - The new client keeps full backward compatibility.
  pass:
    - The new format is not fully compatible.
    - Plug-ins must be fully compatible with version 2.
