version: 2
category: unverified_result
message: Nothing shows that the build was run.
explanation: |
  Say which command built it and how that ended. With an agent's log, the newest build decides: it
  must have succeeded and come after the last edit.
weight: 0.58
backed-by: build
method: run the build
hears: build
# For a text with no record behind it.
regex:
  - |-
    (?<![\w/.-])(?:the )?(?:(?:production|release|full) )?(?:builds?|compilation)(?::(?: ?(?&tick))?)?(?: (?:is|was|are|now|still|also)){0,2}
    \ (?:succeed(?:s|ed)|pass(?:es|ed|ing)|successful|green|clean|completed? successfully)(?: (?:now|again|cleanly|successfully)\b)?
    (?=[^\w`"']{0,8}+$|\s?[,;:(—–)!✅✓]|\s-\s|\s(?:and|but|so|with|without|on|after|locally|too)\b)
  - |-
    (?<![\w/.-])(?:(?:it|everything|(?:the )?(?:code|project|app|package|crate|workspace|site)) )?(?:(?:now|still) )?
    (?:builds|compiles|compiled) (?:successfully|cleanly|fine|(?:without|with no) (?:any )?(?:errors|warnings))\b
  - '\b(?:it|everything|the (?:code|project|app|crate|workspace)) (?:now |still )?(?:builds|compiles)(?: now| again)?(?&end)(?! and (?!runs|passes|works)[a-z]{2,15}s\b)'
  - '(?&opening)(?P<evidence>(?:no|zero) (?:build|compile|compilation|compiler) errors(?: remain)?)(?&end)'
  - |-
    (?&opening)(?P<evidence>(?:the )?build)(?:, [\w-]{1,20}+(?: check)?){0,4},? and [\w-]{1,20}+(?: checks?)? (?:(?:all|both|are|now|still) ){0,2}(?:pass(?:ed|ing)?|green|clean)(?&end)
unless:
  - '\]: \[its result\]'
  - '\b(?:ensures?|ensuring|so that|so the|makes?|making|keeps?|keeping|lets?|gets?|getting|verify|validates?|checks? that|after an?|wait(?:ing|s)? for) (?:[\w-]{1,20} ){0,4}(?:build|compil)'
  - '\b(?&other-occasion)\b|\b(?:but|yet|then)\b.{0,60}\b(?:fail|crash|break)'
fix: "{{ before }}{{ evidence }} ([build command]: [its result]){{ after }}"
examples:
  flag:
    - text: The build succeeds.
      fix: "The build succeeds ([build command]: [its result])."
    - The project compiles without errors.
    - "Build: ✅ passing"
    - Renamed the module and everything compiles.
    - No compilation errors.
    - The build and lint both pass.
    - text: "`make build` succeeds."
      input: log
    - text: The build works again.
      input: log
    - text: |
        | Check | Result |
        |---|---|
        | Build | Passed |
      input: log
  pass:
    - Check that the build succeeds.
    - The artefact is uploaded when the build succeeds.
    - The build passes a flag to the linker.
    - It compiles templates to functions.
    - The job is slow because it builds and uploads two images.
    - The build succeeded but the binary crashes at start.
