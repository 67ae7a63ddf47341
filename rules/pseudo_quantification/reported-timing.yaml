version: 2
category: pseudo_quantification
message: No tool output shows this timing.
explanation: |
  A duration that an agent reports must stand in some tool's output, to within rounding, or be a
  value that it set in the code.
weight: 0.7
needs: log
backed-by: measurement
method: time it
regex: |-
  \b(?:now takes|took|(?:ran|finished|completed|now (?:runs|finishes|completes|loads|starts|builds)) in)(?: only| just)?
  \ (?P<evidence>(?P<figure>(?&about)?(?&number) ?(?:ms|milliseconds|s|secs?|seconds|minutes)))\b
fix: "{{ before }}[the time that was measured]{{ after }}"
examples:
  flag:
    - The export now takes 3.2 seconds.
    - The migration ran in 450 ms.
  pass:
    - Each retry waits 30 seconds.
    - It should finish in 5 seconds.
