import json

import pytest

from overclaim.config.registry import FORMATS
from overclaim.model.errors import ConfigError
from overclaim.model.finding import CheckedClaim, Failure, Receipt, Result, Rewrite, SourceQuote
from overclaim.report.context import ReportContext
from overclaim.report.formats import render
from tests.report.samples import finding, report, result

CLAIMS = (
    CheckedClaim(
        "notes.md", 9, "It is new.", "contradicted", 91, (SourceQuote("https://a.test", "A", "Old."),)
    ),
    CheckedClaim("notes.md", 10, "It is big.", "unchecked", reason="over the cap"),
)
RECEIPTS = (Receipt("exited 1", "run.jsonl", 41), Receipt("says no", url="https://a.test"))
RESULTS = (
    result(finding(related=RECEIPTS), claims=CLAIMS, suppressed=2, damaged_lines=3),
    Result("bad.md", errors=(Failure("bad.md", "is binary"),)),
)


def test_json_field_by_field():
    assert json.loads(report("json", *RESULTS)) == {
        "version": 1,
        "findings": [
            {
                "path": "notes.md",
                "rule": "guess",
                "kind": "speculation_language",
                "verdict": "unsupported",
                "severity": "warning",
                "confidence": 85,
                "message": "A guess stands where a finding should.",
                "evidence": "I think",
                "offset": 0,
                "line": 1,
                "column": 1,
                "endLine": 1,
                "endColumn": 8,
                "original": "I think it leaks.",
                "suggestedFix": "I have not verified that it leaks.",
                "related": [
                    {"message": "exited 1", "path": "run.jsonl", "line": 41},
                    {"message": "says no", "url": "https://a.test"},
                ],
                "fingerprint": "9f2c",
            }
        ],
        "claims": [
            {
                "path": "notes.md",
                "line": 9,
                "claim": "It is new.",
                "verdict": "contradicted",
                "confidence": 91,
                "sources": [{"url": "https://a.test", "title": "A", "quote": "Old."}],
            },
            {
                "path": "notes.md",
                "line": 10,
                "claim": "It is big.",
                "verdict": "unchecked",
                "confidence": 0,
                "sources": [],
                "reason": "over the cap",
            },
        ],
        "errors": [{"path": "bad.md", "message": "is binary"}],
        "summary": {
            "files": 1,
            "findings": 1,
            "suppressed": 2,
            "unchecked": 1,
            "supported": 0,
            "undecided": 0,
            "damagedLines": 3,
            "emptyFiles": 0,
            "skippedFiles": 0,
            "unreadDocuments": 0,
            "unreadLogs": 0,
        },
    }


def test_jsonl_holds_the_same_items():
    whole = json.loads(report("json", *RESULTS))
    assert [json.loads(line) for line in report("jsonl", *RESULTS).splitlines()] == [
        *({"type": kind, **item} for kind in ("finding", "claim", "error") for item in whole[kind + "s"]),
        {"type": "summary", "version": 1, **whole["summary"]},
    ]


def test_json_keeps_odd_text_exact_in_ascii():
    text = "I think \ud83d \x1b\x7f\u2028\u202e é"
    output = report("json", result(finding(text, part="body")))
    (item,) = json.loads(output)["findings"]
    assert (item["original"], item["part"]) == (text, "body")
    assert output.isascii()
    assert output.replace("\n", "").isprintable()


@pytest.mark.parametrize("format", ["text", "jsonl"])
def test_a_result_is_shown_before_the_next_is_asked_for(format):
    results = iter(RESULTS)
    assert "I think" in next(render(format, results, ReportContext({})))
    assert list(results) == [RESULTS[1]]


@pytest.mark.parametrize("format", FORMATS)
def test_every_format_masks_quoted_commands(format, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.md").write_text("I think it leaks.")
    command = "`API_KEY=hunter22 pytest`"
    receipts = (Receipt(command, "notes.md", 1), Receipt("page", url="https://me:hunter22@a.test"))
    output = report(
        format, result(finding(message=command, related=receipts, rewrite=Rewrite(command, command)))
    )
    assert "hunter22" not in output
    assert "masked" in output


def test_the_linted_text_is_never_masked():
    text = "I think API_KEY=hunter22 is wrong."
    (item,) = json.loads(report("json", result(finding(text, "API_KEY=hunter22"))))["findings"]
    assert (item["evidence"], item["original"]) == ("API_KEY=hunter22", text)


def test_an_unknown_format_names_the_known_ones():
    with pytest.raises(ConfigError, match=r"`xml`.*sarif"):
        report("xml")
