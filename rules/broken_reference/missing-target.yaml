version: 2
category: broken_reference
message: No makefile in the repository has this target.
explanation: |
  A reader, or an agent, will type the command as it stands. A target that a pattern, a variable or
  an absent include could supply is ignored.
weight: 0.92
needs: repo
backed-by: target
method: read the targets in the makefile
scope: code
signals: {order: 1, requirement: 1, admission: 1, reported: 1, manual: 1}
regex: '`(?P<runner>make) (?P<name>[a-z][\w-]{0,60}+)(?: \w{1,40}+=[^`]{0,100}+)?`'
fix: fixes/missing-reference.j2
examples:
  flag:
    - Run `make integration-test` before you push.
    - "`make docs PORT=8000` serves the manual."
  pass:
    - Run `make -C vendor/zlib install`.
    - Run `make` first.
    - Please make tests quick.
