"""The examples in `rules/parts.yaml` hold."""

import pytest

from overclaim.config.bundled import bundled_data
from overclaim.detect.parts import hear
from overclaim.detect.vocabulary import telling_blocks
from overclaim.model.document import Passage
from overclaim.read.blocks import read_prose
from overclaim.text.sentences import masked, split_sentences

EXAMPLES = {
    text: things
    for section in bundled_data("rules/parts.yaml").values()
    for text, things in section["examples"].items()
}


def heard(text):
    blocks = read_prose(Passage(text, "markdown", None, "message")).blocks
    for block in (blocks[at] for at in sorted(telling_blocks(blocks))):
        for sentence in split_sentences(masked(block.text)):
            yield from ((block, each) for each in hear(block, sentence))


@pytest.mark.parametrize("text", EXAMPLES)
def test_what_is_heard(text):
    assert [each.thing + "?" * ("loose" in each.groups) for _, each in heard(text)] == EXAMPLES[text]


@pytest.mark.parametrize("text", EXAMPLES)
def test_a_claim_and_its_groups_lie_in_its_block(text):
    spans = [(block, span) for block, each in heard(text) for span in (each.span, *each.groups.values())]
    assert [span for block, span in spans if not 0 <= span.start < span.end <= len(block.text)] == []


def test_a_cell_takes_its_command_from_its_row():
    [(_, claim)] = heard("| Command | Result |\n|---|---|\n| `npm run lint` | clean |")
    assert (claim.thing, claim.facts["command"]) == ("lint", "npm run lint")
