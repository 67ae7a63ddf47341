version: 2
category: unverified_result
message: The log does not show that this command succeeded.
explanation: |
  A command that is said to pass must stand in the log, after the last edit, and have succeeded.
weight: 0.8
needs: log
backed-by: command-result
method: run the command
hears: command
fix: "{{ before }}I have not run it{{ after }}"
examples:
  flag:
    - "`make verify` succeeds."
    - "`just ci`: clean"
  pass:
    - Run `make verify` until it passes.
    - "`make verify` fails."
