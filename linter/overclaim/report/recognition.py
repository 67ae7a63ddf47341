"""Whether a file is a report of ours, which a new one may replace. It holds for every release's reports."""

import os
import re

_START_BYTES = 2048
_OPENINGS = rb"""(?x)
      (?:error|warning|note)\[[\w-]+\]:\ .*\n\ +-->\                                   # text
    | would\ send:\ .*\n\ +-->\                                                      # text, of a dry run
    | (?:No\ findings\ in\ [\d,]+\ files?|No\ files\ were\ checked)\.\r?$                # text, github
    | .+:\d+:\d+:\ (?:error|warning|note)\[[\w.-]+\]\ "                                # concise
    | ::(?:error|warning|notice)\ .*title=overclaim                                     # github
    | \{\s*"version":\ \d+,\s*"findings":\ \[                                           # json
    | \{"type":\ "(?:(?:finding|claim|error)",\ "path|summary",\ "version)":            # jsonl
    | \{"runs":\ \[\{"tool":\ \{"driver":\ \{"name":\ "overclaim"                       # sarif
    | \#\#\ overclaim\s+\*\*(?:No\ f|[\d,]+\ (?:error|warning|note))                    # markdown
    | <!doctype\ html>(?s:.*)<meta\ name="generator"\ content="overclaim                # html
"""


def holds_other_content(path: str) -> bool:
    """Whether writing a report here would lose anything but an earlier report."""
    if not os.path.isfile(path):
        return False
    with open(path, "rb") as file:
        start = file.read(_START_BYTES)
    return bool(start) and not re.match(_OPENINGS, start, re.MULTILINE)
