"""The output of `gemini -o stream-json`. It has no exit codes, and no results but those of commands."""

from bisect import bisect_right
from itertools import accumulate

from overclaim.model.document import Position
from overclaim.model.log import Status
from overclaim.read.json_text import Json, Record, StringLocator, mapping, string
from overclaim.read.logs.gemini import is_refusal, typed_words
from overclaim.read.logs.session import Session
from overclaim.read.logs.tools import Outcome, describe_call


class GeminiStream:
    agent = "gemini"

    def __init__(self, session: Session) -> None:
        self._session = session
        self._pieces: list[Record] = []  # of the message that is coming in

    @staticmethod
    def recognises(record: Json) -> bool:
        kind = record.get("type")
        if kind == "message":
            return "timestamp" in record and isinstance(record.get("content"), str)
        return "tool_id" in record or (kind == "init" and record.keys() >= {"session_id", "model"})

    def read(self, record: Record) -> None:
        session, fields = self._session, record.value
        kind = fields.get("type")
        is_said = kind == "message" and fields.get("role") == "assistant"
        if not (is_said and fields.get("delta")):
            self.finish()
        session.time = string(fields.get("timestamp"))
        if is_said and string(fields.get("content")):
            self._pieces.append(record)
        elif kind == "message" and not is_said:
            session.prompt(record, typed_words(string(fields.get("content"))))
        elif kind == "init":
            session.model = string(fields.get("model"))
        elif kind == "tool_use":
            call = describe_call(string(fields.get("tool_name")), mapping(fields.get("parameters")))
            session.call(record, string(fields.get("tool_id")), call)
        elif kind == "tool_result":
            self._result(record, string(fields.get("tool_id")))
        elif kind == "error" and string(fields.get("message")).startswith("Agent execution blocked"):
            session.sent_back(record)

    def finish(self) -> None:
        pieces, self._pieces = self._pieces, []
        if not pieces:
            return
        texts: list[str] = [piece.value["content"] for piece in pieces]
        starts = list(accumulate(map(len, texts[:-1]), initial=0))

        def locate(offset: int) -> Position:
            index = bisect_right(starts, offset) - 1
            return StringLocator(pieces[index], [(("content",), texts[index])]).locate(offset - starts[index])

        self._session.say_text(pieces[0], "".join(texts), locate)

    def _result(self, record: Record, call_id: str) -> None:
        session, fields = self._session, record.value
        call, output = session.pending(call_id), string(fields.get("output"))
        is_shell = call is None or call.kind == "shell"
        if fields.get("status") == "error":
            error = string(mapping(fields.get("error")).get("message"))
            status: Status = "refused" if is_refusal(error) else "unknown" if is_shell else "failed"
            session.result(record, call_id, Outcome(output or error, status))
        elif is_shell:
            session.result(record, call_id, Outcome(output, "unknown"))
        else:  # `output` is the line that the user was shown
            session.result_not_logged(record, call_id)
