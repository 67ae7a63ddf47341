"""What the hook does at each event."""

import os

from overclaim.hook.countdown import Countdown
from overclaim.hook.decision import HookCheck
from overclaim.hook.ledger import Ledger
from overclaim.hook.payload import Payload
from overclaim.hook.reply import Reply
from overclaim.hook.settings import settings_of, with_repository
from overclaim.hook.transcript import Transcript
from overclaim.model.document import Passage
from overclaim.model.settings import Settings
from overclaim.read.positions import LineIndex


def reply_to_event(payload: Payload, countdown: Countdown) -> Reply:
    settings = with_repository(settings_of(payload.folder), payload.cwd)
    hook = settings.hook
    countdown.allow(hook.deadline)
    if payload.event in ("SessionStart", "PreToolUse"):
        settings = settings.without_review()
    if settings.review.enabled or countdown.is_background:
        from overclaim.hook.review import deadline_with_review, has_background_work

        if countdown.is_background:
            if not has_background_work(payload, settings):
                return Reply()
            settings = settings._replace(verify=settings.verify._replace(enabled=False))
        countdown.allow(deadline_with_review(payload, settings, countdown))
    if payload.event == "SessionStart":
        return _session_start(settings) if hook.session_start and hook.mode != "shadow" else Reply()
    if payload.event == "PreToolUse":
        return _pre_tool_use(payload, settings, countdown) if hook.pre_tool_use else Reply()
    if payload.event == "SubagentStop" and not (hook.subagents and os.path.isfile(payload.log)):
        return Reply()
    return _stop(payload, settings, countdown)


def _stop(payload: Payload, settings: Settings, countdown: Countdown) -> Reply:
    ledger = Ledger(payload)
    transcript = Transcript(payload, settings.hook, countdown)
    text = transcript.final_message()
    if not text.strip():
        return Reply()
    passage = Passage(text, "markdown", LineIndex(text).locate, "message", transcript.history)
    return HookCheck(payload, settings, transcript, ledger, countdown).reply([passage])


def _pre_tool_use(payload: Payload, settings: Settings, countdown: Countdown) -> Reply:
    from overclaim.hook.publishing import passages_about_to_go_out

    transcript = Transcript(payload, settings.hook, countdown)
    passages = passages_about_to_go_out(payload, transcript.history)
    return (
        HookCheck(payload, settings, transcript, Ledger(payload), countdown).reply(passages)
        if passages
        else Reply()
    )


def _session_start(settings: Settings) -> Reply:
    from overclaim.hook.wording import worded

    return Reply(briefing=worded("session-start", settings).strip())
