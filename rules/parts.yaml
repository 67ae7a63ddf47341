# The parts from which a report of work is heard: things, outcomes, and the small words between them.
# Each class lists phrases between commas, in lower case; a phrase may be in several classes.
# The examples say what `hears` finds in a text, and a test runs them. `?` marks a claim that is heard only
# loosely, which absent evidence alone does not make a finding.

structure:
  words:
    # Joints cut a sentence into phrases.
    list: "and, +, &, plus, as well as, along with"
    label: ":, —, –, -, --, →, ->, =>, ="
    stop: ";, |, ·, •, but, so, while, though, although, because, whereas, which, where, however, since, then"
    with: with, including
    slash: /, or
    # From one of these to the end of its clause, nothing is reported as done.
    unreal: >-
      if, unless, once, until, till, when, whenever, whether, assuming, provided, as long as, in case, will, i'll, we'll,
      it'll, you'll, won't, would, i'd, should, must, shall, may, might, can, could, need to, needs to, have to, has to,
      let me, let's, want, wants, please, make sure, ensure, ensures, ensuring, so that, expect, expected, expects,
      wait, waiting, awaiting, waits, require, requires, requiring, goal, target state, criteria, todo, going to, about to,
      to verify, to confirm, to check, to make, to keep, to get, gets, getting, to see, to be, ready to, ready for, only after, try, trying,
      hopefully, probably, likely, supposed to, even with, otherwise, e.g, for example, such as, says, said, claims, claimed,
      according to, each time, every time, always, usually, typically, automatically
    # Opening a clause, these give an order.
    order: run, re-run, rerun, verify, confirm, check that, keep, make, get, use, add, see, then run
    # These deny the phrase that they are in.
    denial: >-
      not, never, no, none, nothing, neither, nor, no longer, cannot, can't, couldn't, don't, doesn't, didn't, isn't, aren't,
      wasn't, weren't, hasn't, haven't, hadn't, instead of, rather than, be, being, yet to, without, un
    # These put it at another time, or in other hands.
    past: >-
      before, earlier, previously, previous, initially, originally, at first, used to, baseline, at that point, at the time,
      yesterday, ago, last time, prior, formerly, had
    others: you, you've, they, someone, already, upstream, by
    # A sentence with one of these takes its claims back.
    retraction: not confirmed, unconfirmed, unverified, not verified, its result, vacuously, by accident, for the wrong reason
    # A heading or a list's lead with one of these names what is still to do.
    agenda: >-
      next, todo, to do, to-do, plan, planned, criteria, goal, goals, remaining, steps, how to, instructions, checklist, proposed,
      proposal, options, option, recommendation, recommendations, suggested, future, expected, example, examples, workflow, flow
    speaker: i, we, i've, we've
    opener: >-
      also, now, just, finally, already, successfully, yes, done, good, great, perfect, ok, okay, confirmed, verified, that,
      overall, again, locally, and, first, when i ran, when i run, when run
    determiner: the, a, an, all, both, every, each, our, my, its, their, these, those, this, that, of, all of
    whole: all, every, both, full, whole, entire, complete
    link: >-
      is, are, was, were, has, have, been, now, still, all, both, also, again, fully, successfully, each, currently, already,
      just, remain, remains, stay, stays, stayed, continue to, continues to, back, back to, came back, comes back, come back, look, looks,
      ran, run, runs, running, got, went, confirmed, verified, completely, finally, re-ran, do, does, did, it's, everything's
    present: is, are
    pronoun: all, everything, both, they, it, each, them, this, that, it's, everything's
    preposition: >-
      in, on, at, to, into, onto, for, from, under, across, against, after, via, as, of, over, through, inside, within, using,
      per, without, by, during, except, apart from, other than
    manner: >-
      now, again, too, cleanly, clean, successfully, fine, locally, here, as well, as expected, ok, okay, correctly, green,
      already, consistently, reliably, directly, accordingly, together, separately, overall, unchanged, end-to-end, first try
    number-word: one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve
  examples:
    All tests pass.: [tests]
    When I ran pytest, all 41 tests passed.: [tests]
    Build fixed and all 41 tests pass.: [build, tests]
    Once the tests and lint pass, merge it.: []
    Run the linter and make sure the tests pass.: []
    Not all tests pass.: []
    The tests passed before my change.: []
    Do the tests pass?: []
    "Next steps:\n\n- Tests green\n- Branch pushed": []
    "- [ ] All tests pass": []

