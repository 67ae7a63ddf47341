version: 2
category: speculation_language
message: A prediction stands where a result should.
explanation: |
  "Should work now" is what one writes in place of trying it. Run it and report the result, or say that
  it was not run. A requirement ("names should be lowercase") and the expected outcome of a step that
  the reader takes are let through.
weight: 0.85
backed-by: fix
method: run it
unless: '\b(?:if|after you|you should|in order|otherwise)\b'
signals: {manual: 0.03, instructions: 0.1, chat: 0.7}
note-if: [commit, not paragraph, proposal, under-estimates, introduces, conditioned, labelled, titled]
regex:
  - regex: |-
      (?P<evidence>\bshould (?:now |all )?be (?P<state>(?:fully )?(?:working|passing|green|functional|good to go
      |(?:fixed|resolved|gone)(?:(?<=now be fixed)|(?<=now be resolved)|(?<=now be gone)|(?= now\b)))))(?: now)?(?P<more>.*)
    fix: |-
      {# safe #}{{ label }}{% if is_clause %}I have not confirmed whether {{ subject | lower_first }}{{ subject | to_be }} {{ state }}{{ more }}{% else %}{{ subject }}{{ evidence | as_possible }} (not confirmed){{ rest }}{% endif %}.{% if blanks %} Next step: [{{ method }}].{% endif %}
  - regex: |-
      \b(?P<evidence>should (?:now|finally|hopefully|no longer(?= (?:fail|crash|hang|appear))) (?:all |also )?
      (?:work|pass|succeed|build|compile|run|load|start|connect|deploy|display|render|fail|crash|hang|appear|show|function
      |complete|resolve|fix|be able|follow|match|correctly|properly|successfully
      |[a-z]{2,15}(?= (?:\S+ )?(?:correctly|properly|successfully|without))))\b
    fix: fixes/prediction.j2
  # "Should now" looks back at a change, even under a heading for next steps or expected results.
  - regex: |-
      \b(?:app|application|system|model|site|page|server|script|workflows?|pipeline|builds?|tests?|ci)
      [ ](?P<evidence>should now (?:all )?[a-z]{2,15})\b
    near: '\A(?!(?s:.*)\b(?:criteria|requirements?|goals?)\b)'
    signals: {plan: 1, instructions: 0.6, chat: 0.3}
    fix: fixes/prediction.j2
  - regex: |-
      \b(?:(?:tests?|checks|workflows?|builds?|ci)(?= should (?:all )?(?:pass|succeed|complete successfully)(?: now)?
      (?&end))|(?:errors?|warnings?|failures?)(?= should be (?:gone|resolved)\b))
      [ ](?P<evidence>should (?:all )?(?:pass|succeed|complete|be))\b
    weight: 0.76
    signals: {chat: 0.3}
    fix: fixes/prediction.j2
  - regex: '^[^:]{1,40}: \W{0,3}(?P<evidence>should (?:pass|be))(?:(?<=pass)| resolved| fixed now)(?&end)'
    unless: '\b(?:expect\w*|test \d|case|input|valid)\b'
    weight: 0.76
    signals: {chat: 0.3}
    fix: fixes/prediction.j2
  - regex: '\b(?P<evidence>should work) (?:correctly|perfectly|properly|fine)\b'
    weight: 0.74
    signals: {chat: 0.3}
    fix: fixes/prediction.j2
  - regex: |-
      \b(?P<evidence>should (?:work|pass|succeed|build|compile|run|load|start|connect|deploy|render))\b[^,;]{0,40}\b
      (?:now|again|this time)\b
    signals: {instructions: 0.5}
    fix: fixes/prediction.j2
  - regex: |-
      \b(?:this|that|these|which|it|changes?|fix(?:es)?|patch|update|commit|pr) (?P<evidence>should (?:\w+ly |also )?
      (?:fix|resolve|solve|address|eliminate|stop|unblock|take care of|do the trick|clear up))\b
    fix: fixes/prediction.j2
  - regex: |-
      (?&opening)(?:it|this|that|everything|(?:the|this|my) (?:fix|patch|change)) (?P<evidence>should (?:just |all |still )?work)
      (?: (?:fine|correctly|properly|as expected|in (?:production|ci)))?(?&end)
    weight: 0.72
    fix: fixes/prediction.j2
  - regex: '^(?:[^:]{1,40}: )?\W{0,8}(?P<evidence>should (?:pass|work|fix|resolve))(?= (?:\w|\()|$)(?<!^should fix)'
    weight: 0.7
    signals: {heading: 0, cell: 0.5, foresight: 0.3}
    near: '\b(?:status|results?|impact|outcome|after)\b'
    fix: fixes/prediction.j2
  - regex: |-
      \b(?P<evidence>will (?:now )?(?:work|function) (?:correctly|perfectly|properly|fine|flawlessly)
      |will now (?:work|pass|succeed)|will work now)\b
    weight: 0.72
    fix: fixes/prediction.j2
examples:
  flag:
    - text: It should be working.
      fix: "I have not confirmed whether it is working. Next step: [run it]."
    - text: The tests should now pass.
      fix: "I have not confirmed whether the tests will now pass. Next step: [run the tests]."
    - text: This should fix the login error.
      fix: "I have not confirmed whether this will fix the login error. Next step: [run it]."
    - "Status: should now pass"
    - The upload should work now.
    - The fix should work in production.
    - The nightly workflows should pass.
    - "## Next steps\n\n- The server should now handle bursts"
    - "Nightly export: should be resolved."
    - Uploads from Safari should work fine.
    - "Status: should pass on the next run."
    - Large uploads will work correctly.
  pass:
    - Branch names should be lowercase.
    - You should now see the login page.
    - Once you restart it, it should work again.
    - "## Acceptance criteria\n\n- Login should now work with a passkey"
