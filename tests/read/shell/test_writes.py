import pytest

from overclaim.read.shell.writes import writes_in


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("cd src && sed -i '' 's/a/b/' a.py", [("src/a.py", "patch")]),
        ("perl -pi -e 's/a/b/' a.py", [("a.py", "patch")]),
        ("find . -exec sed -i.bak s/a/b/ {} +", [(None, "patch")]),
        ("x | tee -a a.log > b.log", [("b.log", "write"), ("a.log", "append")]),
        ("mv a.py lib/", [("a.py", "delete"), ("lib/a.py", "write")]),
        ("rm -rf $DIR", [(None, "delete")]),
        (
            "apply_patch <<E\n*** Add File: a.py\n+x\n*** Delete File: b.py\nE",
            [("a.py", "write"), ("b.py", "delete")],
        ),
        ("git checkout HEAD -- a.py && git stash pop", [("a.py", "checkout"), (None, "checkout")]),
        ("ruff check --fix a.py; cargo fmt", [("a.py", "format"), (None, "format")]),
        ("python - <<E\np = 'a.py'\nopen(p, 'w').write(s)\nE", [("a.py", "patch")]),
        ("""node -e "fs.writeFileSync('a.js', s)" """, [("a.js", "patch")]),
        ("""python -c "Path('a.py').write_text(s)" """, [("a.py", "patch")]),
    ],
)
def test_finds_the_files_written(line, expected):
    assert [(write.path, write.action) for write in writes_in(line)] == expected


@pytest.mark.parametrize(
    "line",
    [
        "sed -n 1,5p a.py 2>&1 >/dev/null",
        "git checkout -b topic; git stash list; git restore --staged a.py; git reset HEAD~1",
        "ruff format --check .",
        "grep '>' a.py; [[ $a > $b ]]",
        """python -c "print(open('a.py').read())" """,
    ],
)
def test_reading_writes_nothing(line):
    assert writes_in(line) == ()


def test_keeps_the_text_that_the_line_shows():
    assert [write.text for write in writes_in("cat > a.py <<'E'\nx = $y\nE")] == ["x = $y\n"]