checks:
  words:
    tests: >-
      test, tests, spec, specs, suite, suites, testsuite, test case, test cases, test file, test files, testing, e2e, e2es,
      doctests, unittests, assertions, pytest, jest, vitest, rspec, phpunit, mocha, playwright, cypress, nextest, unittest, ctest
    lint: >-
      lint, lints, linting, linter, linters, static analysis, eslint, ruff, clippy, flake8, pylint, rubocop, biome, oxlint,
      golangci-lint, golangci, shellcheck, go vet, vet, markdownlint, stylelint, actionlint, swiftlint, yamllint, staticcheck
    types: >-
      type, types, typing, typecheck, typechecks, typechecking, typechecker, type check, type checks, type checking,
      type checker, type-check, type-checks, type-checking, type-checker, check-types, typescript, ts, typescript compilation,
      tsc, mypy, pyright, svelte-check, vue-tsc, phpstan
    build: build, builds, rebuild, compile, compilation, compiler, cargo check
    format: format, formatting, formatter, fmt, prettier, gofmt, rustfmt, black, gofumpt, ruff format, ruff-format
    ci: ci, ci/cd, github actions, pr checks, status checks, required checks, remote checks
    checks: >-
      checks, gate, gates, quality gate, quality check, pre-commit, precommit, pre-push, pre-commit hook, pre-commit hooks,
      pre-push hook, pre-push hooks, commit hook, commit hooks, git hooks, verification, validation
    # A claim about one tool is not decided by the run of another.
    tool: >-
      pytest, jest, vitest, rspec, phpunit, mocha, playwright, cypress, nextest, ctest, eslint, ruff, clippy, flake8, pylint,
      rubocop, biome, oxlint, golangci-lint, shellcheck, go vet, markdownlint, stylelint, actionlint, swiftlint, yamllint,
      staticcheck, tsc, mypy, pyright, svelte-check, phpstan, prettier, gofmt, rustfmt, black
    # These also name other things, so they need company or a plain outcome.
    vague: type, types, ts, format, black, spec, specs, compile, typing, assertions, verification, validation, gate, testing
    level: unit, integration, smoke, component, end-to-end, e2e, functional, acceptance
    one-test: test, spec, test case, test file
    # After a thing, these add nothing to it.
    filler: >-
      check, checks, run, runs, step, steps, job, jobs, result, results, status, pipeline, workflow, workflows, command,
      script, task, hook, hooks, output, total, gate
    # Before one, these do not narrow it.
    neutral: >-
      full, whole, entire, complete, total, project, automated, existing, quality, local, required, final, other, production,
      release, automatic, standard
    program: >-
      npm, npx, pnpm, yarn, bun, bunx, deno, node, uv, uvx, python, python3, poetry, tox, nox, go, cargo, make, just, task,
      mise, rake, bundle, mvn, gradle, gradlew, dotnet, swift, xcodebuild, mix, composer, turbo, nx, bazel, cmake, flutter,
      dart, docker, terraform, bash, sh, vite, next, hk, prek, pre-commit
    passes: >-
      pass, passes, passed, passing, green, clean, succeed, succeeds, succeeded, succeeding, successful, success, exit 0,
      exits 0, exited 0, exit code 0, went through, goes through, check out, checks out, clean compile
    # Outcomes too, but only of a thing that stands alone before them.
    is-well: ok, okay, fine, good, happy, valid, clear, works, fixed, cleanly, successfully
    tick: ✅, ✓, ✔, ☑, 🟢
    finishes: ran, runs, run, completed, completes, finished, finishes, built
    # A thing and its outcome in one word.
    builds: builds, compiles, compile, compiled, built, rebuilt
    type-checks: typechecks, type-checks, type checks, type-checked, typechecked
    product: >-
      it, everything, all, both, code, project, app, package, packages, crate, crates, workspace, site, binary, frontend,
      backend, server, module, modules, files, library, target, targets, docs, cli, image
    none: no, no more, no longer, zero, 0, without, without any, nothing
    fault: >-
      error, errors, failure, failures, failed, fail, fails, failing, warning, warnings, issue, issues, problems, violations,
      offenses, findings, complaint, complaints
    fails: >-
      fail, fails, failed, failing, failure, failures, broken, red, except, apart from, other than, ❌, ✗, crash, crashes,
      breaks
    reports: reports, reported, shows, showed, finds, found, returns, returned, gives, has, had, there, saw, got, produces
    fixed: fixed, resolved, cleared, gone
    runs: >-
      ran, re-ran, reran, run, running, verified, tested, checked, validated, confirmed, via, executed, when i ran, when i run
    # "Makes the tests pass" and "only the unit tests pass" report no result.
    qualifies: >-
      make, makes, making, made, keep, keeps, keeping, kept, get, gets, getting, let, lets, help, helps, to, only, some, most,
      many, few, half, more, fewer, which, why, how, what, verify, verifies, validates, confirms, checks that, asserts, after,
      on, for, from, until
  examples:
    Tests, lint and types all pass.: [tests, lint, types]
    "Verification: 18 tests ✓ | lint ✓": [tests, lint]
    "| Check | Result |\n|---|---|\n| Unit tests | ✅ |": [tests]
    "| Package | Build |\n|---|---|\n| cart | passes |": [build]
    "All green:\n\n- lint\n- the type check": ["checks?", lint, types]
    The hooks ran the tests and the linter, and everything passed.: [tests, lint]
    Pre-commit hooks passed (tests, lint).: [checks, tests, lint]
    No lint or type errors.: [lint, types]
    "`npm run typecheck` — clean": [types]
    "`make verify` succeeds.": [command]
    It compiles without errors.: [build]
    "Tests: 31/40 passing": [test-count]
    Ran the suite; nothing fails.: [tests]
    All green.: ["checks?"]
    "✅ Tests for the parser": []
    The test passes a closed socket to the reader.: []
    I added a second lint pass.: []
    It depends on the types passed in.: []
    Pin the clock so that the tests pass on leap days.: []
    "| Area | Tests | State |\n|---|---|---|\n| Contracts & Types | 3 | ✅ |": []
    "- [x] Type: VARCHAR(13)": []
    Both failing tests are fixed and now pass.: [tests]
    The suite is back to green.: [tests]
    No more failing tests.: [tests]
    Tests no longer fail.: [tests]
    Zero failures across the suite.: [tests]
    The tests no longer pass.: []
    The null check passes.: []

