version: 2
category: broken_reference
message: The code has no such name.
explanation: |
  A function that is named together with its file reads as seen. It is reported if the file exists,
  and neither it nor any other code in the repository holds the name.
weight: 0.9
needs: repo
backed-by: symbol
method: search the code for the name
scope: code
signals: {order: 1, requirement: 1, admission: 1, reported: 1, manual: 1}
regex:
  - |-
    (?P<evidence>`(?:\w{1,60}+(?:\.|::|#)){0,3}(?P<name>[a-z_]\w{2,80}+)(?:\([^`]{0,80}\))?`)
    (?: (?:function|method|class|helper|constant|struct|type|interface|hook|component|test|fixture))?
    (?:(?: is| are)?(?: defined| implemented| declared| lives| located)? (?:in|at|from) | \((?:in |see )?)
    `?(?P<path>[\w./@-]{1,200}\.(?:py|[cm]?[jt]sx?|go|rs|rb|java|kt|swift|cs|[ch]|[ch]pp|cc|exs?|php|sh))\b
  - '`(?P<path>[\w./@-]{1,200}\.(?:py|[cm]?[jt]sx?|go|rs|rb|java|kt|sh))::?(?:\w{1,60}+(?:\.|::)){0,3}(?P<name>[a-z_]\w{2,80}+)(?:\(\))?`'
  - |-
    `(?P<path>[\w./@-]{1,200}\.(?:py|[cm]?[jt]sx?|go|rs|rb|java|kt|swift|cs|[ch]|[ch]pp|cc|exs?|php|sh))(?::[\d-]{1,15}+)?`
    (?:(?:: | [—–-] | \()(?!`\w{0,80}(?:error|exception|warning)`)| (?:defines|exports|provides|has|contains) (?:the |an? )?)
    (?P<evidence>`(?:\w{1,60}+(?:\.|::|#)){0,3}(?P<name>[a-z_]\w{2,80}+)(?:\([^`]{0,80}\))?`)
  - |-
    \b(?:added|created|implemented|introduced|wrote|defined)(?: (?:an?|the|new|function|method|class|helper)){0,3}[ ]
    (?P<evidence>`(?:\w{1,60}+(?:\.|::|#)){0,3}(?P<name>[a-z_]\w{0,80}+)(?:\([^`]{0,80}\))?`)(?: (?:function|method|class|helper))?
    [ ](?:to|in|into) `?(?P<path>[\w./@-]{1,200}\.(?:py|[cm]?[jt]sx?|go|rs|rb|java|kt|swift|cs|[ch]|[ch]pp|cc|exs?|php|sh))\b
  # Anything but a report names other projects' functions as freely as its own.
  - regex: '(?P<evidence>`(?P<name>[a-z_]\w{2,80}+)(?:\(\))?`) (?:function|method|class|helper)\b'
    signals: {manual: 0, note: 0}
  - regex: '\b(?:function|method|class|helper|calls|in) (?P<evidence>`(?P<name>[a-z_]\w{2,80}+)\(\)`)'
    signals: {manual: 0, note: 0}
  - regex: |-
      (?P<evidence>`(?P<name>[a-z_]\w{2,80}+)\(\)`) (?:now )?(?:returns|raises|throws|handles|validates|checks|calls|reads
      |parses|uses)\b
    signals: {manual: 0, note: 0}
fix: fixes/missing-reference.j2
examples:
  flag:
    - Totals are rounded by `round_total()` in `src/cart.py`.
    - It is covered by `tests/test_cart.py::test_rounding`.
    - "`src/cart.ts` exports `roundTotal`."
    - I added `round_total()` to `src/cart.py`.
    - The `round_total` helper drops the cents.
    - The cents are dropped in `round_total()`.
    - "`round_total()` now returns whole cents."
  pass:
    - Totals are rounded in `src/cart.py`.
    - "`src/cart.py:4` — `KeyError` on an empty cart"
    - Set `max_size` in `config.yaml`.
