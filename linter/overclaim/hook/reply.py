"""What the hook has to say. Each agent's module turns it into the answer that its client obeys."""

Answer = dict[str, object]

LINE_BEFORE = ""  # the key of an object that is printed on a line of its own, before the rest of an answer
MAX_CHARACTERS = 9000  # of each text; a client may swap a longer one for a preview


class Reply:
    """An empty one lets the agent go on."""

    def __init__(self, *, objection: str = "", briefing: str = "", notice: str = "") -> None:
        self.objection = objection[:MAX_CHARACTERS]  # sends the agent back, or refuses its call
        self.briefing = briefing[:MAX_CHARACTERS]  # for the agent, as a session starts
        self.notice = notice[:MAX_CHARACTERS]  # for the user

    def with_gap(self, cause: str) -> "Reply":
        """The reply stands, and the user learns that it does not cover everything."""
        notice = f"overclaim did not check all of this: {_shown(cause)}\n{self.notice}".rstrip()
        return Reply(objection=self.objection, briefing=self.briefing, notice=notice)

    def with_notices(self, notices: "tuple[str, ...]") -> "Reply":
        lines = [self.notice, *(f"overclaim: {_shown(each, MAX_CHARACTERS)}" for each in notices)]
        return Reply(objection=self.objection, briefing=self.briefing, notice="\n".join(lines).strip())


def not_checked(cause: str) -> Reply:
    """Worded here rather than in a template, since it must work when nothing else does."""
    return Reply(notice=f"overclaim did not check this: {_shown(cause)}")


def _shown(cause: str, length: int = 1000) -> str:
    from overclaim.report.escaping import printable
    from overclaim.text.masking import mask_secrets

    return printable(mask_secrets(cause))[:length]
