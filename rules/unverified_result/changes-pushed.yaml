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
hears: push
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
