"""How the hook's feedback opens. Some clients log it as they log a prompt, and only this tells them apart."""

OPENING = "overclaim: "


def is_feedback(text: str) -> bool:
    return text.lstrip().startswith(OPENING)


def as_feedback(text: str) -> str:
    """A user's template may open otherwise."""
    return text if is_feedback(text) else OPENING + text
