"""Runs `overclaim fix` in this process, in an empty folder."""

import io
import json
from pathlib import Path
from types import SimpleNamespace

import pytest

from overclaim.__main__ import main

# Their wording stays put when the bundled rules are reworded.
RULES = {
    "hunch": (r"\bI reckon (?P<claim>.+)", "{# safe #}{{ before }}I have not verified that {{ claim }}."),
    "quick": (r"\bmuch quicker\b", "{{ before }}[how much] quicker on [which input]{{ after }}"),
    "lore": (
        r"\bLore says (?P<claim>.+)",
        "{# safe #}I have not checked that {{ claim }}.{% if blanks %} To check: [a step].{% endif %}",
    ),
}


@pytest.fixture
def command(tmp_path, monkeypatch, capsysbinary):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, stdin=b""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin), encoding="utf-8"))
        code = main(list(arguments))
        output, errors = capsysbinary.readouterr()
        return SimpleNamespace(code=code, output=output, errors=errors.decode())

    return run


@pytest.fixture
def rule(tmp_path, monkeypatch):
    """Adds a rule to the project's own, which are the only ones selected."""
    folder = tmp_path / "own-rules"
    folder.mkdir()

    def add(name, regex, fix):
        fields = {"regex": regex, "category": "speculation_language", "weight": 0.9, "fix": fix}
        (folder / f"{name}.yaml").write_text(json.dumps(fields))
        names = ["unused-ignore", *(file.stem for file in folder.iterdir())]
        (tmp_path / ".overclaim.yaml").write_text(json.dumps({"rules": ["own-rules"], "select": names}))

    for name, (regex, fix) in RULES.items():
        add(name, regex, fix)
    return add


@pytest.fixture
def fixed(command, rule):
    """A text after `fix --yes`, or after the dialogue if answers are given."""

    def run(text, *answers, name="notes.md"):
        Path(name).write_bytes(text.encode())
        typed = "".join(answer + "\n" for answer in answers).encode()
        done = command("fix", name, *([] if answers else ["--yes"]), stdin=typed)
        assert done.code in (0, 1), done.errors
        return Path(name).read_bytes().decode()

    return run
