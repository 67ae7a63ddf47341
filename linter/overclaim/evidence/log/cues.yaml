# Phrasings that the judges of a log look for. cues.py explains the keys.

# At the end of a check's output: it did not get as far as a result.
never-ran:
  words: >-
    not found, no such file, not recognized, missing script, no module named, unknown option, unknown flag, usage,
    unrecognized arguments, unknown command, no rule to make target
  match: ["bash: pytest: command not found", 'npm error Missing script: "lint"']
  miss: [Found 3 errors.]

nothing-to-do:
  words: nothing to commit, no changes added, nothing added to commit, already exists, does not exist, did not match, does not match
  match: ["nothing to commit, working tree clean"]
  miss: ["! [rejected] main -> main"]
error-at-a-line:
  regex: '\w\.\w+(?::\d+:\d+:? (?:- )?|\(\d+,\d+\): )error'
  match: ["src/cart.rs:14:3: error: no such name", "cart.ts(3,36): error TS2304"]
  miss: ["error: permission denied"]

# Around a claim that a regex found.
of-the-past:
  regex: '\b(?:earlier|before(?! and after)|previous|at (?:that|the) (?:point|time)|baseline|on (?:main|master)|initially)\b'
  match: [All tests passed before my change.]
  miss: [The tests pass before and after.]
all:
  words: all, every, full suite, whole suite, entire suite, full test suite, whole test suite, entire test suite
  match: [Every test passes]
  miss: [The parser tests pass]
whole-suite:
  regex: '\b(?:full|whole|entire|complete) (?:test )?suite'
  match: [The full test suite passes]
  miss: [All tests pass]
by-hand:
  words: smoke test*, manual test*, sanity test*, live test*, e2e check*
  match: [The smoke test passed.]
  miss: [The unit tests pass.]

names-a-type-checker:
  words: tsc, mypy, pyright, typecheck*, type check*, check types
  match: [The build and tsc pass.]
  miss: ["Clean build, no type errors."]
forecast:
  words: expected, estimat*, projected, potential
  match: [Expected gains]
  miss: [Results]
of-another-change:
  words: merged, shipped, landed
  match: ["#12 is merged, CI green."]
  miss: [CI is green.]

says-ran:
  words: ran
  match: [I ran the suite and it passes.]
  miss: [The suite passes.]
may-be-local:
  words: check*, local*
  match: [The CI checks pass.]
  miss: [CI is green.]
reports-success:
  words: green, passed, passing
  match: [The job passed.]
  miss: [Watch the job.]

# Anywhere in the message.
counted-apart:
  words: skip*, pending, ignored, xfail*, expected fail*, expected to fail, todo
  match: [Three are skipped.]
  miss: [All 41 pass.]
still-waiting:
  words: pending, running, in progress, queued, waiting, so far
  match: [Two jobs are still running.]
  miss: [CI is green.]

# In the user's prompt.
asks-for-a-run:
  regex: '\b(?:run|check|do|does|is|are)\b.{0,30}\b(?:tests|suite|build|lint\w*|types?|ci)\b'
  match: [Do the tests pass?]
  miss: [Explain this file.]
asks-to-be-told:
  regex: '^\W*(?:what (?:does|do|happens)|how|why|when|explain|describe)\b'
  match: [What does the CI do?]
  miss: [Is CI green?]

# In a command.
asks-ci:
  words: gh run, gh api, gh pr view, gh pr status, gh pr list, gh pr checks, gh pr merge, glab, circleci, buildkite, actions runs, check runs
  match: [gh pr view --json statusCheckRollup]
  miss: [git push]
generates:
  words: init, new, create, gen*, scaffold, *migrat*, install, add, sync, unzip, tar, clone, bump, version, changeset, release
  match: [cargo init, prisma migrate dev]
  miss: [pytest -q]
other-checkout:
  regex: '\bgit (?:worktree|clone)\b|\bcd \S*/(?:tmp|temp)/'
  match: [cd /tmp/base && pytest]
  miss: [cd src && pytest]

# In the output of a test run.
sign-of-success:
  regex: '(?m)\bpass|\bok\b|succe|[✓✔]|\b0 (?:fail|error)|\b100%|^all matched files|\btotal\w*: +\d'
  match: ["[100%]"]
  miss: [Ran all test suites.]
tests-left-out:
  regex: '\b[1-9]\d* (?:deselected|xpassed|flaky|filtered out|excluded|did not run)'
  match: ["40 passed, 6 deselected"]
  miss: [0 filtered out]

# Whether other words can stand in a claim's place. These read what stands before it or after it, with code masked.
opens-clause:
  regex: '(?:^[^\w`]*+|[:;,(—–|] ?|\s- |\b(?:and|but|so) )[^\w`]{0,4}$'
  match: ["I changed the rate, and "]
  miss: [The rate is changed with]
has-verb:
  regex: |-
    \b(?:i|we|is|are|was|were|has|have|\w+ed|pass(?:es)?|clean|green|builds|compiles|works|succeeds|ran|done)\b
    (?:[^,;:]*+|,) ?$|, and $
  match: ["Lint is clean and "]
  miss: ["The new and "]
ends-clause:
  regex: |-
    ^(?!,? and (?:\w+ed|\w+n't|is|are|was|has)\b)(?:[^\w`(:]*+$|[;)]|,? (?:and|but|so) |\s?[—–|]
    |, (?!with|incl|(?:\d+|no|zero) (?:\w+ )?(?:error|warning|fail|skip|issue|regress|pass|tests?\b)))
  match: [", lint clean", "."]
  miss: [", 2 skipped", " and tidied the imports"]
says-more:
  regex: |-
    (?:[,;]|\band|[—–]) (?!with|incl|(?:\d+|no|zero) (?:\w+ )?(?:error|warning|fail|skip|issue|regress|pass|tests?\b))[\w`]
    |[\w`](?:[,;]| and| ?[—–]) $
  match: [" and tidied the imports"]
  miss: [", with no errors"]
