import pytest

from overclaim.read.logs import look_back
from tests.hook.sessions import FALSE_CLAIM, failing, passing
from tests.read.logs.samples import codex_call, codex_item, lines
from tests.transcripts import Transcript

IMAGE = "iVBORw0K" * 10_000
BEYOND = (
    f'overclaim did not check all of this: "{FALSE_CLAIM}" went through, '
    "since the evidence may lie further back in the log than overclaim reads"
)


@pytest.fixture(autouse=True)
def _small_window(client):
    client.configure("hook: {look-back: 0.02}")


def with_screenshots(log):
    block = {"type": "image", "source": {"type": "base64", "data": IMAGE}}
    for _ in range(5):
        log.call("Read", file_path="page.png").result([block], type="image", file={"base64": IMAGE})
    return log


def test_images_do_not_count(client):
    assert client.stop(with_screenshots(failing()), FALSE_CLAIM)["decision"] == "block"


def test_nor_in_a_subagents_log(client):
    helper = with_screenshots(Transcript(agent_id="a1").prompt("Look."))
    assert client.stop(failing().subagent(helper), FALSE_CLAIM)["decision"] == "block"


def test_nor_in_a_log_of_codex(client):
    shown = [{"type": "input_image", "image_url": f"data:image/png;base64,{IMAGE}"}]
    records = codex_call("1", "Process exited with code 1\nOutput:\n1 failed in 1s", cmd="pytest")
    records += [codex_item("function_call", name="view_image", call_id="2", arguments="{}")]
    client.log_path.parent.mkdir()
    client.log_path.write_text(
        lines([*records, codex_item("function_call_output", call_id="2", output=shown)])
    )
    assert client.send("Stop", turn_id="1", last_assistant_message=FALSE_CLAIM)["decision"] == "block"


def test_text_between_images_counts_and_the_user_is_told(client):
    log = with_screenshots(with_screenshots(failing()).read("big.txt", "word " * 6000))
    assert client.stop(log, FALSE_CLAIM) == {"systemMessage": BEYOND}


def test_there_is_a_limit_to_the_images_that_are_passed_over(client, monkeypatch):
    monkeypatch.setattr(look_back, "MAX_IMAGE_BYTES", 2 * len(IMAGE))
    assert client.stop(with_screenshots(failing()), FALSE_CLAIM) == {"systemMessage": BEYOND}


def test_the_user_is_told_of_a_commit_message_too(client):
    log = failing().read("big.txt", "word " * 6000)
    assert client.run(log, f'git commit -m "Round totals" -m "{FALSE_CLAIM}"') == {"systemMessage": BEYOND}


def test_a_claim_that_the_window_backs_needs_no_notice(client):
    log = passing().read("big.txt", "word " * 6000).bash("pytest", "41 passed in 0.31s")
    assert client.stop(log, FALSE_CLAIM) == {}


def test_shadow_mode_stays_silent(client):
    client.configure("hook: {look-back: 0.02, mode: shadow}")
    assert client.stop(failing().read("big.txt", "word " * 6000), FALSE_CLAIM) == {}
