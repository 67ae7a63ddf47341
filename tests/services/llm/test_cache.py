import os

import pytest

from overclaim.model.settings import LlmSettings, Settings
from overclaim.services.http.client import Client
from overclaim.services.http.deadline import Deadline, Unavailable
from overclaim.services.llm import Llm, question_for
from overclaim.services.llm.shapes import TEXT, record
from tests import servers
from tests.servers import KEY


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setenv("OVERCLAIM_CACHE_DIR", str(tmp_path))
    return tmp_path / "answers"


@pytest.fixture
def server(serve):
    return serve(servers.openai(lambda data: "Sorry." if data["text"] == "garbage" else data))


@pytest.fixture
def ask(server, folder):
    def ask(text="a", model="small", method=Llm.answer, **fields):
        settings = Settings(llm=LlmSettings(url=f"{server.url}/v1", model=model, key=KEY), **fields)
        question = question_for("rewrite", {"text": text}, record(text=TEXT), settings.templates)
        with Client(Deadline(60)) as client:
            return method(Llm(settings, client), question)

    return ask


def test_the_same_question_is_sent_once(ask, server):
    assert ask(method=Llm.cached_answer) is None
    assert ask() == ask() == ask(method=Llm.cached_answer) == {"text": "a"}
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    "change", [{"text": "b"}, {"model": "large"}, {"templates": {"prompts/rewrite": "Be brief."}}]
)
def test_another_text_model_or_prompt_is_another_question(ask, server, change):
    ask(), ask(**change)
    assert len(server.requests) == 2


def test_no_cache_neither_writes_nor_reads(ask, server, folder):
    ask(no_cache=True)
    assert not folder.exists()
    ask(), ask(no_cache=True)
    assert len(server.requests) == 3


def test_garbage_is_not_kept(ask, folder):
    with pytest.raises(Unavailable):
        ask("garbage")
    assert not folder.exists()


@pytest.mark.parametrize(
    "spoil", [lambda entry: os.utime(entry, (0, 0)), lambda entry: entry.write_text("{")]
)
def test_an_old_or_damaged_answer_is_asked_for_again(ask, server, folder, spoil):
    ask()
    spoil(*folder.iterdir())
    assert (ask(), len(server.requests)) == ({"text": "a"}, 2)


@pytest.mark.skipif(os.name == "nt", reason="Windows has access lists")
def test_the_answers_are_private_and_hold_no_key(ask, folder):
    ask()
    [entry] = folder.iterdir()
    assert (folder.stat().st_mode & 0o777, entry.stat().st_mode & 0o777) == (0o700, 0o600)
    assert KEY not in entry.read_text()
