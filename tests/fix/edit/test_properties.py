"""What holds of `fix --yes` with the bundled rules, on documents built at random from seeds."""

import codecs
import random
import re
import subprocess
import textwrap
from pathlib import Path

import pytest

from overclaim import check_paths

SEEDS = range(40)
SAFE = (
    "I think the issue is in the config.",
    "I think the bug is in `load_rows(path, strict=True)` and not in the **caller**.",
    "I think the bug is in (`read`/`write`), or in ``a`b``'s caller.",
    "I believe the problem is in the [retry loop](https://example.com/a_b) of the café's worker.",
    "I suspect the error is in the parser, which reads the whole of its input before it starts to work.",
)
OTHERS = (
    "The crash is probably caused by a race.",
    "This should fix the timeout.",
    "The build is now 70% faster.",
    "All tests pass, and the service is production-ready.",
    "I think the issue is in the ![wiring](wiring.png) of the board.",
)
PLAIN = (
    "The parser reads one row at a time.",
    "It logs `I think the issue is in the config.` at that level.",
    "Two  spaces, a\ttab, a no-break\u00a0space, &amp; and \\*stars\\* stay.",
    "See <b>the table</b> on [page 2](#page-2).",
)
CODE = (
    "```\nI think the issue is in the config.\n```",
    "~~~text\nI think the issue is in the config.  \n~~~",
    "Output:\n\n    I think the issue is in the config.",
    "<!-- I think the issue is in the config. -->",
    "> I think the issue is in the config.",
    "<pre>\nI think the issue is in the config.\n</pre>",
)
# What comes before the block, the margins of its first line and of the others, and what follows.
FRAMES = (
    ("", "", "", ""),
    ("", "- ", "  ", "\n- Another item"),
    ("1. First\n", "   * ", "     ", ""),
    ("", "- [x] ", "  ", ""),
    ("> [!NOTE]\n", "> ", "> ", ""),
    ("| Part | State |\n|---|---|\n", "| a\\|b | ", None, " |"),
    ("", "### ", None, ""),
)
ENCODINGS = (
    ("utf-8", b""),
    ("utf-8", codecs.BOM_UTF8),
    ("utf-16-le", codecs.BOM_UTF16_LE),
    ("utf-16-be", codecs.BOM_UTF16_BE),
    ("cp1252", b""),
)
START, END = "\x02", "\x03"  # around each sentence that may be rewritten


class Sample:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.encoding, self.bom = self.random.choice(ENCODINGS)
        self.line_end = self.random.choice(["\n", "\n", "\r\n", "\r"])
        blocks = [f"{START}{SAFE[0]}{END}", *(self.block() for _ in range(self.random.randint(2, 9)))]
        self.random.shuffle(blocks)
        marked = "\n\n".join(["# Incident report", *blocks]) + self.random.choice(["", "\n", "\n\n"])
        parts = re.split(f"[{START}{END}]", marked.replace("\n", self.line_end))
        self.kept, self.claims = parts[::2], parts[1::2]
        self.data = self.bom + "".join(parts).encode(self.encoding)

    def block(self):
        if self.random.random() < 0.25:
            return self.random.choice(CODE)
        head, first, further, tail = self.random.choice(FRAMES)
        text = " ".join(self.sentence() for _ in range(self.random.randint(1, 3)))
        if further is not None and self.random.random() < 0.6:
            width = self.random.randint(60, 100)
            lines = textwrap.wrap(
                text, width, break_on_hyphens=False, expand_tabs=False, replace_whitespace=False
            )
            text = f"\n{further}".join(lines)
        return head + first + text + tail

    def sentence(self):
        pool = self.random.choice([SAFE, SAFE, OTHERS, PLAIN, PLAIN])
        sentence = self.random.choice(pool)
        return sentence if pool is PLAIN else START + sentence + END

    def claims_in(self, data):
        """The text that stands in each claim's place. It fails unless all other bytes are as they were."""
        assert data.startswith(self.bom)
        text = data[len(self.bom) :].decode(self.encoding)
        # A claim ends in a full stop, and holds no empty line.
        claim = r"((?:(?!\n\n|\r\r|\n\r).)+?\.)"
        match = re.fullmatch(claim.join(map(re.escape, self.kept)), text, re.DOTALL)
        assert match, text
        return match.groups()


@pytest.fixture(params=SEEDS)
def sample(request, tmp_path):
    sample = Sample(request.param)
    (tmp_path / "notes.md").write_bytes(sample.data)
    return sample


def code_in(texts):
    return [
        " ".join(span.replace(">", " ").split()) for span in re.findall(r"``.+?``|`[^`]*`", " ".join(texts))
    ]


def test_only_flagged_sentences_change_and_their_code_survives(sample, command):
    assert command("fix", "--yes", "notes.md").code in (0, 1)
    rewritten = sample.claims_in(Path("notes.md").read_bytes())
    assert any(claim.startswith("I have not verified") for claim in rewritten)
    assert code_in(rewritten) == code_in(sample.claims)
    assert "".join(rewritten).count("[") == "".join(sample.claims).count("["), "a blank was written"
    assert set(re.findall(r"\r\n?|\n", "".join(rewritten))) <= {sample.line_end}


def test_fixes_settle(sample, command):
    before = check_paths("notes.md").findings
    first = command("fix", "--yes", "notes.md")
    once = Path("notes.md").read_bytes()
    after = check_paths("notes.md").findings
    assert len(after) < len(before)
    assert f" {len(after)} finding" in first.errors if after else "left" not in first.errors
    second = command("fix", "--yes", "notes.md")
    assert Path("notes.md").read_bytes() == once
    assert second.code == first.code == command("check", "notes.md").code


def test_git_applies_the_patch_with_the_same_result(sample, command):
    patch = command("fix", "--diff", "notes.md").output
    assert Path("notes.md").read_bytes() == sample.data
    expected = command("fix", "--yes", "-", stdin=sample.data).output
    subprocess.run(
        ["git", "-c", "core.autocrlf=false", "apply"], input=patch, check=True, capture_output=True
    )
    assert Path("notes.md").read_bytes() == expected != sample.data


def test_ignoring_every_finding_only_adds_comments(sample, command):
    answers = b"i\nknown\n" * 40
    assert command("fix", "notes.md", stdin=answers).code == 0
    assert check_paths("notes.md").findings == ()
    text = Path("notes.md").read_bytes()[len(sample.bom) :].decode(sample.encoding)
    comment = "<!-- overclaim: ignore [a-z, -]+ -- known -->"
    bare = re.sub(f" {comment}|{comment}{sample.line_end}", "", text)
    assert sample.bom + bare.encode(sample.encoding) == sample.data
