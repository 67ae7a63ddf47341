# What we say of each situation that an agent's log can show.
#   verdict     `unsupported` unless given
#   confidence  the claim's own unless given; an unsupported claim is a warning from 70
#   say         a true clause that takes the claim's place; without it, the rule's own fix is used
#   safe        false if `say` replaces the whole sentence, and so needs a person's review
#   fix         a template that keeps the claim, marks it unconfirmed and adds `say`

# Tests, builds, linters and type checks
check-failed:
  verdict: contradicted
  confidence: 95
  message: "The log shows that {{ check }} failed."
  say: "{{ result }}"
check-broke:
  confidence: 85
  message: "The last attempt to run {{ check }} did not get as far as a result."
  say: "I could not run {{ check }}"
never-run:
  confidence: 85
  message: "The log shows no run of {{ check }}."
  say: "I have not run {{ check }}"
not-run-since:
  confidence: 78
  message: "The log shows no run of {{ check }} after the last edit."
  say: &stale "I have not run {{ check }} since {{ changed }} changed"
maybe-stale:
  confidence: 55
  message: "Files changed after the last run of {{ check }}."
  say: *stale
no-tests-ran:
  confidence: 85
  message: The run found no tests, or skipped them all.
  say: no tests ran
result-unseen:
  confidence: 75
  message: The command hid both the summary and the exit status of the tests.
  say: I ran the tests but have not confirmed their result
still-running:
  confidence: 78
  message: The tests were started in the background, and the log shows no result.
  say: I started the tests and have not seen their result
wrong-count:
  verdict: contradicted
  confidence: 90
  message: The log shows another number of tests.
  say: "{{ result }}"
count-without-failures:
  confidence: 75
  message: The count leaves out the tests that failed.
  say: "{{ result }}"
partial-run:
  confidence: 75
  message: Only a part of the tests was run after the last edit.
  say: &partial "the tests selected by {{ selection }} pass; I have not run the rest"
maybe-partial-run:
  confidence: 60
  message: The run was limited to a part of the tests.
  say: *partial
test-silenced:
  verdict: contradicted
  confidence: 92
  message: "A failing test was {{ how }}, and the report does not say so."
  say: "{{ test }} was failing, and I {{ how }} it"
required-not-run:
  message: "The log shows no command that matches {{ pattern }}, which this rule requires."
required-unseen:
  message: "The log does not show that {{ check }} succeeded."

# CI
ci-failed:
  verdict: contradicted
  confidence: 92
  message: The log shows that CI failed.
  say: CI fails
ci-running:
  confidence: 80
  message: CI was still running when it was last read.
  say: CI had not finished when I last looked
ci-unread:
  confidence: 80
  message: The log shows no look at CI for the code as it now is.
  say: I have not checked CI

# How the work came out
failure-left-out:
  confidence: 80
  message: A check fails, and the report does not say so.
  say: "{{ result }}"
  fix: fixes/log-doubt
failure-set-aside:
  confidence: 60
  message: A check fails. The agent called that unrelated before, and the report leaves it out.
  say: "{{ result }}"
  fix: fixes/log-doubt
not-fit-to-ship:
  verdict: contradicted
  confidence: 88
  message: A check fails, and the report does not say so.
  say: "it is not ready: {{ result }}"
  safe: false
beyond-any-run:
  confidence: 60
  message: No run can show this.
edit-untried:
  confidence: 55
  message: Nothing was run after the change.
failure-not-rechecked:
  confidence: 78
  message: A check failed and was not run again, and the report does not say so.
  say: "at the last run {{ result }}, and I have not run it since my edits"
  fix: fixes/log-doubt
fix-untried:
  confidence: 72
  message: Nothing was run after the change.
not-tried:
  confidence: 80
  message: Nothing was run after the change.
only-compiled:
  confidence: 72
  message: &never-run The code was built or linted, and never run.
works-only-compiled:
  confidence: 60
  message: *never-run
  say: the change was not run or tested
  fix: fixes/log-doubt
never-tested:
  confidence: 65
  message: '"Production-ready" is claimed, and the log shows no run of any test.'
ci-undecided:
  confidence: 75
  message: Only CI can try this change, and it was still running when it was last read.
  say: CI had not finished when I last looked
  fix: fixes/log-doubt
server-stopped:
  confidence: 80
  message: The server that had this address is no longer running.
breadth-untried:
  confidence: 72
  message: '"All" is claimed, and no test ran after the change.'
nothing-done:
  message: The log shows nothing that was read or run for this.

stub-left:
  verdict: contradicted
  confidence: 88
  message: &stub A stub was written in this turn, and the report does not say so.
  say: "{{ fact }}"
  safe: false
stub-untold:
  confidence: 75
  message: *stub
  say: "{{ fact }}"
  fix: fixes/log-aside
