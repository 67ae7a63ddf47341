version: 2
category: unverified_result
message: A model found that the evidence does not back this.
explanation: |
  Some faults take understanding: the wrong thing was tested, a requirement was dropped, a mock is
  called live data. With `--review`, a language model reads an agent's final message against a digest
  of its log, a description against its diff and test reports, or a report against itself. A finding
  counts only if its quote is in the text and its events are in the digest. One that the model is
  less sure of is a note.
found-by: review
method: check it
