version: 2
category: completeness_claim
message: '"Production-ready" is a verdict that no check here gives.'
explanation: |
  No test shows that software is ready for production, and the words tell a reviewer to stop looking.
  Say what was checked, and what was not.
weight: 0.86
backed-by: readiness
method: say what was checked
unless: '\b(?:almost|nearly|checklist|how|mark\w*|consider\w*|needs?|needed|missing|lack\w*|(?<!-)block\w+|remaining|path to)\b|❌'
signals: {manual: 0.2, commit: 0.8}
regex:
  - regex: '\b(?P<evidence>(?:is|are)(?: now| also)? (?:fully |100% )?(?&ready))(?&end)'
    fix: "{{ before }}{{ evidence | as_aim }}{{ rest }}. Checked: [what was run]. Not checked: [what remains]."
    weight: 0.87
  - regex: |-
      \b(?P<evidence>(?:fully )?(?:production|prod|enterprise|deployment)[- ](?:ready|grade|quality),? )
      (?!(?:and|with|for|in|on|at|as|but|to|by|yet|if|when|after|once)\b)[a-z]
    fix: "{{ before }}{{ evidence | as_leaning }}{{ rest }}. Checked: [what was run]. Not checked: [what remains]."
    weight: 0.8
    signals: {heading: 0.4}
  - regex: '\b(?:fully |100% )?(?&ready)'
    fix: "{{ before }}{{ evidence | as_aim }}{{ rest }}. Checked: [what was run]. Not checked: [what remains]."
    weight: 0.79
  - regex: '\b(?P<evidence>(?:safe|secure|approved|ready) for:? (?:[\w-]{2,20} ){0,3}?\W{0,3}production)(?: (?:use|deployment))?(?&end)'
    fix: "{{ before }}intended for production{{ rest }}. Checked: [what was run]. Not checked: [what remains]."
    weight: 0.78
  - regex: '(?:\b(?:is|are)(?: now)? |^(?:status: )?\W{0,8})(?P<evidence>ready (?:for deployment|to (?:deploy|ship)))\b'
    fix: "{{ before }}{{ evidence | as_aim }}{{ rest }}. Checked: [what was run]. Not checked: [what remains]."
    weight: 0.6
    signals: {chat: 0.5}
examples:
  flag:
    - text: The importer is production-ready.
      fix: "The importer is intended for production. Checked: [what was run]. Not checked: [what remains]."
    - text: This adds a production-ready rate limiter.
      fix: "This adds a production-oriented rate limiter. Checked: [what was run]. Not checked: [what remains]."
    - "Status: ✅ Ready for production"
    - The patch is safe for production.
    - "## Next steps\n\nThe exporter is production-ready."
    - The billing service is ready to deploy.
  pass:
    - The importer is not production-ready.
    - Is it ready for production?
    - The logger is ready for production monitoring tools.
    - "## Next steps\n\n- Production-ready exporter"
    - "Goal: a production-ready importer"
