"""A bundled rule, copied to a user's folder, is the same rule."""

import json
import shutil
from pathlib import Path

import pytest

from overclaim import check_paths, check_text
from overclaim.config.validation import as_list
from overclaim.config.yaml_files import load_yaml
from overclaim.engine.rule_examples import failures_of
from overclaim.model.settings import Settings
from overclaim.rules.catalogue import load_catalogue
from tests.transcripts import Transcript

FILES = sorted(Path(__file__).parents[2].glob("rules/*/*.yaml"))
# How real texts differ from examples: marks, typography, case, and more than one claim in a sentence.
VARIANTS = (
    str,
    "✔️ {}".format,
    "She said “{}”".format,
    str.upper,
    lambda text: text.replace(" ", "\u00a0").replace("'", "’"),
    lambda text: f"{text.rstrip('.')}, and it is production-ready.",
)


@pytest.fixture(scope="module", params=["same name", "other name", "edited"])
def copies(request, tmp_path_factory):
    """An edit, even one that changes nothing, moves a wording from `re` to the `regex` module."""
    folder, prefix = tmp_path_factory.mktemp("copies"), "my-" * (request.param == "other name")
    for file in FILES:
        shutil.copy(file, copy := folder / f"{prefix}{file.name}")
        if request.param == "edited":
            rule = load_yaml(str(file))
            copy.write_text(
                json.dumps(
                    {**rule, "unless": [*as_list(rule.get("unless", [])), "zebra"]}, ensure_ascii=False
                ),
                "utf-8",
            )
    return prefix, str(folder)


@pytest.fixture(scope="module")
def texts(tmp_path_factory):
    """Every example in a report, in a manual, and in a log as a last and as an earlier message."""
    folder = tmp_path_factory.mktemp("texts")
    (folder / "src").mkdir()
    log = Transcript()
    for rule in load_catalogue(Settings()).rules.values():
        body = "\n\n".join(variant(example.text) for example in rule.examples for variant in VARIANTS)
        (folder / f"{rule.id}-report.md").write_text(f"# Summary\n\n{body}", "utf-8")
        (folder / f"{rule.id}-manual.md").write_text(f"# Usage\n\n## Options\n\n{body}", "utf-8")
        log.prompt("Fix the bug.").say(body).edit("cart.py").say(body)
    (folder / "session.jsonl").write_text(log.text(), "utf-8")
    return folder


def replacing(prefix, folder):
    return {"rules": folder, "ignore": [file.stem for file in FILES if prefix]}


def without_prefix(report):
    return [
        (f.path, f.offset, f.rule.removeprefix("my-"), f.confidence, f.message, f.suggested_fix)
        for f in report.findings
        if "ignore" not in f.rule  # the comments name the originals
        and "unused-ignore" not in f.path
    ]


def test_its_examples_hold(copies):
    settings = Settings(rules=(copies[1],))
    own = [rule for rule in load_catalogue(settings).rules.values() if not rule.is_bundled]
    assert len(own) == len(FILES)
    assert [str(failure) for rule in own for failure in failures_of(rule, settings)] == []


@pytest.mark.parametrize("least", [0, 50])
def test_it_gives_the_same_findings(copies, texts, least):
    config = {"min-confidence": least, "repo": str(texts), "jobs": 1}
    original = without_prefix(check_paths([str(texts)], config=config))
    assert len({finding[2] for finding in original}) > 50
    assert without_prefix(check_paths([str(texts)], config=config | replacing(*copies))) == original


def test_a_copy_of_test_count_may_admit_failures(copies, tmp_path):
    report = tmp_path / "junit.xml"
    report.write_text('<testsuite><testcase name="a"/><testcase name="b"><failure/></testcase></testsuite>')
    config = {"junit": str(report), **replacing(*copies)}
    assert not check_text("1/2 tests passing", input="pr", config=config).findings
    assert check_text("2/2 tests passing", input="pr", config=config).findings


def test_a_copy_of_outside_fact_picks_statements(copies, tmp_path):
    (tmp_path / "react.md").write_text("React 19 was released on December 5, 2024.\n")
    config = {"verify": {"enabled": True, "docs": str(tmp_path)}, **replacing(*copies)}
    [finding] = check_text("React 19 was released in March 2022.", config=config).findings
    assert finding.rule == f"{copies[0]}outside-fact"
