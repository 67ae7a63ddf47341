import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from overclaim.config.path_patterns import exclusion_test
from overclaim.read.discover import Target, discover

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs links, FIFOs or odd names")


@pytest.fixture(autouse=True)
def _in_empty_folder(tmp_path, monkeypatch):
    (tmp_path / "project").mkdir()
    monkeypatch.chdir(tmp_path / "project")


def write(*names, text=""):
    for name in names:
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8", newline="")


def found(*paths, exclude=(), root="."):
    return [target.path for target in discover(paths, exclusion_test(exclude, root)) if not target.unread]


def test_a_folder_gives_its_markdown_and_logs_in_order():
    write("z.md", "a/b.mdx", "a/a.MD", ".github/pr.md", "run.jsonl", "chat.json", "main.py", "notes.txt")
    assert found(".") == found() == [".github/pr.md", "a/a.MD", "a/b.mdx", "chat.json", "run.jsonl", "z.md"]


def test_paths_stay_as_given():
    write("docs/a.md")
    assert found("docs/") == ["docs/a.md"]
    assert found("./docs") == ["./docs/a.md"]
    assert found(os.path.abspath("docs")) == [Path("docs/a.md").absolute().as_posix()]


def test_each_file_comes_once_and_knows_if_it_was_named():
    write("docs/a.json", "docs/b.json")
    targets = discover([".", "docs", "./docs/b.json", "gone.txt", "-", "-"], exclusion_test([]))
    assert list(targets) == [
        Target("docs/a.json", False),
        Target("docs/b.json", True),
        Target("gone.txt", True),
        Target("-", True),
    ]


def test_other_peoples_folders_are_entered_only_when_named():
    write(".git/a.md", "node_modules/a.md", "env/pyvenv.cfg", "env/a.md", "conda/conda-meta/a.json")
    assert found(".") == []
    assert found("node_modules", "env") == ["node_modules/a.md", "env/a.md"]


def test_side_folders_are_passed_over_only_beside_their_log():
    write("s.jsonl", "s/subagents/a.jsonl", "s/tool-results/b.json", "docs/subagents/guide.md")
    assert found(".") == ["docs/subagents/guide.md", "s.jsonl"]


def test_ignore_files_count_from_the_repository_root(monkeypatch):
    write(".git/info/exclude", text="private.md\n")
    write(".gitignore", text="\ufeff*.json\r\n/docs/draft.md\r\n")
    write("docs/.gitignore", text="!kept.json\n")
    write("docs/private.md", "docs/draft.md", "docs/a.json", "docs/kept.json", "docs/a.md")
    write("../.gitignore", text="*.md\n")
    monkeypatch.chdir("docs")
    assert found(".") == ["a.md", "kept.json"]


def test_what_is_named_is_linted_though_ignored():
    write(".git/HEAD", "out/deep/a.md")
    write(".gitignore", text="*\n")
    assert found(".") == []
    assert found("out") == found("out/deep") == found("out/deep/a.md") == ["out/deep/a.md"]


def test_a_nested_repository_has_its_own_ignores():
    write(".git/HEAD", "inner/.git/HEAD", "inner/a.md", "b.md")
    write(".gitignore", text="*.md\n")
    assert found(".") == ["inner/a.md"]


def test_excludes_count_from_the_root_and_hold_for_named_files(monkeypatch):
    write("docs/old/a.md", "docs/a.md", "docs/b.md", "../outside/b.md")
    monkeypatch.chdir("docs")
    settings = {"exclude": ["/docs/old/", "!docs/old/a.md", "b.md"], "root": ".."}
    assert found(".", **settings) == found("a.md", "b.md", "old/a.md", "old", **settings) == ["a.md"]
    assert found("../../outside/b.md", **settings) == ["../../outside/b.md"]


def test_excluding_all_but_some_keeps_those():
    write("a.md", "docs/a.md")
    assert found(".", exclude=["/*", "!/docs"]) == ["docs/a.md"]


def test_a_pattern_of_many_stars_ends():
    write("a" * 60 + ".md")
    assert len(found(".", exclude=["*a" * 25 + "*[b]", "**/" * 40 + "b"])) == 1


@posix_only
def test_links_and_fifos_lead_nowhere_twice_or_outside():
    write("AGENTS.md", "notes.txt", "../outside/a.md", ".git/config")
    links = {"loop": ".", "self.md": "self.md", "gone.md": "x", "out": "../outside", "notes.md": "notes.txt"}
    links |= {"out.md": "../outside/a.md", "0.md": "AGENTS.md", "git.md": ".git/config"}
    for name, target in links.items():
        os.symlink(target, name)
    os.mkfifo("pipe.md")
    assert found(".") == ["AGENTS.md", "notes.md"]
    assert found("out") == ["out/a.md"]
    assert [target.path for target in discover(["."], exclusion_test([])) if target.unread] == ["out.md"]


@posix_only
def test_odd_names_are_kept():
    names = ["-.md", "a\nb.md", "back\\slash.md", "folder.md/a.md"]
    write(*names)
    assert found(".") == names
    assert found("", "a\0b", exclude=["x"]) == ["", "a\0b"]
    assert found("a\0b/c.md", exclude=["x"]) == ["a\0b/c.md"]


def test_a_folder_that_cannot_be_listed_is_an_error(monkeypatch):
    write("locked/a.md", "z.md")
    scandir = os.scandir

    def refusing(path):  # permissions would not stop root
        if path.endswith("locked"):
            raise PermissionError(13, "Permission denied")
        return scandir(path)

    with monkeypatch.context() as patch:
        patch.setattr(os, "scandir", refusing)
        targets = list(discover(["."], exclusion_test([])))
    assert targets == [
        Target("locked", False, "cannot list this folder: Permission denied"),
        Target("z.md", False),
    ]


def test_naming_a_file_imports_nothing_slow():
    code = "import sys; from overclaim.read.discover import *; from overclaim.config.path_patterns import *\n"
    code += "before = set(sys.modules)\n"
    code += "list(discover(['a.md'], exclusion_test(['b*']))); print(*set(sys.modules) - before)\n"
    code += "print(*{'pathspec', 'subprocess'} & before)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == []


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_random_ignore_files_hide_what_git_hides():
    subprocess.run(["git", "init", "-q"], check=True)
    folders = ["", "a/", "b/", "a/a/", "a/b/", "a/b/a/"]
    write(*(folder + name for folder in folders for name in ("a.md", "b.md", "[a].md", "#1 .md", "!.md")))
    globs = ["a", "b", "*", "**", "**", "*.md", "a.md", "?.md", "[ab].md", "[^a]*", "[!b]", "a*", "b.md  "]
    globs += ["\\[a\\].md", "\\#*", "\\!.md", "?[[:digit:]]\\ .md", "#1*", "a[", "[b-a]x"]
    choose = random.Random(1).choice
    command = ["git", "-c", "core.excludesFile=", "ls-files", "-z", "--others", "--exclude-standard", "*.md"]

    def pattern():
        body = "/".join(choose(globs) for _ in range(choose([1, 1, 2, 3])))
        return choose(["", "", "!"]) + choose(["", "", "/"]) + body + choose(["", "", "/"])

    for _ in range(150):
        files = {folder + ".gitignore": "\n".join(pattern() for _ in range(4)) for folder in ("", "a/")}
        for name, text in files.items():
            write(name, text=text)
        assert set(found(".")) == set(subprocess.check_output(command, text=True).split("\0")[:-1]), files
