version: 2
category: unverified_result
message: The log shows no such merge.
explanation: |
  An agent that says a branch or a pull request is merged must have merged it, or seen it merged.
weight: 0.8
needs: log
inputs: log
backed-by: merge
method: merge it
hears: merge
signals: {commit: 0}
fix: "{{ before }}I have not merged it{{ after }}"
examples:
  flag:
    - "PR #7 has been squash-merged."
    - Merged into `main`.
  pass:
    - I merged the two helpers into one.
    - Once it is merged, delete the branch.
