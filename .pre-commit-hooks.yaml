- id: overclaim
  name: overclaim
  description: Find claims that nothing backs in Markdown and MDX.
  entry: overclaim check
  # Keeps a file whose name starts with a hyphen from being read as an option.
  args: ["--"]
  language: python
  types_or: [markdown, mdx]
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  # One process, so that there is one summary and one --verify budget.
  require_serial: true
  minimum_pre_commit_version: "3.2.0"

- id: overclaim-changed
  name: overclaim (changed lines)
  description: Find claims that nothing backs in the lines that a commit or push changes. --all-files lints every line.
  entry: overclaim check --changed-in-hook
  args: ["--"]
  language: python
  types_or: [markdown, mdx]
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  require_serial: true
  minimum_pre_commit_version: "3.2.0"

- id: overclaim-commit-msg
  name: overclaim (commit message)
  description: Find claims that nothing backs in a commit message.
  entry: overclaim check --input commit-msg
  language: python
  stages: [commit-msg]
  minimum_pre_commit_version: "3.2.0"
