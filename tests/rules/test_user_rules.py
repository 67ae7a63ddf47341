import pytest

from overclaim.model.errors import ConfigError
from tests.linted import lint
from tests.transcripts import Transcript

RULE = """\
regex: '\\bblazing(?:ly)? (?P<quality>\\w+)'
category: evaluative_claim
weight: 0.9
fix: "{{ before }}{{ quality }}{{ after }}"
"""


@pytest.fixture
def folder(tmp_path):
    def write(text, name="blazing.yaml"):
        (tmp_path / "mine").mkdir(exist_ok=True)
        (tmp_path / "mine" / name).write_text(text, "utf-8")
        return (str(tmp_path / "mine"),)

    return write


def test_four_keys_make_a_rule(folder):
    [finding] = lint("The parser is Blazingly fast.", rules=folder(RULE))
    assert (finding.rule, finding.kind, finding.confidence) == ("blazing", "evaluative_claim", 90)
    assert (finding.evidence, finding.rewrite.text) == ("Blazingly fast", "The parser is fast.")


def test_moods_and_code_hold_for_it_too(folder):
    assert lint("Is it blazing fast? It is not blazing fast. Try `blazing fast`.", rules=folder(RULE)) == ()


def test_its_template_may_be_a_file_beside_it(folder):
    folder("${kind} at ${offset}: {{ evidence | upper }}", "loud.j2")
    rules = folder(RULE.replace('"{{ before }}{{ quality }}{{ after }}"', "loud.j2"))
    assert lint("So blazing fast.", rules=rules)[0].rewrite.text == "evaluative_claim at 3: BLAZING FAST"


def test_a_changed_file_is_read_again(folder):
    from overclaim import check_text

    for word in ("blazing", "lightning"):
        config = {"rules": list(folder(RULE.replace("blazing", word)))}
        assert [
            finding.evidence for finding in check_text("blazing ok, lightning ok", config=config).findings
        ] == [f"{word} ok"]


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("weight: 0.9", "wieght: 0.9", 3, "weight"),
        ("weight: 0.9", "weight: 9", 3, "from 0 to 1"),
        ("weight: 0.9", "weight: high", 3, "a number"),
        ("weight: 0.9\n", "", 1, "`weight` is missing"),
        ("evaluative_claim", "praise", 2, "must be one of speculation_language"),
        ("evaluative_claim", "evaluative-claim", 2, "did you mean `evaluative_claim`?"),
        ("weight: 0.9", "weight: .nan", 3, "not NaN"),
        ("weight: 0.9", "weight: 0.9\nversion: 3", 4, "needs a later overclaim"),
        ("weight: 0.9", "weight: 0.9\nsignals:\n  manual: 1\n  tikced: 2", 6, "did you mean `ticked`?"),
        ("weight: 0.9", "weight: 0.9\ninputs:\n  - pr\n  - markdwn", 6, "did you mean `markdown`?"),
        ("weight: 0.9", "weight: 0.9\nexamples:\n  flag:\n  - A.\n  - Note: b", 7, "`text` is missing"),
        ("regex:", "regex:\n- a\n- wieght: 1\n  regex:", 3, "did you mean `weight`?"),
        ("regex:", "regexp:", 1, "did you mean `regex`?"),
        ("regex:", "unless:", 1, "`regex` is missing"),
        ("\\w+)", "\\w+", 1, "regex is not valid"),
        ("\\bblazing(?:ly)? (?P<quality>\\w+)", "(?P<quality>a*)", 1, "matches empty text"),
        ("\\bblazing", "(?&nothing)", 1, "no such word list"),
        ("{{ after }}", "{{ after ", 4, "not valid Jinja2"),
        ("{{ after }}", "{{ aftr }}", 4, "uses `aftr`"),
        ('"{{ before }}{{ quality }}{{ after }}"', "../secret.j2", 4, "no template"),
        ("weight: 0.9", "weight: [", 4, ""),
    ],
)
def test_a_broken_rule_is_named_with_its_line_and_cause(folder, old, new, line, cause):
    with pytest.raises(ConfigError) as caught:
        lint("Text.", rules=folder(RULE.replace(old, new)))
    assert caught.value.path.endswith("blazing.yaml")
    assert caught.value.line in (line, line + (not cause))
    assert cause in caught.value.cause


def test_a_runaway_regex_is_stopped_and_named(folder):
    rules = folder(RULE.replace("\\bblazing(?:ly)? (?P<quality>\\w+)", "^(?P<quality>(a|aa)+)+\\1b$"))
    with pytest.raises(ConfigError, match=r"rule `blazing` ran for over"):
        lint("a" * 80 + "c b", rules=rules)


def test_the_command_runs_a_users_examples(folder, overclaim):
    examples = "examples:\n  flag: [It is blazing fast.]\n  pass: [It is fast.]\n"
    folder(RULE + examples)
    done = overclaim("rules", "test", "mine")
    assert (done.returncode, done.stdout) == (0, "2 of 2 examples hold, in 1 rule.\n")

    folder(RULE + examples.replace("It is fast", "A blazing fire"))
    done = overclaim("rules", "test", "mine")
    assert done.returncode == 1
    assert "blazing.yaml:7: flagged at 'blazing fire', but should pass" in done.stdout


def test_the_commands_list_and_explain_rules(folder, overclaim):
    folder(RULE)
    assert "  blazing " in overclaim("rules", "list", "--rules", "mine").stdout
    assert "say instead: I have not verified" in overclaim("rules", "explain", "guessed-diagnosis").stdout
    mistyped = overclaim("rules", "explain", "guesed-diagnosis")
    assert mistyped.returncode == 2
    assert "Did you mean `guessed-diagnosis`?" in mistyped.stderr


def test_the_validator_loads_only_for_files_that_are_not_cached(folder, overclaim, tmp_path):
    folder(RULE)
    (tmp_path / "runners.yaml").write_text("runners: {acme: {kind: test, commands: acme}}\n")
    (tmp_path / ".overclaim.yaml").write_text(
        "rules: mine\nrunners: runners.yaml\ntemplates: {blazing: Slow.}\n"
    )
    (tmp_path / "a.jsonl").write_text(Transcript().prompt("Go.").bash("acme").say("All tests pass.").text())
    arguments, env = ("check", "--format", "json", "a.jsonl"), {"PYTHONPROFILEIMPORTTIME": "1"}
    assert ["fastjsonschema" in overclaim(*arguments, env=env).stderr for _ in range(2)] == [True, False]


@pytest.mark.parametrize(
    ("text", "input", "severity"),
    [
        ("It is blazing fast.", "pr", "warning"),
        ("| Part |\n|-|\n| blazing fast |", "pr", "note"),
        ("Tune it\n\nIt is blazing fast.", "commit-msg", "note"),
        ("Tune it\n\n- It is blazing fast.", "commit-msg", "warning"),
    ],
)
def test_note_if_keeps_a_match_to_a_note(folder, text, input, severity):
    rules = folder(f"version: 2\n{RULE}note-if: [cell, commit and not item]")
    assert [finding.severity for finding in lint(text, input, rules=rules)] == [severity]


def test_note_if_names_signals(folder):
    with pytest.raises(ConfigError, match=r"blazing\.yaml:6.*comit"):
        lint("Text.", rules=folder(f"version: 2\n{RULE}note-if: cell and not comit"))
