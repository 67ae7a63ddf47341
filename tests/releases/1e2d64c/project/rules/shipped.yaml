regex: '\b(?P<evidence>shipped) (?:it|this)\b'
category: unverified_result
weight: 0.9
backed-by: source
method: link the release
inputs: [markdown, pr]
fix: "${kind} at ${offset}: ${evidence} [{{ method }}]"
