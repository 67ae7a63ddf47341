version: 2
category: fabricated_source
message: This link is a placeholder.
explanation: |
  A model that has no address writes one that looks like it. The reader finds out by clicking. Links to
  example.com are let through, since manuals use them on purpose.
weight: 0.8
scope: link
method: put the real address in
signals: {manual: 0.8, question: 1, mention: 1, plan: 1, admission: 1, order: 1, conditional: 1, negation: 1, requirement: 1, template: 0.05}
fix: "{{ original | with_blank_address }}"
regex:
  - '^https?://(?:www\.)?git(?:hub|lab)\.com/(?:your[-_]?(?:user(?:name)?|org(?:ani[sz]ation)?|name|repo)|username)/.*'
  - '^(?:(?:insert|add|your)[-_](?:link|url)(?:[-_]here)?|(?:link|url)[-_](?:here|to[-_][\w-]+))$'
  - '^https?://(?:arxiv\.org/abs/(?:\d{4}\.)?x{4,}|(?:dx\.)?doi\.org/10\.(?:x{4}|\d+/x{4})).*'
examples:
  flag:
    - See [the tracker](https://github.com/yourusername/project/issues).
    - text: See [the benchmark](link-to-benchmark).
      fix: "[the benchmark]([real address])"
    - The method follows [the paper](https://arxiv.org/abs/2401.XXXXX).
  pass:
    - See [the tracker](https://github.com/pallets/click/issues).
    - Open [your site](https://example.com).
