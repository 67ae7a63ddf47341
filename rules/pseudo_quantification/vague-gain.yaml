version: 2
category: pseudo_quantification
message: A large gain is claimed, with no figure.
explanation: |
  "Dramatically faster" says that a difference was seen and withholds its size. Give the figures, or
  drop the adverb.
weight: 0.6
backed-by: measurement
method: measure it before and after
unless: '\b(?:can|could|may|might)\b|\d'
signals: {manual: 0.05, note: 0.5, measured: 0.25}
regex: |-
  \b(?P<evidence>(?:dramatically|drastically|massively|vastly|significantly|substantially) )
  (?:faster|(?:improv|boost|reduc|increas|speed)\w{1,3} (?:\w+ ){0,2}?(?:performance|speed|latency|throughput|memory|times?)\b)
fix: "{{ before }}{{ after }}"
examples:
  flag:
    - text: The index makes search dramatically faster.
      fix: The index makes search faster.
  pass:
    - An index can make search dramatically faster.
