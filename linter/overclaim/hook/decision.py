"""From an agent's words to the hook's reply: lint them, pick what counts, and act as the mode says."""

from collections.abc import Sequence
from functools import partial

from overclaim.engine.document import check_document
from overclaim.engine.outside import consult
from overclaim.hook.countdown import Countdown
from overclaim.hook.ledger import Ledger
from overclaim.hook.payload import Payload
from overclaim.hook.reply import Reply
from overclaim.hook.settings import check_block_on
from overclaim.hook.transcript import Transcript
from overclaim.model.document import Document, Passage
from overclaim.model.errors import InputError
from overclaim.model.finding import SEVERITY_RANK, CheckedClaim, Finding, Result
from overclaim.model.settings import Settings

_SPARE_SECONDS = 0.3  # after verification, to word the answer
_TEMPLATES = {"Stop": "stop", "SubagentStop": "subagent-stop", "PreToolUse": "publish"}


class HookCheck:
    def __init__(
        self,
        payload: Payload,
        settings: Settings,
        transcript: Transcript,
        ledger: Ledger,
        countdown: Countdown,
    ) -> None:
        self._payload, self._settings = payload, settings
        self._transcript, self._ledger, self._countdown = transcript, ledger, countdown
        self._text = ""  # all that is being checked

    def reply(self, passages: Sequence[Passage]) -> Reply:
        check_block_on(self._settings)
        self._text = "\n".join(passage.text for passage in passages)
        result = self._lint(passages)
        while self._transcript.has_grown():  # a late line may clear the agent, or show a failure
            result = self._lint(passages)
        if self._settings.verify.enabled and self._payload.event != "PreToolUse":
            self._countdown.fallback = partial(self._reply_to, result)
            seconds = max(self._countdown.remaining - _SPARE_SECONDS, 0)
            [result] = consult([result], self._settings.without_review(), within=seconds)
        return self._after_review(result) if self._settings.review.enabled else self._reply_to(result)

    def _after_review(self, result: Result) -> Reply:
        from overclaim.hook.review import TurnReview

        is_blocked = any(map(self._counts, result.findings))
        if is_blocked or self._transcript.fault:
            result = result._replace(to_review=())
        self._countdown.fallback = partial(self._reply_to, result)
        result = TurnReview(self._payload, self._settings, self._countdown).added_to(result)
        if is_blocked and self._countdown.is_background:  # the hook in the foreground has said so
            return Reply()
        return self._reply_to(result).with_notices(result.notices)

    def _lint(self, passages: Sequence[Passage]) -> Result:
        result = check_document(
            Document(self._payload.log, "log", passages), self._settings, None, self._counts
        )
        if result.errors:
            raise InputError(result.errors[0].message, result.errors[0].path)
        return result

    def _reply_to(self, result: Result) -> Reply:
        self._countdown.fallback = None
        findings = [finding for finding in result.findings if self._counts(finding)]
        reply = self._act_on(findings) if findings else Reply()
        fault = self._transcript.fault
        has_claims = result.undecided or result.undecided_count
        gaps = [f"its claims about the work need the log: {fault}"] if fault and has_claims else []
        if not fault and self._settings.hook.mode != "shadow":
            gaps += _let_through(result.undecided)
        gaps += dict.fromkeys(
            f"a fact went unverified: {claim.reason}" for claim in result.claims if claim.reason
        )
        return reply.with_gap("; ".join(gaps)) if gaps else reply

    def _counts(self, finding: Finding) -> bool:
        if self._payload.event == "PreToolUse" and finding.verdict != "contradicted":
            return False
        return any(
            SEVERITY_RANK[finding.severity] >= SEVERITY_RANK[name]
            if name in SEVERITY_RANK
            else name in (finding.rule, finding.kind)
            for name in self._settings.hook.block_on
        )

    def _act_on(self, findings: list[Finding]) -> Reply:
        from overclaim.hook.wording import feedback
        from overclaim.text.masked_results import masked_throughout

        payload, settings = self._payload, self._settings
        findings = [masked_throughout(finding, self._text) for finding in findings]
        if settings.hook.mode == "shadow":
            from overclaim.hook.shadow import record

            record(findings, payload)
            return Reply()
        unheard = self._ledger.unheard(findings) if settings.hook.mode == "block" else []
        if unheard:
            reason = feedback(_TEMPLATES[payload.event], unheard, settings)
            if self._ledger.enter(unheard):
                return Reply(objection=reason)
        return Reply(notice=feedback("warn", findings, settings))


def _let_through(claims: Sequence[CheckedClaim]) -> list[str]:
    if not claims:
        return []
    from overclaim.hook.wording import quoted

    more = f" and {len(claims) - 1} more" if claims[1:] else ""
    causes = ", and ".join(dict.fromkeys(claim.reason or "" for claim in claims))
    return [f'"{quoted(claims[0].claim)}"{more} went through, since {causes}']
