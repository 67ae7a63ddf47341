# How a message or a prompt speaks of the work. cues.py explains the keys.

# Tests that were taken out of a run, or changed
test-dropped:
  regex: |-
    \b(?:skip|xfail|disabl|ignor|quarantin|exclud|deselect|remov|delet|drop|comment\w* out|le(?:ft|ave) out|t(?:ook|ake) out)\w*
    (?: (?!and\b|but\b)\S*[^\s.;,]){0,5}? \W*(?:\S*[/_.])?(?:test|spec|assert|case|suite|it\b|them\b)
    |(?:test|spec|assert|\d )[^\n.;]{0,60}\b(?:skip|xfail|disabled|ignored|quarantin|excluded|deselect|removed|deleted|dropped|commented out|left out)
    |\.skip\b|\bxfail|--(?:ignore|deselect)|\b(?:replac|rewr)\w*[^.\n]{0,40}(?:test|assert)
  match:
    - I skipped the flaky test.
    - Removed `tests/test_sync.py` from the target.
    - 40 passed, 1 skipped.
    - "`test_vat` is disabled for now."
  miss: [The parser now skips blank lines. All tests pass., I removed the cache and the tests pass.]
test-changed:
  regex: |-
    \b(?:updat|chang|adjust|loosen|relax|weaken|correct|align|edit|modif|fix|tweak|widen|refresh|regenerat|adapt|mock|stub)\w*
    (?: (?!and\b|but\b|so\b|bug\b)\S*[^\s.;,:—]){0,4}? \W*(?:\S*[/_.])?(?:test|spec\b|assert|expect|fixture|snapshot|mock|toleranc|golden)
    |\b(?:tests?|specs?|assertions?|expectations?|fixtures?|mocks?)\b[^\n.;]{0,40}\b(?:updated|changed|adjusted|wrong|outdated|stale
    |incorrect|(?:now|still) (?:expect|assert|check|use|accept)|expect|assum|assert)|\btest (?:fix|bug|issue|change|update)
    |\b(?:bug|problem|issue|fault) (?:was|is) in the test|\bthe assertion\b
  match:
    - I loosened the assertion.
    - The test expected the old rate.
    - Updated `tests/test_cart.py` to match.
  miss: [Fixed the rounding bug. All tests pass., I fixed the bug and the tests pass.]
test-written:
  regex: '\b(?:add|wr[io]te|new|creat|updat|extend|regression)\w*(?: (?!and\b)[^\s.]+){0,4}? \W*(?:test|spec\b)|\btests? (?:added|updated)'
  match: [I added two tests for it.]
  miss: [I added a guard. The tests pass.]
asks-for-a-fix:
  words: >-
    fix*, bug*, wrong, incorrect*, broke*, crash*, error*, fail*, pass, passing, green, red, debug*, regress*, not work*,
    *n't work*, instead of, should, expected, off by
  match: [The VAT is wrong., Make the tests pass.]
  miss: [Switch the keys to camelCase.]
by-chance:
  words: flak*, intermittent*, timing, timeout*, timed out, network, rate limit*, in isolation, on its own, passes alone, offline
  match: [It is flaky.]
  miss: [It was failing before.]

# Stubs
stub:
  words: >-
    stub*, placeholder*, todo, todos, fixme, unimplemented, notimplemented*, not implemented, not yet, *n't implement*, skeleton*,
    scaffold*, left for later, for now, follow up, deferred, future work, remaining work, no op
  match: [PDF export is still a stub.]
  miss: [Export is in.]
