import os
import shutil

import pytest

from overclaim.evidence.repo.tree import Tree
from overclaim.services import git

needs_links = pytest.mark.skipif(os.name == "nt", reason="links need a privilege on Windows")


@pytest.fixture
def outside(tmp_path):
    (tmp_path / "outside").mkdir()
    (tmp_path / "outside/private.py").write_text("KEY = 1\n")
    return tmp_path / "outside"


@pytest.fixture
def git_commands(monkeypatch):
    commands, run = [], git.run

    def recorded(root, *arguments, **options):
        commands.append(arguments[0])
        return run(root, *arguments, **options)

    monkeypatch.setattr(git, "run", recorded)
    return commands


def test_nothing_is_said_or_read_outside_the_tree(shop, outside, broken):
    tree = Tree(str(shop.folder))
    for path in ("../outside/private.py", "src/../../outside/private.py", f"{outside.as_posix()}/private.py"):
        assert tree.content(path) is None
        assert broken(f"It is set at `{path}:90`. See [it]({path}) and [this]({path}.md).") == []


@needs_links
def test_a_link_that_leaves_the_tree_is_not_followed(shop, outside, broken):
    (shop.folder / "src/shared").symlink_to(outside)
    (shop.folder / "src/keys.py").symlink_to(outside / "private.py")
    tree = Tree(str(shop.folder))
    assert [tree.content("src/keys.py"), tree.content("src/shared/private.py")] == [None, None]
    assert broken("See `src/keys.py:90`, `src/shared/private.py:90` and `src/shared/other.py`.") == []


@needs_links
def test_a_link_inside_the_tree_is_followed(shop, broken):
    (shop.folder / "lib").symlink_to("src")
    assert [each.evidence for each in broken("See `lib/cart.py:5` and `lib/cart.py:6`.")] == [
        "`lib/cart.py:6`"
    ]


@needs_links
def test_a_loop_of_links_ends(shop, broken):
    (shop.folder / "src/loop").symlink_to("loop")
    assert broken("See `src/loop/cart.py`.") == []


@needs_links
def test_a_linked_document_counts_from_where_it_was_written(shop, broken):
    shop.write({"docs/index.md": ""})
    (shop.folder / "README.md").symlink_to("docs/index.md")
    assert broken("See the [guide](setup.md).") == []


@needs_links
def test_a_pipe_is_never_opened(shop):
    os.mkfifo(shop.folder / "src/pipe.py")
    assert Tree(str(shop.folder)).content("src/pipe.py") is None


def test_a_submodule_that_is_not_checked_out_may_hold_anything(shop, broken):
    (shop.folder / "src/engine").mkdir()
    assert broken("See `src/engine/core.py` and its [guide](src/engine/GUIDE.md).") == []


def test_a_file_that_a_sparse_checkout_leaves_out_is_there(shop, broken):
    shop.git("sparse-checkout", "set", "tests")
    assert broken("See the [guide](docs/setup.md) and `src/cart.py:4`.") == []


def test_references_that_resolve_never_list_the_tree(broken, git_commands):
    assert broken("See `src/cart.py:4` and the [guide](docs/setup.md). Run `make test`.") == []
    assert git_commands == []


def test_the_tree_is_listed_once(broken, git_commands):
    assert len(broken("See `src/refunds.py`.\n\nSee `src/coupons.py`.")) == 2
    assert git_commands.count("ls-files") == 1


def test_git_is_asked_once_what_it_ignores(shop, broken, git_commands):
    shop.write({".gitignore": "docs/draft*\n!docs/draft-kept.md\n"})
    text = "See `src/refunds.py`, [a](docs/tax.md#vat), [b](docs/draft-1.md) and [c](docs/draft-kept.md)."
    assert len(broken(text)) == 3
    assert git_commands.count("check-ignore") == 1


@needs_links
def test_a_path_that_git_refuses_hides_no_other(shop, broken):
    (shop.folder / "lib").symlink_to("src")
    assert len(broken("See [a](lib/notes.md) and [b](docs/tax.md).")) == 1


def test_a_later_run_sees_new_files(shop, broken):
    assert len(broken("See `src/refunds.py`.")) == 1
    shop.write({"src/refunds.py": ""})
    assert broken("See `src/refunds.py`.") == []


def test_a_folder_without_git_is_a_tree_only_when_named(shop, broken, tmp_path, monkeypatch):
    shutil.copytree(shop.folder, tmp_path / "copy", ignore=shutil.ignore_patterns(".git"))
    shop.folder = tmp_path / "copy"
    monkeypatch.chdir(shop.folder)
    text = "See `src/refunds.py`, `src/secrets.py` and `tax_rates.py`."
    assert broken(text) == []
    assert [each.evidence for each in broken(text, repo=".")] == ["`src/refunds.py`"]
