"""Findings for the report tests, placed by searching a text for their evidence."""

from overclaim.model.document import Position
from overclaim.model.finding import Finding, Result, Rewrite, Sentence
from overclaim.model.rule import Rule
from overclaim.report.context import ReportContext
from overclaim.report.formats import render

RULE = Rule("guess", "speculation_language", "A guess stands where a finding should.", "Check it first.")


def position(text, offset):
    return Position(text.count("\n", 0, offset) + 1, offset - text.rfind("\n", 0, offset))


def finding(text="I think it leaks.", evidence="I think", sentence=None, **fields):
    sentence = sentence or text
    offset, begin = text.index(evidence), text.index(sentence)
    return Finding(
        path="notes.md",
        rule=RULE.id,
        kind=RULE.category,
        verdict="unsupported",
        severity="warning",
        confidence=85,
        message=RULE.message,
        evidence=evidence,
        offset=offset,
        start=position(text, offset),
        end=position(text, offset + len(evidence)),
        sentence=Sentence(sentence, begin, position(text, begin), position(text, begin + len(sentence))),
        rewrite=Rewrite("I have not verified that it leaks."),
        fingerprint="9f2c",
    )._replace(**fields)


def result(*findings, input="markdown", **fields):
    return Result(findings[0].path if findings else "notes.md", input, findings, **fields)


def report(format, *results, **context):
    return "".join(render(format, results, ReportContext(**{"rules": {RULE.id: RULE}, **context})))
