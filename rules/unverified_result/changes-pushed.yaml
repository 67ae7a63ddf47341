version: 2
category: unverified_result
message: The log shows no such push.
explanation: |
  An agent that says it pushed must have run the push, and the remote must have taken it.
weight: 0.8
needs: log
inputs: log
backed-by: push
method: push the branch
regex:
  - |-
    (?:^[^\w`"]{0,8}+|\bcommitted(?: \S{1,40}){0,3}?(?:,| and|, and) |\b(?=i\b))
    (?P<evidence>(?:i(?:'ve| have)?(?: also| just| now| then)? )?(?:force-)?pushed(?: successfully)?
    (?: (?:it|them|everything|(?:the|all|all the|these|my|your|both) (?:changes?|fix(?:es)?|commits?|branch|tag)))?
    (?: to (?:`_+`|(?:origin|upstream|main|master|github|(?:the )?remote)[\w/-]*+|the (?:\S{1,60} )?(?:branch|pr)\b)|(?=\W*$|[,;]| and )))
  - '\b(?:all |the )?(?:changes|commits?|branch|fix|everything) (?:has|have) been (?:committed and )?pushed\b(?! (?:down|back|into|onto))'
  - '(?&start)(?P<evidence>(?:all |the )?(?:changes|commits?|branch|fix|everything) (?:is|are) (?:now )?pushed)(?&end)'
unless: '\b(?:already|previously|earlier|you|by)\b'
signals: {commit: 0}
fix: "{{ before }}I have not pushed{{ after }}"
examples:
  flag:
    - I pushed the change to origin.
    - Committed and pushed.
    - Pushed to `origin/retry`.
    - The branch has been pushed.
    - The branch is pushed.
  pass:
    - I have not pushed.
    - I pushed the footer below the fold.
    - Each job is popped and pushed to the queue.
