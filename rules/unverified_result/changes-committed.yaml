version: 2
category: unverified_result
message: The log shows no such commit.
explanation: |
  An agent that says it committed must have run the commit, and seen it succeed. A hook may have
  refused it. A hash that it quotes must stand in some tool's output.
weight: 0.8
needs: log
inputs: log
backed-by: commit
method: commit the changes
hears: commit
signals: {commit: 0}
fix: "{{ before }}I have not committed the changes{{ after }}"
examples:
  flag:
    - I committed the changes.
    - Committed as `4be91c2`.
    - Committed and pushed.
    - The changes have been committed.
    - The fix is now committed.
  pass:
    - I have not committed yet.
    - The team is committed to the deadline.
    - Committed files are left alone.
