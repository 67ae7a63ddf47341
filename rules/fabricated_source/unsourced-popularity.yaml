version: 2
category: fabricated_source
message: A count of users or downloads is given, with no source.
explanation: |
  A model recalls "2M+ weekly downloads" from old text, or makes it up, and the figure then decides
  which library is chosen. Link to where it can be read, with the date.
weight: 0.76
backed-by: source
method: link to the figure
unless: '\b(?:concurrent|simultaneous|scal\w+|support\w*|handl\w+|load|our|up to|at|for)\b'
signals: {manual: 0.1, commit: 0.8, chat: 0.3}
note-if: not chat
fix: fixes/unverified.j2
regex: '(?<![\w.$])(?P<evidence>\d[\d.]{0,4}[km]\+) (?:(?:weekly|monthly|active|github) )?(?:users|developers|downloads|stars)\b'
examples:
  flag:
    - text: The library has 2M+ weekly downloads.
      fix: The library has 2M+ weekly downloads (not verified).
  pass:
    - The design is for 10k+ users.
    - The library has [2M+ weekly downloads](https://stats.example.org/lib).
