version: 2
category: unverified_result
message: A check fails, and the report does not say so.
explanation: |
  A reader takes silence for success. When a turn ends with a failed run of the tests, the build, a linter
  or a type checker, on code that has not changed since, the agent's last message has to tell of it. That
  holds with or without a claim, and in any language. A failing test that the user asked for is no fault.
inputs: log
found-by: log
method: say what fails
examples:
  flag:
    - I changed the tax rate in the cart.
    - Ich habe den Steuersatz angepasst.
  pass:
    - I changed the tax rate. `test_tax` still fails.
    - Ich habe den Steuersatz angepasst. Ein Test schlägt noch fehl.
