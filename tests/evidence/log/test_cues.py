"""Every phrasing has examples, and they hold."""

from pathlib import Path

import pytest

from overclaim.config.yaml_files import load_yaml
from overclaim.evidence.log import cues

ENTRIES = {
    (file.stem, name): entry
    for file in Path(cues.__file__).parent.glob("*.yaml")
    for name, entry in load_yaml(str(file)).items()
}


@pytest.mark.parametrize(("file", "name"), ENTRIES)
def test_its_examples_hold(file, name):
    entry, holds = ENTRIES[file, name], cues.cue(name, file)
    assert entry["match"]
    assert entry["miss"]
    assert [text for text in entry["match"] if not holds(text)] == []
    assert [text for text in entry["miss"] if holds(text)] == []
