"""The questions of `overclaim fix`, one sentence at a time, in the manner of `git add -p`."""

import sys
from collections.abc import Iterator
from typing import NamedTuple

from overclaim.cli import console
from overclaim.cli.prompts import EndOfAnswers, ask, edit_line, show
from overclaim.fix.blanks import blanks_in
from overclaim.fix.edit.edits import Edit, Edits
from overclaim.fix.edit.ignoring import ignored
from overclaim.fix.edit.revision import Flagged, Revision
from overclaim.fix.edit.safe import safe_rewrite
from overclaim.fix.edit.wrapping import fitted, on_one_line
from overclaim.model.finding import Receipt
from overclaim.report.excerpt import wrap
from overclaim.text.phrases import shortened

_KEYS = {
    "y": "accept the rewrite, filling in any blanks",
    "f": "accept the fuller rewrite, filling in its blanks",
    "e": "edit the sentence",
    "n": "skip this sentence",
    "i": "ignore it from now on, with a comment that gives your reason",
    "u": "undo your last answer in this file",
    "d": "skip the rest of this file",
    "q": "quit, keeping what you have accepted",
    "?": "explain the keys",
}
_STYLES = {"error": "1;31", "warning": "1;33", "note": "1;36"}
_LONGEST_RECEIPT = 700  # code points


class FileProgress(NamedTuple):
    """How far the review of one file has come."""

    revision: Revision
    offset: int = 0  # sentences that start before it are done
    answered: int = 0
    rewritten: int = 0
    ignored: int = 0


class _Offer(NamedTuple):
    rewrite: str  # empty to delete the sentence
    fuller: str = ""


class Dialogue:
    def __init__(self) -> None:
        self.is_over = False
        self.has_answers = False

    def review(self, path: str, revision: Revision) -> FileProgress:
        history = [FileProgress(revision)]
        while not self.is_over:
            review = history[-1]
            waiting = [each for each in review.revision.flagged() if each.span.start >= review.offset]
            if not waiting:
                break
            flagged, offer = waiting[0], _offer(waiting[0])
            _present(path, flagged, offer, review.revision)
            keys = [key for key in _KEYS if (key != "f" or offer.fuller) and (key != "u" or history[1:])]
            try:
                key = _choice(f"({review.answered + 1}/{review.answered + len(waiting)})", keys)
                self.has_answers = True
                if key in "dq":
                    self.is_over = key == "q"
                    break
                if key == "u":
                    history.pop()
                elif following := _answered(key, flagged, offer, review):
                    history.append(following._replace(answered=review.answered + 1))
            except EndOfAnswers:
                self.is_over = True
        return history[-1]


def _offer(flagged: Flagged) -> _Offer:
    strongest = flagged.findings[0]
    if strongest.rule == "unused-ignore":
        return _Offer("")
    safe, full = safe_rewrite(flagged), strongest.rewrite.text
    if not safe or strongest.rewrite.by == "llm":
        return _Offer(full)
    return _Offer(safe, full if full != safe else "")


def _present(path: str, flagged: Flagged, offer: _Offer, revision: Revision) -> None:
    strongest = flagged.findings[0]
    show("")
    for finding in flagged.findings:
        show(f"{finding.severity}[{finding.rule}]: {finding.message}", _STYLES[finding.severity])
    show(f"  --> {path}:{revision.layout.line_number(flagged.span.start)}")
    receipts = dict.fromkeys(receipt for finding in flagged.findings for receipt in finding.related)
    rows = [("=", _receipt(receipt), "") for receipt in receipts]
    rows += ("-", on_one_line(strongest.sentence.text), "31"), ("+", offer.rewrite or "(delete it)", "32")
    if offer.fuller:
        rows.append(("f", offer.fuller, "2"))
    if strongest.rewrite.by == "llm":
        rows.append(("=", "The rewrite was worded by an LLM.", ""))
    for mark, text, style in rows:
        for number, row in enumerate(wrap(text, max(console.width_of(sys.stdout) - 5, 20))):
            show(f"   {' ' if number else mark} {row}", style)


def _receipt(receipt: Receipt) -> str:
    place = receipt.url or ":".join(str(part) for part in (receipt.path, receipt.line) if part)
    return shortened(f"{place}: {receipt.message}" if place else receipt.message, _LONGEST_RECEIPT)


def _choice(count: str, keys: list[str]) -> str:
    while True:
        answer = ask(f"{count} Accept this rewrite [{','.join(keys)}]? ").lower()
        key = answer[:1] if answer in ("yes", "no", "edit", "ignore", "undo", "quit") else answer
        if key in keys and key != "?":
            return key
        for each in keys:
            show(f"{each} - {_KEYS[each]}")


def _answered(key: str, flagged: Flagged, offer: _Offer, review: FileProgress) -> FileProgress | None:
    """None asks the same question again."""
    sentence = flagged.findings[0].sentence.text
    if key == "n":
        return review._replace(offset=flagged.span.start + 1)
    if key == "i":
        return _ignoring(flagged, review)
    if key == "e":
        text = edit_line(on_one_line(offer.rewrite or sentence), on_one_line(sentence))
        return _rewriting(text, flagged, review) if text else _refused("An empty text changes nothing.")
    text = offer.fuller if key == "f" else offer.rewrite
    return _rewriting(Edits(_fillings(text, sentence)).applied_to(text), flagged, review)


def _fillings(rewrite: str, sentence: str) -> Iterator[Edit]:
    for start, end in blanks_in(rewrite, sentence):
        if answer := ask(f"Fill in {rewrite[start:end]}, or press Enter to keep the blank: "):
            yield Edit(start, end, answer)


def _rewriting(text: str, flagged: Flagged, review: FileProgress) -> FileProgress | None:
    """The offset stays, so a sentence that is still flagged comes up again."""
    revision = review.revision
    if not revision.reader.can_hold(text):
        return _refused("The file's encoding lacks a character of that text.")
    edit = fitted(text, flagged.span, revision.layout)
    if text and not revision.keeps_outline([edit]):
        return _refused("That text would change the blocks of the document; word its start another way.")
    return review._replace(revision=revision.after([edit]), offset=edit.start, rewritten=review.rewritten + 1)


def _ignoring(flagged: Flagged, review: FileProgress) -> FileProgress | None:
    if not (reason := ask("Reason: ")):
        return _refused("To ignore a finding, give a reason.")
    if not review.revision.reader.can_hold(reason):
        return _refused("The file's encoding lacks a character of that reason.")
    if not (done := ignored(flagged, reason, review.revision)):
        return _refused("No ignore comment can hide this finding; edit the sentence, or skip it.")
    edit, revision = done
    offset = Edits([edit]).moved(flagged.span.start) + 1
    return review._replace(revision=revision, offset=offset, ignored=review.ignored + 1)


def _refused(why: str) -> FileProgress | None:
    show(why, "1;31")
    return None
