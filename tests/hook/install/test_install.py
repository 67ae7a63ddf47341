import json
import os
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

from overclaim import __version__
from overclaim.__main__ import main
from overclaim.hook.agents import AGENTS
from overclaim.hook.install.command import hook_command
from overclaim.hook.install.grouped_hooks import with_hook

ROOT = Path(__file__).parents[3]
OWN = {
    "permissions": {"allow": ["Bash(make:*)"]},
    "hooks": {"Stop": [{"hooks": [{"type": "command", "command": "say 'fertig – überall'"}]}], "Other": []},
    "model": "m",
}


@pytest.fixture
def file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(shutil, "which", lambda name: f"/usr/bin/{name}")
    for variable in ("CLAUDE_CONFIG_DIR", "CODEX_HOME"):
        monkeypatch.delenv(variable, raising=False)
    (tmp_path / ".git").mkdir()
    (tmp_path / ".git/HEAD").touch()
    return tmp_path / ".claude/settings.json"


def write(file, content):
    file.parent.mkdir(exist_ok=True)
    file.write_bytes(content.encode() if isinstance(content, str) else content)


def test_a_new_file_at_the_top_of_the_repository(file, tmp_path, monkeypatch):
    (tmp_path / "src").mkdir()
    monkeypatch.chdir("src")
    assert main(["install", "claude-code"]) == 0
    hooks = json.loads(file.read_text())["hooks"]
    handler = {"type": "command", "command": "overclaim hook; exit 0", "timeout": 30}
    assert list(hooks) == ["Stop", "SubagentStop", "PreToolUse", "SessionStart"]
    assert hooks["Stop"] == [{"hooks": [handler]}]
    assert hooks["PreToolUse"] == [
        {"matcher": "^(Bash|PowerShell|mcp__.*([Rr]equest|_pr))$", "hooks": [handler]}
    ]

    assert main(["uninstall", "claude-code"]) == 0
    assert not file.parent.exists()


@pytest.mark.parametrize(
    "original",
    [
        json.dumps(OWN, indent=2, ensure_ascii=False) + "\n",
        json.dumps(OWN, indent=4),
        json.dumps(OWN, separators=(",", ":")),
        "{\n" + ",\n".join(f'  "{key}": {json.dumps(value)}' for key, value in OWN.items()) + "\n}\n\n",
        "\ufeff" + json.dumps(OWN, indent="\t", ensure_ascii=False).replace("\n", "\r\n") + "\r\n",
    ],
)
def test_it_merges_can_be_repeated_and_is_undone_byte_for_byte(file, original, capsys):
    write(file, original)
    main(["install", "claude-code"])
    once = file.read_bytes()
    main(["install", "claude-code"])
    assert file.read_bytes() == once
    assert "already" in capsys.readouterr().out
    assert json.loads(once)["hooks"]["Stop"][0] == OWN["hooks"]["Stop"][0]
    assert len(json.loads(once)["hooks"]["Stop"]) == 2

    main(["uninstall", "claude-code"])
    assert file.read_bytes() == original.encode()


@pytest.mark.parametrize(
    "command",
    ["uvx overclaim hook", "npm run lint; overclaim hook", "lint&&/env/python -P -m overclaim hook"],
)
def test_a_handler_that_the_user_wrote_is_kept(file, command, capsys):
    own = {"hooks": {"Stop": [{"hooks": [{"command": command}, {"command": "not-overclaim hook"}]}]}}
    write(file, json.dumps(own))
    main(["install", "claude-code"])
    assert json.loads(file.read_text())["hooks"]["Stop"] == own["hooks"]["Stop"]
    main(["uninstall", "claude-code"])
    assert json.loads(file.read_text()) == own
    assert f"still has `{command}`" in capsys.readouterr().err


@pytest.mark.parametrize(
    "command", ["overclaim hook", shlex.quote("/home/o'neil/my env/python") + " -P -m overclaim hook"]
)
def test_a_handler_of_the_first_release_is_removed(file, command):
    write(file, json.dumps({"hooks": {"Stop": [{"hooks": [{"type": "command", "command": command}]}]}}))
    main(["uninstall", "claude-code"])
    assert not file.exists()


@pytest.mark.skipif(os.name == "nt", reason="needs links")
@pytest.mark.parametrize("command", ["install", "uninstall"])
@pytest.mark.parametrize(("link", "target"), [(".claude", "."), (".claude/settings.json", "settings.json")])
def test_a_link_out_of_the_project_is_not_followed(file, tmp_path, home, capsys, command, link, target):
    content = '{"hooks": {"Stop": [{"hooks": [{"command": "overclaim hook"}]}]}}'
    write(home / "settings.json", content)
    (tmp_path / link).parent.mkdir(exist_ok=True)
    (tmp_path / link).symlink_to(home / target)
    assert main([command, "claude-code"]) == 2
    assert "outside the project" in capsys.readouterr().err
    assert (home / "settings.json").read_text() == content


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('{\n// mine\n"a": 1}', "settings.json:2: not valid JSON"),
        ("[]", "not a JSON object"),
        ('{"hooks": []}', "`hooks` is not an object"),
        ('{"hooks": {"Stop": {}}}', "`hooks.Stop` is not a list"),
        ('{"a": 1, "a": 2}', "`a` occurs twice"),
        ('{"a": 1e999}', "not a number"),
        ("{}".encode("utf-16"), "not UTF-8"),
    ],
)
def test_a_file_that_cannot_be_kept_whole_is_refused(file, content, cause, capsys):
    write(file, content)
    before = file.read_bytes()
    assert main(["install", "claude-code"]) == 2
    assert cause in capsys.readouterr().err
    assert file.read_bytes() == before


