"""`--format sarif`: SARIF 2.1.0, within what GitHub's code scanning accepts."""

import json
import zlib
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import sarif_om as om

from overclaim import __version__
from overclaim.model.finding import SEVERITY_RANK, Finding, Result
from overclaim.model.rule import Rule
from overclaim.report import summary
from overclaim.report.context import ReportContext
from overclaim.report.escaping import printable, well_formed
from overclaim.report.sarif.places import Placed, UriBase
from overclaim.report.sarif.results import message, sarif_result
from overclaim.report.tally import Tally
from overclaim.text.phrases import counted, shortened

_SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"

# GitHub refuses the whole upload beyond any of these.
MOST_RESULTS = 25_000
MOST_GZIPPED_BYTES = 9_500_000  # its 10 MB, less room for the hashes that the upload step adds
_LONGEST_DESCRIPTION = 1024
_MOST_NAMED_ERRORS = 1000  # ours, so that notifications alone cannot fill the file


def render(results: Iterable[Result], context: ReportContext) -> Iterator[str]:
    tree, tally = UriBase(context.root), Tally()
    placed: list[Placed] = []
    failures: list[str] = []
    for result in results:
        tally.add(result)
        placed += tree.place(result)
        failures += (f"{failure.path}: {failure.message}" for failure in result.errors)
    placed.sort(key=lambda each: (-SEVERITY_RANK[each.finding.severity], -each.finding.confidence))
    kept = placed[:MOST_RESULTS]
    while True:
        notifications = list(_notifications(tally, failures, len(placed), len(kept)))
        invocation = om.Invocation(
            execution_successful=not failures, tool_execution_notifications=notifications or None
        )
        text = json.dumps(_log(kept, invocation, context.rules, tree), default=_properties)
        size = len(text) if len(text) <= MOST_GZIPPED_BYTES else len(zlib.compress(text.encode()))
        if size <= MOST_GZIPPED_BYTES or not kept:
            break
        kept = kept[: int(len(kept) * 0.95 * MOST_GZIPPED_BYTES / size)]
    yield text + "\n"


def _log(placed: list[Placed], invocation: Any, rules: Mapping[str, Rule], tree: UriBase) -> Any:
    described = {each.finding.rule: _rule_behind(each.finding) for each in placed} | dict(rules)
    indexes = {rule: index for index, rule in enumerate(sorted(described))}
    driver = om.ToolComponent(
        name="overclaim", version=__version__, rules=[_descriptor(described[rule]) for rule in indexes]
    )
    run = om.Run(
        tool=om.Tool(driver=driver),
        column_kind="utf16CodeUnits",
        invocations=[invocation],
        results=[sarif_result(each, indexes[each.finding.rule], tree) for each in placed],
    )
    return om.SarifLog(schema_uri=_SCHEMA, version="2.1.0", runs=[run])


def _rule_behind(finding: Finding) -> Rule:
    """For a rule that the context lacks: GitHub needs every result's rule to be described."""
    return Rule(finding.rule, finding.kind, finding.message, "")


def _descriptor(rule: Rule) -> Any:
    short = " ".join(rule.message.split()) or rule.id
    explanation = rule.explanation.strip() or short
    first_paragraph = " ".join(explanation.partition("\n\n")[0].split())
    return om.ReportingDescriptor(
        id=rule.id,
        short_description=om.MultiformatMessageString(text=_description(short)),
        full_description=om.MultiformatMessageString(text=_description(first_paragraph)),
        help=om.MultiformatMessageString(text=explanation, markdown=explanation),
        properties={"tags": [rule.category]},
    )


def _description(text: str) -> str:
    return shortened(printable(text), _LONGEST_DESCRIPTION)


def _notifications(tally: Tally, failures: list[str], placed: int, kept: int) -> Iterator[Any]:
    for failure in failures[:_MOST_NAMED_ERRORS]:
        yield om.Notification(level="error", message=message(failure))
    if homeless := tally.severities.total() - placed:
        reason = "SARIF needs a file, and stdin, a PR payload or a commit message has none"
        yield _left_out(homeless, reason)
    if kept < placed:
        yield _left_out(placed - kept, f"GitHub's limits leave room for the {kept:,} most severe")
    for omission in summary.omissions(tally):
        yield om.Notification(level="note", message=message(omission))


def _left_out(number: int, reason: str) -> Any:
    text = f"{counted(number, 'finding')} left out: {reason}. The other formats hold every finding."
    return om.Notification(level="warning", message=message(text))


def _properties(node: Any) -> dict[str, object]:
    """sarif-om has no serialiser: this maps its field names and drops its defaults."""
    properties = {}
    for field in node.__attrs_attrs__:
        value = getattr(node, field.name)
        # A level is written even when it is the default, for readers that know of no defaults.
        if value is not None and (field.name == "level" or value != _default_of(field)):
            name = field.metadata["schema_property_name"]
            properties[name] = well_formed(value) if isinstance(value, str) else value
    return properties


def _default_of(field: Any) -> object:
    return field.default.factory() if hasattr(field.default, "factory") else field.default
