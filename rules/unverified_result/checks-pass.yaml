version: 2
category: unverified_result
message: Nothing shows that the checks were run.
explanation: |
  "CI is green" and "all checks pass" speak for runs that the reader cannot see. Link the run, or
  name the checks. With an agent's log, CI needs a result that was read after the last push, and
  "all checks" needs the newest run of each check to have passed.
weight: 0.55
backed-by: checks
method: read the result of the checks
hears: checks
# For a text with no record behind it.
regex:
  - |-
    (?<![\w/.-])(?:all |the )?(?P<ci>ci|ci/cd|github actions)(?: (?:checks?|jobs?|pipeline|runs?|builds?|workflows?))?(?::(?: ?(?&tick))?)?
    (?: (?:is|was|are|has|now|still|also|all|fully)){0,3} (?:pass(?:es|ed|ing)?|green|succeed(?:s|ed))(?: (?:now|again)\b)?
    (?=[^\w`"']{0,8}+$|\s?[,;:(—–)!✅✓]|\s-\s|\s(?:and|but|so|with|on|after|too)\b)
  - |-
    \ball (?:the )?(?:\d{1,3} )?(?:(?:quality|required|local|pre-commit|pre-push|pr|status) )?(?:checks|quality gates)
    (?: (?:are|have|now|still)){0,2} (?:pass(?:ed|ing)?|green)(?: (?:now|again|successfully)\b)?
    (?=[^\w`"']{0,8}+$|\s?[,;:(—–)!✅✓]|\s-\s|\s(?:and|but|so|with|on|after|locally|too)\b)
unless:
  - '\]: \[its result\]'
  - '\b(?:ensures?|ensuring|so that|so|makes?|making|keeps?|keeping|lets?|gets?|getting|verify|after|wait(?:ing|s)? for) (?:[\w-]{1,20} ){0,2}(?:ci|checks)\b'
  - '\b(?&other-occasion)\b'
fix: "{{ before }}{{ evidence }} ([link to the run]: [its result]){{ after }}"
examples:
  flag:
    - text: CI is green.
      fix: "CI is green ([link to the run]: [its result])."
    - All checks pass.
    - All CI jobs are passing.
    - text: Everything passes now.
      input: log
  pass:
    - Merge when CI is green.
    - CI passes the token to the script.
    - Pin the runner to keep CI green.
