"""Lints a text in this process, and holds every finding to the invariants of the report."""

import re

from overclaim.engine.document import check_document
from overclaim.model.settings import Settings
from overclaim.read.inputs import document_from_text

GUESS = "This is probably caused by a stale lock file."


def lint(text, input="markdown", name="notes.md", **settings):
    document = document_from_text(text, "auto" if input == "markdown" else input, name)
    findings = check_document(document, Settings(no_repo=True, **settings)).findings
    starts = [0, *(match.end() for match in re.finditer(r"\r\n|\r|\n", text))]
    for finding in findings:
        sentence = finding.sentence
        assert finding.evidence
        assert text.startswith(finding.evidence, finding.offset)
        assert text.startswith(sentence.text, sentence.offset)
        assert (
            sentence.offset <= finding.offset <= sentence.offset + len(sentence.text) - len(finding.evidence)
        )
        assert starts[finding.start.line - 1] + finding.start.column - 1 == finding.offset
        assert finding.rewrite.text.strip()
    return findings


def rules_in(text, input="pr", **settings):
    return [finding.rule for finding in lint(text, input, **settings)]


def fix_of(text, input="pr", **settings):
    return lint(text, input, **settings)[0].rewrite.text
