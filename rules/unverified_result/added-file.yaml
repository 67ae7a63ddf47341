version: 2
category: unverified_result
message: The diff adds no such file.
explanation: |
  A file that was never staged is easy to describe and to leave out. With `--base`, it is reported
  when no file has that name and the diff does not mention it.
weight: 0.85
needs: diff
inputs: [pr, commit-msg]
backed-by: added-file
method: commit the file
scope: code
signals: {order: 1}
regex: |-
  (?:^[^\w`"]{0,8}+(?:[\w()!/-]{1,30}+: )?|\b(?:i|we|i've|we've|this(?: pr| change| commit)?|also|and)(?: have)? )
  (?:add(?:s|ed)?|created?|introduce[sd]?)(?: (?:an?|the|new|file|script|module)){0,3}[ ]
  (?P<evidence>`?(?P<path>[\w./-]{0,200}\w\.(?:py|[cm]?[jt]sx?|go|rs|rb|java|kt|swift|cs|[ch]|[ch]pp|cc|exs?|php|sh|sql|md
  |ya?ml|toml|json))\b`?)
  (?=$|[,;:]| [—–(-]| (?:with|for|that|which|and|to (?!the\b)[a-z]{2,20} ))
unless: '\b(?:not in this diff|follow-?up|later|separate\w*|earlier|previous|already|your|if|when|runtime|upstream|repo)\b|#\d'
fix: fixes/not-in-diff.j2
examples:
  flag:
    - Added `src/retry.py` with the back-off logic.
    - "docs: add docs/deploy.md"
  pass:
    - Add `settings.json` to `.gitignore`.
    - The installer now creates `config.toml`.
    - Add Node.js support.
