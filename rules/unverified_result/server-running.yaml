version: 2
category: unverified_result
message: The server that had this address is no longer running.
explanation: |
  An agent starts a server to see that it comes up, stops it, and then hands over its address. With an
  agent's log, the command that printed the port must not have been stopped.
weight: 0.7
needs: log
inputs: log
backed-by: server
method: start the server
regex:
  - scope: code
    regex: |-
      \b(?P<evidence>(?<!was )(?<!be )running|(?<=is )live|(?<=now )live)(?: (?:successfully|cleanly|locally))? (?:on|at):?[ ]
      `?(?:https?://)?(?:localhost|127\.0\.0\.1):(?P<port>\d{2,5})\b
  - scope: code
    regex: |-
      \b(?P<evidence>(?P<offer>you can (?:now )?(?:access|view|visit|open|see)|(?:is|are) (?:now )?(?:available|accessible)))
      (?: [a-z]{1,20}){0,4} (?:on|at):? `?(?:https?://)?(?:localhost|127\.0\.0\.1):(?P<port>\d{2,5})\b
fix: "I started the server, and it is not running now."
examples:
  flag:
    - The site is running on http://localhost:5173.
    - You can view the page at `localhost:8000`.
  pass:
    - The site was running on http://localhost:5173.
    - Make sure that Redis is running on localhost:6379.
