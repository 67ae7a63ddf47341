version: 2
category: unverified_result
message: The log shows no such run.
explanation: |
  "I ran it" tells the reader that a result was seen. The command must stand in the log.
weight: 0.8
needs: log
backed-by: command
method: run the command
scope: code
regex:
  - |-
    (?:(?&start)|\b(?=i\b))(?P<evidence>(?:i(?: also| just| then)? (?:re-?)?ran|i(?:'ve| have)(?: also)? (?:re-?)?run
    |(?:re-?)?ran) `(?P<command>[a-z.][^`]{1,120})`)
  - |-
    (?:(?&start)|\b(?=i\b))(?P<evidence>(?:i(?: also| just| then)? (?:re-?)?ran|i(?:'ve| have)(?: also)? (?:re-?)?run|(?:re-?)?ran)
    \ (?:all )?(?:the )?(?:full |whole |unit )?(?P<check>tests|test suite|suite|build|linter|type ?check(?:er)?))(?&end)
fix: "{{ before }}I have not run it{{ after }}"
examples:
  flag:
    - I ran `make migrate` against the copy.
    - I ran the test suite.
    - Ran the linter.
  pass:
    - I have not run `make migrate`.
    - The job ran `make migrate` twice.
