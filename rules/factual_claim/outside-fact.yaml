version: 2
category: factual_claim
message: "Unverified: no source that was found settles this."
explanation: |
  A language model states a wrong date, version or default as calmly as a right one, so no wording
  gives it away. With `--verify`, statements about the outside world are looked up in sources. One
  that a source contradicts is an error, and its rewrite holds the source's value. One that a source
  speaks against without settling it is a note. One that no source mentions is only counted, unless
  `min-confidence` is 40 or less.
found-by: verify
method: find a source
