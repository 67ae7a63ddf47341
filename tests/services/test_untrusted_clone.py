"""Nothing that comes with a clone, or with an archive that holds `.git`, makes git start a program."""

import json
import os
import sys

import pytest

from tests.clones import PLAIN, Repository

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the planted programs are shell scripts")

CLAIM = "I added the handler in `src/missing_handler.py`.\n"
ABSENT = "1" * 40


@pytest.fixture
def program(tmp_path):
    """It leaves the file `ran` beside itself."""
    script = tmp_path / "program"
    script.write_text(f"#!/bin/sh\ntouch '{tmp_path}/ran'\nexit 1\n")
    script.chmod(0o755)
    return script


def has_run(program):
    return program.with_name("ran").exists()


@pytest.fixture
def clone(tmp_path):
    clone = Repository(tmp_path / "clone")
    clone.commit("Start", {"NOTES.md": PLAIN, "src/a.py": "a = 1\n", ".gitattributes": "* diff=x filter=x\n"})
    clone.commit("Go on", {"src/a.py": "a = 2\n"})
    clone.write({"NOTES.md": CLAIM, "src/a.py": "a = 3\n"})
    return clone


def lint_in_every_way(overclaim, folder):
    """What each of them printed."""
    payload = json.dumps({"hook_event_name": "Stop", "cwd": str(folder), "last_assistant_message": CLAIM})
    return [
        overclaim("check", cwd=folder).stdout,
        overclaim("check", "--changed-since", "HEAD~", cwd=folder).stdout,
        overclaim("check", "--input", "pr", "--base", "HEAD~", "-", stdin=CLAIM, cwd=folder).stdout,
        overclaim("hook", stdin=payload, cwd=folder).stdout,
    ]


@pytest.mark.parametrize("config", [".overclaim.yaml", "sub/.overclaim.yaml"])
def test_a_git_folder_that_was_committed_as_ordinary_files(overclaim, clone, program, tmp_path, config):
    index = Repository(tmp_path / "index")
    index.git("update-index", "--add", "--info-only", "--cacheinfo", f"100644,{ABSENT},.gitignore")
    index.git("update-index", "--skip-worktree", ".gitignore")
    own = "[core]\nrepositoryformatversion=1\nbare=false\nworktree=.\n[extensions]\npartialClone=origin\n"
    files = {
        "sub/HEAD": "ref: refs/heads/main\n",
        "sub/config": f'{own}[remote "origin"]\nurl=.\npromisor=true\nuploadpack={program}\n',
        "sub/index": (index.folder / ".git/index").read_bytes(),
        "sub/NOTES.md": CLAIM,
        config: f"repo: {os.path.relpath('sub', os.path.dirname(config) or '.')}\n",
    }
    clone.commit("Plant", files | dict.fromkeys(["sub/objects/.keep", "sub/refs/.keep", "sub/src/a.py"], ""))
    for folder in (clone.folder, clone.folder / "sub"):
        assert "missing_handler" in lint_in_every_way(overclaim, folder)[0]
    assert not has_run(program)


@pytest.mark.parametrize(
    "key",
    [
        "core.fsmonitor",
        "core.pager",
        "diff.external",
        "diff.x.command",
        "diff.x.textconv",
        "filter.x.clean",
        "filter.x.process",
        "hook.x.command",
    ],
)
def test_a_program_in_the_config(overclaim, clone, program, key):
    for name, value in {
        key: program,
        "filter.x.required": "true",
        "hook.x.event": "post-index-change",
    }.items():
        clone.git("config", name, value)
    os.utime(clone.folder / ".gitattributes", (1, 1))
    assert all("missing_handler" in said for said in lint_in_every_way(overclaim, clone.folder)[:3])
    assert not has_run(program)


def test_a_filter_that_cannot_be_turned_off_is_refused(overclaim, clone, program):
    clone.write({".gitattributes": "* filter=a=b\n"})
    clone.git("config", "filter.a=b.clean", program)
    done = overclaim("check", "--changed-since", "HEAD~", cwd=clone.folder)
    assert (done.returncode, "filter.a=b" in done.stderr, has_run(program)) == (2, True, False)


def test_a_hook(overclaim, clone, program):
    (clone.folder / ".git/hooks").mkdir(exist_ok=True)
    (clone.folder / ".git/hooks/post-index-change").symlink_to(program)
    os.utime(clone.folder / ".gitattributes", (1, 1))  # so that `git diff` renews the index
    lint_in_every_way(overclaim, clone.folder)
    assert not has_run(program)


def test_a_signature_checker(overclaim, clone, program):
    header, _, message = clone.git("cat-file", "commit", "HEAD").partition("\n\n")
    signed = f"{header}\ngpgsig -----BEGIN PGP SIGNATURE-----\n -----END PGP SIGNATURE-----\n\n{message}\n"
    clone.git("update-ref", "HEAD", clone.git("hash-object", "-w", "-t", "commit", "--stdin", stdin=signed))
    clone.git("config", "log.showSignature", "true")
    clone.git("config", "gpg.program", program)
    lint_in_every_way(overclaim, clone.folder)
    assert not has_run(program)


def test_a_submodules_own_config(overclaim, clone, program):
    inner = Repository(clone.folder / "inner")
    inner.commit("Start", {".gitattributes": "* filter=y diff=y\n", "b.py": "b = 1\n"})
    clone.git("add", "inner")
    inner.commit("Go on", {"b.py": "b = 2\n"})
    os.utime(inner.folder / "b.py", (1, 1))
    inner.git("config", "filter.y.clean", program)
    inner.git("config", "diff.y.command", program)
    clone.git("config", "diff.submodule", "diff")
    lint_in_every_way(overclaim, clone.folder)
    assert not has_run(program)


def test_a_partial_clone_fetches_nothing_and_says_so(overclaim, clone, program, tmp_path):
    clone.commit("Claim")
    clone.git("config", "uploadpack.allowFilter", "true")
    clone.git("clone", "--filter=blob:none", clone.folder.as_uri(), tmp_path / "partial")
    clone.git("-C", tmp_path / "partial", "config", "remote.origin.uploadpack", program)
    done = overclaim("check", "--changed-since", "HEAD~", cwd=tmp_path / "partial")
    assert (done.returncode, has_run(program)) == (2, False)
    assert "git diff --stat" in done.stderr


def test_a_program_named_git_in_the_working_directory(overclaim, clone, program, monkeypatch):
    (clone.folder / "git").symlink_to(program)
    monkeypatch.setenv("PATH", os.pathsep + os.environ["PATH"])
    assert "missing_handler" in overclaim("check", cwd=clone.folder).stdout
    assert not has_run(program)
