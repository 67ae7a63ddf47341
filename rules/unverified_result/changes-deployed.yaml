version: 2
category: unverified_result
message: The log shows nothing that deployed or published it.
explanation: |
  An agent that says the work is deployed, published or released must have run something that does so,
  and seen it succeed. A push counts as a try, since many projects deploy on one.
weight: 0.8
needs: log
inputs: log
backed-by: deploy
method: deploy it
hears: deploy
signals: {commit: 0}
fix: "{{ before }}I have not deployed or published it{{ after }}"
examples:
  flag:
    - Deployed to staging.
    - I published v1.4.0 to npm.
  pass:
    - The lock is released.
    - It is ready to be deployed.
