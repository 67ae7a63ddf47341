"""A missing or broken model leaves claims unchecked, and `overclaim model download` says what failed."""

import json
from hashlib import sha1

import pytest

from overclaim.verify.judge import entailment, model_files
from overclaim.verify.records import Unchecked
from tests.servers import Reply

CLAIM = "Quill 2 was released in May 2020."


@pytest.fixture
def extra():
    for name in ("huggingface_hub", "numpy", "safetensors", "tokenizers"):
        pytest.importorskip(name)


@pytest.fixture
def hub(serve, tmp_path, extra):
    """Has one model. Gives the variables that point the Hugging Face client at it, and its requests."""

    def answer(request):
        name = request.path.removeprefix("/acme/tiny/resolve/main/")
        if name not in model_files.FILES:
            return Reply(b"", 404, {"X-Error-Code": "RepoNotFound"})
        return Reply(b"{}", headers={"ETag": sha1(name.encode()).hexdigest(), "X-Repo-Commit": "a" * 40})

    server = serve(answer)
    server.RequestHandlerClass = type("Hub", (server.RequestHandlerClass,), {"do_HEAD": _head})
    cache = {"HF_HOME": str(tmp_path / "hf"), "HF_HUB_CACHE": str(tmp_path / "hf" / "hub")}
    return {"HF_ENDPOINT": server.url, "HF_HUB_OFFLINE": "0", **cache}, server.requests


def _head(handler):
    handler.close_connection = True  # the body that follows is then never read
    handler.do_GET()


def test_a_missing_extra_names_itself(monkeypatch):
    monkeypatch.setattr(model_files, "find_spec", lambda name: None)
    with pytest.raises(Unchecked, match=r"\.\[nli\]"):
        entailment.load_model(model_files.DEFAULT_MODEL)


def test_a_check_downloads_nothing_and_passes_without_the_model(overclaim, hub, tmp_path):
    env, requests = hub
    (tmp_path / "facts.md").write_text("Quill 2 was released in June 2021.\n")
    options = ["--verify-judge", "nli", "--verify-docs", ".", "--verify-budget", "60"]
    done = overclaim("verify", *options, "--format", "json", CLAIM, env=env)
    [claim] = json.loads(done.stdout)["claims"]
    assert (done.returncode, claim["verdict"], requests) == (0, "unchecked", [])
    assert "overclaim model download" in claim["reason"]


def test_download_fetches_the_three_files_and_prints_their_folder(overclaim, hub, tmp_path):
    done = overclaim("model", "download", env={**hub[0], "OVERCLAIM_VERIFY_MODEL": "acme/tiny"})
    assert done.returncode == 0, done.stderr
    assert {path.name for path in (tmp_path / done.stdout.strip()).iterdir()} == set(model_files.FILES)


def test_a_failed_download_names_the_model(overclaim, hub):
    done = overclaim("model", "download", env={**hub[0], "OVERCLAIM_VERIFY_MODEL": "acme/absent"})
    assert done.returncode == 2
    assert "could not download config.json of acme/absent" in done.stderr


@pytest.mark.parametrize(
    ("config", "reason"),
    [(None, "has no config.json"), ("{", "cannot be used"), ('{"model_type": "bert"}', "not a DeBERTa-v3")],
)
def test_a_folder_that_holds_no_usable_model_says_why(extra, tmp_path, config, reason):
    for name in model_files.FILES if config else ():
        (tmp_path / name).write_text(config)
    with pytest.raises(Unchecked, match=reason):
        entailment.load_model(str(tmp_path))