@pytest.mark.skipif(os.name == "nt", reason="needs links and modes")
def test_a_linked_file_stays_linked_and_private(file, tmp_path):
    real = tmp_path / "dotfile.json"
    real.write_text('{"env": {}}')
    real.chmod(0o600)
    file.parent.mkdir()
    file.symlink_to(real)
    main(["install", "claude-code"])
    assert (file.is_symlink(), real.stat().st_mode & 0o777) == (True, 0o600)
    assert "overclaim hook" in real.read_text()


def test_codex_for_the_user(file, home, capsys):
    main(["install", "codex", "--user"])
    assert "Stop" in json.loads((home / ".codex/hooks.json").read_text())["hooks"]
    assert "/hooks" in capsys.readouterr().out


def test_a_moved_config_folder_is_followed(file, tmp_path, monkeypatch):
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(tmp_path / "moved"))
    main(["install", "claude-code", "--user"])
    assert (tmp_path / "moved/settings.json").exists()


def test_the_users_own_folder_outlives_the_file(file, tmp_path, monkeypatch):
    (tmp_path / "mine").mkdir()
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(tmp_path / "mine"))
    main(["install", "claude-code", "--user"])
    main(["uninstall", "claude-code", "--user"])
    assert list((tmp_path / "mine").iterdir()) == []


def test_uninstalling_what_is_not_there_writes_nothing(file, capsys):
    assert main(["uninstall", "claude-code"]) == 0
    assert ("is not in" in capsys.readouterr().out, file.parent.exists()) == (True, False)


def test_the_users_command_ignores_modules_of_the_project(tmp_path):
    (tmp_path / "json.py").write_text("raise SystemExit(2)")
    command = shlex.split(hook_command(is_shared=False))
    done = subprocess.run(
        command, input=b'{"hook_event_name": "PreCompact"}', capture_output=True, cwd=tmp_path
    )
    assert (done.returncode, done.stdout.strip()) == (0, b"{}")


def test_the_plugin_matches_the_installer():
    hooks = json.loads((ROOT / "plugin/hooks/hooks.json").read_text())
    assert hooks == with_hook({}, AGENTS["claude-code"].installation().form, "overclaim hook")
    assert json.loads((ROOT / "plugin/.claude-plugin/plugin.json").read_text())["version"] == __version__


def test_installing_again_renews_the_command_and_keeps_the_rest(file):
    stale = {"command": "'/old env/bin/python' -P -m overclaim hook", "timeout": 99}
    adapted = {"command": "OVERCLAIM_HOOK_MODE=warn /env/bin/python -P -m overclaim hook"}
    write(file, json.dumps({"hooks": {"Stop": [{"hooks": [stale]}], "SubagentStop": [{"hooks": [adapted]}]}}))
    main(["install", "claude-code"])
    hooks = json.loads(file.read_text())["hooks"]
    assert hooks["Stop"] == [{"hooks": [{"command": "overclaim hook; exit 0", "timeout": 99}]}]
    assert hooks["SubagentStop"] == [{"hooks": [adapted]}]


@pytest.mark.parametrize("is_virtual", [True, False])
def test_each_install_warns_of_a_virtual_environment(file, tmp_path, monkeypatch, capsys, is_virtual):
    monkeypatch.setattr(shutil, "which", lambda name: str(tmp_path / "env/bin" / name))
    if is_virtual:
        write(tmp_path / "env/pyvenv.cfg", "")
    for _ in range(2):
        main(["install", "claude-code"])
        assert ("virtual environment" in capsys.readouterr().err) == is_virtual


@pytest.mark.parametrize(("matcher", "is_renewed"), [("Bash|PowerShell", True), ("Bash", False)])
def test_a_matcher_is_renewed_unless_the_user_chose_it(file, matcher, is_renewed):
    group = {"matcher": matcher, "hooks": [{"type": "command", "command": "overclaim hook; exit 0"}]}
    write(file, json.dumps({"hooks": {"PreToolUse": [group]}}))
    assert main(["install", "claude-code"]) == 0
    [group] = json.loads(file.read_text())["hooks"]["PreToolUse"]
    assert ("mcp__" in group["matcher"]) == is_renewed
