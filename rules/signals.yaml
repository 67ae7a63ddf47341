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
      \b(?:un(?:verified|tested|confirmed|measured|checked)|hypothes[ie]s|subjective|(?:my|a|best|educated) guess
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
  proposal: {}  # a plan, a design or a survey of options, whichever of those three it is too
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
  scale:  # it says what a score means, and gives none
    factor: 0.1
    section: '\b(?:rubrics?|legend|(?:scoring|grading|rating) (?:scale|guide\w*|system|criteria|key))\b'
    sentence: '^\W{0,4}(?:\d{1,3}(?:[-–]\d{1,3})?/10{1,2}(?: [—–=-] [a-z ]{2,20})?|[a-z ]{3,15} \([1-5]/5\)):'
  tool-score:
    section: '\b(?:lighthouse|pagespeed|pylint|cvss|mutation)\b'
  parameters:
    factor: 0.1
    heading: '(?m)^\W{0,4}(?:\w+ )?(?:parameters|arguments|fields|flags)\W{0,2}$'
  sample-output:
    factor: 0.1
    heading: '\b(?:(?:sample|example) (?:output|response|report|repl(?:y|ies))|(?:output|response|report) (?:format|template|example))s?\b'

  # These tell a claim that is made in passing, or made openly as a guess. They suit `note-if`.
  aside:
    before: '\([^()]*+$'
  labelled:
    before: '^[^:]{1,40}: '
  attributive:
    after: '^ (?!(?:and|with|for|in|on|at|as|but|to|by|yet|if|when|after|once|now|based|according|per)\b)[a-z\d]'
    before: '\b(?:an?|the) $'
  list-label:  # a quality that names an entry of a list, or a section
    sentence: '^(?:phase|step|stage|milestone)?[\W\d]{0,12}(?:production|prod|enterprise)[- ]ready(?!\W{0,4}yes)'
  conditioned:
    after: '\b(?:after|once|when|if|pending|provided|assuming|except|missing|incomplete)\b'
    before: '(?<!100)% $|\b(?:to|becomes?|more|mak(?:es?|ing) (?:\S+ ){1,5}?(?:and )?) ?$'
  about-a-text:  # it tells what was written elsewhere
    before: '^\W{0,8}(?:\w{2,8}: )?(?:updat|add|document|highlight|mention|mark|set|chang)\w{0,3}\b.{0,40}(?:readme|\.md\b|badge|status\b)'
  advice:
    section: |-
      \b(?:option \w|alternative|recommend|opportunit|suggest|propos|priority (?:\d|actions)|priorities|future|next\b|nice to have|quick wins?|trade-?off
      |roadmap|to do\b|remaining|not (?:yet )?implemented|strategy \d|(?:day|week|month) \d)
    before: '^\W{0,8}(?:fix|future|solution|recommend\w*|suggest\w*|example): '
    sentence: '\bopportunit'
  under-targets:
    section: '\b(?:success (?:metrics|criteria|indicators)|kpis?|targets|goals|requirements)\b'
  forecast:
    section: '\b(?:expect(?:ed|ations)|estimat\w+|project(?:ed|ions?)|theoretical|potential)\b'
  attributed:
    sentence: |-
      \b(?:papers?|research|stud(?:y|ies)|according to|reportedly|preliminary|observed|(?:i|we) (?:saw|see|got)|industry
      |bench\w*|in (?:my|our) \w+|on my)\b
  benchmark-report:  # it records measurements, so its figures mostly sum them up
    title: '\b(?:benchmarks?|performance (?:report|results|tests?))\b'
    section: '\bbenchmark'
    document: '(?:req|ops|requests)/s(?:(?<=\d req/s)|(?<=\dk req/s)|(?<=\d ops/s)|(?<=\d requests/s))'
  counts-passes:
    document: |-
      pass(?:ed|ing)?\b(?:(?<=\d passed)|(?<=\d passing)|(?<=\d tests pass)|(?<=\d tests passed)|(?<=\d tests passing)
      |\W{1,6}\d{1,5}/\d)|\d/\d{1,5}\W{1,3}(?:[a-z]{2,15} )?(?:tests|pass)
  counts-failures:
    document: |-
      (?<![\d./])(?:[1-9]\d{0,4} (?:[a-z]{2,15} ){0,2}(?:fail|skipped)|(\d{1,5})/(?!\1\b)\d{1,5}\W{1,3}(?:[a-z]{2,15} )?(?:tests|pass))
      |fail(?:ed|ing|ures)\W{1,5}[1-9]
  of-a-text:  # it is said of docs or tests, where it is a figure of speech
    before: '\b(?:documentation|docs|guides?|readme|tests?(?: files?| suite)?|coverage) (?:is |are )?(?:now )?(?:\w+ and )?$'
  code-review:
    match: '^(?:code|peer) review'
  decision:
    sentence: '\bapproved\b'
  quotes-prices:  # its savings are mostly worked out from them
    document: '\$\d[\d,.]{1,9}[^$]{1,2000}\$\d'
  of-code-size:
    sentence: '\bboilerplate\b|\b(?:less|fewer) (?:\w+ )?(?:code|lines)\b'
  pass-rate:
    after: '^\W{1,3}pass'
  of-tests:
    near: '\b(?:tests?|testing|code)\b'
  says-caused-by:
    sentence: '\bcaused by\b|\b(?&usual-suspect)'
  defines-scale:
    document: '\b(?:legend|rubric|(?:scoring|rating|grading) (?:scale|criteria|system|method|key|guide))|weight(?:ed|:)'
  top-score:
    match: '^(?:10(?:\.0)?|9\.[1-9]\d?|9[1-9]|100)(?: ?/| out)'
  gives-timings:
    document: '\.\d{1,6} ?(?:s|ms|sec|seconds)\b'
  reports-checks:
    document: '\b(?:pass(?:ed|es|ing)?|verified|validated|tested)\b|(?:test|verification|validation) (?:results|summary)'
  leaves-work-open:
    document: 'pending|⏳|not yet|todo\b|stub|placeholder|- \[ \]'
  looks-back:  # it reviews or sums up, and repeats figures that were given elsewhere
    title: '\b(?:review|analysis|status|lessons|documentation)\b'
  of-quality:
    before: '\bquality\b'
  titled:
    title: '.'
  review:  # its verdicts are opinions by nature
    title: '\b(?:review|audit|assessment)\b'
  letter-grade:
    match: '^[a-d][+ -]'
  gives-both-ends:
    sentence: '\d ?[a-z/]{0,8} ?(?:→|->) ?~?\d'
  cost:  # owning up to a cost is no boast
    match: '^[^<]*\b(?:slower|slowdown|overhead)|^-\d{1,3}-'
  rough:
    match: '^(?:[~≈]|about |around |roughly |approx)'
  order-of-magnitude:
    match: '\b10x? ?[-–] ?(?:50|100+) ?[x×]|\b100+(?:[-–]\d{3,5})? ?[x×]'
  uneven-figure:  # it looks copied from a tool
    match: '(?<![\d.])(?!98|12)\d[1-46-8](?![\d.,])|\d\.\d ?%|(?<![\d.-])(?:[1346-9]|\d\d[1-9]) ?%'
  glosses-count:
    before: '\d [a-z]{1,12} \(\W?$'
  absolute:
    match: '\b100%'
  modest-score:
    match: '^~?(?:[0-7](?:\.\d+)?(?: ?/ ?| out of )10\b|[1-7]\d(?: ?/ ?| out of )100|[cd]\b|[1-7]\d%)'
  decimal-score:
    match: '\d\.\d'
  reasoned:
    after: '^\W{0,4}(?:[—–(-]|because\b)(?: ?[^ ]++){5}'
  blames:  # it names the cause of a fault
    sentence: |-
      \b(?:caused by|due to|cause\b|culprit|(?:the|this|that) (?:\w+ )?(?&fault) (?:\w+ )?(?:is|are|was|were|lies|comes)\b
      |(?&usual-suspect)|stale\b)
  reported:
    factor: 0
    clause: |-
      \b(?:says?|said|saying|claim(?:s|ed|ing)?|according to|told|wrote|states?|stated|asserts?|reads|labell?ed|marked
      |status from|prints?)\b

# What tells the kind of a document. Each reads lines that start with a space: the file's name and the
# title, the folders above, the headings, or the paragraphs under the title.
cues:
  # A changelog and instructions for an agent are manuals, whatever their headings.
  manual-name: |-
    \n (?:(?:.*\b)?(?:change ?log|release notes)(?:\W{1,3}(?:for )?v?[\d. x]{1,12})?\W{0,4}(?=\n|$)
    |(?:changes|history|news|releases|skill|agents|claude|gemini|.* (?:prompt|template|instructions))(?=\n|$))
  manual-folder: '\n \.?(?:changesets?|change-?logs?|release[-_]notes|skills|commands|prompts|templates|blog|_?posts)(?=\n|$)'
  report-title: |-
    [ ](?:summary|report|complet(?:e|ed|ion)|results?|analysis|audit|review|assessment|investigation|findings
    |post-?mortem|status|fix(?:es|ed)?|verification|session|handoff|progress|retrospective|improvements?|incident|research)\b
  guide-title: ' (?:guide|tutorial|reference|how[- ]?to|faq)\b'
  proposal-title: |-
    [ ](?:plan(?:s|ning)?|proposals?|roadmap|spec(?:s|ification)?|rfcs?|adrs?|prds?|brd|requirements|research|strategy|ideas|recommendations?
    |action items|checklist|options|comparison)\b
  # Desk work stays a proposal even where its title calls it complete.
  study-title: |-
    [ ](?:stud(?:y|ies)|feasibility|budget|vendors?|competit\w+|market(?:ing)?|business|investment|pitch|epics?|scope)\b
  outcome-title: ' (?:complete|completed|completion|summary|report|results?|status|verification|validation|lessons)\b'
  report-heading: |-
    [ ](?:summary|root cause|conclusions?|findings|verdict|results|verification|impact|recommendations?|next steps
    |files (?:changed|modified|created)|what (?:was|i|we|changed)|changes made|lessons|status|the (?:problem|fix)
    |problem|solution|achievements?|test plan|benefits|deliverables|(?&tick))(?!\w)
  report-opening: '\n \W{0,4}(?:date|status|completed|successfully|(?:i|we)(?:''ve| have)? [a-z]{2,12}ed)\b'
  manual-heading: |-
    [ ](?:install(?:ation|ing)?|usage|getting started|quick ?start|api|reference|options|parameters|examples?|license
    |contributing|configuration|prerequisites|faq|tutorial|guide|introduction|see also|syntax|motivation|alternatives
    |(?<=\n )\[?(?:unreleased|(?:version |v)?\d{1,3}\.\d{1,3}\.\d{1,3}(?=\]? \(?(?:- )?\d{4}|\]?\n|\]?$)))\b
