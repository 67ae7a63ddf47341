regex:
  - '\bBlazing(?:ly)? (?P<quality>fast|\p{Ll}+er)\b'
  - regex: |-
      (?<=\bis\s+)(?P<quality>quicker)
      \ by\ (?&percent)
    weight: 0.75
    fix: quicker.j2
category: evaluative_claim
weight: 0.9
unless: \bon paper\b
signals: {manual: 0.1, ticked: 1.5}
fix: "{{ before }}{{ quality }}{{ rest }}: [timing, and how it was taken]."
examples:
  flag:
    - text: The parser is blazingly fast.
      fix: "The parser is fast: [timing, and how it was taken]."
  pass:
    - Is the parser blazingly fast?
