version: 2
category: speculation_language
message: A guess stands where a finding should.
explanation: |
  "I think" hands the reader a diagnosis to act on, with no way to tell how far to trust it. Check it
  and state what you found, or say that it is unchecked and how to check it. An opinion or a
  proposal ("I think we should split this") is let through.
weight: 0.85
backed-by: cause
method: reproduce it
regex: |-
  (?&opening)(?P<evidence>i(?: (?:strongly |now |still )?(?:think|believe|suspect|assume|presume|bet|guess|reckon)
  |(?:'m| am) (?:guessing|assuming|(?:pretty|fairly|quite) (?:sure|confident|certain))))(?: that)?
  [ ](?P<claim>(?:the|this|that|it|there|they|these|those|`|something|everything|all|an?|your|our|[\w.-]+ (?:is|are|was|has))(?:\b|_).+)
unless: |-
  \b(?:should(?! (?:now |all )?(?:work|fix|pass|resolve|be (?:fixed|working)))|ought|better|best|worth|fine|okay|ok|good|nice|great
  |right|reasonable|cleaner|simpler|clearer|easier|makes? (?:more )?sense|enough|(?:good|bad|the) idea|(?:this|that|first|second|other) (?:approach|option)|you(?:'d| would| want| mean| meant)
  |would|acceptable|useful|important|interesting|fair)\b
signals: {manual: 0.5, plain-statement: 0.15}
note-if: [not blames, manual, proposal]
fix: "{# safe #}{{ before }}I have not verified that {{ claim }}.{% if blanks %} To check: [{{ method }}].{% endif %}"
examples:
  flag:
    - text: I think the issue is in the config.
      fix: "I have not verified that the issue is in the config. To check: [read the config file]."
    - text: I suspect the lock in `pool.py` is never released.
      fix: "I have not verified that the lock in `pool.py` is never released. To check: [read pool.py]."
    - I think the bug is in the retry option.
    - I'm fairly sure this fixes the crash.
  pass:
    - Do you think the issue is in the config?
    - I think we should split this module.
    - I think the second option is simpler.
    - I think the issue is in the config, but I have not checked.
