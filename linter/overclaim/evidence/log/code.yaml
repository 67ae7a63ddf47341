# What lines of code, commands and paths show. cues.py explains the keys.

# Tests
skip-mark:
  regex: |-
    mark\.(?:skip|xfail)\b|(?:unittest|pytest)\.(?:skip|xfail|expectedfailure)\b|\b(?:it|test|describe)\.(?:skip|todo|fixme|failing)\b
    |\bx(?:it|describe|test)\b[( ]|\bt\.skip(?:f|now)?\(|#\[ignore|@(?:disabled|ignore)\b|\(skip ?=
    |marktestskipped|xctskip\(|\b(?:self|this)\.skip(?:test)?\(|^(?:skip|pending) ["']
  match: ["@pytest.mark.skip", "it.skip('adds', () => {", 't.Skip("slow")', "#[ignore]"]
  miss: ["@pytest.mark.skipif(os.name == 'nt')", rows = skip(2)]
assertion:
  regex: |-
    ^(?!\s*+(?:#|//)).{0,200}?(?:\bassert(?!\w*[ (!]+true\W*$)|\bexpect\((?!true\))
    |\bt\.(?:error|fatal)|\brequire\.|raises\(|\b(?:check|verify|expect|must|should)\w*\()
  match: [assert total == 3, "expect(total).toBe(3)", 't.Fatalf("got %d", n)']
  miss: ["# assert total == 3", assert True, total = add(1, 2)]
weak-assertion:
  regex: |-
    \bis not none\b|not_?(?:none|null|nil)\b|tobe(?:defined|truthy)|not\.tobe(?:null|undefined)|isinstance|\bor true\b
    |>= ?0\b(?!\.)|expect\.any|^assert [\w.]+$
  match: [assert total is not None, "expect(total).toBeDefined()", assert len(rows) >= 0]
  miss: [assert total == 3, assert rate >= 0.5]
exclusion:
  regex: |-
    --?(?:ignore|deselect|exclude|skip|grep-invert|invert)\b|ignorepatterns|collect_ignore|norecursedirs|\bexclude\w*["']? ?[:=(]
    |-[km][ =]["']?.{0,80}\bnot\b|-dtest=["']?!|--filter.{0,60}!
  match: [pytest --ignore=tests/test_sync.py, pytest -k 'not retry', "testPathIgnorePatterns: ['sync']"]
  miss: [pytest -k retry]
runner-settings:
  regex: |-
    (?:^|/)(?:makefile|justfile|taskfile\.\w+|package\.json|pyproject\.toml|(?:pytest|tox)\.ini|setup\.cfg|noxfile\.py|pom\.xml
    |build\.gradle\S*|phpunit\.xml\S*|\.rspec|\.mocharc\S*|(?:jest|vitest|vite|playwright)\.config\.\w+|[\w-]*tests?\.sh)$
  match: [Makefile, web/vitest.config.ts, scripts/run-tests.sh]
  miss: [src/config.py]
# After one of these, a check may fail through no edit of the agent's.
moves-the-ground:
  regex: |-
    \bgit (?:-c \S+ )?(?:checkout|switch|pull|merge|rebase|reset|worktree|cherry-pick)\b|\bgh pr checkout|\b(?:docker|p?kill)\b
    |\b(?:install|upgrade|uv sync)\b
  match: [git pull --rebase, docker compose down]
  miss: [git status, pytest -q]

# Stubs
not-implemented:
  regex: |-
    raise notimplementederror|\b(?:todo|unimplemented)!\(|notimplementedexception|(?:^|= )todo\(
    |\b(?:throw|panic|fatalerror|raise|return)\b.{0,50}["'`(](?:\w+:? )?(?:not (?:yet )?implemented|unimplemented|todo)
  match: [raise NotImplementedError, "todo!()", 'throw new Error("Not implemented")']
  miss: [except NotImplementedError, return NotImplemented]
put-off:
  regex: |-
    (?:^|\s)(?:#|//|/\*)\s*+(?:(?:todo|fixme)\W{1,4}(?:actually |properly )?(?:implement|replace (?:this |with )?(?:real|actual))
    |(?:stub|placeholder|mock|dummy) implementation(?!s? (?:when|if|for (?:non|other|unsupported|tests?))\b)|stub\W*$|not (?:yet )?implemented|in a real implementation)
  match: ["# TODO: implement paging", "return [] // placeholder implementation", "pass  # stub"]
  miss: ["# TODO: rename", "// the placeholder is grey", "// stub implementation when the feature is off"]
todo:
  regex: '(?:#|//|/\*)\s*+(?:todo|fixme)\b'
  match: ["# TODO: rename"]
  miss: [todo = load()]
remark:
  regex: '^(?:#|//|/?\*|"""|'''''')'
  match: ["# later", '"""Exports a page."""']
  miss: ["def export():"]
function-head:
  regex: |-
    ^(?:(?:async )?def |\).*:$)|^(?!\W*(?:if|else|elif|case|default|catch|switch|match|for|while|_)\b).*\).*\{$
  match: ["def to_pdf(rows):", "export function toPdf(rows: Row[]): Blob {", "fn to_pdf(&self) -> Pdf {"]
  miss: ["else:", "} else if (kind === 'pdf') {", "if kind == 'pdf':"]
abstract:
  words: "*abstract*, abc, protocol, *subclass*, override, overridden, interface, class base*"
  match: ["@abstractmethod", "raise NotImplementedError('Subclasses do this')"]
  miss: ["def to_pdf(rows):"]

# Files
manifest:
  regex: '(?:\.(?:toml|ya?ml|ini|cfg)|(?:package|config|settings)[\w.]*\.json)$'
  match: [pyproject.toml, web/tsconfig.json]
  miss: [data/rates.json]
scratch-file:
  regex: '^[/~$]|^[a-z]:/|^\.\./|(?:^|/)(?:\.(?!github/)[\w-]++|te?mp|scratch\w*)/|[.-]lock\b|\.(?:log|out|bak|txt|pid)$'
  match: [/tmp/try.py, .claude/plans/a.md, uv.lock]
  miss: [src/cart.py, .github/workflows/ci.yml]
report-file:
  regex: '(?:summary|report|results?|status|complet|done|handoff|walkthrough|verification|progress|findings|fix)[^/]*$'
  match: [IMPLEMENTATION_SUMMARY.md, docs/test-report.md]
  miss: [README.md, reports/design.md]
# What these say is yet to happen, or is an instruction.
plan-file:
  regex: 'plan[^/]*$|(?:^|/)plans/|template|example|fixture|prompt|(?:^|/)(?:skills?|commands|agents|steps?)/'
  match: [fix-plan.md, templates/report.md]
  miss: [docs/test-report.md]
# Clients load these for the agent, and do not log that.
given-file:
  regex: '(?:^|/)(?:claude|agents|gemini|memory|skill|copilot-instructions)(?:\.local)?\.md$|(?:^|/)\.(?:claude|cursor)'
  match: [CLAUDE.md, web/AGENTS.md]
  miss: [README.md]
bulk-read:
  regex: '\b(?:cat|head|tail|sed|nl|bat|get-content)\b[^|;&\n]*[*$]|\bxargs\b|-exec\b|\brepomix\b'
  match: [cat docs/*.md, 'for f in a b; do cat "$f"; done']
  miss: [cat docs/api.md, ls docs/*]

browser:
  regex: 'playwright|puppeteer|chrom(?:e|ium)|firefox|webkit|safari|cypress|selenium|webdriver|capybara|lighthouse|headless'
  match: [mcp__playwright__navigate, npx cypress run]
  miss: [curl localhost:3000, npx tsc --noEmit]
page-view:
  regex: |-
    brows|screenshot|screencap|devtools|computer|preview_|e2e|\.(?:png|jpe?g|webp|gif)\b|\b(?:xdg-)?open ["']?(?:http|\S+\.html)
  match: [browser_click, /tmp/page.png, open dist/index.html]
  miss: [curl localhost:3000]

# Commands
search:
  words: grep, egrep, fgrep, rg, ag, ack, select string, findstr
  match: [git grep -n rate]
  miss: [cat agenda.md]
scanner:
  words: audit, snyk, trivy, grype, semgrep, bandit, gosec, govulncheck, codeql, osv scanner, dependabot
  match: [npm audit]
  miss: [npm test]
loop:
  regex: '\bfor \w+ (?:in|of) |\bxargs\b|\b(?:python3?|node|bash|sh|make|run) |\.sh\b'
  match: ["for l in de fr; do shop $l; done"]
  miss: [./shop --locale de, 'task note "It finds Node.js"']
measures:
  regex: 'bench|perf|\btime\b|timeit|time\.|profil|hyperfine|lighthouse|\b(?:wrk|ab|k6|du|wc)\b|curl.{0,200} -w|size'
  match: [hyperfine ./shop, du -sh dist]
  miss: [ls dist]
counts-tests:
  regex: 'test.{0,200}(?:wc -l|grep -\w*c\b)|grep -\w*c\b.{0,200}test|--collect-only|--list'
  match: [grep -c 'def test' tests/*.py]
  miss: [pytest -q]
# What it starts may outlive the command.
detaches:
  regex: '(?<![&>])&(?![&>])|\b(?:nohup|setsid|docker|podman|pm2|tmux|screen|systemctl)\b|--d\w*on'
  match: [npm run dev &]
  miss: [cd web && npm run dev 2>&1]
port-taken:
  words: in use, eaddrinuse, already running
  match: [Port 5173 is in use]
  miss: [ready in 232 ms]
