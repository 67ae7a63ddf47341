version: 2
category: broken_reference
message: The repository has no such commit.
explanation: |
  A commit id reads as proof that the work was saved. It is reported when the text gives it as this
  branch's own and a whole clone lacks it. It is a note if a squash or a rebase may have replaced it.
weight: 0.9
needs: repo
inputs: [markdown, text, pr, commit-msg]
backed-by: commit-id
method: find the commit with `git log`
scope: code
signals: {order: 1}
regex:
  - |-
    \b(?:committed|pushed|landed)(?: (?:it|this|them|the \w+))?(?: (?:to|on) \S{1,60})?(?: as| in| at|:)(?: commit)?[ ]
    (?P<evidence>`?(?P<commit>(?=\d*+[a-f])(?=[a-f]*+\d)(?:[0-9a-f]{40}|[0-9a-f]{7,12}))\b`?)(?![./-]\w)
  - |-
    \b(?:fixed|implemented|addressed|resolved|done|added|(?:fix|changes?|work) (?:is|are))(?: (?:it|this|them))? (?:in|by|with)(?: commit)?[ ]
    (?P<evidence>`?(?P<commit>(?=\d*+[a-f])(?=[a-f]*+\d)(?:[0-9a-f]{40}|[0-9a-f]{7,12}))\b`?)(?![./-]\w)
  - regex: |-
      (?:^\W{0,4}commit: |\bcommit )
      (?P<evidence>`?(?P<commit>(?=\d*+[a-f])(?=[a-f]*+\d)(?:[0-9a-f]{40}|[0-9a-f]{7,12}))\b`?)(?![./-]\w)
    near: '^\W{0,4}commit: |\b(?:this|my|our) (?:branch|pr|pull request)\b'
fix: fixes/missing-reference.j2
examples:
  flag:
    - Committed as `4f9c2e1`.
    - The rounding is fixed in commit 4f9c2e1.
    - "Commit: 4f9c2e1"
    - See commit `4f9c2e1` on this branch.
  pass:
    - This reverts commit 4f9c2e1.
    - Fixed in 20240312.
    - The parser was ported from commit 4f9c2e1 of zlib.
