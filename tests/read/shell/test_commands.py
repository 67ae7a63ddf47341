import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from overclaim.read.shell.commands import parse
from overclaim.read.shell.published import published_texts
from overclaim.read.shell.writes import writes_in


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("""A=1 x 'a b' "c\\"d" e\\ f # y""", [("x", "a b", 'c"d', "e f")]),
        ("x \\\n -q 2>&1 >log", [("x", "-q")]),
        ("cat <<E; y\nx\nE\nz", [("cat",), ("y",), ("z",)]),
        ("bash -lc 'x && y'", [("x",), ("y",)]),
        ("for f in a b; do x $f; done", [("x", "$f")]),
        ("case $a in b) x;; esac; y", [("x",), ("y",)]),
        ("out=$(x -q); y", [("x", "-q"), ("y",)]),
        ("PY='uv run python'; $PY -m pytest", [("pytest",)]),
        ("timeout 60 env A=1 uv run --with x python3.12 -m pytest -q", [("pytest", "-q")]),
        ("docker compose exec -T web .venv/bin/pytest", [("pytest",)]),
        ("pnpm --filter api exec jest", [("jest",)]),
        (
            "cd C:\\a\\b; & 'C:\\Go\\go.exe' vet | Out-Null",
            [("cd", "C:\\a\\b"), ("go", "vet"), ("Out-Null",)],
        ),
        ('Write-Host "`nx"; y', [("Write-Host", "\nx"), ("y",)]),
    ],
)
def test_finds_the_simple_commands(line, expected):
    assert [command.argv for command in parse(line)] == expected


@pytest.mark.parametrize(
    ("line", "is_vouched"),
    [
        ("x && y", True),
        ("y; (cd a && x)", True),
        ("set -o pipefail; x | tail", True),
        ("set -e\nx\ny", True),
        ("x || exit 1; y", True),
        ("x | tail", False),
        ("x; y", False),
        ("x || true", False),
        ("y || x", False),
        ("! x", False),
        ("x &", False),
        ("{ x; } | tail", False),
        ("if x; then y; fi", False),
        ("y $(x)", False),
        ("f() { x; }", False),
    ],
)
def test_knows_when_a_zero_status_speaks_for_a_command(line, is_vouched):
    assert [each.is_vouched for each in parse(line) if each.argv == ("x",)] == [is_vouched]


def test_a_subshell_keeps_its_directory_to_itself():
    assert [each.directory for each in parse("cd a; (cd b; x); y")] == ["", "a", "a/b", "a"]


PIECES = [
    *"'\"`\\$(){}<>|&;!#=@\n -",
    *(
        "$(",
        "<<E",
        "\nE\n",
        "if ",
        "for ",
        "case ",
        "done",
        "fi",
        "[[",
        "a=",
        "bash -c ",
        "Out-File ",
        "printf ",
    ),
    *(
        "git commit ",
        "git checkout ",
        "gh pr create ",
        "-m ",
        "-F ",
        "sed -i ",
        "mv ",
        "find -exec ",
        "cd ",
        "x",
    ),
]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_any_text_is_read(line):
    commands = parse(line)
    assert [each.position for each in commands] == list(range(len(commands)))
    assert all(write.command in commands for write in writes_in(line))
    assert all(each.text for each in published_texts(line, lambda path: None))


@pytest.mark.parametrize("piece", ["$(", "(", "{ ", '"$(', "if ", "a=$a$a.;"])
def test_deep_or_explosive_lines_stay_small(piece):
    line = piece * 2000 + " x $a"
    assert sum(len(each.text) for each in parse(line)) < 40 * len(line)


def test_a_huge_line_is_read_only_so_far():
    assert [command.argv[0] for command in parse("echo " + "x" * 4_000_000 + "; pytest")] == ["echo"]
