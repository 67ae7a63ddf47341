"""Agent logs, as what the agent said (passages) and what it did (events)."""

import os
from collections.abc import Iterator
from contextlib import suppress

from overclaim.model.document import Document, Passage
from overclaim.model.errors import InputError, UnrecognisedInput
from overclaim.model.log import History
from overclaim.read.logs.formats import FORMATS, NOT_A_LOG, Log, find_log, of_one_format, reader_for
from overclaim.read.logs.look_back import window_start
from overclaim.read.logs.records import MalformedJson, feed, line_records
from overclaim.read.logs.session import Session
from overclaim.read.source import InputBytes, open_source, unpacked_if_log, unreadable


def log_document(log: Log, *, last_turn: bool) -> Document:
    session = Session(log.source, keep="last-turn" if last_turn else "all")
    records = of_one_format(log.records or line_records(log.source), log.reader)
    passages = _replay(log._replace(records=records), session)
    return Document(
        log.source.name, "log", passages, lambda: session.damaged_lines,
        agent=lambda: session.agent or log.reader.agent, project=lambda: session.project,
    )  # fmt: skip


def read_history(path: str, look_back_bytes: int | None = None) -> History:
    """The events in the last `look_back_bytes` of a log, images apart, or in all of it.

    A call that has no result yet is `is_pending`. Only JSON Lines can be read from the end.
    """
    return history_of(open_log(path), look_back_bytes)


def open_log(path: str) -> Log:
    name = path.replace(os.sep, "/")
    try:
        return log_in(unpacked_if_log(open_source(path, name)))
    except OSError as error:
        raise unreadable(error, name) from None


def log_in(source: InputBytes) -> Log:
    """An empty file is a log in which nothing has happened yet."""
    if not source.size:
        return Log(source, reader_for(next(iter(FORMATS))), None)
    if log := find_log(source, is_expected=True):
        return log
    raise UnrecognisedInput(NOT_A_LOG, source.name)


def history_of(log: Log, look_back_bytes: int | None = None) -> History:
    session = Session(log.source, keep="none", look_back=look_back_bytes)
    with suppress(MalformedJson):  # an array that is still being written
        for _ in _replay(log, session):
            pass
    return session.timeline.history()


def _replay(log: Log, session: Session) -> Iterator[Passage]:
    """Where the log breaks off, what was said before still comes, and then the error."""
    reader = log.reader(session)
    failure = None
    try:
        start = 0 if log.records else window_start(log.source, session.look_back)
        session.timeline.is_whole = not start
        for record in log.records or line_records(log.source, start):
            if record.line == 1 and not isinstance(record.value, dict) and _is_cut_record(record.source):
                session.timeline.is_whole = False
            feed(reader.read, record, session)
            if session.ready:
                yield from session.take_ready()
    except OSError as error:
        raise unreadable(error, log.source.name) from None
    except InputError as error:
        failure = error
    reader.finish()
    session.finish()
    yield from session.take_ready()
    if failure:
        raise failure


def _is_cut_record(line: str) -> bool:
    """As `tail -c` leaves it. A banner takes nothing from the log."""
    return line[-10:].rstrip().endswith("}")
