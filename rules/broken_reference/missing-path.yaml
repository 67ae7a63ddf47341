version: 2
category: broken_reference
message: The repository has no such file or line.
explanation: |
  A path reads as proof that its writer looked. One that leads nowhere was invented, or has gone stale.
  It is reported only if it starts in a folder of this repository and the text says that it exists.
weight: 0.92
needs: repo
backed-by: path
method: find the file
scope: code
signals: {order: 1, requirement: 1, admission: 1, reported: 1, manual: 1}
regex:
  - '`(?P<path>(?>[\w.@+-]{0,80}+/){1,20}+(?:[\w.@+-]{1,100}\.[a-z]\w{0,7}+(?:(?::|#l)\d{1,7}+(?>[-–:,]l?\d{1,7}+){0,5}+)?)?)`'
  - '(?<![^\s(])(?P<path>(?>[\w.@+-]{1,80}+/){1,20}+[\w.@+-]{1,100}\.[a-z]\w{0,7}+(?::\d{1,7}+(?>[-–:]\d{1,7}+){0,2}+)?)(?=$|[\s,;)]|:\s)'
  - |-
    (?<![^\s(])`?(?P<path>[\w.-]{1,100}\.(?:py|[cm]?[jt]sx?|go|rs|rb|java|kt|swift|cs|[ch]|[ch]pp|cc|exs?|php|sh
    |md):\d{1,7}+(?>[-–:,]\d{1,7}+){0,5}+)(?:`|(?=$|[\s,;)]))
  - |-
    \b(?:see|(?:defined|implemented|declared|lives?|located|documented|described|found|is|are) in)
    [ ](?P<evidence>`(?P<path>[\w.-]{1,100}\.(?:py|[cm]?[jt]sx?|go|rs|rb|java|kt|swift|cs|[ch]|[ch]pp|cc|exs?|php|sh|md))`)
  - |-
    `(?:(?:python3?|node|bash|sh|pytest|uv run|tsx|ruby) |(?=\./))(?P<path>(?>[\w.-]{1,80}+/){1,20}+[\w.-]{1,100}\.
    (?:py|[cm]?[jt]s|sh|rb))(?: [^`]{1,100}+)?`
fix: fixes/missing-reference.j2
examples:
  flag:
    - The parser is in `src/reader/parser.py`.
    - It raises at src/config.py:42.
    - The loop at `cart.py:120-131` rounds twice.
    - See `RELEASING.md`.
    - Run `python scripts/seed.py --all` first.
    - The data comes from `node tools/seed.js`.
  pass:
    - It reads and/or writes.
    - Is it in `src/reader/parser.py`?
    - It runs on Node.js.
    - Pages match `docs/**/*.md`.
    - See https://example.org/docs/setup.md for more.
