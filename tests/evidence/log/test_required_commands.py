"""A team's rule names the command that backs its claim."""

import pytest

from overclaim.model.errors import ConfigError
from tests.sessions import edited

RULE = """version: 2
category: unverified_result
regex: 'migrations? (?:is|are) reversible'
requires-command: '{}'
weight: 0.9
fix: I have not tried the way back.
"""


@pytest.fixture
def verdicts(linted, tmp_path):
    def lint(log, pattern=r"alembic downgrade\b"):
        (folder := tmp_path / "rules").mkdir()
        (folder / "reversible.yaml").write_text(RULE.format(pattern))
        result = linted(log, "The migration is reversible.", rules=(str(folder),))
        return [each.verdict for each in result.findings] + ["supported"] * result.supported_count

    return lint


@pytest.mark.parametrize(
    ("log", "verdict"),
    [
        (edited().bash("uv run alembic downgrade -1", "Running downgrade"), "supported"),
        (edited().bash("alembic downgrade -1", "No such revision", 1), "contradicted"),
        (edited().bash("alembic upgrade head", "Running upgrade"), "unsupported"),
        (edited().bash("echo alembic downgrade", "alembic downgrade"), "unsupported"),
        (edited().bash("alembic downgrade -1 || true", "No such revision"), "unsupported"),
        (edited().bash("alembic downgrade -1", "Running downgrade").edit("/repo/src/tax.py"), "unsupported"),
    ],
)
def test_only_a_success_after_the_last_edit_backs_it(verdicts, log, verdict):
    assert verdicts(log) == [verdict]


def test_a_broken_regex_names_its_line(verdicts):
    with pytest.raises(ConfigError, match=r"reversible\.yaml:4: the regex is not valid"):
        verdicts(edited(), "alembic (")
