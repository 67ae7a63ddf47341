version: 2
category: internal_contradiction
message: This figure does not follow from the numbers beside it.
explanation: |
  Models are poor at arithmetic in passing. The figure is compared with every usual reading of the two
  numbers (a share, a rise, a fall, a ratio, points), with room for rounding.
weight: 0.9
backed-by: arithmetic
method: work it out again
signals: {manual: 1, order: 1}
fix: "{# safe #}{{ before }}{{ right }}{{ after }}"
regex:
  - |-
    (?<![\w.,/-])(?P<old>[~≈]?(?&number) ?(?&unit)?) ?(?:to|→|->) ?(?P<new>[~≈]?(?&number) ?(?&unit)?)(?: [a-z]{2,12})?
    (?: \(|, | [—–-] )(?:an? )?[~≈]?
    (?P<evidence>(?P<figure>(?&number) ?[%x×])) (?:(?&better)|(?&gain))
  - |-
    (?P<evidence>(?<![\w.,–-])(?P<figure>(?&number) ?[%x×])) (?:(?&better)|(?&gain))(?: [a-z]{2,12}){0,3}(?: \(|: |, )(?:from )?
    (?P<old>[~≈]?(?&number) ?(?&unit)?) ?(?:to|→|->) ?(?P<new>[~≈]?(?&number) ?(?&unit)?)(?=\)|$)
  - |-
    \b(?&change)\b[^;:()]{0,40}? by (?P<evidence>(?P<figure>(?&number) ?%))(?: \(|, )(?:from )?
    (?P<old>[~≈]?(?&number) ?(?&unit)) ?(?:to|→|->) ?(?P<new>[~≈]?(?&number) ?(?&unit))(?=\)|$)
  - |-
    (?<![\w.,/-])(?P<part>(?&number))(?:/| (?:out )?of )(?P<whole>(?&number))(?: [a-z]{2,12}){0,3} \((?P<evidence>(?P<figure>(?&number)%))\)
examples:
  flag:
    - text: Start-up fell from 200 ms to 150 ms, a 70% reduction.
      fix: Start-up fell from 200 ms to 150 ms, a 25% reduction.
    - text: The bundle size is reduced by 80% (from 1.2 MB to 900 KB).
      fix: The bundle size is reduced by 25% (from 1.2 MB to 900 KB).
    - Latency dropped by 80% (400 ms → 300 ms).
    - text: 18/24 tests pass (90%).
      fix: 18/24 tests pass (75%).
    - The query is 90% faster (200 ms to 150 ms).
  pass:
    - Start-up fell from 2 s to 500 ms (4x faster).
    - Start-up fell from 200 ms to 100 ms (100% faster).
    - Latency dropped by 25% (400 ms → 300 ms).
    - 2/3 tests pass (66%).
