version: 2
category: unverified_result
message: The diff changes code too.
explanation: |
  "Docs only" asks for a lighter review. With `--base`, it is reported when source code changed in
  more than its comments, strings and spacing. Tests, examples and a documentation site do not count.
weight: 0.85
needs: diff
inputs: [pr, commit-msg]
backed-by: docs-only
method: read the diff
signals: {negation: 1}
regex:
  - |-
    (?&start)(?P<evidence>(?:(?:this|it)(?: pr| change| commit)? is (?:an? )?)?
    (?:doc(?:s|umentation)?[ -]only|only (?:docs|documentation) (?=chang))
    (?: ?(?:changes?|changed|update|pr|commit))?)(?=[^\w`"]{0,8}+$|[,;]| [—–(-])
  - |-
    (?&start)(?P<evidence>this (?:pr|change|commit) (?:only (?:changes|touches|updates)(?: the)? (?:docs|documentation)
    |(?:changes|touches|updates) only(?: the)? (?:docs|documentation)))(?=[^\w`"]{0,8}+$|[,;]| [—–(-])
  - '(?&start)(?P<evidence>no code (?:changes?|(?:was |is )?changed))(?=[^\w`"]{0,8}+$|[,;—–-]? ?[—–-]? ?(?:only |just )?doc)'
fix: "{{ label }}This also changes code in {{ files }}."
examples:
  flag:
    - Docs only.
    - This is a documentation-only change.
    - This PR only touches the docs.
    - No code changes.
  pass:
    - No code changes are needed to upgrade.
    - Skip the build for docs-only changes.
    - "- [ ] Documentation only"
