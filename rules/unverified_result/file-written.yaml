version: 2
category: unverified_result
message: The log shows nothing that wrote this file.
explanation: |
  An agent that says it created, changed or deleted a file must have done so, and the edit must have
  succeeded. The rule is silent when a script or a generator may have done so.
weight: 0.8
needs: log
inputs: log
backed-by: written-file
method: write the file
hears: file
signals: {commit: 0}
fix: "{{ before }}I have not written `{{ path }}`{{ after }}"
examples:
  flag:
    - I created `tests/test_refunds.py` with three cases.
    - Updated `config/app.yaml`.
    - I wrote tests/test_refunds.py for the new branch.
  pass:
    - Updated Next.js and its plugins.
    - Create `tests/test_refunds.py` next.
    - Added `build.json` to the ignore list.
    - The installer created `settings.json`.
