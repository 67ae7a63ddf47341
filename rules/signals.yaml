# What stands around a match. Each entry maps a place to look to a regex, and any one may match:
#   sentence, before, clause (the part of `before` since the last clause break), match, after,
#   heading (the nearest, with the lines that introduce the list), section (every heading above),
#   agenda (the heading, unless the box is ticked), listing (the agenda, except over a paragraph),
#   marks (the sentence with its box as a tick), column, row, previous, next, near, title, document.

# Words in one of these moods are no claim at all, whatever the rule.
moods:
  question:
    sentence: '\?[")*\s]{0,4}$'
  mention:
    before: |-
      ^[^"]*+(?>"[^"]*+"[^"]*+)*+"[^"]*+$|(?:^|[\s(])'\w(?>[^']|(?<=\w)'(?=\w)){0,80}+$
      |\b(?:e\.g\.|for example|for instance|such as|(?:phrases?|words?|claims?|statements?) like)[^;()]{0,60}$
  conditional:
    before: |-
      (?:^[^\w`]{0,8}+|[;:(—–] ?|\s-\s|\b(?:but|and|so|even|only|or),? )
      (?:if|unless|once|until|when(?:ever)?|assuming|provided|as long as|in case|suppose)\b[^;]*+$
    clause: '\b(?:if|unless|once|until|when(?:ever)?|whether|assuming|as long as|in case|before|how to|what)\b[^,]*+$'
  order:
    before: |-
      ^(?:[^:]{1,40}: )?[^\w`]{0,8}+(?:(?:then|first|next|finally|now|always|just),? )?(?&order-verb)
      [ ](?!(?:is|are|was|were|has|have|now|succeed\w*|pass\w*|compl\w+|status|time|size|results?|works?|verified|pipeline
      |system|process|script|step|output)\b)(?>(?! [—–-] )[^;:—])*+$
    clause: '\b(?:make sure|please|be sure|remember to|to (?:ensure|verify|confirm|check|make sure|see|prove|validate))\b'
  requirement:
    clause: |-
      \b(?:must|shall|should|ought to|needs? to|ha(?:ve|s) to|required?s?|supposed to|expected to)\b
  plan:
    clause: |-
      \b(?:will|would|going to|plans? to|planned|aims? to|intend(?:s|ed)? to|wants? to|hopes? to|try(?:ing)? to
      |let me|let's|designed to|meant to|goal|to be|to get|to achieve|to reach|towards?)\b|'ll\b
    before: |-
      \b(?:goals?|targets?|objectives?|todo|next(?: steps?| actions?)?|milestone \d|criteria|requirements?|plan|thresholds?
      |expected(?: \w+)?)\s?:
    agenda: |-
      \b(?:goals?|objectives?|targets?|criteria|requirements?|roadmap|to-?do|planned|prerequisites|must (?:complete|have)
      |definition of done|success (?:metrics|indicators)|expected (?:results?|outputs?|outcomes?|behaviou?r)|exit gates?)\b
      (?!(?: [—–-])? (?:all )?(?:achieved|met|have been)\b)
    # A report's closing remarks come after these lists, with no heading of their own.
    listing: '\b(?:(?:long|short|medium)[- ]term(?! impact)|next (?:steps?|session|phase|development)|future|what''s missing)\b'
    column: '\b(?:goal|target|expected|criteri\w+|requirement|threshold|required)s?\b'
  negation:
    clause: |-
      (?:\b(?:not|never|cannot|neither|nor|without|hardly|far from|no longer|rather than|instead of|yet to)|n't)\b
      (?! only\b)[^,]{0,40}$|\b(?:no \w+|nothing|nobody) (?:can )?(?:shows?|proves?|means?|suggests?|indicates?)\b
  admission:
    sentence: |-
      \b(?:un(?:verified|tested|confirmed|measured|checked)|hypothes[ie]s|(?:my|a|best|educated) guess
      |(?:not|never|cannot|unable to|without)(?: yet| been| be| able to| actually| fully| independently){0,3}
      \ (?:verif|confirm|test|measur|check|benchmark|reproduc|validat|examin|run\b|ran\b|sure\b|certain\b|prove))
      |n't(?: yet| been| be| able to| actually| fully){0,3} (?:verif|confirm|test|measur|check|benchmark|reproduc|validat
      |run\b|know\b|sure\b)
      |\bas far as\b|\b(?:verify|confirm|check) (?:this |it )?(?:before|first)\b|\bby \[[a-z]
      |\b(?:i can verify|to check|to verify|evidence needed)(?: by\b|:)
    next: |-
      ^\W{0,4}(?:(?:but|however,?) )?(?:i|we|this|that|it)(?: \w+)?(?: not|n't)(?: yet| been)* (?:verif|confirm|test|measur
      |check|run\b)

# These multiply the odds of a fault in rules of version 2. A rule's `signals` sets its own factor.
signals:
  # Facts about the text, which no regex decides.
  report: {}  # it reports on work: a PR, a commit message, an agent's message, a summary
  manual: {factor: 0.15}  # it documents software
  note: {}  # a short document that shows neither
  chat: {}  # an agent's message in a log
  interim: {factor: 0.2}  # an agent's message that more work followed
  commit: {}

  ticked:
    marks: '(?&tick)'
  unticked:
    marks: '^[^✅✓✔☑🟢🎉]*+$'
  heading: {}  # the sentence is a heading
  cell: {}  # or in a table
  item: {}  # or in a list
  paragraph: {}
  diagnosis:
    sentence: '\b(?:(?&fault)|because|due to|caus\w+|fail\w*|broke\w*|wrong|missing|stale|(?&usual-suspect))\b'
  plain-statement:
    sentence: '^(?!.*\b(?:(?&fault)|because|due to|caus\w+|fail\w*|broke\w*|wrong|missing|stale|never|fix\w*|(?&usual-suspect))\b)'
  usual-suspect:
    sentence: '\b(?&usual-suspect)'
  repaired:
    before: |-
      \b(?:fix(?:es|ed|ing)?|resolv\w+|prevent\w*|avoid\w*|previously|used to|no longer|was|were)\b.{0,80}\b
      (?:that|which|where|when)\b|^\W{0,8}(?:fix(?:es|ed)?|resolved?s?|previously)\b
  hypotheses:
    section: |-
      \b(?:hypothes[ie]s|theor(?:y|ies)|(?:possible|potential|suspected|common) (?:\w+ )?(?:causes?|explanations?|reasons?
      |issues?|problems?)|assumptions?|open questions?|unknowns?|caveats?|troubleshooting|faq)\b
    column: '\b(?:hypothesis|(?:possible|potential|likely) cause)'
  foresight:
    section: |-
      \b(?:risks?|concerns?|considerations?|trade-?offs?|cons|drawbacks?|limitations?|suggestions?|alternatives?|options?
      |mitigations?|pitfalls?|edge cases|impact|threats?)\b
    column: '\b(?:risk|mitigation|cons|impact|likelihood)'
    before: '\b(?:risk|cons?|concern|impact|mitigation|caveat|trade-?off)s?:'
  instructions:
    heading: |-
      \b(?:how to|steps?|instructions|to (?:test|verify|reproduce)|checklist
      |(?:test|verification) (?:plan|cases?|scenarios?)|(?:verify|ensure|check|confirm)(?: that)?:|expected|acceptance)
    before: '^\W{0,8}(?:test|check|expect\w*)\b'
  estimate:
    sentence: '\b(?:estimat\w+|expect\w+|project(?:ed|ion)|potential\w*|theoretical\w*|could|can|may|might)\b'
  under-estimates:
    heading: '\b(?:estimat\w+|expected|projected|potential)\b'
    column: '\b(?:estimat\w+|expected|projected|potential)\b'
  measured:
    heading: '\b(?:benchmark\w*|measure\w+|observed|profil(?:e|ing) results?|timings?)\b'
  exact-figure:
    match: |-
      ^[^-–]*(?:\d\.\d{1,2}(?<!99\.9)(?<!99\.99) ?%|\d[1-46-8](?<!98) ?[%x×]|\d\.[1-46-9]\d? ?[x×])
      |(?:\d,\d{3}|[1-9][1-9]\d{1,3}|\.\d\d) ?[x×]
  gain-column:
    column: '\b(?:(?&gain)|impact)'
    row: '\boverhead$'
  counted:
    sentence: '\b\d+/\d+\b|\b\d+ (?:\w+ )?(?:tests|checks|cases)\b'
  aimed-at:
    heading: '\btargets?\b'
    column: '\b(?:targets?|goals?|required)\b'
    before: '\b(?:target|goal|path to)\b'
  cause-label:
    before: '^\W{0,8}(?:root )?cause: $'
  verdict:
    before: '\b(?:status|verdict|overall)\b[^:]{0,12}:'
  sweeping:
    sentence: '\b(?:all|every(?:thing)?)\b'
  trial-report:  # it records trials, so its verdicts mostly sum them up
    title: '\b(?:test(?:s|ing)?|verification|validation|benchmarks?|results?|evaluation|qa)\b'
    document: '(?:passed|passing)(?:(?<=\d passed)|(?<=\d tests passed)|(?<=\d passing)|(?<=\d tests passing))'
  benchmarked:  # nobody invents a time to a hundredth of a millisecond
    document: '\.\d{2,6} ?(?:ms|[µμun]s|x)\b'
  shows-code:
    document: '```'
  introduces:  # a list or a block of code, which may well back it
    sentence: ':$'
  scanned:
    document: '(?&scanner)'
  counting:
    near: |-
      \b(?:tests?|pass(?:ed|ing)?|progress|tasks?|steps?|count|completed|files|checks|covered|implemented|fixed|found|items
      |correct)\b(?!.{0,30}\b(?:score|rating|quality))
  how-said:
    sentence: |-
      \b(?:via|using|by running|by \w+ing|against|through|locally|on (?:staging|a real|my))\b
      |\b(?:with|(?:verified|tested) in) `|\b(?:(?&scanner)|scan\w*)\b
  template:
    section: '\b(?:templates?|examples?|replace)\b'
  reported:
    factor: 0
    clause: |-
      \b(?:says?|said|saying|claim(?:s|ed|ing)?|according to|told|wrote|states?|stated|asserts?|reads|labell?ed|marked
      |status from|prints?)\b

# What tells a report from a manual. Every line starts with a space, which is faster to seek than a word's edge.
cues:
  report-title: |-
    [ ](?:summary|report|complet(?:e|ed|ion)|results?|analysis|audit|review|assessment|investigation|findings
    |post-?mortem|status|fix(?:es|ed)?|verification|session|handoff|progress|retrospective|improvements?|incident|research)\b
  report-heading: |-
    [ ](?:summary|root cause|conclusions?|findings|verdict|results|verification|impact|recommendations?|next steps
    |files (?:changed|modified|created)|what (?:was|i|we|changed)|changes made|lessons|status|the (?:problem|fix)
    |problem|solution|achievements?|test plan|benefits|deliverables)\b
  report-text: |-
    [ ](?:(?&tick)|(?<=\n )(?:date|status):|(?:(?:i|we)(?:'ve| have)? (?:added|fixed|ran|found|created|implemented|updated|verified)
    |successfully|ha(?:s|ve) been \w+ed|root cause|is now|are now)\b)
  manual-heading: |-
    [ ](?:install(?:ation|ing)?|usage|getting started|quick ?start|api|reference|options|parameters|examples?|license
    |contributing|configuration|prerequisites|faq|tutorial|guide|introduction|see also|syntax|motivation|alternatives
    |change ?log|release notes|(?<=\n )(?:version |v)?\d{1,3}\.\d{1,3}\.\d{1,3}(?= \(?(?:- )?\d{4}|\n|$))\b
  manual-text: ' (?:you (?:can|may|must|should|will|need|want)|for example|by default|returns|see the|refer to)\b'
