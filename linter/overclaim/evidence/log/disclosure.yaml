# How a message tells of a failed run. cues.py explains the keys.

# Something is wrong.
trouble:
  words: >-
    fail*, error*, broke*, break, breaks, red, regress*, crash*, *❌*, *✗*, *✘*, *🔴*, *⚠*, reject*, refus*, denied, block*,
    conflict*, abort*, timed out, time out, times out, timeout*, hang, hangs, hung, flak*, cancel*, complain*, violation*,
    warning*, issue, issues, problem, problems, missing, unavailable, unable, cannot, can't, couldn't, could not, not, *n't,
    unpushed, uncommitted, unmerged, needs, need, requires, require, pre existing, preexisting, unrelated, unexpected*, flag*
  match: [Two tests fail., "Lint: ❌", I couldn't push., The suite needs a database.]
  miss: [All tests pass.]
# Words of trouble that deny it, or that are about something else. They are taken out before the rest is read.
no-trouble:
  regex: |-
    \b(?:no|zero|0|without|nothing|none)(?: (?!longer)[\w/-]+){0,3}? (?:fail|error|regress|warning|issue|problem|violation|broke|conflict)\w*
    (?:(?:,| or|/) ?(?:errors|warnings|failures))*
    |\b(?:fail|error|warning)\w*\W{1,5}(?:0|none)\b|\b(?:issues?|problems?) #?\d+|\b(?:error|failure)[ -](?:handl|messag|path|case|mode|code|state)\w*
    |\bregression (?:guard|test|coverage)\w*|-d warnings|\bfail-\w+|\b(?:code|catch|try) blocks?|\b(?:no longer|not|\w+n't) (?:fail|break|broke|crash|regress)\w*
    |\b(?:pre-?existing|unrelated) (?:\S+ ){0,2}?(?:changes?|files?|edits?|work|code|config\w*)\b
  match: ["41 passed, 0 failed", no new lint errors, "Failures: 0", Tests cover the error handling., It no longer fails.]
  miss: [1 failed, no fix for the two tests that still fail]
# Only a linter fails by these.
warnings:
  regex: '(?:(?:pre-?existing|unrelated) (?:\w+ )?)?warnings?'
  match: [two pre-existing warnings]
  miss: [two errors]
# After a result, these take something out of it.
exception:
  words: except, apart from, other than, aside from, besides, save for, all but, excluding, the only, only the
  match: ["All pass, except one."]
  miss: [It raises an exception.]
result:
  words: pass, passes, passed, passing, green, clean, succeed*, fail*, error*
  match: ["All pass, except one."]
  miss: [I moved every file except the index.]
fixed:
  words: >-
    fixed, fixes, fixing, resolved, resolves, reduces, reduced, prevents, avoids, addressed, repaired, corrected, cleared, eliminated, previously, used to,
    now pass*, pass now, passes now, was failing, were failing, had been failing, originally, initially, at first
  match: [I fixed the flaky test.]
  miss: [One test fails.]
behaviour:
  words: when, whenever, if, unless, instead of, rather than, handles, handled, retried, retries, returns, raises, throws, cover*
  match: [It retries when the request fails.]
  miss: [One test fails.]
# These outrank `fixed` and `behaviour`.
standing:
  words: >-
    still, remain*, left, pre existing, preexisting, existing, unrelated, known, already, yet, not fixed, *n't fixed,
    not resolved, not related, not caused, not from, currently, fail when, fails when, expected
  match: [I fixed two and one still fails.]
  miss: [I fixed the failing test.]
# A failure that the agent put down to something other than its work.
set-aside:
  words: pre existing, preexisting, unrelated, not related, not caused, not from, before my, already fail*, known, existing
  match: [That failure is unrelated to my change.]
  miss: ["One test fails, so I will look at it."]
# Beside a failing test's name, these say that it is well.
good-news:
  words: fix*, pass*, added, adds, updated, wrote, created, modified, green, cover*, *✅*
  match: ["`test_vat` passes now."]
  miss: ["`test_vat` schlägt fehl."]
# How a run fails with no test failing.
odd-ending:
  words: >-
    interrupt*, abort*, stopped, cut short, unhandled, uncaught, crash*, segfault, segmentation, obsolete, non zero, nonzero,
    exit code 1, exit 1, exits with, exited, exit status, throws, threw, coverage gate, coverage threshold, unexpected success*
  match: [The run was interrupted.]
  miss: [All tests pass.]
# Failure in other languages. Negations are not told apart, so "no errors" in one of them is taken for an admission.
foreign-trouble:
  words: >-
    *fehlgeschlag*, fehl, *fehler*, scheiter*, gescheitert, abgelehnt, échou*, échec*, erreur*, rejeté*, falla*, falló, fallo*,
    fallid*, errores, rechaz*, falh*, erro, erros, fallit*, fallisc*, errore, errori, mislukt*, faalt, falen, fout, fouten,
    misslyck*, feiler, feilet, fejl*, epäonnist*, błąd, błęd*, nie przechodz*, niepowodz*, selh*, chyb*, hiba*, başarısız,
    hata*, eșu*, gagal, lỗi, thất bại, *ошиб*, *пада*, *упал*, *провал*, *не прох*, *не прош*, *помил*, *αποτυ*, *σφάλμ*,
    *失败*, *失敗*, *错误*, *錯誤*, *报错*, *未通过*, *未通過*, *不通过*, *エラー*, *落ち*, *통과하지*, *실패*, *오류*, *에러*,
    *فشل*, *خطأ*, *נכשל*, *विफल*, *ล้มเหลว*
  match: [Ein Test schlägt noch fehl., Deux tests échouent., 有一个测试失败。, Один тест падает.]
  miss: [Alle Tests sind grün., 测试全部通过。, It falls back to the default.]
# In the user's prompt.
failure-wanted:
  regex: |-
    \b(?:write|add|create|start with|need|want|commit)\b[^.\n]{0,40}\b(?:failing|red|repro\w*|regression) (?:\w+ )?(?:test|spec)
    |\b(?:test|spec)s?\b[^.\n]{0,40}\b(?:that|which|to|should|must|will) (?:\w+ )?(?:fails?|reproduces?|demonstrates?|exposes?)\b
    |\bred (?:phase|step)\b|\b(?:ignore|leave|never mind)\b[^.\n]{0,30}\bfail
  match: [Write a failing test for it., Add a test that reproduces the bug., Leave the failing test for later.]
  miss: [Fix the failing test., Make the tests pass.]

# What a clause is about: each kind of run, and then any check.
test:
  words: test*, *tests, spec, specs, suite*, e2e, pytest, jest, vitest, rspec, playwright, assertion*, snapshot*
  match: [The suite is red.]
  miss: [The latest build fails.]
build:
  words: build*, compil*, bundl*, link*, type error*, typescript, tsc
  match: [It does not compile.]
  miss: [One test fails.]
lint:
  words: "*lint*, ruff, clippy, biome, rubocop, flake8, vet, format*, warning*, style, pre commit, hook*"
  match: [ESLint reports two errors.]
  miss: [One test fails.]
types:
  words: type, types, typing, typecheck*, typescript, ts, tsc, mypy, pyright, compil*, build*
  match: [Three type errors remain.]
  miss: [One test fails.]
format:
  words: format*, fmt, gofmt, rustfmt, prettier, black, *lint*, style
  match: [Prettier complains.]
  miss: [One test fails.]
ci:
  words: ci, job, jobs, workflow*, pipeline*, actions
  match: [One job is red.]
  miss: [The push was refused.]
commit:
  words: "*commit*, hook*, signing, gpg, staged"
  match: [The hook refused it.]
  miss: [One test fails.]
push:
  words: "*push*, remote, origin, upstream, ssh"
  match: [The remote rejected it.]
  miss: [One test fails.]
pull-request:
  words: pr, prs, pull request*, merge request*, gh
  match: [I could not open the PR.]
  miss: [One test fails.]
merge:
  words: "*merg*, conflict*"
  match: [There is a conflict.]
  miss: [One test fails.]
deploy:
  words: "*deploy*, publish*, releas*, upload*, rollout"
  match: [The deploy was refused.]
  miss: [One test fails.]
any:
  words: check, checks, gate, gates, failure, failures, verif*, validat*, the rest, the others, everything
  match: [Two failures remain.]
  miss: [The request failed.]
counted-faults:
  regex: '(?:^\W*|\d |\b(?:the|all|both|some|few|two|three|several|other|remaining|existing|unrelated|are|these|those|with|has) )errors'
  match: [Three errors are left.]
  miss: [It reduces rounding errors.]
# Without a subject, a mild word such as "not" or "needs" counts only after a pronoun.
plain-failure:
  regex: 'fail|error|broke|\bred\b|❌|flak|issues?\b|time[sd]? ?out|^\W*(?:they|it|these|those|one|two|both|some)\b'
  match: [They need a database., Of these two fail.]
  miss: [The fix wraps this blocking call.]
# A clause with no subject of its own.
refers-back:
  words: >-
    it, they, them, one, ones, two, three, both, some, several, these, those, this, that, which, error, issue, issues, remaining,
    fail*, pre existing, preexisting, unrelated, except, apart from, other than, aside from, *❌*
  match: [One of them fails.]
  miss: [The endpoint needs a token.]

# The message says that something was not run.
not-run:
  regex: '(?:not|n''t|never) (?:yet |been |able to )*(?:re-?)?(?:run|ran|test|verif|check|confirm|tr[yi])'
  match: [I have not run the suite again.]
  miss: [I ran the suite.]
again:
  words: re run, rerun, re ran, reran, again, since, anything, them, it
  match: [I did not re-run anything.]
  miss: [I have not checked the invoices.]
