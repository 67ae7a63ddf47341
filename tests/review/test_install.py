"""`overclaim install AGENT --review`."""

import json

import pytest

from overclaim.config.cascade import load_settings


@pytest.fixture
def config(home):
    path = home / ".config/overclaim/config.yaml"
    path.parent.mkdir(parents=True)
    return path


def stop_handlers(home):
    groups = json.loads((home / ".claude/settings.json").read_text())["hooks"]["Stop"]
    return [handler for group in groups for handler in group["hooks"]]


@pytest.mark.parametrize(("agent", "provider"), [("claude-code", "claude-cli"), ("codex", "codex-cli")])
def test_it_is_turned_on_for_this_user_alone_with_the_agents_own_client(overclaim, tmp_path, agent, provider):
    done = overclaim("install", agent, "--review")
    settings = load_settings(tmp_path)
    assert (done.returncode, settings.review.enabled, settings.llm.provider) == (0, True, provider)
    assert "counts against its plan" in done.stdout
    [shared] = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert "--review" not in shared.read_text()


def test_an_agent_with_no_client_to_ask_is_told_what_is_missing(overclaim, tmp_path):
    assert "Set `llm.provider`" in overclaim("install", "gemini", "--review").stdout
    assert load_settings(tmp_path).llm.provider == "auto"


@pytest.mark.parametrize(
    "text",
    [
        "# mine\n",
        "# mine\nfail-on: 'error'",
        "# mine\nreview:\n  enabled: false\n  budget: 20\n",
        "# mine\nreview.enabled: false\nllm:\n",
        "\ufeff# mine\r\n{review: {budget: 20}}\r\n",
    ],
)
def test_the_users_file_keeps_what_it_held(overclaim, config, tmp_path, text):
    config.write_bytes(text.encode())
    before = load_settings(tmp_path)
    assert overclaim("install", "claude-code", "--review").returncode == 0
    after = load_settings(tmp_path)
    assert (after.review, after.fail_on) == (before.review._replace(enabled=True), before.fail_on)
    assert (after.llm.provider, "# mine" in config.read_text()) == ("claude-cli", True)


def test_an_llm_that_the_user_chose_stays(overclaim, config, tmp_path):
    config.write_text("llm:\n  model: my-model\n")
    assert "the LLM that the file names" in overclaim("install", "codex", "--review").stdout
    assert load_settings(tmp_path).llm.provider == "auto"


def test_a_broken_file_stops_it_before_anything_is_written(overclaim, config, tmp_path):
    config.write_text("review: [")
    done = overclaim("install", "claude-code", "--review")
    assert (done.returncode, config.read_text(), list(tmp_path.iterdir())) == (2, "review: [", [])
    assert "config.yaml" in done.stderr


def test_the_background_entry_is_added_once_and_removed_again(overclaim, home, tmp_path):
    for _ in range(2):
        assert overclaim("install", "claude-code", "--review", "--background").returncode == 0
    usual, background = stop_handlers(home)
    assert ("asyncRewake" in usual, background["asyncRewake"]) == (False, True)
    assert background["command"].endswith(" hook --background")
    assert load_settings(tmp_path).review.background

    overclaim("install", "claude-code", "--review", "--user")
    assert (stop_handlers(home), load_settings(tmp_path).review.background) == ([usual], False)

    overclaim("install", "claude-code", "--review", "--background")
    done = overclaim("uninstall", "claude-code", "--review", "--user")
    review = load_settings(tmp_path).review
    assert (done.stderr, review.enabled, review.background) == ("", False, False)
    assert not (home / ".claude/settings.json").exists()


@pytest.mark.parametrize("arguments", [["codex", "--review"], ["claude-code"]])
def test_background_needs_the_review_and_an_agent_that_can_be_woken(overclaim, home, arguments):
    done = overclaim("install", *arguments, "--background")
    assert (done.returncode, list(home.iterdir())) == (2, [])


def test_removing_the_hook_alone_tells_that_the_review_is_still_on(overclaim):
    overclaim("install", "codex", "--review")
    assert "`overclaim uninstall codex --review` turns it off" in overclaim("uninstall", "codex").stdout
