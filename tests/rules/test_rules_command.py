"""What `overclaim rules test` fails, and what `check` gives notice of."""

import pytest

from overclaim import check_text
from overclaim.engine.rule_examples import wordings_without_example
from overclaim.model.settings import Settings
from overclaim.rules.catalogue import load_catalogue
from tests.rules.test_manual import GROUPS, KINDS
from tests.transcripts import Transcript

KEYS = {
    "version": "2",
    "regex": "'specs are happy'",
    "category": "unverified_result",
    "weight": "0.9",
    "fix": "Untested.",
    "examples": "{flag: [The specs are happy.]}",
}
IN_A_LOG = "{flag: [{text: The specs are happy., input: log}]}"


@pytest.fixture
def write(tmp_path):
    def write_rule(**keys):
        (tmp_path / "mine").mkdir(exist_ok=True)
        lines = [f"{key.replace('_', '-')}: {value}\n" for key, value in (KEYS | keys).items()]
        (tmp_path / "mine/happy.yaml").write_text("".join(lines), "utf-8")
        return str(tmp_path / "mine")

    return write_rule


def test_a_misspelt_backed_by_gets_a_notice_and_fails_the_test(write, overclaim):
    write(backed_by="test")
    for _ in ("parsed", "cached"):
        done = overclaim("check", "--rules", "mine", "-", stdin="Nothing of note.")
        assert done.returncode == 0
        assert "happy.yaml:7: `backed-by` has no value `test`" in done.stderr
    done = overclaim("rules", "test", "mine")
    assert done.returncode == 1
    assert "did you mean `tests`?" in done.stdout


@pytest.mark.parametrize("version", ["1", "2"])
@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"weight": "0.3"}, "its confidence of 30 is below 50"),
        ({"weight": "0.4", "backed_by": "tests"}, "give the example `input: log`"),
        ({"weight": "0.2", "backed_by": "works", "needs": "log"}, "`check` would not show it"),
        ({"weight": "0.3", "backed_by": "path", "needs": "repo"}, "`check` would not show it"),
        ({"needs": "log"}, "`backed-by` must be one of"),
        ({"needs": "repo", "backed_by": "tests"}, "link, path"),
        ({"needs": "junit", "backed_by": "tests", "inputs": "markdown"}, "only for pr, commit-msg"),
    ],
)
def test_an_example_that_check_would_never_show_fails(write, overclaim, version, keys, cause):
    write(version=version, **keys)
    done = overclaim("rules", "test", "mine")
    assert done.returncode == 1
    assert cause in done.stdout


@pytest.mark.parametrize("version", ["1", "2"])
def test_a_weak_wording_holds_where_a_log_lifts_it(write, overclaim, version):
    write(version=version, weight="0.4", backed_by="tests", examples=IN_A_LOG)
    assert overclaim("rules", "test", "mine").returncode == 0


def test_a_weak_rule_holds_in_a_project_that_would_show_it(write, overclaim, tmp_path):
    write(weight="0.3")
    (tmp_path / ".overclaim.yaml").write_text("min-confidence: 20\nrules: mine\n")
    assert overclaim("rules", "test").returncode == 0


def test_a_wording_that_another_always_outranks_has_no_example(write, overclaim):
    settings = Settings(rules=(write(regex="[specs are happy, {regex: happy, weight: 0.6}]"),))
    [wording] = wordings_without_example(load_catalogue(settings).rules["happy"], settings)
    assert wording.regex == "happy"
    done = overclaim("rules", "test", "mine")
    assert done.returncode == 0
    assert "happy.yaml:2: no `flag` example tests this wording" in done.stderr


@pytest.mark.parametrize("groups", [(), GROUPS], ids=["no groups", "all groups"])
@pytest.mark.parametrize("kind", KINDS)
def test_any_evidence_copes_with_words_that_it_does_not_expect(write, tmp_path, kind, groups):
    regex = "".join(f"(?P<{name}>" for name in groups) + "specs are happy" + ")" * len(groups)
    config = {"rules": write(backed_by=kind, regex=regex), "select": "happy", "repo": str(tmp_path)}
    (tmp_path / "package.json").write_text('{"scripts": {"test": "jest"}}')
    (tmp_path / "Makefile").write_text("test:\n")
    log = Transcript().prompt("Fix it.").edit("cart.py").bash("pytest", "3 passed in 0.1s")
    for text, input in (("The specs are happy.", "pr"), (log.say("The specs are happy.").text(), "log")):
        assert not check_text(text, input=input, config=config).errors
