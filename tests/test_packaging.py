"""Each way of installing gives a command that does the main job away from the checkout."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

pytestmark = pytest.mark.external

CHECKOUT = Path(__file__).parents[1]


def run(*command, cwd=None, expected=0):
    done = subprocess.run(
        [*map(str, command)], cwd=cwd, capture_output=True, encoding="utf-8", errors="replace"
    )
    assert done.returncode == expected, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The working tree as a repository of its own, so that no build leaves files in the checkout."""
    copy = tmp_path_factory.mktemp("source")
    for name in run(
        "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=CHECKOUT
    ).split("\0"):
        if (CHECKOUT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(CHECKOUT / name, copy / name)
    run("git", "init", cwd=copy)
    run("git", "add", ".", cwd=copy)
    run("git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-m", "Copy", cwd=copy)
    return copy


@pytest.mark.parametrize("way", ["wheel", "sdist", "git"])
def test_an_install_lints_outside_the_checkout(repository, tmp_path, way):
    requirement = f"git+{repository.as_uri()}"
    if way != "git":
        run(sys.executable, "-m", "build", f"--{way}", "--outdir", tmp_path / "dist", repository)
        (requirement,) = (tmp_path / "dist").iterdir()
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    scripts = tmp_path / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    run(scripts / "python", "-m", "pip", "install", requirement)

    (tmp_path / "notes.md").write_text("I think the issue is in the config.\n")
    (tmp_path / ".overclaim.yaml").write_text("format: json\nreport: [sarif:out.sarif, text:out.txt]\n")
    report = json.loads(run(scripts / "overclaim", "check", "notes.md", cwd=tmp_path, expected=1))

    assert "not verified" in report["findings"][0]["suggestedFix"]
    assert json.loads((tmp_path / "out.sarif").read_text("utf-8"))["runs"][0]["results"]
    assert "notes.md:1" in (tmp_path / "out.txt").read_text("utf-8")

    (package,) = (tmp_path / "venv").glob("**/site-packages/overclaim")
    assert (package / "compiled/rules.data").read_text("ascii").startswith("null\n")
    places = {
        "linter/overclaim": package,
        "rules": package / "bundled_rules",
        "schemas": package / "bundled_schemas",
        "templates": package / "bundled_templates",
    }
    for folder, installed in places.items():
        names = run("git", "ls-files", cwd=repository / folder).splitlines()
        assert [name for name in names if not (installed / name).is_file() and not name.endswith(".md")] == []
