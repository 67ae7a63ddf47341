import pytest

from overclaim.engine.pipeline import check_text
from overclaim.model.settings import Settings


@pytest.fixture
def report(tmp_path, monkeypatch):
    """Saves a report and gives its name."""
    monkeypatch.chdir(tmp_path)

    def save(content, name="junit.xml"):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    return save


@pytest.fixture
def findings():
    def lint(text, *junit, input="pr", **settings):
        return list(check_text(text, input, Settings(no_repo=True, junit=junit, **settings)).findings)

    return lint
