import pytest

from overclaim.engine.pipeline import check_paths
from overclaim.model.settings import Settings


@pytest.fixture
def linted(tmp_path):
    """The result of a transcript that ends with this message. Unless asked, only its claims are judged."""

    def lint(log, message=None, last_turn=True, ignore=("unmentioned-failure",), **settings):
        path = (log.say(message) if message else log).save(tmp_path / "run.jsonl")
        [result] = check_paths(
            [path], Settings(no_repo=True, last_turn=last_turn, jobs=1, ignore=ignore, **settings)
        )
        assert not result.errors
        return result

    return lint


@pytest.fixture
def findings(linted):
    """Notes included."""
    return lambda *arguments, **options: list(linted(*arguments, **options).findings)


@pytest.fixture
def judged(findings):
    """The severity and rewrite of the one finding, or None. The rewrite must pass in its turn."""

    def lint(log, message):
        records = list(log.records)
        found = findings(log, message)
        if not found:
            return None
        [finding] = found
        log.records = records
        rewritten = message.replace(finding.sentence.text, finding.rewrite.text)
        assert findings(log, rewritten) == [], rewritten
        return finding.severity, finding.rewrite.text

    return lint
