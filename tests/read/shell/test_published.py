import pytest

from overclaim.read.shell.published import published_texts

FILES = {"notes/body.md": "From a file.\n"}


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("git -C app commit -am One --message=Two", ["One\n\nTwo"]),
        ("git commit -m \"$(cat <<'EOF'\nIt's $5 :)\n\nBody\nEOF\n)\"", ["It's $5 :)\n\nBody"]),
        ("git commit -F - <<EOF && git push\nSubject\nEOF", ["Subject"]),
        ("printf 'A\\n\\nB\\n' | git commit -F -", ["A\n\nB"]),
        ("git commit -m @'\nSubject\n'@", ["Subject"]),
        ("cd notes && gh pr create -t Title --body-file body.md", ["Title\n\nFrom a file."]),
        ('gh pr edit 3 --body "$(cat notes/body.md)"', ["From a file."]),
        ("cat > notes/body.md <<E\nNew.\nE\ngh pr create -F notes/body.md", ["New."]),
        ("render > notes/body.md; gh pr create -F notes/body.md", []),
        ('git commit -m "$MESSAGE"', []),
        ("git commit --dry-run -m One", []),
        ("echo 'git commit -m One'", []),
    ],
)
def test_finds_what_is_published(line, expected):
    assert [each.text for each in published_texts(line, FILES.get)] == expected


def test_gives_the_commands_that_came_first():
    (found,) = published_texts("pytest && git commit -m 'Tests pass' && git push", FILES.get)
    assert (found.part, [each.argv for each in found.preceding]) == ("commit-msg", [("pytest",)])
