"""How a log's reader says where its client saves sessions. `saved.py` goes and finds them."""

import os
from collections.abc import Callable, Iterable

from overclaim.read.source import InputBytes


class SavedLog:
    """One session. It can be sent to a worker process."""

    def __init__(
        self,
        agent: str,  # as `overclaim install` names it
        path: str,
        modified: float,  # seconds since 1970
        size: int = 0,  # bytes on disk; 0 for a session in a database
        *,
        project: str = "",  # if it is known without reading the log
        load: Callable[[], InputBytes] | None = None,  # for a session that is no file of its own
        error: str = "",  # why the sessions in `path` could not be listed
    ) -> None:
        self.agent, self.path, self.modified, self.size = agent, path, modified, size
        self.project, self.load, self.error = project, load, error


class Place:
    def __init__(
        self,
        folder: str,
        *patterns: str,  # of the files in it, as `glob` takes them
        sessions_in: Callable[[str], Iterable[SavedLog]] | None = None,  # where a file holds many
    ) -> None:
        self.folder, self.patterns, self.sessions_in = folder, patterns, sessions_in


def client_folder(variable: str, default: str, *names: str) -> str:
    return os.path.join(os.path.expanduser(os.environ.get(variable) or default), *names)
