"""A turn with no tool call and no claim, told before the settings and the rules are loaded.

Loading them is most of the hook's time. So what they come to for this question, the words without which
no rule in force can match, is kept in the cache. In any doubt the turn is not quiet, and gets the full check.
Nothing on the way here may import `typing`, which alone would add a tenth to the time.
"""

import json
import os
import re
import zlib
from collections.abc import Iterator

from overclaim.config.places import folders_up_from, possible_files, possible_variables
from overclaim.hook.countdown import Countdown
from overclaim.hook.payload import Fields, Payload
from overclaim.storage import cached_json
from overclaim.text.words import words_of

_LONGEST = 5000  # characters; a longer message is slow to screen, and all but sure to hold some rule's words
_TAIL_BYTES = 256 * 1024  # of the log, within which the turn must have begun
# With these the rules may read other words than the source has. Each is sought only if its mark is there.
_OTHER_WORDS = {
    "]": r"\][(:]",  # a link
    "<": r"<\S",  # HTML
    "&": r"&#?\w++;",  # an entity
    "|": r"\|\s*+:?-|-:?\s*+\|",  # a table
    "$": r"\$[^$]*+\$",  # maths
    "~": r"~[^~]*+~",  # struck-out text
    "*": r"[^\W_]_*+\*[*_]*+[^\W_]",  # emphasis inside a word
    "\x1b": "",  # a colour
}
_BLOCK_START = r"\n(?=\n|[-*+] \S|#{1,6} )"


def is_quiet(payload: Payload, countdown: Countdown) -> bool:
    message = payload.message
    if payload.event != "Stop" or message is None or len(message) > _LONGEST or _may_have_worked(payload):
        return False
    if (blocks := words_by_block(message)) is None or (screen := _screen(payload, countdown)) is None:
        return False
    return not any(_may_match(conditions, blocks) for conditions in screen)


def words_by_block(markdown: str) -> list[str] | None:
    """Without parsing, so one of them may hold several blocks. Each word has a space on either side."""
    if any(mark in markdown and re.search(regex, markdown) for mark, regex in _OTHER_WORDS.items()):
        return None
    blocks = re.split(_BLOCK_START, markdown) if "\n" in markdown else [markdown]
    return [f" {b' '.join(words).decode()} " for words in words_of(blocks)]


def _may_match(conditions: list[str], blocks: list[str]) -> bool:
    for condition in conditions:
        literals = condition.split("|")
        if not (blocks := [block for block in blocks if any(map(block.__contains__, literals))]):
            return False
    return True


def _may_have_worked(payload: Payload) -> bool:
    """Whether the log has more than words since the last prompt, or cannot tell.

    It does not wait for late lines. A call is written long before the model can have answered its result.
    """
    if payload.kind_of is None:
        return True
    try:
        kinds = (payload.kind_of(Fields(json.loads(line))) for line in last_lines(payload.log))
        return next((kind for kind in kinds if kind != "other"), "work") != "prompt"
    except (OSError, ValueError, TypeError, RecursionError):
        return True


def last_lines(path: str, most_bytes: int = _TAIL_BYTES) -> Iterator[bytes]:
    """The newest first. The oldest may be cut."""
    if not os.path.isfile(path):
        return
    with open(path, "rb") as file:
        file.seek(max(os.path.getsize(path) - most_bytes, 0))
        data = file.read()
    end = len(data) - data.endswith(b"\n")
    while end > 0:
        start = data.rfind(b"\n", 0, end)
        yield data[start + 1 : end]
        end = start


def _screen(payload: Payload, countdown: Countdown) -> list[list[str]] | None:
    """For each regex in force, its conditions: literals between bars, of which a block must hold one."""

    def build_outline() -> tuple[float, list[str]]:
        from overclaim.hook.screen import deadline_and_rule_folders

        return deadline_and_rule_folders(payload.folder)

    def build_screen() -> list[list[str]] | None:
        from overclaim.hook.screen import screen_for

        return screen_for(payload.folder, may_have_repository=has_git)

    has_git = any(os.path.lexists(os.path.join(each, ".git")) for each in folders_up_from(payload.cwd))
    key = zlib.crc32(ascii(possible_variables()).encode())  # one of them may be a secret
    sources = [*possible_files(payload.folder), __file__]  # any install renews this file
    deadline, rule_folders = cached_json(f"outline {key}", sources, build_outline)
    countdown.allow(deadline)
    for top in rule_folders:
        sources += [os.path.join(place, name) for place, _, names in os.walk(top) for name in ("", *names)]
    return cached_json(f"screen {key} {has_git}", sources, build_screen)
