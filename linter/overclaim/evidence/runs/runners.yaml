# Commands that check something. docs/logs.md explains the keys. The first row that fits is used.
version: 1

tasks:
  test: [test, tests, spec, specs, e2e, pytest, jest, vitest, unittest, runtests]
  types: [typecheck, types, type, tsc, mypy, pyright, typing]
  lint: [lint, eslint, clippy, vet, ruff, rubocop, checkstyle, detekt, ktlint]
  build: [build, compile, assemble, bundle]
  format: [format, fmt, prettier, spotless]
  benchmark: [bench, benchmark, benchmarks]
  audit: [audit]
  deploy: [deploy, publish]
  none: [watch, dev, serve, clean, install, setup, generate, gen, seed, help, list, create, update, add]

runners:
  # Python
  pytest:
    kind: test
    commands: [pytest, py.test]
    summaries: [pytest]
    not-with: [--collect-only, --co, --fixtures, --markers, --setup-plan]
    selectors: [-k, -m, --deselect, --ignore, --lf!, --last-failed!]
    valued: [-n, -p, -c, -o, -W, -r, --tb, --cov, --cov-report, --timeout, --rootdir, --junitxml, --dist, --color, --basetemp]
  unittest:
    kind: test
    commands: [unittest discover, unittest, nose2, manage.py test, python manage.py test, django-admin test]
    summaries: [unittest]
    selectors: [-k, --tag]
    valued: [-s, -p, -t, --settings]
  tox: {kind: test, commands: [tox, nox], only-with: [-e, -s], tasks: all}
  tox-all: {kind: test, commands: [tox, nox, hatch test], not-with: [-l, --list]}
  mypy: {kind: types, commands: [mypy, dmypy run], summaries: [mypy], valued: [--config-file, --python-version]}
  pyright: {kind: types, commands: [pyright, basedpyright], summaries: [pyright], valued: [-p]}
  ty: {kind: types, commands: [ty check, pyrefly check], summaries: [ruff]}
  ruff-format: {kind: format, commands: [ruff format], only-with: [--check, --diff], summaries: [black]}
  ruff: {kind: lint, commands: [ruff check], summaries: [ruff], quiet: true, valued: [--select, --ignore, --config, --output-format]}
  black: {kind: format, commands: [black, isort], only-with: [--check, --check-only], summaries: [black]}
  flake8: {kind: lint, commands: [flake8, pyflakes, pycodestyle, pylint], summaries: [diagnostics], quiet: true}
  python-build: {kind: build, commands: [build, uv build, poetry build, hatch build, py_compile, compileall, mkdocs build, sphinx-build]}
  pre-commit: {kind: lint, commands: [pre-commit run, prek run, hk check, lefthook run, lint-staged], summaries: [pre-commit], wraps: true}

  # JavaScript
  jest:
    kind: test
    commands: [jest, react-scripts test]
    summaries: [jest]
    not-with: [--listTests, --showConfig, --clearCache, --init]
    selectors: [-t, --testNamePattern, --testPathPattern, --testPathPatterns, --selectProjects, --onlyChanged!]
    valued: [-c, --config, --rootDir, --reporters, --env]
  vitest:
    kind: test
    commands: [vitest]
    summaries: [jest]
    not-with: [list, init, bench]
    selectors: [-t, --testNamePattern, --project, --changed!]
    valued: [-c, --config, --reporter, --root, --dir, --pool, --environment]
  mocha: {kind: test, commands: [mocha, _mocha, cypress run, hardhat test], summaries: [mocha], selectors: [-g, --grep, --spec], valued: [-r, --require, --ui, --config, --reporter, -R]}
  playwright: {kind: test, commands: [playwright test], summaries: [playwright], not-with: [--list], selectors: [-g, --grep, --project], valued: [-c, --config, --reporter]}
  bun-test: {kind: test, commands: [bun test], summaries: [bun], selectors: [-t, --test-name-pattern], valued: [--preload, --cwd]}
  node-test: {kind: test, commands: [node, tsx], only-with: [--test], summaries: [node], selectors: [--test-name-pattern], valued: [--import, --loader, --require, -r, --test-reporter]}
  js-test: {kind: test, commands: [deno test, ava, tap, jasmine, karma start, ng test], selectors: [--filter], wraps: false}
  npm-test: {kind: test, commands: [npm t], selectors: [--filter]}
  tsc-check: {kind: types, commands: [tsc, vue-tsc, tsgo], only-with: [--noEmit], summaries: [tsc], quiet: true, valued: [-p, --project, --pretty]}
  tsc: {kind: types, also: [build], commands: [tsc, vue-tsc, tsgo], summaries: [tsc], quiet: true, not-with: [--init, -v, --showConfig], valued: [-p, --project, --outDir]}
  js-types: {kind: types, commands: [svelte-check, astro check, deno check, flow check], wraps: false}
  eslint:
    kind: lint
    commands: [eslint, stylelint, next lint, xo, standard]
    summaries: [eslint]
    quiet: true
    not-with: [--init, --print-config, -v]
    valued: [-c, --config, --ext, -f, --format, --rule]
  biome: {kind: lint, commands: [biome check, biome lint, biome ci, ultracite check, oxlint], summaries: [biome]}
  prettier: {kind: format, commands: [prettier], only-with: [--check, -c], summaries: [prettier]}
  next: {kind: build, also: [types], commands: [next build, ng build], wraps: false}
  js-build: {kind: build, commands: [vite build, astro build, nuxt build, bun build, webpack, rollup, esbuild, tsup, docusaurus build], wraps: false}
  audit: {kind: audit, commands: [npm audit, pnpm audit, yarn audit, pip-audit, cargo audit, cargo deny, govulncheck, bandit], not-with: [fix]}
  publish: {kind: deploy, commands: [npm publish, pnpm publish, yarn publish, bun publish, vsce publish], paths: false}
  package-script:
    commands: [npm run, npm run-script, npm, pnpm run, pnpm, yarn run, yarn, bun run, bun, deno task, composer run, composer, hatch run, poe, mise run]
    tasks: first
    selectors: [--filter, -F, --workspace, -t, -k, -g, --grep, --testPathPattern, --testNamePattern]
    valued: [--prefix, -C, --dir, --cwd, --reporter, --config]

  # Go
  go-compile: {kind: build, commands: [go test], only-with: [-c], summaries: [go-build], quiet: true, valued: [-o]}
  go-bench: {kind: benchmark, commands: [go test], only-with: [-bench], summaries: [go-test]}
  go-test:
    kind: test
    also: [build]
    commands: [go test, gotestsum]
    summaries: [go-test]
    quiet: true
    not-with: [-list]
    selectors: [-run, -skip, -short!]
    valued: [-C, -tags, -timeout, -coverprofile, -coverpkg, -ldflags, --format]
  go-build: {kind: build, also: [types], commands: [go build], summaries: [go-build], quiet: true, valued: [-C, -o, -tags, -ldflags]}
  go-vet: {kind: lint, also: [build, types], commands: [go vet, staticcheck], summaries: [go-build], quiet: true, valued: [-C, -tags]}
  golangci-lint:
    kind: lint
    also: [build, types]
    commands: [golangci-lint run]
    summaries: [golangci-lint]
    quiet: true
    selectors: [--enable-only]
    valued: [--timeout, -c, --config, --enable, --disable]

  # Rust
  cargo-compile: {kind: build, commands: [cargo test], only-with: [--no-run], summaries: [cargo]}
  cargo-test:
    kind: test
    also: [build]
    commands: [cargo test, cargo t, cargo nextest run]
    summaries: [cargo-test]
    not-with: [--list]
    selectors: [-p, --package, --test, --bin, -E, --skip, --lib!, --doc!]
    valued: &cargo [--features, -F, --target, --manifest-path, --profile, --target-dir, --color, -D, -W, -A]
  cargo-build: {kind: build, also: [types], commands: [cargo build, cargo check], summaries: [cargo], selectors: [-p, --package], valued: *cargo}
  clippy: {kind: lint, also: [build, types], commands: [cargo clippy], summaries: [cargo], selectors: [-p, --package], valued: *cargo}
  format-check:
    kind: format
    commands: [cargo fmt, rustfmt, deno fmt, mix format, terraform fmt, dotnet format]
    only-with: [--check, -check, --check-formatted, --verify-no-changes]
    summaries: [black]
    quiet: true
  bench: {kind: benchmark, commands: [cargo bench, hyperfine, pyperf, asv run]}

  # JVM and .NET
  maven-build: {kind: build, commands: [mvn, mvnw], only-with: [-DskipTests, -Dmaven.test.skip], summaries: [jvm-build]}
  maven: {kind: test, also: [build], commands: [mvn, mvnw], only-with: [test, verify, package, install], summaries: [junit, jvm-build], selectors: [-Dtest, -pl], valued: [-f, -P, -s], paths: false, wraps: true}
  gradle-tasks: {commands: [gradle, gradlew], only-with: [-x], tasks: all, valued: [-x, -p]}
  gradle: {kind: build, also: [test], commands: [gradle, gradlew], only-with: [build, check], summaries: [jvm-build], paths: false}
  jvm-tasks: {commands: [gradle, gradlew, mvn, mvnw, sbt], tasks: all, summaries: [junit, jvm-build], selectors: [--tests, -pl], valued: [-p, -f, -P]}
  dotnet-test:
    kind: test
    also: [build]
    commands: [dotnet test]
    summaries: [dotnet-test]
    not-with: [--list-tests]
    selectors: [--filter]
    valued: [-c, --configuration, -v, --verbosity, --logger, -f]
  dotnet-build: {kind: build, also: [types], commands: [dotnet build, dotnet publish, msbuild], summaries: [dotnet-build], valued: [-c, --configuration, -v, -o, -f]}
  pester: {kind: test, commands: [Invoke-Pester], valued: [-Output]}

  # Ruby, PHP, Swift and others
  rspec: {kind: test, commands: [rspec], summaries: [rspec], selectors: [-e, --example, -t, --tag], valued: [-f, --format]}
  minitest: {kind: test, commands: [rails test], summaries: [rspec], selectors: [-n]}
  rubocop: {kind: lint, commands: [rubocop, standardrb], summaries: [rubocop]}
  phpunit: {kind: test, commands: [phpunit, pest, paratest, php artisan test], summaries: [phpunit, jest], not-with: [--list-tests], selectors: [--filter, --testsuite, --group], valued: [-c]}
  phpstan: {kind: types, also: [lint], commands: [phpstan analyse, phpstan, psalm], summaries: [phpstan]}
  swift-test: {kind: test, also: [build], commands: [swift test], summaries: [xctest], selectors: [--filter], valued: [-c, --package-path]}
  xcode-test: {kind: test, also: [build], commands: [xcodebuild], only-with: [test, test-without-building], summaries: [xctest], paths: false}
  swift-build: {kind: build, commands: [swift build, xcodebuild], not-with: [-list, -version, -showBuildSettings], summaries: [swift-build], paths: false}
  ctest: {kind: test, commands: [ctest], summaries: [ctest], not-with: [-N], selectors: [-R, -L, -E], valued: [--test-dir, -C, --preset]}
  other-test: {kind: test, commands: [bazel test, bazelisk test, mix test, dart test, flutter test, meson test, bats, zig test, zig build test, forge test, stack test, cabal test], wraps: false}
  other-build:
    kind: build
    commands: [bazel build, ninja, meson compile, docker build, docker buildx build, podman build, compose build, nix build, zig build, mix compile, flutter build, javac, gcc, g++, clang, clang++, rustc]
    paths: false
  cmake: {kind: build, commands: [cmake], only-with: [--build], paths: false}
  dart-analyze: {kind: lint, also: [types], commands: [dart analyze, flutter analyze], summaries: [diagnostics], quiet: true}
  other-lint: {kind: lint, commands: [shellcheck, markdownlint, markdownlint-cli2, yamllint, actionlint, hadolint, swiftlint, ktlint, phpcs, deno lint], summaries: [diagnostics], quiet: true}
  make: {kind: build, commands: [make, gmake], tasks: all, not-with: [-n], valued: [-C, -f]}
  task: {commands: [just, task, rake, turbo run, turbo, nx run, nx, lerna run, invoke], tasks: all, selectors: [--filter, --scope]}
  deploy:
    kind: deploy
    commands: [cargo publish, uv publish, poetry publish, twine upload, gem push, gh release create, vercel deploy, netlify deploy,
               wrangler deploy, wrangler pages deploy, fly deploy, flyctl deploy, firebase deploy, serverless deploy, cdk deploy,
               sam deploy, kamal deploy, gcloud run deploy, gcloud app deploy, railway up, helm upgrade, terraform apply]
    paths: false

  # Git and CI
  commit: {kind: commit, commands: [git commit], summaries: [git-commit], paths: false, valued: [-C, -c]}
  push: {kind: push, commands: [git push], summaries: [git-push], paths: false, valued: [-C, -c]}
  pull-request: {kind: pull-request, commands: [gh pr create, gh pr new, glab mr create], summaries: [pull-request], not-with: [--web], paths: false, valued: [-R, --repo]}
  merge: {kind: merge, commands: [git merge, gh pr merge, glab mr merge], summaries: [merge], not-with: [--abort, --auto, --no-commit, --disable-auto], paths: false, valued: [-C, -c, -R, --repo]}
  ci: {kind: ci, commands: [gh pr checks, gh run watch, gh run view], summaries: [github-ci], valued: [-R, --repo], paths: false}
