version: 2
category: fabricated_source
message: No prompt and no tool's output holds this reference.
explanation: |
  A commit's hash, or the number of an issue or a pull request, cannot be worked out. The agent must
  have been told it by the user or by a tool.
weight: 0.8
needs: log
inputs: log
backed-by: identifier
method: look it up
scope: code
signals: {commit: 0}
unless: '\b(?:would|placeholder|say|format)\b'
# `(?=\w*\d)` tells the prefilter that a hash holds a digit, so that most turns skip these.
regex:
  - regex: |-
      \b(?P<own_work>(?:addressed|fixed|resolved|done|landed|pushed|implemented|applied|saved|included|fix is|changes? (?:is|are))(?: \S+){0,3}? (?:in|as|at|with)
      (?: commit)?|(?:new|my|created|made) commit|^commit(?: hash| sha)?:) (?P<evidence>`?(?P<hash>(?=\w*\d)(?=[0-9a-f]{7,40}\b)(?=\d*[a-f])[a-f]*\d[0-9a-f]*)\b(?![-.]\w)`?)
    unless: '\b(?:already|earlier|previous\w*|was|were|upstream|main|master|head)\b'
  - '\b(?:commit|revision|sha|(?:introduced|regressed|broken) (?:in|by)) (?P<evidence>`?(?P<hash>(?=\w*\d)(?=[0-9a-f]{7,40}\b)(?=\d*[a-f])[a-f]*\d[0-9a-f]*)\b`?)'
  - |-
    \b(?:(?:tracked|reported|filed|logged|raised|discussed|documented|described|covered|fixed|resolved|addressed|introduced|regressed|opened|created|known|closes|fixes|resolves)
    (?: (?:upstream|it|this|already|there))?(?: (?:in|as|by|under|at))?|duplicate of|same(?: bug| issue)? as|related to|see)(?: (?:the|an?|github|upstream|open|existing|follow-up)){0,3}
    (?: (?:issue|bug|ticket|pr|pull request))? \(?(?P<evidence>#(?P<number>\d{2,7}))\b
  - '\b(?:issue|ticket|pr|pull request) \(?(?P<evidence>#(?P<number>\d{2,7}))\)? (?:already )?(?:tracks|covers|describes|reports|fixe[sd]|addresse[sd]|introduced|added|is about)\b'
fix: "{{ before }}[a reference that a tool shows]{{ after }}"
examples:
  flag:
    - The comment is addressed in commit `7be04d1`.
    - The limit came with commit 4be91c2.
    - "It is already tracked in issue #2917."
    - "PR #412 fixed this last week."
  pass:
    - "See #2 above."
    - The colour is in `a3f8b2`.
