"""Keeps of each passage what the HTML report shows."""

from collections.abc import Sequence

from overclaim.model.checked_message import CheckedMessage, SupportedClaim
from overclaim.model.claim import PassageContext
from overclaim.model.finding import Finding
from overclaim.report.html.timeline import steps_before
from overclaim.text.masking import cover_secrets


def checked_message(
    context: PassageContext, findings: Sequence[Finding], supported: Sequence[SupportedClaim]
) -> CheckedMessage:
    """It holds no event of the log, so a log's memory is freed once the log is linted."""
    passage = context.passage
    receipts = [receipt for finding in findings for receipt in finding.related]
    receipts += (receipt for claim in supported for receipt in claim.receipts)
    return CheckedMessage(
        text=cover_secrets(passage.text),
        part=passage.part,
        line=passage.locate(0).line,
        time=passage.time,
        fingerprints=tuple(finding.fingerprint for finding in findings),
        supported=tuple(supported),
        steps=steps_before(context, receipts),
        turn=passage.turn,
    )
