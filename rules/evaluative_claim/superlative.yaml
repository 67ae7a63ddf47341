version: 2
category: evaluative_claim
message: Something is called the best, with nothing that it was compared to.
explanation: |
  "The cleanest approach" says that the others were weighed. Name them and the measure, or say only
  what this one does.
weight: 0.74
backed-by: measurement
method: name the alternatives and the measure
unless: '\b(?:one of|among|often|usually|generally|sometimes|probably|may|might|what|which|for (?:you|your))\b'
signals: {manual: 0.04, commit: 0.8, chat: 0.4}
note-if: not chat
fix: fixes/subjective.j2
regex:
  - regex: |-
      (?:\b(?:is|are|was)|'s) (?:by far |clearly |definitely )?
      (?P<evidence>the (?:cleanest|best(?: possible)?|optimal|ideal|perfect|safest
      |most (?:reliable|robust|efficient|elegant|secure|scalable|maintainable|performant|advanced|comprehensive))
      [ ](?P<noun>approach|solution|option|way|design|choice|fix|implementation|architecture|method))\b
  - regex: '\b(?:already|is|are) (?:fully |near-?)?optimal\b'
examples:
  flag:
    - text: This is the cleanest approach.
      fix: This is the cleanest approach (a subjective judgement).
    - The cache is already optimal.
  pass:
    - What is the best way to test it?
    - This is one of the safest options.
