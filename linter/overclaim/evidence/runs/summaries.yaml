# What runners print. docs/logs.md explains the keys. In one summary, the first pattern that fits a line is used.
version: 1

summaries:
  # Tests
  pytest:
    kind: test
    lines:
      - {has: [" passed", " failed", " error", " skipped", " deselected", " xfailed", " xpassed"], regex: '^=* ?(?P<tally>\d+ [a-z]+(?:, \d+ [a-z ]+?)*) in [\d.]+ ?s', identifies: true}
      - {has: ["Pytest: "], regex: '^Pytest: (?P<tally>\d+ .*)', identifies: true}
      - {has: ["! KeyboardInterrupt", "Interrupted: ", "outcomes.Exit: "], regex: '^!+ (?:KeyboardInterrupt|[\w.]*(?:Interrupted|Exit): )', says: broken}
      - {has: ["INTERNALERROR> "], regex: '^INTERNALERROR> ', says: broken}
      - {has: ["no tests ran"], regex: 'no tests ran in ', says: empty}
      - {has: ["FAILED ", "ERROR "], regex: '^(?:FAILED|ERROR) (?P<name>\S+\.py\S*)', says: failure}
      - {has: [" FAILED"], regex: '^(?P<name>\S+::\S+) FAILED', says: failure}
  unittest:
    kind: test
    lines:
      - {has: ["Ran "], regex: '^Ran (?P<tally>\d+ tests?) in [\d.]+s$', identifies: true}
      - {has: ["FAILED ("], regex: '^FAILED \((?P<tally>[\w ]+=.*)\)$'}
      - {has: ["OK ("], regex: '^OK \((?P<tally>(?:skipped|expected failures)=.*)\)'}
      - {has: ["FAIL: ", "ERROR: ", "UNEXPECTED SUCCESS: "], regex: '^(?:FAIL|ERROR|UNEXPECTED SUCCESS): (?P<name>\w+) \(', says: failure}
  jest: # and Vitest and Pest
    kind: test
    lines:
      - {has: ["Tests"], regex: '^ *Tests:? +(?P<tally>\d+ (?:passed|failed|expected fail|skipped|todo|total).*)', identifies: true}
      - {has: ["Test Suites:", "Test Files"], regex: '^ *Test (?:Suites:|Files) +(?P<tally>\d+ .*)', says: suites, identifies: true}
      - {has: ["Errors  "], regex: '^ *Errors  [1-9]\d* errors?$', says: broken}
      - {has: ["Vitest caught "], regex: '^Vitest caught \d+ unhandled error', says: broken}
      - {has: ["Got error running global"], regex: '^(?:Error: )?Jest: Got error running global', says: broken}
      - {has: ["exiting with code 1"], regex: '^No test(?:s| files) found', says: failed}
      - {has: ["No test"], regex: '^No test(?:s| files) found', says: empty}
      - {has: ["FAIL ", "● "], regex: '^ *(?:FAIL +|● (?=.* › ))(?P<name>\S.*)', says: failure}
      - {has: [" × "], regex: '^ +× (?P<name>.* > .*?)(?: \d+ms)?$', says: failure}
      - {has: [" ❯ "], regex: '^ ❯ \S+\.(?:test|spec)\.\w+:\d+:\d+$', says: failure}
  playwright:
    kind: test
    lines:
      - {has: [" passed ("], regex: '^ +(?P<passed>\d+) passed \([\d.]+m?[smh]\)$', identifies: true}
      - {has: [" failed", " skipped"], regex: '^ +(?:(?P<failed>\d+) failed|(?P<skipped>\d+) skipped)$'}
      - {has: [" flaky"], regex: '^ +(?P<apart>\d+) flaky$'}
      - {has: [" interrupted", " a part of any test"], regex: '^ +\d+ (?:interrupted$|errors? w\w+ not a part of any test)', says: broken}
      - {has: [" › "], regex: '^ +(?:\d+\)|✘ +\d+) (?P<name>.* › [^─]*[^─ ])', says: failure}
  mocha:
    kind: test
    lines:
      - {has: [" passing"], regex: '^ *(?P<passed>\d+) passing \(\d+m?[sm]\)$', identifies: true}
      - {has: [" failing"], regex: '^ *(?P<failed>\d+) failing$'}
      - {has: [" pending"], regex: '^ *(?P<skipped>\d+) pending$'}
  bun:
    kind: test
    lines:
      - {has: [" pass"], regex: '^ *(?P<passed>\d+) pass$', identifies: true}
      - {has: [" fail"], regex: '^ *(?P<failed>\d+) fail$'}
      - {has: [" skip"], regex: '^ *(?P<skipped>\d+) skip$'}
      - {has: [" error"], regex: '^ [1-9]\d* errors?$', says: broken}
      - {has: [" across "], regex: '^ *Ran (?P<total>\d+) tests? across ', identifies: true}
      - {has: ["(fail) "], regex: '^\(fail\) (?P<name>.+?)(?: \[[\d.]+m?s\])?$', says: failure}
      - {has: ["did not match any test files"], regex: '^The following filters', says: empty}
  node: # and other TAP
    kind: test
    lines:
      - {has: ["ℹ pass", "# pass"], regex: '^[ℹ#] pass +(?P<passed>\d+)$', identifies: true}
      - {has: ["ℹ fail", "# fail"], regex: '^[ℹ#] fail +(?P<failed>\d+)$'}
      - {has: ["ℹ skip", "# skip"], regex: '^[ℹ#] skip(?:ped)? +(?P<skipped>\d+)$'}
      - {has: ["ℹ cancelled", "# cancelled"], regex: '^[ℹ#] cancelled +(?P<cancelled>\d+)$'}
      # A suite whose hook or body throws is in no count. A failing to-do ends in `# TODO`.
      - {has: ["not ok "], regex: '^not ok \d+ (?:- )?(?P<name>[^#]+)$', says: broken}
      - {has: ["✖ "], regex: '^✖ (?P<name>.+) \([\d.]+ms\)$', says: broken}
  go-test:
    kind: test
    repeats: true
    lines:
      - {has: ["[no tests to run]"], regex: '^ok\s', says: empty}
      - {has: ["ok  "], regex: '^ok  \s*\S+\s+(?:[\d.]+s|\(cached\))', says: passed, identifies: true}
      - {has: ["FAIL\t"], regex: '^FAIL\t\S+\s+(?:[\d.]+s|\[\w+ failed\])', says: failed, identifies: true}
      - {has: ["--- FAIL: "], regex: '^--- FAIL: (?P<failed>(?P<name>\S+))', says: test}
      - {has: ["--- FAIL: "], regex: '^ +--- FAIL: (?P<name>\S+)', says: failed}
      - {has: ["FAIL"], regex: '^FAIL$', says: failed}
      # With -v. A result follows on the same line when a test's own output has no line end.
      - {has: ["--- PASS: "], regex: '^(?!\{"Time).*--- PASS: (?:(?P<passed>[^/\s]+)|(?P<apart>\S+)) \(', says: test}
      - {has: ["--- SKIP: "], regex: '^--- SKIP: (?P<skipped>\S+)', says: test}
      # With -json. A package's `pass` is also given when it has no test to run, so its `ok` is read instead.
      - {has: ['"Output":"ok  '], regex: '"Output":"ok  .*\[no tests to run\]', says: empty}
      - {has: ['"Output":"ok  '], regex: '"Package":"[^"]+",(?P<quote>"Output":"ok  \\t[^"]*")', says: passed, identifies: true}
      - {has: ['"Action":"pass"'], regex: '"Action":"pass",.*"Test":"(?:(?P<passed>[^"/]+)"|(?P<apart>[^"/]+/))', says: test}
      - {has: ['"Action":"skip"'], regex: '"Action":"skip",.*"Test":"(?P<skipped>[^"/]+)"', says: test}
      - {has: ['"Action":"fail"'], regex: '"Action":"fail",.*"Test":"(?P<failed>(?P<name>[^"/]+))"', says: test}
      - {has: ['"Action":"fail"'], regex: '(?P<quote>"Action":"fail",.*"Test":"(?P<name>[^"]+)")', says: failed}
      - {has: ['"Action":"fail"', '"Action":"build-fail"'], regex: '(?P<quote>"Action":"(?:fail","Package":"[^"]+|build-fail)")', says: failed, identifies: true}
  cargo-test:
    kind: test
    repeats: true
    lines:
      - {has: ["test result: "], regex: '^test result: \w+\. (?P<tally>.*)', identifies: true}
      - {has: [" run: "], regex: '^ *Summary \[.*?\] [\d/]+ tests? run: (?P<tally>.*)', identifies: true}
      - {has: ["error: "], regex: '^error: (?:(?:doc)?test failed|test run failed|could not compile)', says: failed}
      - {has: ["... FAILED"], regex: '^test (?P<name>\S+) \.\.\. FAILED', says: failure}
  junit: # Maven, Gradle and sbt
    kind: test
    lines:
      - {has: ["Tests run: "], regex: '^(?:\[\w+\] )?Tests (?P<tally>run: \d+, Failures: \d+, Errors: \d+, Skipped: \d+)$', identifies: true}
      - {has: [" completed, "], regex: '^(?P<tally>\d+ tests? completed, .*)', identifies: true}
      - {has: ["Tests: succeeded"], regex: 'Tests: succeeded (?P<passed>\d+), failed (?P<failed>\d+)', identifies: true}
      - {has: [" FAILED"], regex: '^(?P<name>\w\S* > .*) FAILED$', says: failure}
  dotnet-test:
    kind: test
    repeats: true
    lines:
      - {has: ["Passed!", "Failed!", "Test summary:"], regex: '^(?:(?:Passed|Failed)! +-|Test summary:) (?P<tally>.*?)(?:, [Dd]uration.*)?$', identifies: true}
      - {has: ["  Failed "], regex: '^  Failed (?P<name>\S+) \[', says: failure}
      - {has: ["No test "], regex: '^No test (?:matches|is available)', says: empty}
      - {has: [": error "], regex: ': error [A-Z]+\d+:', says: failure}
  rspec: # and Minitest, ExUnit, Jasmine and Bats
    kind: test
    lines:
      - {has: [" failure"], regex: '^(?P<tally>(?:\d+ doctests?, )?\d+ (?:example|run|test|spec)s?, (?:\d+ assertions?, )?\d+ failures?.*)', identifies: true}
      - {has: ["rspec ./"], regex: '^rspec (?P<name>\S+) #', says: failure}
  phpunit:
    kind: test
    lines:
      - {has: ["OK ("], regex: '^OK \((?P<tally>\d+ tests?), \d+ assertions?\)', identifies: true}
      - {has: [", Assertions: "], regex: '^(?P<tally>Tests: \d+, Assertions: .*)', identifies: true}
      - {has: ["No tests executed"], regex: '^No tests executed', says: empty}
  xctest:
    kind: test
    nested: true
    lines:
      - {has: ["Executed "], regex: 'Executed (?P<total>[1-9]\d*) tests?, with (?:(?P<skipped>\d+) tests? skipped and )?(?P<failed>\d+) failures?', identifies: true}
      - {has: ["Test run with "], regex: 'Test run with [1-9]\d* tests? .*passed after', says: passed, identifies: true}
      - {has: ["Test run with ", "** TEST "], regex: 'Test run with .*failed after|\*\* TEST FAILED', says: failed, identifies: true}
      - {has: ["** TEST "], regex: '\*\* TEST SUCCEEDED', says: passed, identifies: true}
      - {has: ["' failed ("], regex: "^Test Case '(?P<name>.*)' failed", says: failure}
  ctest: # and Bazel, Deno and Dart
    kind: test
    lines:
      - {has: ["% tests passed"], regex: '^\d+% tests passed, (?P<failed>\d+) tests? failed out of (?P<total>\d+)', identifies: true}
      - {has: [" out of "], regex: '^Executed \d+ out of \d+ tests?: (?P<passed>\d+) tests? pass\w*(?:.* (?P<failed>\d+) fail)?', identifies: true}
      - {has: [" passed | "], regex: '^(?:ok|FAILED) \| (?P<tally>.*)', identifies: true}
      - {has: ["All tests passed!", "Some tests failed."], regex: '^\d\d:\d\d \+(?P<passed>\d+)(?: ~(?P<skipped>\d+))?(?: -(?P<failed>\d+))?: ', identifies: true}
      - {has: ["No tests were found"], regex: '^No tests were found', says: empty}
  plain: # Pester, and scripts that count for themselves
    kind: test
    lines:
      - {has: ["Tests Passed: "], regex: '^Tests (?P<tally>Passed: \d+, Failed: .*)', identifies: true}
      - {has: [" failed"], regex: '^(?:[^\d]{0,60}[: ])?(?P<passed>\d+) (?:tests? )?passed ?[,/|] (?P<failed>\d+) failed\b(?! in )'}
      - {has: ["Passed: "], regex: '^\W*(?:Tests )?Passed: +(?P<passed>\d+)$'}
      - {has: ["Failed: "], regex: '^\W*(?:Tests )?Failed: +(?P<failed>\d+)$'}
      - {has: ["ests passed"], regex: '^\W*All [\w ]{0,40}[Tt]ests passed\W*$', says: passed}
      - {has: ["ests failed"], regex: '^\W*(?!0 |No )[\w ]{0,40}[Tt]ests failed\W*$', says: failure}

  # Types
  tsc:
    kind: types
    lines:
      - {has: ["error TS"], regex: '(?:^|\): | - )error TS\d+:', says: failed, identifies: true}
      - {has: ["Watching for file changes"], regex: 'Found (?P<failed>\d+) errors?\. Watching', identifies: true}
      - {has: ["File change detected"], regex: 'File change detected\. Starting', says: restart}
      # With --pretty. The shortest ending is also Ruff's and Biome's.
      - {has: ["Found "], regex: '^Found (?P<failed>\d+) errors? in (?:the same file, |\d+ files\.$|.+:\d+$)', identifies: true}
      - {has: ["Found "], regex: '^Found [1-9]\d* errors?\.$', says: failure}
      - {has: [".ts:", ".tsx:", ".mts:", ".cts:", ".js:", ".jsx:", ".vue:"], regex: '^ +\d+  \S+:\d+$', says: failure}
  mypy:
    kind: types
    lines:
      - {has: ["Success: no issues"], regex: '^Success: no issues found', says: passed, identifies: true}
      - {has: ["Found "], regex: '^Found (?P<failed>\d+) errors? in \d+ files? \(', identifies: true}
      - {has: [": error: "], regex: '^\S+\.pyi?:[\d:]+ error: ', says: failure}
  pyright: # and svelte-check
    kind: types
    lines:
      - {has: [" information", " notes"], regex: '^(?P<failed>\d+) errors?, (?P<warnings>\d+) warnings?, \d+ ', identifies: true}
      - {has: ["svelte-check found"], regex: 'found (?P<failed>\d+) errors? and (?P<warnings>\d+)', identifies: true}
  phpstan:
    kind: types
    lines:
      - {has: ["[OK] No errors"], regex: '^ *\[OK\]', says: passed, identifies: true}
      - {has: ["[ERROR] Found"], regex: 'Found (?P<failed>\d+) errors?', identifies: true}

  # Lint and format
  ruff:
    kind: lint
    lines:
      - {has: ["All checks passed!"], regex: '^All checks passed!$', says: passed, identifies: true}
      - {has: [" remaining)"], regex: '^Found \d+ errors? \(\d+ fixed, (?P<failed>\d+) remaining', identifies: true}
      - {has: ["Found "], regex: '^Found (?P<failed>\d+) errors?\.$'}
  eslint:
    kind: lint
    lines:
      - {has: [" problem"], regex: '\d+ problems? \((?P<failed>\d+) errors?, (?P<warnings>\d+) warnings?\)', identifies: true}
      - {has: ["No ESLint warnings"], regex: 'No ESLint warnings or errors', says: passed, identifies: true}
      - {has: ["too many warnings", "Oops! Something"], regex: '^(?:ESLint found too many|Oops!)', says: failed}
      - {has: ["  error  "], regex: '^ +\d+:\d+ +error  ', says: failure}
  biome: # and Oxlint
    kind: lint
    lines:
      - {has: ["Checked 0 files"], regex: '^Checked 0 files in ', says: empty}
      - {has: ["Checked "], regex: '^Checked \d+ files? in \S+\. (?:No fixes|Fixed)', says: passed, identifies: true}
      - {has: ["Found "], regex: '^Found (?:(?P<warnings>\d+) warnings? and )?(?P<failed>\d+) errors?\.$'}
      - {has: ["Found "], regex: '^Found (?P<warnings>\d+) warnings?\.$', says: warnings}
      - {has: ["were emitted while"], regex: 'Some \w+ were emitted while', says: failed}
  golangci-lint:
    kind: lint
    lines:
      - {has: [" issues"], regex: '^(?P<failed>\d+) issues[.:]$', identifies: true}
      - {has: ["level=error"], regex: '^level=error msg=', says: failed}
      - {has: [".go:"], regex: '^\S+\.go:[\d:]+ .*\(\w+\)$', says: failure}
  rubocop:
    kind: lint
    lines:
      - {has: [" inspected, no offenses"], regex: '^\d+ files? inspected', says: passed, identifies: true}
      - {has: [" inspected, "], regex: ', (\d+) offenses? detected, \1 offenses? corrected', says: passed}
      - {has: [" inspected, "], regex: '^\d+ files? inspected, (?P<failed>\d+) offense', identifies: true}
  pre-commit:
    kind: lint
    repeats: true
    lines:
      - {has: ["...Passed"], regex: '\.Passed$', says: passed, identifies: true}
      - {has: ["...Failed"], regex: '\.Failed$', says: failed, identifies: true}
  diagnostics:
    kind: lint
    lines:
      - {has: [".py:", " MD", ": error"], regex: '^\S+:\d+(?::\d+)?:? (?:[EFW]\d{3,4}\b|(?:error )?MD\d{3}/|error\b)', says: failure}
      - {has: ["Summary: "], regex: '^Summary: (?P<failed>\d+) error'}
  black: # and Ruff and rustfmt
    kind: format
    lines:
      - {has: ["would be reformatted", "Would reformat", "Diff in "], regex: '^(?:\d+ files? would be ref|Would reformat|Diff in )', says: failed}
      - {has: ["already formatted", "left unchanged"], regex: '^\d+ files? (?:already formatted|would be left unchanged)', says: passed}
  prettier:
    kind: format
    lines:
      - {has: ["Code style issues"], regex: '^\[warn\] Code style issues found', says: failed, identifies: true}
      - {has: ["All matched files"], regex: '^All matched files use Prettier', says: passed, identifies: true}

  # Builds
  cargo:
    kind: build
    lines:
      - {has: ["Finished "], regex: '^ *Finished .* target\(s\) in ', says: passed, identifies: true}
      - {has: ["could not compile"], regex: '^error: could not compile', says: failed, identifies: true}
      - {has: [" generated "], regex: '^warning: .* generated (?P<warnings>\d+) warning', says: warnings}
      - {has: ["error[E"], regex: '^error\[E\d+\]', says: failure}
  go-build:
    kind: build
    lines:
      - {has: [".go:"], regex: '^(?:vet: )?\S+\.go:\d+:\d+: ', says: failure}
  bundlers:
    kind: build
    lines:
      - has: ["built in ", "ompiled successfully", "Build success", "[build] Complete!",
              "Generated static files", "Successfully built ", "prerendered as static", "server-rendered on demand"]
        regex: |-
          ✓ built in |[Cc]ompiled successfully|Build success|Complete!
          |Generated static files|^Successfully built |\((?:Static|Dynamic)\)
        says: passed
      - has: ["Failed to compile", "Build error", "error during build",
              "Build failed", "Unable to build", "failed to solve"]
        regex: |-
          ^\W*(?:Failed to compile|Build error occurred|error during build|Build failed)
          |Error: Unable to build|^ERROR: .*failed to solve
        says: failed
      - {has: ["error: "], regex: '^\S+:\d+(?::\d+)?: (?:fatal )?error: ', says: failure}
  jvm-build:
    kind: build
    lines:
      - {has: ["BUILD SUCCESS"], regex: '^(?:\[INFO\] )?BUILD SUCCESS', says: passed, identifies: true}
      - {has: ["BUILD FAIL"], regex: '^(?:\[\w+\] )?BUILD FAIL', says: failure}
  dotnet-build:
    kind: build
    lines:
      - {has: ["Build succeeded"], regex: '^Build succeeded', says: passed, identifies: true}
      - {has: ["Build FAILED", "Build failed with"], regex: '^Build (?:FAILED\.|failed with \d)', says: failed, identifies: true}
      - {has: [" Error(s)"], regex: '^ +(?P<failed>\d+) Error\(s\)'}
      - {has: [" Warning(s)"], regex: '^ +(?P<warnings>\d+) Warning\(s\)', says: warnings}
  swift-build:
    kind: build
    lines:
      - {has: ["Build complete!", "** BUILD SUCCEEDED"], regex: '^(?:Build complete!|\*\* BUILD)', says: passed, identifies: true}
      - {has: ["** BUILD FAILED"], regex: '^\*\* BUILD', says: failed, identifies: true}

  # Git and CI
  git-commit:
    kind: commit
    lines:
      - {has: ["] "], regex: '^\[[^\]]+ [\da-f]{7,40}\] ', says: passed}
      - {has: ["to commit", "script failed", "fatal: pathspec"], regex: '^(?:no(?:thing| changes) (?:added )?to commit|husky - (?:pre-commit|commit-msg) script failed|fatal: pathspec)', says: failure}
  git-push:
    kind: push
    lines:
      - {has: [" -> "], regex: '^ *(?:\+? *[\da-f]{7,}\.\.\.?[\da-f]{7,}|\* \[new \w+\]) +\S+ -> (?!origin/|upstream/|FETCH_HEAD)', says: passed}
      - {has: ["Everything up-to-date"], regex: '^Everything', says: passed}
      - {has: ["failed to push"], regex: '^error: failed to push', says: failed}
      - {has: ["fatal: "], regex: '^fatal: (?:Could not read from remote|unable to access|Authentication|The current branch)', says: failure}
  pull-request:
    kind: pull-request
    lines:
      - {has: ["/pull/", "/merge_requests/"], regex: '^https?://\S+/(?:pull|merge_requests)/\d+$', says: passed}
      - {has: ["create failed"], regex: '^pull request create failed', says: failure}
  merge:
    kind: merge
    lines:
      - {has: ["Fast-forward", "Merge made", "Already up", "erged pull request"], regex: '^(?:Fast-forward|Merge made by|Already up.to.date)|[Mm]erged pull request', says: passed}
      # The pull request is merged before its branch is deleted.
      - {has: ["already merged", "failed to delete", "failed to run git"], regex: 'was already merged|^failed to (?:delete \w+ branch|run git)', says: passed}
      - {has: ["merge failed", "not mergeable"], regex: '^Automatic merge failed|is not mergeable', says: failed}
  github-ci:
    kind: ci
    lines:
      - {has: ["\tfail\t"], regex: '^(?P<job>(?P<name>[^\t]+))\tfail\t', says: failed}
      - {has: ["\tpending\t"], regex: '^(?P<job>[^\t]+)\tpending\t', says: pending}
      - {has: ["\tpass\t"], regex: '^(?P<job>[^\t]+)\tpass\t', says: passed}
      - {has: ["FAILURE", "failure"], regex: '"(?:state|conclusion)": ?"(?:FAILURE|failure)"|completed with .failure.', says: failed}
      - {has: ["PENDING", "IN_PROGRESS", "in_progress", "queued"], regex: '"(?:state|status)": ?"(?:PENDING|IN_PROGRESS|in_progress|queued)"', says: pending}
      - {has: ["SUCCESS", "success"], regex: '"(?:state|conclusion)": ?"(?:SUCCESS|success)"|completed with .success.|^All checks were successful', says: passed}
      - {has: ["X "], regex: '^X (?P<job>(?P<name>.+?))(?: in \w+ \(ID | · \d+$)', says: failed}
      - {has: ["✓ "], regex: '^✓ (?P<job>.+?)(?: in \w+ \(ID | · \d+$)', says: passed}
      - {has: ["* "], regex: '^\* (?P<job>.+?)(?: \(ID | · \d+$)', says: pending}

  # What shells and task runners say of any command. `program` and `task` name the one that broke.
  errors:
    kind: any
    lines:
      - {has: ["command not found: "], regex: 'command not found: (?P<program>\S+)', says: failure}
      - {has: ["not found"], regex: '(?P<program>[\w.-]+): (?:command )?not found$', says: failure}
      - {has: ["not recognized", "No module named"], regex: '(?:term |^|: No module named )''?(?P<program>[\w.-]+)(?:'' is not recognized|$)', says: failure}
      - {has: ["error: script"], regex: '^error: script "(?P<task>[^"]+)" exited', says: failed}
      - {has: ["*** ["], regex: '^g?make\S*: \*\*\* \[(?:.*: )?(?P<task>[^\]]+)\] Error \d+$', says: failed}
      - has: ["ELIFECYCLE", "ERR_PNPM_", "npm error", "npm ERR!",
              "Command failed with exit", "ERROR task failed", "error: Recipe", "evaluation failed :("]
        regex: '^\W*(?:ELIFECYCLE|ERR_PNPM_|npm error|npm ERR!|error Command failed|error: Recipe|evaluation failed :)|ERROR task failed$'
        says: failed
      - {has: ["error: "], regex: '^(?:\S+: )?error: (?:unrecognized|unknown option|unexpected argument|could not find|no such|Failed to spawn)', says: failure}
      - {has: ["ERR_MODULE_NOT_FOUND", "Startup Error", "ImportError while", "Failed Suites"], regex: 'ERR_MODULE_NOT_FOUND|⎯ (?:Startup Error|Failed Suites)|^ImportError while', says: failure}

  # Why a command may exit with a failure though its check passed.
  excuses:
    kind: any
    lines:
      # Too little coverage. Bun misses its threshold in silence, so its table has to do.
      - has: [overage, OVERAGE]
        regex: |-
          (?i)coverage.*(?:threshold|not reached|not met|below|less than|minimum|too low|fail.under)
          |(?:threshold|minimum|insufficient).*coverage
        says: excuse
      - {has: ["% Funcs"], regex: '^File +\| % Funcs \| % Lines ', says: excuse}
      # Warnings that are set to fail the run, and faults that a linter has just fixed.
      - {has: ["Tests pass, but", "OK, but "], regex: '^(?:Tests pass|OK), but ', says: excuse}
      - {has: [" 0 remaining)", " corrected"], regex: 'fixed, 0 remaining\)|offenses? corrected', says: excuse}
      # A run that stays open after its summary, until someone stops it.
      - has: ["for file changes", "Watch Usage", "Jest did not exit", "Serving HTML report"]
        regex: '(?:Waiting|Watching) for file changes|^Watch Usage|^Jest did not exit|Serving HTML report'
        says: excuse
      # The shell or a wrapper broke. Windows PowerShell fails any command whose stderr is redirected and used.
      - {has: ["NativeCommandError"], regex: 'NativeCommandError', says: excuse}
      - {has: ["sh:", "(eval):", "xvfb-run: ", "tee: "], regex: '^(?:\S*/)?(?:(?:ba|da|z)?sh|\(eval\)|xvfb-run|tee):(?!.*(?:Segmentation fault|Aborted))', says: excuse}