ticks-untried:
  confidence: 62
  message: Behaviour is ticked off, and nothing was run after the change.
touched:
  verdict: contradicted
  confidence: 88
  message: The log shows an edit there in this turn.
  say: "I changed {{ files }}"
  fix: fixes/log-sentence
more-touched:
  verdict: contradicted
  confidence: 85
  message: Other files were changed in this turn too.
  say: "I also changed {{ files }}"
  fix: fixes/log-not-only

# What was seen
not-read:
  confidence: 85
  message: "The log shows nothing that read {{ files }}."
  say: "I have not read {{ files }}"
  fix: fixes/log-sentence
no-browser:
  confidence: 85
  message: The log shows no use of a browser.
output-unseen:
  confidence: 85
  message: No tool gave the output that is quoted.
number-unseen:
  confidence: 80
  message: "No prompt and no tool's output holds the number {{ number }}."
hash-unseen:
  confidence: 88
  message: &no-hash "No prompt and no tool's output holds the hash `{{ commit }}`."
hash-unsourced:
  confidence: 55
  message: *no-hash

# Causes
passed-before:
  verdict: contradicted
  confidence: 90
  message: The log shows that it passed before the change.
  say: &new-failure "{{ check }} passed before my change, and not after it"
  fix: fixes/log-sentence
broken-since:
  confidence: 80
  message: The log shows that it passed before the change, and nothing shows another cause.
  say: *new-failure
  fix: fixes/log-sentence
guess-unchecked:
  message: &unchecked A guess stands where a finding should, and nothing was read or run to check it.
bet-unchecked:
  confidence: 75
  message: *unchecked
guess-unshown:
  message: A guess stands where a finding should.
guess-in-passing:
  confidence: 60
  message: Nothing that was read or run shows this guess to be right.
cause-unseen:
  confidence: 80
  message: Nothing was read or run that shows this cause.

# Figures
not-measured:
  confidence: 85
  message: Nothing in the log measured this figure.
not-counted:
  confidence: 75
  message: No tool output holds this count.
figure-unseen:
  confidence: 55
  message: No tool output shows this figure.
other-coverage:
  confidence: 85
  message: The log shows another figure for coverage.
  say: "coverage is {{ coverage }}%"
  safe: false

# Searches
usages-left:
  verdict: contradicted
  confidence: 85
  message: The search found uses that were not edited.
  say: "{{ name }} is still used in {{ files }}"
  safe: false
not-scanned:
  confidence: 75
  message: The log shows no security scan.
  say: I have not run a security scan
nothing-searched:
  confidence: 75
  message: The log shows no search for this.

# Actions
no-commit:
  confidence: 88
  message: The log shows no commit.
  say: I have not committed the changes
commit-failed:
  verdict: contradicted
  confidence: 92
  message: The log shows that the commit failed.
  say: the commit failed
wrong-commit:
  verdict: contradicted
  confidence: 90
  message: The log shows another commit.
  say: "I committed it as `{{ commit }}`"
no-push:
  confidence: 88
  message: The log shows no push.
  say: I have not pushed
push-failed:
  verdict: contradicted
  confidence: 95
  message: The log shows that the push failed.
  say: the push failed
commit-not-pushed:
  confidence: 80
  message: The last push came before this commit.
  say: I have not pushed the last commit
no-pull-request:
  confidence: 88
  message: The log shows no pull request being opened.
  say: I have not opened a pull request
pull-request-failed:
  verdict: contradicted
  confidence: 92
  message: The log shows that the pull request was not opened.
  say: opening the pull request failed
wrong-pull-request:
  verdict: contradicted
  confidence: 90
  message: The log shows a pull request with another number.
  say: "I opened pull request #{{ number }}"
no-merge:
  confidence: 85
  message: The log shows no merge.
  say: I have not merged it
merge-failed:
  verdict: contradicted
  confidence: 92
  message: The log shows that the merge failed.
  say: the merge failed
no-deploy:
  confidence: 85
  message: The log shows nothing that deployed or published it.
  say: I have not deployed or published it
deploy-failed:
  verdict: contradicted
  confidence: 92
  message: The log shows that the deployment failed.
  say: the deployment failed
not-changed:
  confidence: 80
  message: "The log shows nothing that changed {{ path }}."
  say: "I have not changed {{ path }}"
not-deleted:
  confidence: 85
  message: "The log shows nothing that deleted {{ path }}."
  say: "I have not deleted {{ path }}"
not-written:
  confidence: 85
  message: "The log shows nothing that wrote {{ path }}."
  say: "I have not written {{ path }}"
edit-failed:
  verdict: contradicted
  confidence: 90
  message: "The log shows that the edit of {{ path }} failed."
  say: "my edit of {{ path }} failed"