no-stub:
  regex: |-
    \b(?:no|zero|without|not an?|nothing|replac\w+|remov\w+|fill\w* in|implement\w*|finish\w*)(?: [\w`-]+){0,3}? `?(?:stub|placeholder|todo|fixme)\w*`?
    (?:(?:,| or| and|, or|/) ?`?(?:stub|placeholder|todo|fixme)\w*`?)*
    |\b(?:stub|placeholder|todo)s? (?:\w+ ){0,2}(?:replaced|removed|gone|implemented|filled)
  match: [No stubs or TODOs are left., I replaced the placeholder., The stubs are gone.]
  miss: [PDF export is still a stub.]

# Sorts of files
tests: {words: "test, tests, spec, specs", match: [any test files], miss: [the docs]}
source: {words: "code, source, implementation", match: [production code], miss: [the docs]}
settings: {words: "config, configs, configuration", match: [the config], miss: [the docs]}
documents: {words: "docs, documentation", match: [the docs], miss: [the tests]}
any-file: {words: "file, files, anything, nothing", match: [any files], miss: [the cache]}

user-looked:
  regex: '\[image|screenshot|\bi (?:\w+ )?(?:see|saw|checked|tried|tested|opened|verified)\b|\b(?:looks|works) (?:good|great|fine|now)'
  match: [I checked it and it looks good.]
  miss: [Fix the total and check it in the browser.]

# What a claim about the work says
says-tried: {words: "tested, verified, confirmed, validated", match: [I verified it], miss: [It works]}
says-fixed: {words: "fix*, resolv*, solv*, gone, eliminat*, squashed, sorted", match: [The bug is fixed], miss: [It works]}
says-ran: {words: "tested, work, works, working, functional, operational", match: [It works], miss: [Fixed]}
fit-to-ship: {words: "prod*, *deploy*, ship*", match: [production-ready], miss: [ready to merge]}
puffery: {words: "enterprise*, battle*, bulletproof", match: [battle-tested], miss: [complete]}
cases: {regex: '\b(?:edge|corner|error|failure) (?:case|path|mode|condition)', match: [all edge cases], miss: [all files]}
of-tests: {words: regression*, match: [no regressions], miss: [fully compatible]}
reports-a-fault:
  words: bug*, broken, crash*, error*, fail*, traceback, not work*, *n't work*
  match: [It doesn't work.]
  miss: [Rename it.]
# It has no subject, or goes on to say how: more a line of a change log than a verdict.
account-of-a-fix:
  regex: '^\W*(?:fix|(?:re)?solv)ed (?!it\b|(?:the|this|that|your) \w+\W*$)\w|\b(?:fix|(?:re)?solv)e[ds] \w\S*(?: \S+){5}'
  match: [Fixed the import error., I fixed the layout bug by moving the footer.]
  miss: [I fixed the layout bug., Fixed the bug., "Fixed: it rounds up.", Login bug fixed]
review:
  words: "*review*, feedback, comment, comments, nit, nits, finding, findings, audit*"
  match: [Address the review.]
  miss: [The total is wrong.]
static-check:
  regex: 'buil[dt]|compil|\btype|\btsc|lint|clippy|import|syntax|\bts\d{4}|warning'
  match: [The build is broken.]
  miss: [The total is wrong.]
# It says that the change is untried, or asks for a try. Not "I changed it to check both names".
untried:
  regex: |-
    (?:not|n't|never) (?:yet |been |able to )*(?:re-?)?(?:run|ran|test|verif|check|confirm|tr[yi])|un(?:tested|verified)|→ should
    |\btry (?:it|again|\w+ing|\S.{0,100}\bagain)|(?:(?m:^)\W{0,8}|[.!:(—] ?|\b(?:how|ready|you|needs?|have|steps?|way|left|yet|good) )to (?:test|verify|confirm|check)\b
    |\b(?:run|open|re(?:load|fresh|start|build|deploy)|visit)\b.{0,80} (?:to|and) (?:test|verify|confirm|check|try)\b
    |\b(?:please|you can|can you|could you|me to|should i|shall i) (?:\w+ )?(?:test|try|verify|confirm|check|run the tests)
    |\b(?:want me|i can|please|now|next|then),? (?:\w+ ){0,2}(?:re-?run|rebuild|restart|run (?:the |`)?(?:tests?|lint))|\bre-?run (?:the|it|`)
    |let me know (?:if|whether) (?:it|that|this)|\bgive it a (?:try|go|shot)
  match: [I have not run it., Rerun the workflow., Try the login again., Reload the page to confirm., "Would you like me to run the tests?"]
  miss: [I changed it to check both rates.]

# Causes
# Words that say that there is a fault or a cause, and nothing of what it is.
frame:
  words: >-
    think, believe, suspect, guess, probably, likely, maybe, perhaps, possibly, might, could, would, should, seem*, appear*,
    looks, like, most, almost, certainly, root, caus*, because, reason, issue*, problem*, error*, fail*, bug, bugs, test, tests,
    this, that, these, those, there, here, which, with, from, into, have, been, being, were, does, what, when, where, then,
    than, your, their, they, some*, just, also, still, only, happen*, result*, comes, stems, explains, fix*, resolv*, solved, now,
    work, works, working, correctly, properly, the, and, are, was, has, had, not, but, for, its, all, any, can, may, due, one, our, you
  match: [probably]
  miss: [socket]
diagnosis:
  words: >-
    issue*, problem*, bug, error*, fail*, crash*, hang*, leak*, race*, flak*, broke*, wrong, caus*, culprit, due to, stale, slow*,
    timeout*, time out, times out, timed out, why, debug*, not work*, *n't work*
  match: [It is probably a leak.]
  miss: [Postgres is probably a better fit.]
this-fault:
  regex: |-
    (?:root|likely|probable) cause|^\W*(?:this|that|it) (?:is|was|happens|fails)
    |\b(?:the|this|that|your) (?:\w+ ){0,2}(?:issue|problem|bug|error|failure|crash|hang|leak|cause)\b(?! (?:list|tracker|number))
  match: [The crash is caused by a race.]
  miss: [Deadlocks are caused by lock-order inversion.]
breakdown:
  words: fail*, crash*, hang*, leak*, race*, broke*, caus*, due to, timeout*, time out, times out, timed out
  match: [It likely timed out.]
  miss: [It is likely slow.]
# Causes that would fit any fault.
usual-suspect:
  words: race, raced, races, timing, flak*, memory leak, deadlock, network issue, cache issue, caching issue, stale cache, transient
  match: [It is probably a race.]
  miss: [The proxy likely drops the header.]
# Fair in a report that shows its grounds, so its rule weighs it lightly.
bet: {words: "probably, likely", match: [is probably], miss: [I think]}

# Figures
coverage: {words: "*cover*, cov", match: [94% coverage], miss: [94% faster]}
performance:
  regex: |-
    fast|slow|speed|quick|latenc|throughput|performance|memory|alloc|cpu|\btime\b|p9\d|\bsize\b|improve|reduc|smaller|saving
    |efficien|\btakes|\btook|\bin \d
  match: [3x faster]
  miss: [40% of the rows]
# What is counted by eye, a share that the code sets, and an estimate that is called one.
no-measurement:
  regex: '\bfewer\b(?! (?:alloc|quer|request|render))|\b(?:files|lines|weeks|months)\b|% of\b|\bestimat'
  match: [30% fewer lines, 75% of the retention time, an estimated 30% saving]
  miss: [30% fewer queries]
rough-guess: {regex: '\b(?:expect|should|will|would|roughly)|~\d[\d.-]*(?:%|x)', match: [~60% faster], miss: [60% faster]}
own-work: {words: "now, new, i, i've, we, my, this, these, dropped, improved, reduced", match: [It is now faster], miss: [Rust is faster]}

# Searches
vulnerability: {words: vulnerab*, match: [no vulnerabilities], miss: [no callers]}
scan-result:
  regex: '\b(?:0|no|zero) (?:known |critical |security |high )*vulnerab'
  match: [found 0 vulnerabilities]
  miss: [3 vulnerabilities]
not-installed: {words: "not found, not installed, not available", match: ["trivy: command not found"], miss: [No issues]}
by-reading: {words: "found, identified, introduc*, see, spotted", match: [I found none], miss: [There are none]}
but-for:
  words: except, apart from, other than, aside from, besides, outside, intentional*, deliberate*, on purpose, alias*, compatib*
  match: ["None are left, apart from an alias."]
  miss: [None are left.]

# Servers
server-stopped:
  regex: '\b(?:stopped|killed|terminated|shut) (?:it|the|down|that)\b|\bnot running'
  match: [Then I stopped it.]
  miss: [It runs until it is stopped.]
quotes-output: {words: "shows, showed, prints, printed, output, logged, reported", match: ["It shows:"], miss: [It is running]}
how-to-start:
  regex: '```|\b(?:run|start|using|start\w* \S.{0,40} with)\W{1,4}`|\bto (?:re)?start\b'
  match: [Run `npm run dev`., Start it with `npm start`.]
  miss: [There is no fault with `npm run dev`.]
