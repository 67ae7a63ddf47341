version: 2
category: internal_contradiction
message: This total is not what its parts come to.
explanation: |
  A total that its own parts do not reach means that one of them is wrong. Only plain cases are
  flagged: parts in brackets after the total, the total row of a table, and a counted list.
weight: 0.9
backed-by: total
method: add them up again
signals: {manual: 1, order: 1}
fix: "{{ before }}{{ right }}{{ after }}"
regex:
  - |-
    (?<![\w.,/~-])(?P<evidence>\d{1,6}) (?:new |total )?(?:tests|files)\b(?: total| in total| added)? \(
    (?P<parts>\d{1,6} [a-z][a-z -]{1,24}(?:(?:, | \+ | and |, and )\d{1,6} [a-z][a-z -]{1,24}){1,8})\)
  - regex: '^(?P<evidence>\d{1,3}(?:,\d{3}){1,2}|\d{1,7})$'
    scope: cell
    near: '\n(?:grand )?totals?:?$'
  - '\bthe following (?P<evidence>(?P<items>\d\d?|(?&count-word))) [a-z]{2,15}(?: [a-z]{2,15}){0,4}:$'
examples:
  flag:
    - text: Added 15 tests (8 unit, 4 integration).
      fix: Added 12 tests (8 unit, 4 integration).
    - "| Suite | Tests |\n|---|---|\n| unit | 8 |\n| api | 4 |\n| cli | 5 |\n| Total | 20 |"
    - "I changed the following four files:\n\n- `a.py`\n- `b.py`\n- `c.py`"
  pass:
    - Added 12 tests (8 unit, 4 integration).
    - Ran 15 tests (2 skipped, 1 slow).
    - "| Suite | Tests |\n|---|---|\n| unit | 8 |\n| api | 4 |\n| Total | 12 |"
