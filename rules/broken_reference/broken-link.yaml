version: 2
category: broken_reference
message: This link leads to no file in the repository.
explanation: |
  A relative link promises a file. Web addresses, a site's routes and anchors are not checked.
weight: 0.95
needs: repo
backed-by: link
method: find the file
scope: link
signals: {question: 1, mention: 1, conditional: 1, order: 1, requirement: 1, plan: 1, negation: 1, admission: 1, reported: 1, manual: 1}
regex: '^(?![a-z][a-z0-9+.-]{0,30}+:(?!\d)|//|www\.)[\w./][^\s{}<>$*|`"''\[\]\\]{0,400}+$'
fix: "{{ relinked }}"
examples:
  flag:
    - See the [set-up guide](docs/setup.md#linux).
    - "![The report](../images/report.png)"
  pass:
    - See the [manual](https://example.org/manual.md).
    - See [below](#usage).
    - Write to [us](mailto:team@example.org).
    - Open [the page]({{site.url}}/page.md).
