from hypothesis import given
from hypothesis import strategies as st

from overclaim import check_text
from overclaim.evidence.log import index, standing
from overclaim.evidence.log.index import EventIndex
from overclaim.model.log import Event
from tests.transcripts import Transcript


def events(*kinds):
    return [Event(kind, "log", line) for line, kind in enumerate(kinds)]


def is_edit(event):
    return event.kind == "edit"


def test_an_event_that_failed_is_not_tested_again_as_the_history_grows():
    history, found, tested = events("edit", *["read"] * 99), EventIndex(), []

    def test(event):
        tested.append(event.line)
        return is_edit(event)

    for length in range(1, 101):
        found.move_to(history[:length])
        assert list(found.where(test)) == history[:1]
    assert [line for line in tested if line] == list(range(1, 100))


def test_a_search_goes_no_further_back_than_it_is_read():
    found, tested = EventIndex(), []
    found.move_to(events("edit", "read", "edit", "read"))
    next(found.where(lambda event: tested.append(event.line) or is_edit(event)))
    assert tested == [3, 2]


def test_a_search_can_start_at_an_event():
    history, found = events("edit", "edit", "read", "edit"), EventIndex()
    found.move_to(history)
    assert [event.line for event in found.where(is_edit, start=history[1])] == [1, 0]


@given(
    st.lists(st.tuples(st.sampled_from(["add", "add", "change", "rewind"]), st.integers(0, 9), st.booleans()))
)
def test_it_finds_what_a_walk_would_however_the_history_changes(moves):
    history, found = [], EventIndex()
    for line, (move, number, is_wanted) in enumerate(moves):
        event = Event("edit" if is_wanted else "read", "log", line)
        if move == "add":
            history = [*history, *[Event("read", "log", line)] * (number * index.LOOK_BACK // 8), event]
        else:
            kept = history[: max(len(history) - number - 1, 0)]
            history = [*kept, event, *(history[len(kept) + 1 :] if move == "change" else ())]
        found.move_to(history)
        window = history[-index.LOOK_BACK :]
        assert list(found.where(is_edit)) == list(filter(is_edit, reversed(window)))
        assert found.may_have(lines_of, window[0].line)
        assert not found.may_have(lines_of, -1)


def lines_of(event):
    return [event.line]


def test_the_work_on_a_long_turn_grows_with_its_length(monkeypatch):
    calls, bearing_of = [], standing.bearing_of
    monkeypatch.setattr(standing, "bearing_of", lambda *given: calls.append(1) or bearing_of(*given))

    def work(steps):
        log = Transcript().prompt("Go on.")
        for step in range(steps):
            log.edit(f"/repo/part_{step}.py").say("All tests pass.")
        calls.clear()
        assert check_text(log.text(), input="log").findings
        return len(calls)

    assert 0 < work(100) <= 11 * work(10)
