"""A JUnit XML file to its test cases. Runners disagree on the totals, so the cases are counted."""

import os
import re
from typing import Literal, NamedTuple
from xml.parsers import expat

from overclaim.model.errors import OverclaimError
from overclaim.storage import is_shell_pipe
from overclaim.text.encoding import decode

# `expected`: it failed, as it was marked to. `interrupted`: the run was stopped in it.
Outcome = Literal["passed", "failed", "skipped", "expected", "interrupted"]

LARGEST_REPORT = 128 << 20  # bytes
_DEEPEST = 100  # elements inside one another
_NOT_RUN = frozenset({"skipped", "disabled", "notrun", "pending", "todo"})
# Runners copy terminal colours and other control characters into reports, though XML forbids them.
_FORBIDDEN = (
    r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]"
    r"|&#(?:0*(?:[0-8]|1[124-9]|2\d|3[01])|x0*(?i:[0-8bcef]|1[\da-f]));"
)


class NotAReport(OverclaimError):
    """XML of another kind: an error when it is named, passed over when it is found in a folder."""


class Case(NamedTuple):
    suite: str
    group: str  # the class, module or package
    name: str
    outcome: Outcome
    report: str
    line: int
    times: int = 1  # more for a suite that gives its totals and lists no case


def read_report(path: str) -> list[Case]:
    reader = _Reader(path)
    try:
        reader.parser.Parse(re.sub(_FORBIDDEN, "", _text(path)), True)
    except expat.ExpatError as error:
        cause = f"the test report is not well-formed XML ({expat.ErrorString(error.code)})"
        is_cut = expat.ErrorString(error.code).startswith(("no element", "unclosed"))
        hint = "; was the run cut short?" if is_cut else "; expected a JUnit XML report"
        raise OverclaimError(cause + hint, path, error.lineno) from None
    return reader.cases


def _text(path: str) -> str:
    if os.path.exists(path) and not os.path.isfile(path) and not is_shell_pipe(path):
        raise OverclaimError("the test report is not a regular file", path)
    try:
        with open(path, "rb") as file:
            data = file.read(LARGEST_REPORT + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise OverclaimError(f"cannot read the test report: {cause}", path) from None
    if len(data) > LARGEST_REPORT:
        cause = f"the test report is over {LARGEST_REPORT >> 20} MB; leave the tests' output out of it"
        raise OverclaimError(cause, path)
    # The bytes outrank the XML declaration, which a shell's redirect leaves wrong.
    if not (text := decode(data).lstrip()):
        raise OverclaimError("the test report is empty; did the tests run?", path)
    return text


class _Suite(NamedTuple):
    attributes: dict[str, str]
    line: int
    first_case: int
    excused: int  # failures that do not count, seen before it began


class _Reader:
    def __init__(self, path: str) -> None:
        self.path = path
        self.cases: list[Case] = []
        self.suites: list[_Suite] = []
        self.case_depth = self.depth = self.excused = 0
        self.is_todo = False
        self.parser = expat.ParserCreate()
        self.parser.StartElementHandler = self.start
        self.parser.EndElementHandler = self.end
        self.parser.StartDoctypeDeclHandler = self.doctype

    def doctype(self, name: str, _system: str | None, _public: str | None, has_declarations: bool) -> None:
        """Entities can grow without end or read other files. An outside DTD is never fetched."""
        if has_declarations:
            cause = "the test report declares XML entities or types of its own, which are not read"
            raise OverclaimError(cause, self.path, self.parser.CurrentLineNumber)

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        tag, line = tag.rpartition(":")[2], self.parser.CurrentLineNumber
        self.depth += 1
        if self.depth > _DEEPEST:
            raise OverclaimError(f"the test report nests elements over {_DEEPEST} deep", self.path, line)
        if self.depth == 1 and tag not in ("testsuites", "testsuite"):
            cause = f"not a JUnit test report: it starts with <{tag[:40]}>, not <testsuites> or <testsuite>"
            raise NotAReport(cause, self.path, line)
        if self.case_depth:
            self.note_outcome(tag, attributes.get("type", "").lower())
        elif tag in ("testsuites", "testsuite"):
            self.suites.append(_Suite(attributes, line, len(self.cases), self.excused))
        elif tag == "testcase":
            self.case_depth, self.is_todo = self.depth, False
            status = attributes.get("status", "").lower()
            outcome: Outcome = "skipped" if status in _NOT_RUN else "passed"
            suite = self.suites[-1].attributes.get("name", "")
            group, name = attributes.get("classname", ""), attributes.get("name", "")
            if "name" not in attributes and self.is_pytest():
                outcome = "interrupted"
            self.cases.append(Case(suite, group, name, outcome, self.path, line))

    def is_pytest(self) -> bool:
        return any(suite.attributes.get("name") in ("pytest", "pytest tests") for suite in self.suites)

    def note_outcome(self, tag: str, kind: str) -> None:
        case = self.cases[-1]
        if tag == "failure" and self.is_todo:  # Node runs a to-do, and lets it fail
            self.excused += 1
        elif tag in ("failure", "error"):
            self.cases[-1] = case._replace(outcome="failed")
        elif tag == "skipped" and case.outcome != "failed":
            self.cases[-1] = case._replace(outcome="expected" if kind.endswith("xfail") else "skipped")
            self.is_todo = kind == "todo"
        elif tag in ("flakyFailure", "flakyError"):  # Surefire's mark of a test that passed when rerun
            self.excused += 1

    def end(self, tag: str) -> None:
        if self.case_depth == self.depth:
            self.case_depth = 0
        elif not self.case_depth and tag.rpartition(":")[2] in ("testsuites", "testsuite"):
            self.merge_reruns(self.suites[-1])
            self.add_unlisted(self.suites.pop())
        self.depth -= 1

    def merge_reruns(self, suite: _Suite) -> None:
        """Two cases of one name are one test if the total counts it once. Else they only share a title."""
        cases = self.cases[suite.first_case :]
        total, failures, errors = (suite.attributes.get(key, "") for key in ("tests", "failures", "errors"))
        is_own = all(case.suite == suite.attributes.get("name", "") and case.times == 1 for case in cases)
        # In pytest a name is never shared, and subtests swell the total.
        if not is_own or not (self.is_pytest() or (total and _number(total) < len(cases))):
            return
        is_green = bool(failures) and not _number(failures) + _number(errors)
        tests: dict[tuple[str, str], Case] = {}
        for case in cases:
            earlier = tests.get((case.group, case.name))
            if is_green or not earlier or earlier.outcome != "failed":
                tests[case.group, case.name] = case
        self.cases[suite.first_case :] = tests.values()

    def add_unlisted(self, suite: _Suite) -> None:
        """A suite that could not be loaded has its failure in its totals alone."""
        total, failures, errors, skipped = (
            _number(suite.attributes.get(key, "")) for key in ("tests", "failures", "errors", "skipped")
        )
        listed = {case.outcome for case in self.cases[suite.first_case :]}
        unlisted: dict[Outcome, int] = {}
        if "failed" not in listed and self.excused == suite.excused:
            unlisted["failed"] = failures + errors
        if not listed:
            unlisted |= {"skipped": skipped, "passed": total - failures - errors - skipped}
        name = suite.attributes.get("name", "")
        for outcome, times in unlisted.items():
            if times > 0:
                self.cases.append(Case(name, name, "", outcome, self.path, suite.line, times))


def _number(text: str) -> int:
    text = text.strip()
    return int(text) if text.isdecimal() and len(text) < 10 else 0
