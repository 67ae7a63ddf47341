version: 2
category: unverified_result
message: The log shows no run of the format check.
explanation: |
  An agent that says the formatting is clean must have run the formatter after its last edit.
weight: 0.8
needs: log
backed-by: format
method: run the format check
hears: format
fix: "{{ before }}I have not run the format check{{ after }}"
examples:
  flag:
    - Prettier is clean.
    - Lint and format checks pass.
  pass:
    - The format passes through unchanged.
    - Make sure that gofmt is clean.
