"""One run of `overclaim fix`: lint, revise each file, and count what was done and what is left."""

import io
import os
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from overclaim.cli import console
from overclaim.cli.dialogue import Dialogue
from overclaim.cli.exit_codes import COULD_NOT_RUN, FINDINGS, PASSED
from overclaim.cli.prompts import show
from overclaim.config.cascade import Cascade
from overclaim.engine import pipeline
from overclaim.engine.document import check_document
from overclaim.fix.edit.patch import patch
from overclaim.fix.edit.revision import Revision
from overclaim.fix.edit.safe import with_safe_rewrites
from overclaim.fix.files import Opened, is_editable, open_result, save
from overclaim.model.errors import InputError, OverclaimError
from overclaim.model.finding import SEVERITY_RANK, Finding, Result
from overclaim.model.settings import Settings
from overclaim.read.source import MAX_TEXT_BYTES, open_source
from overclaim.services.git import repository_root
from overclaim.text.phrases import counted

Mode = Literal["ask", "yes", "diff"]

_PATCH_STYLES = {"+": "32", "-": "31", "@": "36", "d": "1"}


def fix_paths(paths: Sequence[str], cascade: Cascade, mode: Mode) -> int:
    run = _Run(mode, cascade, _piped_text() if "-" in paths else None)
    settings = _for_fixing(cascade.settings)
    own: dict[int, tuple[Settings, Settings]] = {id(cascade.settings): (cascade.settings, settings)}

    def settings_for(path: str) -> Settings:
        found = cascade.settings_for(path)
        return own.setdefault(id(found), (found, _for_fixing(found)))[1]

    linting = pipeline.check_paths(paths, settings, settings_for)
    is_timed = settings.verify.enabled or settings.rewrite  # the budget must not run while the user thinks
    for result in list(linting) if is_timed else linting:
        run.take(result)
    for notice in linting.notices:
        console.notice(notice)
    run.finish()
    if run.has_failed:
        return COULD_NOT_RUN
    failing = SEVERITY_RANK[settings.fail_on]
    return FINDINGS if any(SEVERITY_RANK[severity] >= failing for severity in run.standing) else PASSED


def _for_fixing(settings: Settings) -> Settings:
    """The files on disk are what is edited, and no report is made. A review could not judge the edits."""
    return settings.without_review()._replace(
        staged=False, changed_in_hook=False, update_baseline=False, format="text", report=()
    )


def _piped_text() -> bytes:
    """Standard input is put back, for the engine to read too."""
    data = open_source("-", "<stdin>").read(MAX_TEXT_BYTES)
    sys.stdin = io.TextIOWrapper(io.BytesIO(data))
    return data


class _Run:
    def __init__(self, mode: Mode, cascade: Cascade, piped: bytes | None) -> None:
        self._mode, self._cascade, self._piped = mode, cascade, piped
        self._output = piped if mode == "yes" else None  # a filter gives back even what it cannot fix
        self._dialogue = Dialogue()
        self._counts: Counter[str] = Counter()
        self._told: set[str] = set()
        self.standing: set[str] = set()  # the severities that `check` would still report
        self.has_failed = False

    def take(self, result: Result) -> None:
        for failure in result.errors:
            self._fail(f"{failure.path}: {failure.message}")
        for notice in result.notices:
            if notice not in self._told:
                self._told.add(notice)
                console.notice(notice)
        self._counts["files"] += result.input is not None
        left: Sequence[Finding] = result.findings
        if left and is_editable(result) and not self._dialogue.is_over:
            try:
                left = self._fix(result)
            except InputError as error:
                self._fail(f"{result.path}: {error.cause}")
        self._counts["left" if is_editable(result) else "out of reach"] += len(left)
        self.standing.update(
            finding.severity for finding in (result.findings if self._mode == "diff" else left)
        )

    def finish(self) -> None:
        if self._output is not None:
            _write_bytes([self._output])
        if (
            self._dialogue.is_over
            and not self._dialogue.has_answers
            and not (sys.stdin and sys.stdin.isatty())
        ):
            raise OverclaimError("there is no terminal to ask at; pass --yes or --diff")
        sys.stdout.flush()
        print(" ".join(_summary(self._counts, self._mode)), file=sys.stderr)

    def _fix(self, result: Result) -> Sequence[Finding]:
        """The findings that are left."""
        settings = self._cascade.settings_for(result.path if self._piped is None else "-")
        opened = open_result(result, settings, check_document, self._piped)
        ignored = 0
        if self._mode == "ask":
            revision, _, _, rewritten, ignored = self._dialogue.review(result.path, opened.revision)
        else:
            revision, rewritten = with_safe_rewrites(opened.revision, settings.fail_on)
        if revision.text != opened.revision.text:
            self._deliver(opened, revision)
            self._counts.update(rewritten=rewritten, ignored=ignored, changed=1)
        return revision.findings

    def _deliver(self, opened: Opened, revision: Revision) -> None:
        if self._mode == "diff":
            _print_patch(opened, revision)
        elif self._piped is not None:
            self._output = opened.bytes_of(revision)
        else:
            try:
                save(opened, revision)
            except InputError:
                if self._mode == "ask":
                    console.notice("the file cannot be saved, so here are your answers as a patch")
                    _print_patch(opened, revision)
                raise

    def _fail(self, message: str) -> None:
        console.error(message)
        self.has_failed = True


def _summary(counts: Counter[str], mode: Mode) -> Iterator[str]:
    if not any(counts[name] for name in ("changed", "left", "out of reach")):
        files = counted(counts["files"], "file")
        yield f"No findings in {files}." if counts["files"] else "No files were checked."
        return
    if counts["changed"]:
        verb = "Would rewrite" if mode == "diff" else "Rewrote"
        also = f" and ignored {counts['ignored']:,}" if counts["ignored"] else ""
        sentences, files = counted(counts["rewritten"], "sentence"), counted(counts["changed"], "file")
        yield f"{verb} {sentences}{also} in {files}."
    else:
        yield "Nothing to rewrite safely." if mode == "diff" else "Nothing was changed."
    if counts["left"]:
        advice = "." if mode == "ask" else f": run without --{mode} to go through each."
        yield f"{counted(counts['left'], 'finding')} left{advice}"
    if counts["out of reach"]:
        findings = counted(counts["out of reach"], "finding")
        yield f"{findings} left in logs, notebooks or PR payloads, which are never rewritten."


def _print_patch(opened: Opened, revision: Revision) -> None:
    lines = patch(_name_in_patch(opened.path), opened.data, opened.bytes_of(revision))
    if not sys.stdout.isatty():
        _write_bytes(lines)
        return
    for line in b"".join(lines).decode("utf-8", "replace").split("\n")[:-1]:
        show(line.removesuffix("\r").expandtabs(), _PATCH_STYLES.get(line[:1], ""))


def _name_in_patch(path: str) -> str:
    """From the top of the repository, as git has it, or else from the current folder."""
    real, here = os.path.realpath(path), os.path.realpath(".")
    top = repository_root(here) or here
    if not real.startswith(os.path.join(top, "")):
        top = repository_root(real) or os.path.dirname(real)
        console.notice(f"{path} lies outside this tree; apply its patch in {top}")
    return os.path.relpath(real, top).replace(os.sep, "/")


def _write_bytes(pieces: Iterable[bytes]) -> None:
    sys.stdout.flush()
    sys.stdout.buffer.writelines(pieces)
    sys.stdout.buffer.flush()