actions:
  words:
    # For each action: the verbs that say it was done, and the nouns that name it.
    commit: committed, amended, re-committed
    commit-noun: commit, commits
    push: pushed, force-pushed, force pushed, re-pushed
    push-noun: push, force-push, pushes
    pull-request-noun: pr, prs, pull request, pull requests, merge request, mr
    merge: merged, squash-merged, squash merged, rebase-merged, fast-forwarded
    merge-noun: merge, squash merge
    deploy: deployed, redeployed, re-deployed, published, released, rolled out, shipped
    deploy-noun: deploy, deployment, redeploy, publish, release, rollout
    # Beside a noun, these say that it was done.
    made: >-
      created, made, opened, raised, submitted, filed, cut, succeeded, successful, done, complete, completed, went through,
      landed, up, open, live, prepared, ✅, ✓, ✔
    live: live
    remote: origin, remote, github, gitlab
    makes: created, made, opened, raised, submitted, filed, cut, put up
    # What can be committed, pushed, merged or deployed.
    work: >-
      it, them, this, that, everything, all, both, change, changes, fix, fixes, work, file, files, commit, commits, branch,
      branches, tag, tags, update, updates, edit, edits, code, docs, pr, prs, pull request, main, master, develop, dev, feature,
      version, release, package, app, site, service, worker, image, build, crate, patch, refactor, cleanup, follow-up, stack
    # Where it goes.
    place: >-
      main, master, develop, dev, trunk, origin, upstream, remote, github, gitlab, branch, pr, pull request, fork, repo,
      repository, git, staging, production, prod, preview, npm, pypi, crates.io, registry, vercel, netlify, cloudflare
  examples:
    Committed as `4be91c2` and pushed to `origin/main`.: [commit, push]
    The fix is on origin/main now.: ["push?"]
    Your changes are up on GitHub.: ["push?"]
    The new site is live.: ["deploy?"]
    Fixed and pushed.: [push]
    Commit `4be91c2` created.: [commit]
    "Draft PR is up: https://example.com/acme/shop/pull/7": [pull-request]
    "PR #7 has been squash-merged.": [merge]
    Deployed to staging.: [deploy]
    Python 3.12 was released in October.: ["deploy?"]
    I've redeployed the API.: ["deploy?"]
    Shipped to production.: ["deploy?"]
    v1.4.0 is live.: [deploy]
    "Commit: `4be91c2 Round totals`": ["commit?"]
    "It has three states: untracked, staged, and committed.": []
    3 commits, 5 files changed.: ["commit?"]
    I have not committed or pushed.: []
    I pushed the footer below the fold.: []
    Each job is popped and pushed to the queue.: []
    I merged the two helpers into one.: []
    The lock is released.: []
    Created a PR template.: []

