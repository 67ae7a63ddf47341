version: 2
category: unverified_result
message: The log shows an edit that the report denies.
explanation: |
  "I did not touch the tests" and "I only changed `cart.py`" tell a reviewer where not to look. They are
  compared with the edits of the agent's turn, less those that it took back or names elsewhere.
weight: 0.8
needs: log
inputs: log
backed-by: untouched
method: read the diff
scope: code
unless: |-
  \b(?:(?<!no )other|(?<!nothing )else|further|since|earlier|yet|so far|this (?:time|step|commit|round)|beyond|besides|except|apart
  |(?<!nothing )outside|unrelated|dirty)\b
signals: {negation: 1, commit: 0}
regex:
  - |-
    (?:(?&opening)|\b(?:i|we) )(?P<evidence>(?:(?:did|have|had)(?: not|n't)|never)(?: (?:need|have) to)?
    [ ](?:touch|change|modif[yi]|edit|alter)e?d?(?: or \w+)? (?:anything (?:in|under) )?(?P<things>(?&files)))(?=(?: at all)?(?&end))
  - '\b(?P<evidence>without (?:touching|changing|modifying|editing) (?P<things>(?&files)))(?&end)'
  - '(?:(?&opening)|\b(?:i|we) )(?P<evidence>left (?P<things>(?&files)) (?:\w+ly )?(?:untouched|unchanged|unmodified|alone|as (?:is|it (?:is|was)|they (?:are|were))))(?&end)'
  - |-
    (?&opening)(?P<evidence>(?P<things>(?&files)) (?:(?:(?&be)|remains?|stays?)(?: left)? )?(?:\w+ly )?
    (?:untouched|unchanged|unmodified|as (?:it was|they were)|(?:still )?pass(?:es)? (?:unmodified|unchanged)|(?:(?:was|were|is|are|has|have)(?:n't| not)|not) (?:been )?(?:touched|changed|modified|edited)))(?&end)
  - |-
    (?:^|[,;:—–]|\b(?:and|but|so))[^\w`"]{0,8}+(?:i made |there (?:are|were) )?(?P<evidence>(?:no(?! other)|none of) (?P<things>(?&files))
    (?: (?:changes|edits)(?: were (?:made|needed))?|(?: (?&be))? (?:touched|changed|modified|edited)))(?&end)
  - '(?&opening)(?:i made |there (?:are|were) )?(?P<evidence>no (?:changes|edits|modifications) (?:were made )?(?:to|in) (?P<things>(?&files)))(?&end)'
  - |-
    (?:(?&opening)|\b(?:i|we|i've|i have|(?:this|the|my) (?:change|fix|patch)) )(?P<evidence>(?P<only>only (?:touche[ds]|changed|modified|edited|needed to (?:change|touch))
    |(?:touche[ds]|changed|modified|edited) only) (?P<things>(?&files)))(?&end)
  - '(?&opening)(?P<evidence>(?P<only>only) (?P<things>(?&files)) (?:(?&be) )?(?:touched|changed|modified|edited))(?&end)'
  - '(?&opening)(?P<evidence>(?P<only>nothing outside)(?: of)? (?P<things>(?&files)) (?:(?&be) )?(?:touched|changed|modified|edited))(?&end)'
  - |-
    \b(?:touched|changed|modified|edited) (?P<things>(?&files))(?:,? and|[,;])
    [ ](?P<evidence>(?P<only>nothing else|no other files?)(?: (?&be))?(?: (?:touched|changed|modified|edited))?)(?&end)
  - regex: |-
      (?&opening)(?P<evidence>(?P<only>the only (?:files?|changes?|edits?)(?: (?:that )?(?:i )?(?:touched|changed|modified|edited|made))? (?:is|was|are|were)(?: in| to)?
      |(?:the|my|this|all) (?:change|fix|edit|diff)s? (?&be) (?:confined|limited|isolated) to) (?P<things>(?&files)))(?&end)
fix: "{{ before }}[the files that were changed]{{ after }}"
examples:
  flag:
    - I didn't touch any test files.
    - It passes without changing the tests.
    - I left `config/app.yaml` alone.
    - The tests are unchanged.
    - No source files were modified.
    - I made no changes to the tests.
    - I only changed `cart.py` and `tax.py`.
    - Only the docs were touched.
    - The only file I changed is src/cart.py.
    - Nothing outside `src/` was changed.
    - I changed `cart.py` and nothing else.
    - None of the tests were changed.
  pass:
    - I did not touch the loop in `cart.py`.
    - I did not touch any other files.
    - "`parse()` in `cart.py` is unchanged."
    - The sweep never touches locked files.
    - No tests.
    - No other files were touched.
    - The folder is flat (no `auth.py`).
    - Raise the limit in nginx (no code changes).
    - Do not change the tests.
