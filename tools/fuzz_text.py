"""Fuzzes the readers of prose, or the whole path from bytes to a report. Not run in CI.

Usage: pip install atheris && python -m tools.fuzz_text readers|lint FOLDER [-max_total_time=120]

FOLDER keeps the inputs from run to run, and those that crash. Further options go to libFuzzer.
"""

import random
import re
import sys
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["overclaim"], enable_loader_override=False):
    from overclaim.read.encoding import decode, encode

    from overclaim.detect.detectors import detector_for
    from overclaim.model.document import Passage
    from overclaim.model.errors import InputError
    from overclaim.model.finding import Result
    from overclaim.model.settings import Settings
    from overclaim.read.blocks import read_prose
    from overclaim.read.positions import LineIndex
    from overclaim.report.context import ReportContext
    from overclaim.report.formats import render

from tests.linted import lint

RULES = detector_for(Settings()).catalogue.rules
EXAMPLES = [example.text for rule in RULES.values() for example in rule.examples if example.is_flagged]
KINDS = (("markdown", "a.md"), ("markdown", "a.mdx"), ("text", "a"), ("commit-msg", "a"))
MARKUP = (
    *("\n", "\n\n", "\r\n", "\r", "\t", "  \n", "    ", "# ", "- ", "1. ", "- [x] ", "> ", "> [!TIP]\n> "),
    *("|", "\n|-|-|\n", "\\|", "*", "**", "_", "~~", "`", "\n```\n", "$", "$$", "\\", "\n---\n", "\n===\n"),
    *("[", "]", "](a.md)", "![", "[[", "]]", "[^1]", "\n[^1]: ", "\n[a]: b\n", "[a][]", "<https://a.b>"),
    *(
        "&amp;",
        "&#0;",
        "&#10;",
        "&nGt;",
        "<b>",
        "</b>",
        "<code>",
        "</code>",
        "<div>\n",
        "<br>",
        "<!--",
        "-->",
    ),
    *("<!-- overclaim: ignore -->", "<!-- overclaim: off -->", "{", "}", "{/*", "*/}", "<A b={c}>", "</A>"),
    *(
        "\nimport a\n",
        "\n\nSigned-off-by: ",
        "é",
        "İ",
        "ß",
        "👩‍💻",
        "٣",
        "²",
        "\x1b[2J",
        "\x1b[1m",
        "\x01",
        "\u2028",
    ),
    *("0", "0%", "0/0", "1e999", "9" * 400, "1,2.3.4", "Total"),
)


def text_of(data: bytes) -> str | None:
    try:
        decoded = decode(data)
    except InputError:
        return None
    assert encode(decoded) == data
    return None if decoded.text.startswith("\ufeff") else decoded.text


def read(data: bytes) -> None:
    """A block's pieces spell its text, and lie in order inside the source."""
    if (text := text_of(data)) is None:
        return
    for syntax in ("markdown", "mdx", "text", "commit-editor"):
        prose = read_prose(Passage(text, syntax, LineIndex(text).locate))
        for index, block in enumerate(prose.blocks):
            pieces = prose.pieces(index)
            assert "".join(piece.text for piece in pieces) == block.text, (syntax, block, pieces)
            assert all(0 <= piece.start <= piece.end <= len(text) for piece in pieces), (syntax, pieces)
            starts = [piece.start for piece in pieces]
            assert starts == sorted(starts), (syntax, pieces)


def check(data: bytes) -> None:
    """`lint` holds each finding to its offset. No control character may reach a terminal."""
    if (text := text_of(data)) is None:
        return
    kind, name = KINDS[len(data) % len(KINDS)]
    result = Result(name, kind, lint(text, kind, name))
    for format in ("text", "github", "markdown", "json") if result.findings else ():
        report = "".join(render(format, [result], ReportContext(RULES)))
        assert not re.search(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]", report), report


def mutate(data: bytes, max_size: int, seed: int) -> bytes:
    """Often adds markup or a claim, which changed bytes would seldom spell."""
    chance = random.Random(seed)
    if chance.random() < 0.4:
        return atheris.Mutate(data, max_size)
    at = chance.randint(0, len(data))
    if chance.random() < 0.5:
        at = data.find(b" ", at) + 1
    added = chance.choice(MARKUP if chance.random() < 0.85 else EXAMPLES)
    return (data[:at] + added.encode() + data[at:])[:max_size]


def main() -> None:
    if len(sys.argv) < 3 or sys.argv[1] not in ("readers", "lint"):
        sys.exit(__doc__)
    program, target, name, *options = sys.argv
    inputs = Path(name, target)
    inputs.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(EXAMPLES if target == "lint" else MARKUP):
        (inputs / f"seed-{number}").write_bytes(seed.encode())
    arguments = [program, str(inputs), f"-artifact_prefix={inputs}-", "-timeout=30", "-max_len=800", *options]
    atheris.Setup(arguments, check if target == "lint" else read, custom_mutator=mutate)
    atheris.Fuzz()


if __name__ == "__main__":
    main()