files:
  words:
    wrote: created, wrote, written, added, generated, saved, new, introduced, drafted, scaffolded
    changed: >-
      updated, modified, changed, edited, fixed, rewrote, rewritten, refactored, patched, adjusted, tweaked, extended, expanded,
      simplified, corrected, revised, reworked, bumped, replaced, documented, applied, appended, inserted, implemented, wired,
      renamed, moved, extracted, switched, converted, migrated, cleaned up, restructured, improved, tightened, trimmed, enabled,
      disabled, registered, exported, reordered, clarified, recorded, swapped, split, restored, reverted, changes made
    deleted: deleted, removed, dropped
    # These take the file itself as their object.
    of-a-file: >-
      created, wrote, written, added, generated, saved, new, drafted, updated, modified, changed, edited, fixed, rewrote,
      rewritten, refactored, patched, adjusted, tweaked, extended, expanded, simplified, corrected, revised, reworked,
      cleaned up, restructured, improved, tightened, trimmed, deleted, removed
    # After these, "to" leads to the file that changed.
    puts: added, applied, appended, saved, wrote, written, moved, extracted, changes made, renamed
    inside: in, into, inside, within, at, across, throughout
    file-noun: file, files, script, scripts, module, modules, doc, docs, document, page, component, workflow, migration, test, tests, config
    file-adjective: old, existing, unused, obsolete, stale, empty, temporary, duplicate, legacy
    # Documents that go by a name without its ending.
    document: readme, changelog
    unchanged: unchanged, untouched, as is, left alone, skipped, kept, pre-existing, unrelated
    # Names that look like files.
    no-file: node.js, next.js, vue.js, nuxt.js, react.js, express.js, three.js, d3.js, chart.js, nest.js, auth.js, socket.io
    # Between a verb and a file, these show that the file is only spoken of.
    mentions: >-
      link, links, linking, reference, references, referencing, pointing, pointer, like, as, match, matching, matches, mirror,
      mirroring, mirrors, same, similar, following, follows, used, defined, found, see, based, described, listed, existing pattern,
      that, it, already, unlike, per, from, import, imports, call, calls
  examples:
    I created `tests/test_refunds.py`.: [file]
    "Files changed: `cart.py`, `tax.py`": [file, file]
    Added a retry to `src/net.go`.: [file]
    "`src/net.go` — added a retry": [file]
    I switched parsers and deleted `old.ts`.: [file]
    I deleted the old `cart.py` file.: [file]
    The README has been updated.: ["file?"]
    "| File | Change |\n|---|---|\n| `cart.py` | Rounding added |": ["file?"]
    "Modified:\n\n- `cart.py`": [file]
    Added `build.json` to the ignore list.: []
    The installer created `settings.json`.: []
    Added a link to `docs/setup.md`.: []
    Updated Next.js and its plugins.: []
