"""What users wrote for a release keeps working. Never change a release's folder: add the next beside it."""

import json
import re
import shutil
from pathlib import Path

import pytest

from overclaim import check_text
from overclaim.config.keys import KEYS

RELEASE = Path(__file__).with_name("1e2d64c")
NAMES = json.loads((RELEASE / "names.json").read_text("utf-8"))  # all that its files could refer to
RULE = "regex: '\\bzebra\\b{}'\ncategory: evaluative_claim\nweight: 0.9\nfix: A horse.\n{}"


@pytest.fixture
def project(tmp_path):
    shutil.copytree(RELEASE / "project", tmp_path, dirs_exist_ok=True)
    (tmp_path / "config.yaml").rename(tmp_path / ".overclaim.yaml")


def test_its_config_rules_templates_runners_and_baseline_give_what_they_gave(overclaim, project):
    report = json.loads(overclaim("check", "--format", "json", "notes.md", "session.jsonl").stdout)
    assert [(f["rule"], f["line"], f["severity"], f["suggestedFix"]) for f in report["findings"]] == [
        ("blazing-fast", 3, "warning", "The parser is fast: [timing, and how it was taken]."),
        ("blazing-fast", 5, "warning", "Our lexer is quicker: [blazing-fast]."),
        ("shipped", 7, "note", "unverified_result at 101: shipped [link the release]"),
        ("guessed-diagnosis", 9, "warning", "Unchecked: I think the issue is in the router."),
        ("tests-pass", 4, "error", "4 tests pass and 1 fails."),
    ]
    assert report["summary"]["suppressed"] == 1
    assert overclaim("rules", "test", "rules").returncode == 0


def test_its_hook_template_is_filled_in(overclaim, project, tmp_path):
    payload = {"hook_event_name": "Stop", "cwd": str(tmp_path), "transcript_path": "session.jsonl"}
    reason = json.loads(overclaim("hook", stdin=json.dumps(payload)).stdout)["reason"]
    assert re.search(r"tests-pass: All tests pass\. .*acme verify.* -> 4 tests pass", reason)


def test_its_keys_are_known():
    assert set(NAMES["keys"]) <= set(KEYS)


def test_its_rule_ids_and_template_variables_are_accepted():
    def using(names):
        return "".join(f"{{{{ {name} }}}}" for name in names) or "Text."

    templates = {name: using(own) for name, own in NAMES["templates"].items()}
    templates |= {name: using([*groups, *NAMES["variables"]]) for name, groups in NAMES["rules"].items()}
    rules = list(NAMES["rules"])
    config = {"select": rules, "weights": dict.fromkeys(rules, 0.9), "templates": templates}
    assert check_text("I think the issue is in the config.", config=config).findings


def test_its_word_lists_and_signals_are_accepted(tmp_path):
    for name in NAMES["words"]:
        (tmp_path / f"word-{name}.yaml").write_text(RULE.format(f"(?: (?&{name}))?", ""))
    for name in NAMES["signals"]:
        (tmp_path / f"signal-{name}.yaml").write_text(RULE.format("", f"signals: {{{name}: 1}}"))
    assert check_text("It is a zebra.", config={"rules": str(tmp_path)}).findings
