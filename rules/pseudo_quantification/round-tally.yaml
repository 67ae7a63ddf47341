version: 2
category: pseudo_quantification
message: No tool output holds this count.
explanation: |
  A figure such as "500+ tests" sounds counted. With an agent's log, some run must be that large, or
  some tool must have printed the number. The agent's own documents are no source.
weight: 0.7
needs: log
backed-by: tally
method: count them
regex: |-
  (?<![\w.,/#-])(?P<evidence>(?P<figure>[1-9]\d{2,5}|[1-9]\d{0,2},\d{3})\+) (?:[\w-]{1,20}+ ){0,2}?
  (?:tests|test cases|specs|assertions|validations|checks|scenarios)\b
fix: "{{ before }}[the number that a run printed]{{ after }}"
examples:
  flag:
    - The parser is covered by 500+ unit tests.
  pass:
    - It needs Python 3.11+ for the tests.
    - We will add 100+ tests.
