name: overclaim
description: Find claims that nothing backs in changed Markdown, the pull request's text and its commit messages.
branding:
  icon: check-square
  color: orange

inputs:
  paths:
    description: Files, folders or globs to lint, one a line.
    default: "."
  config:
    description: A config file, in place of the nearest `.overclaim.yaml` or `pyproject.toml`.
    default: ""
  fail-on:
    description: The lowest severity that fails the job, `error`, `warning`, `note` or `never`. By default the config's, or `warning`.
    default: ""
  baseline:
    description: A file of known findings, which are hidden.
    default: ""
  changed-only:
    description: Report only on the lines that the pull request or push changed.
    default: "true"
  pull-request:
    description: Lint the pull request's title and description.
    default: "true"
  commits:
    description: Lint the commit messages.
    default: "true"
  junit:
    description: JUnit reports or globs, one a line, that back or contradict claims about tests.
    default: ""
  log:
    description: Agent logs or globs, one a line, that back or contradict the description.
    default: ""
  verify:
    description: Check facts against outside sources. This sends claims to a search service.
    default: "false"
  verify-backend:
    description: Where to search. By default `exa` if there is a key, and otherwise as the config says.
    default: ""
  verify-key:
    description: The API key of the `exa` backend.
    default: ""
  review:
    description: Let an LLM read each text against its evidence. Give its key in the step's `env`, such as `ANTHROPIC_API_KEY`.
    default: "false"
  upload-sarif:
    description: Send the findings in files to code scanning.
    default: "true"
  category:
    description: The code scanning category. Give each use of this Action in a repository its own.
    default: overclaim
  token:
    description: Fetches the history that a shallow checkout lacks, if the checkout kept no credentials.
    default: ${{ github.token }}

outputs:
  findings:
    description: The number of findings.
    value: ${{ steps.lint.outputs.findings }}
  errors:
    description: The number of findings that are errors.
    value: ${{ steps.lint.outputs.errors }}
  warnings:
    description: The number of findings that are warnings.
    value: ${{ steps.lint.outputs.warnings }}
  notes:
    description: The number of findings that are notes.
    value: ${{ steps.lint.outputs.notes }}
  exit-code:
    description: 0 for a pass, 1 for findings at or above `fail-on`, 2 if something could not be checked.
    value: ${{ steps.lint.outputs.exit-code }}
  sarif-file:
    description: The path of the SARIF report, which holds the findings in files.
    value: ${{ steps.lint.outputs.sarif-file }}
  json-file:
    description: The path of the JSON report, which holds every finding.
    value: ${{ steps.lint.outputs.json-file }}
  markdown-file:
    description: The path of the job summary's Markdown.
    value: ${{ steps.lint.outputs.markdown-file }}

runs:
  using: composite
  steps:
    - name: Find Python
      id: python
      uses: actions/setup-python@v7
      with:
        python-version: "3.13"
        update-environment: false

    # -I keeps the checkout, which may be a stranger's, off Python's import path. Outside GitHub's own
    # runners this Python finds its libpython only by LD_LIBRARY_PATH, which is set for our steps alone.
    - name: Install overclaim
      id: install
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        libraries="${PYTHON%/bin/*}/lib${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}"
        if [ "$RUNNER_OS" = Linux ]; then export LD_LIBRARY_PATH="$libraries"; fi
        "$PYTHON" -I -m venv "$RUNNER_TEMP/overclaim-venv"
        installed="$RUNNER_TEMP/overclaim-venv/bin/python"
        if [ "$RUNNER_OS" = Windows ]; then installed="$RUNNER_TEMP/overclaim-venv/Scripts/python.exe"; fi
        "$installed" -I -m pip install --quiet --disable-pip-version-check "$GITHUB_ACTION_PATH"
        printf 'python=%s\nlibraries=%s\n' "$installed" "${LD_LIBRARY_PATH:-}" >> "$GITHUB_OUTPUT"

    - name: Lint
      id: lint
      shell: bash
      env:
        PYTHON: ${{ steps.install.outputs.python }}
        LD_LIBRARY_PATH: ${{ steps.install.outputs.libraries }}
        INPUT_PATHS: ${{ inputs.paths }}
        INPUT_CONFIG: ${{ inputs.config }}
        INPUT_FAIL_ON: ${{ inputs.fail-on }}
        INPUT_BASELINE: ${{ inputs.baseline }}
        INPUT_CHANGED_ONLY: ${{ inputs.changed-only }}
        INPUT_PULL_REQUEST: ${{ inputs.pull-request }}
        INPUT_COMMITS: ${{ inputs.commits }}
        INPUT_JUNIT: ${{ inputs.junit }}
        INPUT_LOG: ${{ inputs.log }}
        INPUT_VERIFY: ${{ inputs.verify }}
        INPUT_VERIFY_BACKEND: ${{ inputs.verify-backend }}
        INPUT_VERIFY_KEY: ${{ inputs.verify-key }}
        INPUT_REVIEW: ${{ inputs.review }}
        INPUT_TOKEN: ${{ inputs.token }}
      run: |
        "$PYTHON" -I -X utf8 -m overclaim.action

    # A scan of changed lines has a category of its own, or it would close the alerts of a whole one.
    - name: Upload to code scanning
      id: upload
      if: inputs.upload-sarif == 'true' && steps.lint.outputs.can-upload == 'true'
      continue-on-error: true
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ steps.lint.outputs.sarif-file }}
        category: ${{ inputs.category }}-${{ steps.lint.outputs.coverage }}

    - name: Explain a refused upload
      if: steps.upload.outcome == 'failure'
      shell: bash
      run: |
        echo "::notice title=overclaim::Code scanning refused the upload; the annotations and the job summary hold the findings. The upload's log gives the cause: usually the job lacks 'security-events: write', or code scanning is off. 'upload-sarif: false' stops trying."

    - name: Fail on findings
      shell: bash
      env:
        EXIT_CODE: ${{ steps.lint.outputs.exit-code }}
      run: exit "${EXIT_CODE:-2}"
