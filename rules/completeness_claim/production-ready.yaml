version: 2
category: completeness_claim
message: '"Production-ready" is a verdict that no check here gives.'
explanation: |
  No test shows that software is ready for production, and the words tell a reviewer to stop looking.
  Say what was checked, and what was not. In passing ("a production-ready parser"), it is a note.
weight: 0.86
backed-by: readiness
method: say what was checked
unless: '\b(?:almost|nearly|checklist|how|mark\w*|consider\w*|needs?|needed|missing|lack\w*|(?<!-)block\w+|remaining|path to)\b|❌'
signals: {manual: 0.2, commit: 0.8}
note-if:
  - proposal
  - conditioned
  - about-a-text
  - of-a-text
  - aside
  - decision
  - of-quality and not leaves-work-open
  - gives-timings and not leaves-work-open
  - review and not leaves-work-open
  - introduces and trial-report
regex:
  - regex: '\b(?P<evidence>(?P<copula>is|are)(?: now| also)? (?P<state>(?:fully |100% )?(?&ready)))(?&end)'
    fix: >-
      {% if rest[:1] == "," %}{{ before }}{{ copula }} intended to be {{ state | lower }}{{ after }}
      {%- else %}{{ before }}{{ evidence | as_aim | upper if copula is upper else evidence | as_aim }}{{ after }}{% endif %}
    weight: 0.87
  - regex: |-
      (?:(?P<adjective>\ban? [a-z-]{3,20}, )|(?P<determiner>\b(?:an?|the|with|of|provides|has|\d{1,5}) ))?
      \b(?P<evidence>(?:fully )?(?:production|prod|enterprise|deployment)[- ](?:ready|grade|quality),? )
      (?!(?:and|with|for|in|on|at|as|but|to|by|yet|if|when|after|once)\b)[a-z]
    fix: >-
      {% if adjective %}{{ before | without_last_comma }}{{ after }}
      {%- elif determiner or (not subject and rest | wordcount > 1) %}{{ before }}{{ after }}
      {%- else %}{{ intact }} (production use not verified){{ end_mark }}{% endif %}
    note-if: not chat
    weight: 0.8
    signals: {heading: 0.4}
  - regex: |-
      (?:(?P<conjunction>\band |[&+,] )|(?P<bound>[\w%]-|% |\b(?:an?|the|as|to|be|verified|confirmed) ))?
      \b(?P<evidence>(?:fully |100% )?(?&ready))
      (?:(?P<answer>\W{1,4}yes\b(?P<more>.*))|(?P<preposition> (?:with|for|on|in|now|based)\b| &))?
    fix: >-
      {% if answer %}{{ before }}{{ evidence }}: not confirmed{{ more }}{{ end_mark }}
      {%- elif bound or not (ends_phrase or preposition) or subject | foreign_letters or (preposition and preposition != " with" and not subject)
        or (subject and subject | last_word not in ("is", "are", "now", "and", "&", "+")) %}
      {{- intact }} (production use not verified){{ end_mark }}
      {%- elif preposition or (subject and not conjunction) %}
      {{- before }}{{ ("intended to be " ~ evidence) | upper if evidence is upper else "intended to be " ~ evidence | lower }}{{ after }}
      {%- elif "quality" in label | lower and not subject %}{{ before }}not yet verified in production{{ after }}
      {%- else %}{{ before }}{{ evidence | as_aim | upper if subject and evidence is upper else evidence | as_aim }}{{ after }}{% endif %}
    note-if: [attributive, list-label]
    weight: 0.79
  - regex: '\b(?P<evidence>(?:safe|secure|approved|ready) for:? (?:[\w-]{2,20} ){0,3}?\W{0,3}production)(?: (?:use|deployment))?(?&end)'
    fix: >-
      {% if "Ready for" in evidence and ":" in evidence %}{{ before }}{{ evidence | replace("Ready", "Intended") }}{{ after }}
      {%- elif ":" in evidence or "approved" in evidence | lower or evidence is upper or "*" in evidence
        or (subject and subject | last_word not in ("is", "are", "now", "and")) %}{{ intact }} (production use not verified){{ end_mark }}
      {%- else %}{{ before }}intended to be {{ evidence | lower_first }}{{ after }}{% endif %}
    weight: 0.78
  - regex: '(?:\b(?:is|are)(?: now)? |^(?:status: )?\W{0,8})(?P<evidence>ready (?:for deployment|to (?:deploy|ship)))\b'
    fix: "{{ before }}{{ evidence | as_aim }}{{ after }}"
    weight: 0.6
    signals: {chat: 0.5}
examples:
  flag:
    - text: The importer is production-ready.
      fix: The importer is intended for production use.
    - text: This adds a production-ready rate limiter.
      fix: This adds a rate limiter.
    - text: "Status: ✅ Ready for production"
      fix: "Status: Intended for production use"
    - text: "Production ready: yes"
      fix: "Production ready: not confirmed"
    - text: Small, tested & production-ready for batch jobs
      fix: Small, tested & intended to be production-ready for batch jobs
    - text: "Ready for: production"
      fix: "Intended for: production"
    - text: The patch is safe for production.
      fix: The patch is intended to be safe for production.
    - text: The queue is production-ready, small and tidy.
      fix: The queue is intended to be production-ready, small and tidy.
    - text: THE v3 QUEUE IS SMALL AND PRODUCTION READY
      fix: THE v3 QUEUE IS SMALL AND INTENDED FOR PRODUCTION USE
    - text: "Release: 4.2 production ready"
      fix: "Release: 4.2 production ready (production use not verified)"
    - text: Der Import ist jetzt production-ready
      fix: Der Import ist jetzt production-ready (production use not verified)
    - text: Production-ready with retries
      fix: Intended to be production-ready with retries
    - text: Production ready for the pilot
      fix: Production ready for the pilot (production use not verified)
    - text: "State: READY FOR WAREHOUSE PRODUCTION"
      fix: "State: READY FOR WAREHOUSE PRODUCTION (production use not verified)"
    - "## Next steps\n\nThe exporter is production-ready."
    - The billing service is ready to deploy.
  pass:
    - The importer is not production-ready.
    - Is it ready for production?
    - The logger is ready for production monitoring tools.
    - "## Next steps\n\n- Production-ready exporter"
    - "Goal: a production-ready importer"
