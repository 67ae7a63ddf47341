import gzip
import json
from pathlib import Path

import pytest

from overclaim.model.finding import Failure, Receipt, Result, Rewrite
from overclaim.report.sarif import run as sarif
from tests.report.samples import finding, report, result

SAFE = Rewrite("Not verified.", "Not verified.")


@pytest.fixture(autouse=True)
def _in_repository(tmp_path, monkeypatch):
    (tmp_path / "project/.git").mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "project")
    Path("notes.md").write_text("I think it leaks.")


def run(*results):
    return json.loads(report("sarif", *results))["runs"][0]


def place(item):
    return item["locations"][0]["physicalLocation"]


def notifications(run):
    items = run["invocations"][0]["toolExecutionNotifications"]
    return [f"{item['level']}: {item['message']['text']}" for item in items]


def test_a_result_has_what_github_needs():
    written = run(result(finding()))
    (item,) = written["results"]
    assert written["tool"]["driver"]["rules"][item["ruleIndex"]]["id"] == item["ruleId"] == "guess"
    assert item["level"] == "warning"
    assert item["partialFingerprints"] == {"overclaim/v1": "9f2c"}
    assert place(item) == {
        "artifactLocation": {"uri": "notes.md"},
        "region": {"startLine": 1, "startColumn": 1, "endLine": 1, "endColumn": 8},
    }


def test_a_clean_run_has_empty_results_so_that_old_alerts_close():
    assert run(result())["results"] == []


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_columns_are_utf16_units(encoding, line_end):
    text = "a🎉\n🎉 Done. I think 🎉 it\nleaks 🎉."
    Path("notes.md").write_bytes(text.replace("\n", line_end).encode(encoding))
    written = run(result(finding(text, "I think 🎉", "I think 🎉 it\nleaks 🎉.", rewrite=SAFE)))
    (item,) = written["results"]
    assert written["columnKind"] == "utf16CodeUnits"
    assert place(item)["region"] == {"startLine": 2, "startColumn": 10, "endLine": 2, "endColumn": 20}
    assert item["fixes"][0]["artifactChanges"][0]["replacements"] == [
        {
            "deletedRegion": {"startLine": 2, "startColumn": 10, "endLine": 3, "endColumn": 10},
            "insertedContent": {"text": "Not verified."},
        }
    ]


@pytest.mark.parametrize(
    "found",
    [
        finding(rewrite=SAFE, part="message"),
        finding(rewrite=Rewrite("It leaks: [what shows it].")),
        finding(rewrite=Rewrite("It leaks: [proof].", "It leaks: [proof].")),
        finding(rewrite=Rewrite("**It may leak.")),
        finding("I think this came from stdin.", rewrite=SAFE),
        finding(rewrite=Rewrite("Ran `API_KEY=hunter22 make`.", "Ran `API_KEY=hunter22 make`.")),
    ],
)
def test_no_fix_where_applying_it_would_do_harm(found):
    assert "fixes" not in run(result(found))["results"][0]


@pytest.mark.parametrize(
    ("rewrite", "inserted"),
    [
        (Rewrite("Not verified. To check: [how].", "Not verified."), "Not verified."),
        (Rewrite("It may leak."), "It may leak."),
    ],
)
def test_a_rewrite_with_no_blank_is_a_fix(rewrite, inserted):
    [fix] = run(result(finding(rewrite=rewrite)))["results"][0]["fixes"]
    assert fix["artifactChanges"][0]["replacements"][0]["insertedContent"] == {"text": inserted}


def test_no_fix_that_would_split_a_table_cell():
    row = "| I think it leaks. | 2 |"
    Path("notes.md").write_text(row)
    found = finding(row, sentence="I think it leaks.", rewrite=Rewrite("`make | tail` failed."))
    assert "fixes" not in run(result(found))["results"][0]


def test_uris_start_at_the_repository_root(monkeypatch):
    Path("docs").mkdir()
    monkeypatch.chdir("docs")
    Path("50% é#.md").touch()
    (item,) = run(result(finding(path="50% é#.md")))["results"]
    assert place(item)["artifactLocation"]["uri"] == "docs/50%25%20%C3%A9%23.md"


def test_a_log_elsewhere_and_pr_text_in_a_file_keep_their_results(tmp_path):
    log = tmp_path / "run.jsonl"
    log.touch()
    results = result(finding(path=str(log), part="message"), input="log"), result(finding(), input="pr")
    uris = [place(item)["artifactLocation"]["uri"] for item in run(*results)["results"]]
    assert uris == [log.resolve().as_uri(), "notes.md"]


def test_findings_without_a_file_are_counted_instead():
    Path("event.json").touch()
    Path(".git/COMMIT_EDITMSG").touch()
    written = run(
        result(finding(path="<stdin>")),
        result(finding(path="event.json", part="body"), input="pr"),
        result(finding(path=".git/COMMIT_EDITMSG"), input="commit-msg"),
    )
    assert written["results"] == []
    assert notifications(written)[0].startswith("warning: 3 findings left out")


def test_linted_text_makes_no_placeholder_or_link_but_a_receipt_does():
    found = finding("See {0} [a](1)", "{0} [a](1)", related=(Receipt("exited 1", "notes.md", 4),))
    (item,) = run(result(found))["results"]
    assert item["message"]["text"].splitlines() == [
        "A guess stands where a finding should. Claim: “{{0}} [a] (1)”",
        "exited 1 ([line 4](1))",
        "Say instead: I have not verified that it leaks.",
    ]
    (related,) = item["relatedLocations"]
    assert (related["id"], related["physicalLocation"]["region"]) == (1, {"startLine": 4})


def test_an_unreadable_input_is_a_notification():
    written = run(Result("bad.md", errors=(Failure("bad.md", "is binary"),)))
    assert written["invocations"][0]["executionSuccessful"] is False
    assert notifications(written)[0] == "error: bad.md: is binary"


def test_the_least_severe_results_make_way(monkeypatch):
    monkeypatch.setattr(sarif, "MOST_RESULTS", 2)
    written = run(result(finding(severity="note"), finding(), finding(severity="error")))
    assert [item["level"] for item in written["results"]] == ["error", "warning"]
    assert notifications(written)[0].startswith("warning: 1 finding left out: GitHub's limits")


def test_the_file_is_cut_to_its_gzipped_limit(monkeypatch):
    monkeypatch.setattr(sarif, "MOST_GZIPPED_BYTES", 3000)
    output = report("sarif", result(*(finding(fingerprint=str(7 ** (99 + n))) for n in range(100))))
    assert len(gzip.compress(output.encode())) <= 3020
    assert 0 < len(json.loads(output)["runs"][0]["results"]) < 100
