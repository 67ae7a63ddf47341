import pytest


@pytest.mark.parametrize(
    "directive",
    [
        '--8<-- "next.md"',
        "--8<--\nother.md\nnext.md\n--8<--",
        '{% include-markdown "../parts/next.md" %}',
        "{{#include ../parts/next.md}}",
        "<!--@include: ../parts/next.md-->",
        "```{include} ../parts/next.md\n```",
        '--8<-- "outer.md"',
    ],
)
def test_a_snippets_links_count_from_the_page_that_includes_it(shop, broken, directive):
    text = "Go on to [the set-up](setup.md) or [scaling](scaling.md)."
    assert len(broken(text, "parts/next.md")) == 2
    shop.write({"docs/start.md": directive, "parts/outer.md": '--8<-- "next.md"'})
    [finding] = broken(text, "parts/next.md")
    assert "`docs/scaling.md`" in finding.message
