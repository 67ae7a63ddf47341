import json
import os
import shutil
import subprocess

import pytest

from overclaim.__main__ import main

FILES = {
    "copilot": (".github/hooks/overclaim.json", ".copilot/hooks/overclaim.json"),
    "cursor": (".cursor/hooks.json", ".cursor/hooks.json"),
    "gemini": (".gemini/settings.json", ".gemini/settings.json"),
    "opencode": (".opencode/plugins/overclaim.js", ".config/opencode/plugins/overclaim.js"),
}


@pytest.fixture(autouse=True)
def _project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(shutil, "which", lambda name: f"/usr/bin/{name}")


@pytest.mark.parametrize("agent", FILES)
def test_it_can_be_repeated_and_leaves_nothing_behind(agent, tmp_path, capsys):
    assert (main(["install", agent]), main(["install", agent])) == (0, 0)
    assert "already" in capsys.readouterr().out
    assert '"overclaim hook' in (tmp_path / FILES[agent][0]).read_text()
    assert (main(["uninstall", agent]), list(tmp_path.iterdir())) == (0, [])


@pytest.mark.parametrize("agent", FILES)
def test_for_the_user(agent, home):
    main(["install", agent, "--user"])
    assert " -P -m overclaim hook" in (home / FILES[agent][1]).read_text()
    main(["uninstall", agent, "--user"])
    assert not (home / FILES[agent][1]).exists()


@pytest.mark.parametrize("agent", FILES)
def test_installing_again_renews_the_command(agent, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(shutil, "which", lambda name: None)
        main(["install", agent])
    main(["install", agent])
    assert " -P -m " not in (tmp_path / FILES[agent][0]).read_text()


def test_cursors_other_hooks_and_an_adapted_one_are_kept_byte_for_byte(tmp_path, capsys):
    hooks = {"stop": [{"command": "say done"}], "postToolUse": [{"command": "uvx overclaim hook"}], "x": []}
    file, original = tmp_path / ".cursor/hooks.json", json.dumps({"version": 1, "hooks": hooks}, indent=4)
    file.parent.mkdir()
    file.write_text(original)
    main(["install", "cursor"])
    installed = json.loads(file.read_text())["hooks"]
    assert (len(installed["stop"]), installed["postToolUse"]) == (2, hooks["postToolUse"])
    main(["uninstall", "cursor"])
    assert (file.read_text(), "uvx overclaim hook" in capsys.readouterr().err) == (original, True)


@pytest.mark.skipif(os.name == "nt", reason="needs sh")
def test_copilot_is_told_once_that_overclaim_is_missing(tmp_path):
    main(["install", "copilot"])
    hooks, printed = json.loads((tmp_path / FILES["copilot"][0]).read_text())["hooks"], {}
    for event, [handler] in hooks.items():
        done = subprocess.run(
            handler["command"], shell=True, env={"PATH": str(tmp_path)}, capture_output=True
        )
        assert done.returncode == 0
        printed[event] = done.stdout
    assert json.loads(printed.pop("sessionStart"))["type"] == "progress"
    assert printed == {"agentStop": b"", "preToolUse": b""}


def test_a_plugin_that_the_user_changed_is_kept(tmp_path, capsys):
    main(["install", "opencode"])
    file = tmp_path / FILES["opencode"][0]
    file.write_text(changed := file.read_text().replace("30_000", "60_000"))
    assert (main(["install", "opencode"]), main(["uninstall", "opencode"])) == (2, 0)
    assert (file.read_text(), capsys.readouterr().err.count("`install` did not write")) == (changed, 2)


def test_a_plugin_whose_line_ends_git_changed_is_still_ours(tmp_path):
    main(["install", "opencode"])
    file = tmp_path / FILES["opencode"][0]
    file.write_bytes(file.read_bytes().replace(b"\n", b"\r\n"))
    main(["uninstall", "opencode"])
    assert not file.exists()
