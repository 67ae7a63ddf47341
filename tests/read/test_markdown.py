import pytest

from overclaim.read.markdown import read_markdown
from tests.linted import GUESS, lint


def places(text, **options):
    return [(*finding.start, finding.evidence) for finding in lint(text, **options)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Every corner case is covered.", (1, 1, "Every corner case is covered")),
        ("Done. **Every** corner case is _covered_.", (1, 7, "**Every** corner case is _covered_")),
        ("Done. Every corner\n  case is covered.", (1, 7, "Every corner\n  case is covered")),
        ("Q&amp;A &#8212; design: 7.5/10", (1, 25, "7.5/10")),
        ("Every&nbsp;corner case is covered.", (1, 1, "Every&nbsp;corner case is covered")),
        ("👩‍🔬 𝒳 naïve design: 7.5/10", (1, 21, "7.5/10")),
        ("One.\r\n\r\nTwo.\r\n\r\nDesign: 7.5/10\r\n", (5, 9, "7.5/10")),
        ("One.\r\rDesign: 7.5/10\r", (3, 9, "7.5/10")),
        ("- a\n\t- b\n\t\t- Design: 7.5/10", (3, 13, "7.5/10")),
        ("| a | b |\n|---|---|\n| x\\|y | Fine.<br>Design: 7.5/10 |", (3, 27, "7.5/10")),
        ("---\ntitle: x\n---\nDesign: 7.5/10", (4, 9, "7.5/10")),
        ("Text.\n\n---\nDesign: 7.5/10\n\n---\n", (4, 9, "7.5/10")),
        ("> [!NOTE]\n> Design: 7.5/10", (2, 11, "7.5/10")),
        ("<details>\n<summary>Design: 7.5/10</summary>\n</details>", (2, 18, "7.5/10")),
        ("- [x] Design: 7.5/10", (1, 15, "7.5/10")),
        ("[Design](a.md): 7.5/10", (1, 17, "7.5/10")),
        ("Design: 7.5/10\n===", (1, 9, "7.5/10")),
        ("$$x = 1$$\n\nDesign: 7.5/10", (3, 9, "7.5/10")),
        ("```sh``` is inline.\n\nDesign: 7.5/10", (3, 9, "7.5/10")),
        ("<!-- Design: 7.5/10 -->\n\nDesign: 7.5/10", (3, 9, "7.5/10")),
        ("\ud83d lone. Design: 7.5/10", (1, 17, "7.5/10")),
    ],
)
def test_a_finding_is_placed_exactly(text, expected):
    assert places(text) == [expected]


@pytest.mark.parametrize(
    "text",
    [
        f"```\n{GUESS}\n```",
        f"~~~text\n{GUESS}\n~~~",
        f"````\n```\n{GUESS}\n```\n````",
        f"```\n{GUESS}",
        f"Output:\n\n    {GUESS}",
        f"It printed `{GUESS}` twice.",
        f"It printed ``{GUESS} `x` `` twice.",
        f"It printed <code>{GUESS}</code> twice.",
        f"<pre>\n{GUESS}\n</pre>",
        f"<script>\n// {GUESS}\n</script>",
        f"> {GUESS}",
        f"<!--\r\nSample:\r\n\r\n{GUESS}\r\n-->",
        f"- [ ] {GUESS}",
        f"- [ ] Later\n  - {GUESS}",
        f"~~{GUESS}~~",
        f"![{GUESS}](a.png)",
        f'[a](b.md "{GUESS}")',
        "See <https://example.org/design/7.5/10> and https://example.org/design:7.5/10.",
        "---\ndesign: 7.5/10\n---\n",
        "+++\ndesign = '7.5/10'\n+++\n",
        "$$\n\\text{design}: 7.5/10\n$$",
        "## Every corner case\nis covered.",
        "| Every corner case | is covered |\n|---|---|",
    ],
)
def test_what_is_not_the_writers_prose_is_not_linted(text):
    assert places(text) == []


def test_mdx_code_is_passed_over_and_its_children_are_read():
    text = (
        'import { a } from "design: 7.5/10"\n\n'
        f"{{/* {GUESS} */}}\n\n"
        '<Gauge label="Design: 7.5/10" value={7.5/10} />\n\n'
        "<Aside>\n    Design: 6.5/10\n</Aside>\n"
    )
    assert places(text, name="page.mdx") == [(8, 13, "6.5/10")]


def test_plain_text_has_no_markup_but_fences_and_quotes():
    text = f"    Design: 7.5/10\n\n```\n{GUESS}\n```\n\n> {GUESS}\n\n- [ ] {GUESS}\n"
    assert places(text, input="text") == [(1, 13, "7.5/10")]


def test_prices_are_not_maths():
    assert [block.text for block in read_markdown("From $5.00/$25.00 to $x$.").blocks] == [
        "From $5.00/$25.00 to `x`."
    ]


@pytest.mark.parametrize("order", [[0, 1, 2], [2, 0, 1], [1, 2, 0]])
def test_pieces_can_be_asked_for_in_any_order(order):
    text = "# One\n\n- Two *words*\n  ***\n  more\n\nThree"
    prose = read_markdown(text)
    sources = {index: [text[piece.start : piece.end] for piece in prose.pieces(index)] for index in order}
    assert sources == {0: ["One"], 1: ["Two ", "*", "words", "*", "more"], 2: ["Three"]}
