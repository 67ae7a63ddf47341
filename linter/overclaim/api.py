"""The Python interface. Its records mirror the JSON report, and are built field by field to stay stable."""

import os
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from overclaim.config.cascade import Cascade
from overclaim.engine import pipeline
from overclaim.model import finding as model
from overclaim.model.errors import OverclaimError as OverclaimError
from overclaim.text.masked_results import without_secrets

Path = str | os.PathLike[str]
Config = Mapping[str, object] | Path | None


@dataclass(frozen=True, kw_only=True)
class Related:
    """Why a verdict holds, and where to see it. It has a `path` or a `url`."""

    message: str
    path: str | None
    line: int | None
    url: str | None


@dataclass(frozen=True, kw_only=True)
class Finding:
    """A claim that is unsupported or contradicted. `suggested_fix` replaces `original`."""

    path: str
    part: str | None
    rule: str
    kind: str
    verdict: str
    severity: Literal["error", "warning", "note"]
    confidence: int
    message: str
    evidence: str
    offset: int
    line: int
    column: int
    end_line: int
    end_column: int
    original: str
    suggested_fix: str
    suggested_by: str | None
    related: tuple[Related, ...]
    fingerprint: str
    found_by: str | None = None  # `llm` for what the review found


@dataclass(frozen=True, kw_only=True)
class Source:
    url: str
    title: str
    quote: str


@dataclass(frozen=True, kw_only=True)
class Claim:
    """A statement about the outside world, and what its sources made of it."""

    path: str
    line: int
    claim: str
    verdict: Literal["supported", "unsupported", "contradicted", "unchecked"]
    confidence: int
    sources: tuple[Source, ...]
    reason: str | None


@dataclass(frozen=True, kw_only=True)
class Error:
    """An input that could not be read."""

    path: str
    message: str


@dataclass(frozen=True, kw_only=True)
class Report:
    findings: tuple[Finding, ...]
    claims: tuple[Claim, ...]
    errors: tuple[Error, ...]
    unread: tuple[str, ...] = ()  # documents and logs that were passed over, generated files and fixtures too
    unreviewed: tuple[str, ...] = ()  # for each text that the review left out, the reason


def check_text(
    text: str,
    *,
    input: Literal["auto", "markdown", "text", "pr", "commit-msg", "log"] = "markdown",
    config: Config = None,
) -> Report:
    """Lints one text.

    `config` is a mapping of settings or the path of a config file, and stands in place of the files
    that the command would find. A broken setting, rule or template raises OverclaimError.
    """
    if not isinstance(text, str):
        raise TypeError(f"text must be str, not {type(text).__name__}")
    settings = _cascade(config, input=input).settings
    return _report([pipeline.check_text(text, input, settings)])


def check_paths(paths: Path | Iterable[Path], *, config: Config = None) -> Report:
    """Lints files and folders, listing the unreadable in `errors`. `config` is as for `check_text`."""
    names = [os.fsdecode(path) for path in ([paths] if isinstance(paths, str | os.PathLike) else paths)]
    cascade = _cascade(config)
    return _report(pipeline.check_paths(names, cascade.settings, cascade.settings_for) if names else [])


def _cascade(config: Config, **flags: object) -> Cascade:
    if isinstance(config, Mapping):
        return Cascade(flags={**config, **flags}, isolated=True)
    return Cascade(flags=flags, config_file=None if config is None else os.fspath(config))


def _report(results: Iterable[model.Result]) -> Report:
    done = [without_secrets(result) for result in results]
    return Report(
        findings=tuple(_finding(finding) for result in done for finding in result.findings),
        claims=tuple(_claim(claim) for result in done for claim in result.listed_claims),
        errors=tuple(
            Error(path=error.path, message=error.message) for result in done for error in result.errors
        ),
        unread=tuple(result.path for result in done if result.unread or result.skipped),
        unreviewed=tuple(each.reason for result in done for each in result.reviews if each.reason),
    )


def _finding(finding: model.Finding) -> Finding:
    return Finding(
        path=finding.path,
        part=finding.part,
        rule=finding.rule,
        kind=finding.kind,
        verdict=finding.verdict,
        severity=finding.severity,
        confidence=finding.confidence,
        message=finding.message,
        evidence=finding.evidence,
        offset=finding.offset,
        line=finding.start.line,
        column=finding.start.column,
        end_line=finding.end.line,
        end_column=finding.end.column,
        original=finding.sentence.text,
        suggested_fix=finding.rewrite.text,
        suggested_by=finding.suggested_by,
        related=tuple(
            Related(message=each.message, path=each.path, line=each.line, url=each.url)
            for each in finding.related
        ),
        fingerprint=finding.fingerprint,
        found_by=finding.found_by,
    )


def _claim(claim: model.CheckedClaim) -> Claim:
    return Claim(
        path=claim.path,
        line=claim.line,
        claim=claim.claim,
        verdict=claim.verdict,
        confidence=claim.confidence,
        sources=tuple(Source(url=each.url, title=each.title, quote=each.quote) for each in claim.sources),
        reason=claim.reason,
    )
