# Word lists. A regex names one as (?&list), and a list may name those above it.
# Write them in lower case. They read the sentence with straight quotes, and with the inside of code
# spans and URLs turned into underscores.

# Where things stand
start: '^[^\w`"]{0,8}+'
opening: '(?:^|[:;(—–,]|\s-|\b(?:and|but|so))[^\w`"]{0,8}+'
end: '(?=[^\w`"]{0,8}+$|\s?[,;(—–]|\s-\s|\s(?:and|but|so)\b)'
word: '[\w`''./+#-]{1,60}+'
tick: '[✅✓✔☑🟢🎉]'

# Grammar
be: [is, are, was, were, has been, have been]
has-been: '(?:is|are|was|were|(?:has|have)(?: now| also| all)? been)(?: now| also| all| still)?'
order-verb: |-
  add|aim|allow|always|apply|ask|assert|assume|avoid|be|check|choose|configure|confirm|consider|create|decide
  |define|describe|determine|do|document|don't|enable|ensure|expect|explain|find|flag|follow|get|give|identify
  |implement|include|investigate|keep|let|list|look|maintain|make|mark|measure|monitor|never|please|prefer
  |provide|rate|re-?run|remember|require|review|run|say|see|select|set|specify|start|state|tell|think|treat|try
  |use|validate|verify|wait|watch|write|achieve|assign|return|report|proceed|continue|repeat|stop|build|deploy
  |generate|design|produce|deliver|leave|prove|score|evaluate|assess|transform|help|learn|explore|suppose|imagine

# Figures
number: '\d[\d,]{0,12}+(?>\.\d{1,4}+)?+'
about: '(?:[~≈><] ?[+-]?|[+-]|(?:about|around|roughly|approximately|approx\.|nearly|almost|over|up to|more than|at least) )'
amount: '(?&about)?(?<![\w.#$])(?&number)(?:%? ?(?:[-–]|to) ?(?&number))?\+?'
percent: '(?&amount) ?(?:%|percent\b)\+?'
times: '(?&amount)(?:x-(?&number))? ?(?:x\b|×|times\b|-fold\b)\+?'
unit: |-
  (?:[mµμnu]?s|secs?|seconds?|milliseconds?|mins?|minutes?|h|hours?|days?|[kmgt]i?b|bytes|fps|rps|qps|tokens
  |req/s|ops/s(?:ec)?)\b
count-word: [one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve]

# Things that are talked of
fault: |-
  issues?|problems?|bugs?|errors?|failures?|crash(?:es)?|regressions?|leaks?|hangs?|timeouts?|exceptions?
  |flak(?:e|es|iness)|slowdowns?|slowness|outages?|discrepanc(?:y|ies)|mismatch(?:es)?|warnings?|deadlocks?
  |freezes?|glitch(?:es)?|culprit|root cause|cause
work: |-
  implementations?|features?|functionality|changes?|fix(?:es)?|code|codebase|system|project|app|application
  |solution|integration|migration|refactor(?:ing)?|work|pr|branch|module|setup|platform|pipeline|everything
cases: '(?:edge|corner|error|failure|possible|use|special) (?:case|scenario|condition|mode|path)s?|scenarios|code paths'
scanner: [codeql, snyk, dependabot, trivy, bandit, semgrep, valgrind, npm audit, pip-audit, cargo audit]
usual-suspect: |-
  (?:memory leak|race(?: condition)?|timing|stale (?:cache|state|data)|cach(?:e|ing) (?:issue|problem|invalidation)|deadlock
  |network (?:issue|problem|latency|instability|blip)|environment(?:al)? (?:issue|problem|difference)|resource (?:contention|exhaustion)
  |memory pressure|flak\w+|under (?:heavy )?load|version (?:mismatch|conflict)|corrupt\w*|upstream bug|rate limit\w*)s?\b

# What is said of them
# A result of another time, or one that is conceded: no claim about the work as it stands.
other-occasion: [previously, used to, even when, even if, even though, even with]
mended: [fixed, resolved, solved, gone, sorted, eliminated]
likely: '(?:(?:most|very|almost|quite) )?(?:probably|likely|presumably|almost certainly)'
ready: |-
  (?:(?:production|prod|enterprise)[- ]ready|ready for (?:(?:immediate|real) )?(?:production|prime time)
  (?: (?:use|deployment|release|environments?|workloads)|(?! (?!(?:and|with|but|as|now|in|on|at|after|once|when)\b)[a-z])))\b
better: |-
  faster|quicker|slower|smaller|lighter|cheaper|better|fewer|less|lower|higher|shorter|easier
  |more (?:efficient|performant|accurate|reliable|responsive|productive|throughput)
gain: |-
  (?:speed-?ups?|uplifts?|improvements?|reductions?|increases?|decreases?|boosts?|gains?|savings?|overhead|performance impact|slowdown|acceleration)\b
change: '(?:improv|reduc|increas|decreas|boost|lower|accelerat|shrink|shrunk|slash|speed|sped|cut|sav|drop)[a-z]{0,4}'

# Files, as a report names them. These read code spans as they are, so use `scope: code`.
file-name: '`?(?:[\w./-]{0,120}\w\w\.[a-z]{1,5}(?![\w(]|\.\w)|[\w.-]{1,60}/[\w./-]{0,120}+(?<!\.))`?'
file-sort: |-
  (?:(?:any|the|your|other|existing|actual|production|application|of) ){0,4}
  (?:(?:tests?|specs?|source|config(?:uration)?|code|implementation|docs|documentation)(?: (?:files?|code|suite))?|files?)\b
files: '(?:(?:the )?(?&file-name)(?: (?:file|folder|directory))?|(?&file-sort))(?:(?:,? and|,? or|,) (?:(?&file-name)|(?&file-sort))){0,6}'
