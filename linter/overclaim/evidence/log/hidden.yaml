# A call that the table of runners does not know may still be a check. cues.py explains the keys.

# By its name.
test-name:
  words: "*test*, *spec, *smoke*, *e2e*, *verify*, *validate*"
  match: [node smoke.js, mcp__ide__run_tests]
  miss: [ls src]
build-name:
  words: "*build*, *compil*, *install*, *deploy*, make, dev, *serve*, *test*, run"
  match: [npm run dev]
  miss: [ls src]
lint-name:
  words: "*lint*, *check*, *diagnostic*, fix, *format*"
  match: [mcp__ide__getDiagnostics]
  miss: [ls src]
types-name:
  words: "*type*, *tsc*, *check*, *diagnostic*, *build*, *compil*"
  match: [npm run check]
  miss: [ls src]
format-name:
  words: "*format*, *fmt*, prettier, black, *lint*, *check*, fix"
  match: [cargo fmt]
  miss: [ls src]
any-name:
  regex: |-
    (?:make|just|task|run|pnpm|yarn|turbo|nx|tox|nox)\b[^;&|]*\b(?:check|ci|verify|validate|all|qa|quality)
    |pre-?commit|\.(?:sh|ps1|bat)\b|^(?:\./)?(?:bin|scripts?|tools)/
  match: [make verify, ./gate.sh]
  miss: [make clean]
runs-nothing:
  regex: '^gh | --(?:collect-only|co|list(?:-?tests)?|version|help)(?: |$)'
  match: [pytest --collect-only]
  miss: [pytest --cov]

# Checks that do the work of no other kind.
test-alone:
  words: pytest, unittest, jest, vitest, mocha, rspec, phpunit, bun test, npm test, pnpm test, yarn test
  match: [npx vitest run]
  miss: [cargo test]
types-alone:
  words: noemit, mypy, pyright, typecheck, type check, check types
  match: [tsc --noEmit]
  miss: [tsc -b]
build-alone:
  words: vite, esbuild, docker, mkdocs
  match: [vite build]
  miss: [next build]
lint-alone:
  words: clippy, vet, flake8, pylint, shellcheck
  match: [cargo clippy]
  miss: [biome check]

# By its output.
test-output:
  words: pass, passed, passing, passes, ok, *✓*, *✔*
  match: [3 checks passed]
  miss: [Enter the password]
build-output:
  words: build*, built, compil*, started, listening, running on, ready in, reloaded
  match: [Listening on 3000]
  miss: [41 passed]
lint-output:
  words: "*lint*, ruff, clippy, biome"
  match: ["> eslint ."]
  miss: [41 passed]
types-output:
  words: "*typecheck*, type check*, check types, tsc, mypy, pyright"
  match: ["> tsc --noEmit"]
  miss: [41 passed]
format-output:
  words: "*format*, *fmt*, prettier, black, biome, *lint*"
  match: [2 files reformatted]
  miss: [41 passed]
counts-passes:
  regex: '(?m)^\W*(?:tests?:? +)?\d+ (?:tests? )?pass(?:ed|ing)\b'
  match: [41 passed in 1.2s]
  miss: [Make sure that 41 tests pass.]

# In the user's words.
user-ran:
  regex: '\b(?:i|we)(?:''ve| have)? (?:just |already )?(?:re-?)?(?:ran|run|tested|built)\b'
  match: [I just ran the tests.]
  miss: [Run the tests.]
reports-a-result:
  regex: '\d+ pass|\b(?:passed|succeeded|(?:is|are) (?:passing|green|clean))\b|pass(?:es)? now|\bpass:|\nok\s'
  match: [The tests are green here.]
  miss: [Make the tests pass.]
