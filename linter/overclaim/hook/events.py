"""What the hook does at each event."""

import os

from overclaim.config.cascade import load_settings
from overclaim.hook import answers
from overclaim.hook.answers import Answer
from overclaim.hook.countdown import Countdown
from overclaim.hook.decision import HookCheck
from overclaim.hook.ledger import Ledger
from overclaim.hook.payload import Payload
from overclaim.hook.transcript import Transcript
from overclaim.model.document import Passage
from overclaim.model.settings import Settings
from overclaim.read.positions import LineIndex
from overclaim.services.git import repository_root

_SUMMARY_OPENINGS = ("<analysis>", "<summary>")  # how a model answers the prompt that compacts a session


def answer_event(payload: Payload, countdown: Countdown) -> Answer:
    settings = _settings(payload)
    hook = settings.hook
    countdown.allow(hook.deadline)
    if payload.event == "SessionStart":
        return _session_start(settings) if hook.session_start and hook.mode != "shadow" else {}
    if payload.event == "PreToolUse":
        return _pre_tool_use(payload, settings, countdown) if hook.pre_tool_use else {}
    if payload.event == "SubagentStop" and not (hook.subagents and _is_real_subagent(payload)):
        return {}
    return _stop(payload, settings, countdown)


def _stop(payload: Payload, settings: Settings, countdown: Countdown) -> Answer:
    ledger = Ledger(payload)
    transcript = Transcript(payload, settings.hook, countdown)
    text = transcript.final_message()
    if not text.strip() or text.lstrip().startswith(_SUMMARY_OPENINGS):
        return {}
    passage = Passage(text, "markdown", LineIndex(text).locate, "message", transcript.history)
    return HookCheck(payload, settings, transcript, ledger, countdown).answer([passage])


def _pre_tool_use(payload: Payload, settings: Settings, countdown: Countdown) -> Answer:
    from overclaim.hook.publishing import passages_about_to_go_out

    transcript = Transcript(payload, settings.hook, countdown)
    passages = passages_about_to_go_out(payload, transcript.history)
    return (
        HookCheck(payload, settings, transcript, Ledger(payload), countdown).answer(passages)
        if passages
        else {}
    )


def _session_start(settings: Settings) -> Answer:
    from overclaim.hook.wording import worded

    text = worded("session-start", settings).strip()
    return answers.brief_agent(text) if text else {}


def _is_real_subagent(payload: Payload) -> bool:
    """The client's own agents, which summarise and suggest prompts, leave no transcript."""
    return bool(payload.agent_type) and os.path.isfile(payload.log)


def _settings(payload: Payload) -> Settings:
    """Those of the folder that the agent works in, unless it has left the project."""
    folder, project = os.path.abspath(payload.cwd), os.environ.get("CLAUDE_PROJECT_DIR")
    is_outside = project and not os.path.join(folder, "").startswith(os.path.join(project, ""))
    settings = load_settings(project if project and is_outside else folder)
    settings = settings._replace(rewrite=False)  # the agent rewrites; only `verify` may send text anywhere
    if settings.repo or settings.no_repo:
        return settings
    # Not the repository around the transcript, which lies under the user's home.
    root = repository_root(folder)
    return settings._replace(repo=root, no_repo=root is None)
