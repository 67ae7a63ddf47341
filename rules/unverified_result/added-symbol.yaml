version: 2
category: unverified_result
message: The diff adds no such name.
explanation: |
  A description written from a plan may name a function that was never written, or was renamed.
  With `--base`, it is reported when neither the diff nor any code holds the name.
weight: 0.85
needs: diff
inputs: [pr, commit-msg]
backed-by: added-symbol
method: read the diff
scope: code
signals: {order: 1}
regex:
  - |-
    (?:^[^\w`"]{0,8}+(?:[\w()!/-]{1,30}+: )?|\b(?:i|we|i've|we've|this(?: pr| change| commit)?|also|and)(?: have)? )
    (?:add(?:s|ed)?|created?|introduce[sd]?|implement(?:s|ed)?)(?: (?:an?|the|new|function|method|class|helper)){0,3}[ ]
    (?P<evidence>`?(?:\w{1,60}+(?:\.|::)){0,3}(?P<name>[a-z_]\w{2,80}+)
    (?:\((?!s\))[^()`]{0,80}+\)`?(?![\w:])|`(?= (?:function|method|class|helper)\b)))
unless: '\b(?:not in this diff|follow-?up|later|separate\w*|earlier|previous|already|your|upstream|support)\b|#\d'
fix: fixes/not-in-diff.j2
examples:
  flag:
    - Added `parse_header()` to the reader.
    - Add a `RetryPolicy` class.
    - "feat: implement cart.roundTotal() for invoices"
  pass:
    - Added a helper function for dates.
    - Add test(s) for the reader.
