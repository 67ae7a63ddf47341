"""The JSON objects that clients obey. An empty one lets the agent go on."""

Answer = dict[str, object]

MAX_CHARACTERS = 9000  # a client swaps text beyond 10,000 for a preview


def send_back(reason: str) -> Answer:
    return {"decision": "block", "reason": reason[:MAX_CHARACTERS]}


def refuse_call(reason: str) -> Answer:
    """There is no counterpart that allows a call: that would skip the user's own permission prompt."""
    return _for_event(
        "PreToolUse", permissionDecision="deny", permissionDecisionReason=reason[:MAX_CHARACTERS]
    )


def brief_agent(text: str) -> Answer:
    return _for_event("SessionStart", additionalContext=text[:MAX_CHARACTERS])


def tell_user(text: str) -> Answer:
    return {"systemMessage": text[:MAX_CHARACTERS]}


def not_checked(cause: str) -> Answer:
    """Worded here rather than in a template, since it must work when nothing else does."""
    return tell_user(f"overclaim did not check this: {_shown(cause)}")


def with_gap(answer: Answer, cause: str) -> Answer:
    """The answer stands, and the user learns that it does not cover everything."""
    notice = f"overclaim did not check all of this: {_shown(cause)}"
    return answer | tell_user(f"{notice}\n{answer.get('systemMessage', '')}".rstrip())


def _shown(cause: str) -> str:
    from overclaim.report.escaping import printable
    from overclaim.text.masking import mask_secrets

    return printable(mask_secrets(cause))[:1000]


def _for_event(event: str, **fields: str) -> Answer:
    return {"hookSpecificOutput": {"hookEventName": event, **fields}}
