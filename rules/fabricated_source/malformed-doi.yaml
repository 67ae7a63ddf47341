version: 2
category: fabricated_source
message: This is not the form of a DOI.
explanation: |
  A DOI is `10.`, four or more digits, a slash and a suffix. One of another form leads nowhere, and is a
  sign that the citation was made up.
weight: 0.85
method: look the DOI up
signals: {manual: 1, order: 1, mention: 1, plan: 1}
fix: "{{ before }}[the work's real DOI]{{ after }}"
regex:
  - regex: '(?:\bdoi: ?|\bdoi\.org/)(?P<evidence>(?!10\.\d{4,9}(?:\.\d+)*(?:/|%2f)(?!x{4})\S)\d[\w./-]{3,80}(?<!\.))'
    scope: code
  - regex: '^https?://(?:dx\.)?doi\.org/(?!10\.\d{4,9}(?:\.\d+)*(?:/|%2f)\S|10/)\d.*'
    scope: link
    fix: "[the work's real DOI]"
examples:
  flag:
    - text: "See Lee (2021), doi:10.12/abc."
      fix: "See Lee (2021), doi:[the work's real DOI]."
    - See [Lee (2021)](https://doi.org/11.1000/182).
  pass:
    - "See Lee (2021), doi:10.1000/182."
