import shutil
import subprocess

import pytest

from overclaim.services.git import common_folder, repository_root


def test_the_root_is_the_nearest_folder_with_a_repository(tmp_path):
    (tmp_path / ".git").mkdir()
    (tmp_path / "inner/.git").mkdir(parents=True)
    assert repository_root(str(tmp_path / "docs/not yet written.md")) == str(tmp_path)
    assert repository_root(str(tmp_path / "inner/a.md")) == str(tmp_path / "inner")


def test_a_stray_file_named_git_makes_no_repository(tmp_path):
    (tmp_path / ".git").write_bytes(b"\xff notes")
    assert repository_root(str(tmp_path)) is None


@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_linked_work_tree_is_its_own_root_and_shares_the_common_folder(tmp_path):
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"]
    for command in ("init main", "-C main commit --allow-empty -m start", "-C main worktree add ../linked"):
        subprocess.run([*git, *command.split()], cwd=tmp_path, check=True, capture_output=True)
    assert repository_root(str(tmp_path / "linked/a.md")) == str(tmp_path / "linked")
    assert (tmp_path / "main/.git").samefile(common_folder(str(tmp_path / "linked")))
