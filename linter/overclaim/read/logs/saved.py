"""The sessions that the agents' clients have saved on this machine. No client is started."""

import glob
import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from overclaim.model.document import Document
from overclaim.model.errors import InputError
from overclaim.read.logs import log_document, log_in, open_log
from overclaim.read.logs.formats import FORMATS, Log, reader_for
from overclaim.read.logs.places import Place, SavedLog
from overclaim.read.logs.records import feed, line_records
from overclaim.read.logs.session import Session

_RECORDS_TRIED = 200


def log_places() -> dict[str, list[Place]]:
    """By agent, where to look, whether or not anything is there."""
    readers = map(reader_for, FORMATS)
    return {reader.agent: reader.places() for reader in readers if hasattr(reader, "places")}


def saved_logs() -> Iterator[SavedLog]:
    """Subagents' logs are not among them, since each is read with its parent."""
    for agent, places in log_places().items():
        for place in places:
            for path in _files_in(place):
                yield from place.sessions_in(path) if place.sessions_in else _as_one_session(agent, path)


def project_of(saved: SavedLog) -> str:
    """The folder that the session started in, from the log's first records; empty if they do not tell."""
    if saved.project or saved.load:
        return saved.project
    with suppress(InputError, OSError):
        log = _opened(saved)
        session = Session(log.source, keep="none")
        reader = log.reader(session)
        for record in islice(log.records or line_records(log.source), _RECORDS_TRIED):
            feed(reader.read, record, session)
            if session.project:
                break
        return session.project
    return ""


def saved_document(saved: SavedLog) -> Document:
    """Raises InputError, as reading its passages may."""
    return log_document(_opened(saved), last_turn=False)


def _opened(saved: SavedLog) -> Log:
    if saved.error:
        raise InputError(saved.error, saved.path)
    return log_in(saved.load()) if saved.load else open_log(saved.path)


def _files_in(place: Place) -> list[str]:
    found = (glob.iglob(each, root_dir=place.folder, include_hidden=True) for each in place.patterns)
    return sorted({os.path.join(place.folder, name) for names in found for name in names})


def _as_one_session(agent: str, path: str) -> list[SavedLog]:
    try:
        status = os.stat(path)
    except OSError:  # the client has just cleared it away
        return []
    return [SavedLog(agent, path, status.st_mtime, status.st_size)]
