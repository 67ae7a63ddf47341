"""Faults in what the user gave us. Each says what is wrong, where, and what to do."""


class OverclaimError(Exception):
    """A fault that is shown as a message, never as a traceback."""

    def __init__(self, cause: str, path: str | None = None, line: int | None = None) -> None:
        super().__init__(cause, path, line)
        self.cause, self.path, self.line = cause, path, line

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.path, self.line) if part is not None)
        return f"{place}: {self.cause}" if place else self.cause


class ConfigError(OverclaimError):
    """A broken setting, rule or template. The run stops."""


class InputError(OverclaimError):
    """One input could not be read. The others are still reported."""


class UnrecognisedInput(InputError):
    """A file of no format that we lint: an error when named, passed over when found in a folder."""


class UnreadableLog(UnrecognisedInput):
    """An agent's log in a form that we cannot read. Found in a folder, it is counted."""
