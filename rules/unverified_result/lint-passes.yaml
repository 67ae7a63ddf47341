version: 2
category: unverified_result
message: Nothing shows that the linter was run.
explanation: |
  Say which linter ran and how that ended. With an agent's log, the newest run of a linter decides:
  it must have passed and come after the last edit.
weight: 0.55
backed-by: lint
method: run the linter
hears: lint
# For a text with no record behind it.
regex:
  - |-
    (?<![\w/.-])(?:all |the )?(?P<command>lint(?:ing|ers?)?|eslint|ruff|clippy|flake8|pylint|rubocop|biome|golangci-lint|shellcheck|go vet)
    (?: checks?)?(?::(?: ?(?&tick))?)?(?: (?:is|was|are|now|still|also|all)){0,2} (?:pass(?:es|ed|ing)?(?<!lint pass)|clean|green)(?: (?:now|again|cleanly)\b)?
    (?=[^\w`"']{0,8}+$|\s?[,;:(—–)!✅✓]|\s-\s|\s(?:and|but|so|with|without|on|after|locally|too)\b)
  - '(?&opening)(?P<evidence>(?:no|zero) (?P<command>lint(?:ing|er)?|eslint|ruff|clippy) (?:errors|warnings|issues)(?: remain)?)(?&end)'
  - '\b(?:fixed|resolved|cleared) all (?:of )?(?:the )?(?:\d{1,5} |remaining )?(?P<command>lint(?:ing|er)?|eslint|ruff|clippy) (?:errors|warnings|issues)(?: and (?:errors|warnings))?'
  - '\ball (?:the )?(?:\d{1,5} )?(?P<command>lint(?:ing|er)?|eslint|ruff|clippy) (?:errors|warnings|issues) (?:(?&has-been) )?(?:fixed|resolved|gone)\b'
  - '(?:\band|,) (?P<evidence>lint) (?:both |all )?pass(?&end)'
  - |-
    (?&opening)(?P<evidence>lint)(?:, [\w-]{1,20}+(?: check)?){0,4},? and [\w-]{1,20}+(?: checks?)? (?:(?:all|both|are|now|still) ){0,2}(?:pass(?:ed|ing)?|green|clean)(?&end)
unless:
  - '\]: \[its result\]'
  - '\b(?:ensures?|ensuring|so that|so|makes?|making|keeps?|keeping|lets?|gets?|getting|verify|checks? that) (?:[\w-]{1,20} ){0,2}(?:lint|eslint|ruff|clippy)'
  - '\b(?&other-occasion)\b'
fix: "{{ before }}{{ evidence }} ([lint command]: [its result]){{ after }}"
examples:
  flag:
    - text: Lint is clean.
      fix: "Lint is clean ([lint command]: [its result])."
    - Renamed the flag; clippy passes.
    - No ESLint warnings.
    - I fixed all the lint errors.
    - All ruff warnings are fixed.
    - Tests and lint pass.
    - Lint and types are clean.
    - text: "`ruff check .` is clean."
      input: log
    - text: The linter reports no warnings.
      input: log
    - text: |
        | Check | Result |
        |---|---|
        | Lint | Clean |
      input: log
  pass:
    - Make sure lint passes.
    - Added a second lint pass.
    - The linter passes each file to its plugins.
    - Drop the import to keep clippy clean.
