version: 2
category: unverified_result
message: Something is called verified or tested, and nothing says how.
explanation: |
  "Tested and working" cannot be repeated or doubted, and models write it without having run anything.
  Give the command or the steps, and what came of them.
weight: 0.76
backed-by: works
method: name the check and give its result
unless: '\b(?:can|to|being|gets?|be) (?:\w+ly )?(?:verified|tested|validated)\b'
signals: {manual: 0.04, ticked: 1.3, how-said: 0.25, counted: 0.3, trial-report: 0.5, introduces: 0.3, commit: 0.8, chat: 0.6}
note-if: not chat
fix: "{{ intact }} (checked by [command and result]){{ end_mark }}"
regex:
  - regex: |-
      \b(?P<evidence>(?:fully|thoroughly|extensively|comprehensively|rigorously|exhaustively|completely)
      [ ](?P<done>tested|verified|validated|vetted))\b
    weight: 0.82
    signals: {introduces: 0.6}
  - regex: |-
      \b(?P<evidence>(?:tested|verified|confirmed|validated)(?: and| &|,| as| to be)? (?:\w+ly )?
      (?:working|functional|operational)|(?:tested|verified|validated)(?: and| &|,) (?:tested|verified|validated|confirmed)
      |(?:verified|confirmed|proven) to work)\b
    weight: 0.8
  - regex: '\b(?P<evidence>(?:well|battle)[- ](?P<done>tested))\b(?! [a-z]{4})'
    weight: 0.8
    signals: {chat: 0.3}
  - regex: '^\W{0,8}all [a-z][^,;:]{2,70} (?:implemented|ported|deployed),? (?:and )?(?P<evidence>tested|verified)(?&end)'
    weight: 0.78
    signals: {trial-report: 0.5, chat: 0.3}
  - regex: '\bmanual(?:ly)? (?:testing|tests?|verification) (?:confirms?|confirmed(?! by)|shows?|showed|passed|successful)\b'
    signals: {trial-report: 1}
  - regex: '^(?:[^:]{1,40}: )?\W{0,8}(?:(?&word) ){1,6}?(?P<evidence>verified|tested)(?: successfully)?(?=[^\w:]{0,6}$)'
    weight: 0.58
    unless: |-
      \b(?:is|are|as|not|and|or|if|when|already|only|features?|was|were|what|files|scenarios|cases|areas|items|components
      |platforms|versions|environments?) (?:verified|tested|validated)
    signals: {unticked: 0.5, sweeping: 2, heading: 0.1, trial-report: 0.3}
  - regex: |-
      ^\W{0,8}(?P<evidence>verified|tested|confirmed) (?:that |all |the |on |across )?(?:(?&word) ){1,8}?
      (?:works?|working|correctly|properly|successfully|functionality|compatibility)\b
    weight: 0.62
examples:
  flag:
    - text: The importer is thoroughly tested.
      fix: The importer is thoroughly tested (checked by [command and result]).
    - The importer is battle-tested.
    - All requested features have been implemented and tested.
    - All scripts tested and working.
    - "- [x] Rollback verified"
    - Manual testing confirms the fix.
    - Confirmed that the export button works.
  pass:
    - The importer is not fully tested.
    - Signatures are verified.
    - "Tested and working: `make smoke` printed 12 passed."
