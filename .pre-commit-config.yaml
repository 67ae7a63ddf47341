# The project's own two hooks, run from the checkout: `pip install -e .`, then `pre-commit install`.
default_install_hook_types: [pre-commit, commit-msg]
repos:
  - repo: local
    hooks:
      - id: overclaim-changed
        name: overclaim (changed lines)
        entry: overclaim check --changed-in-hook
        args: ["--"]
        language: system
        types_or: [markdown, mdx]
        stages: [pre-commit, pre-merge-commit, pre-push, manual]
        require_serial: true
      - id: overclaim-commit-msg
        name: overclaim (commit message)
        entry: overclaim check --input commit-msg
        language: system
        stages: [commit-msg]
