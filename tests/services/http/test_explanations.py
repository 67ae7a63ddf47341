import pytest

from overclaim.services.http.client import Client, Service
from overclaim.services.http.deadline import Deadline, Unavailable
from tests.servers import KEY, Reply

REASON = "the server answered with an error (HTTP 400)"


@pytest.fixture
def reason_for(serve):
    def ask(body, content_type="application/json", path=""):
        server = serve(lambda _: Reply(body, 400, {"Content-Type": content_type}))
        with Client(Deadline(60)) as client, pytest.raises(Unavailable) as raised:
            client.get(Service("the server", server.url + path, key=KEY))
        return str(raised.value)

    return ask


@pytest.mark.parametrize(
    "body",
    [
        {"type": "error", "error": {"type": "invalid_request_error", "message": "The prompt is too long"}},
        {"error": "The prompt is too long"},
        {"error": "Bad Request", "message": "The prompt is too long"},
        {"detail": [{"loc": ["body"], "msg": "The prompt is too long"}]},
        [{"error": {"code": 400, "message": "The prompt\n  is too long"}}],
    ],
)
def test_the_servers_explanation_is_quoted(reason_for, body):
    assert reason_for(body) == f'{REASON}: "The prompt is too long"'


def test_so_is_plain_text_but_not_a_page(reason_for):
    assert reason_for(b"Too long\n", "text/plain; charset=utf-8") == f'{REASON}: "Too long"'
    assert reason_for(b"<html>Too long</html>", "text/html") == REASON


@pytest.mark.parametrize(
    "body", [{}, {"error": None}, {"error": {"code": 7}}, [], 5, b"[" * 200_000], ids=type
)
def test_a_reply_may_explain_nothing(reason_for, body):
    assert reason_for(body) == REASON


def test_it_holds_no_secret_and_nothing_that_a_terminal_obeys(reason_for):
    said = f"Bad key {KEY} at /t/Zq7Vx9Kp2L?code=Hh3Jj5Kk7L, PASSWORD=a1b2c3d4\x1b[2J\u202e"
    assert reason_for({"error": said}, path="/t/Zq7Vx9Kp2L?code=Hh3Jj5Kk7L") == (
        f'{REASON}: "Bad key [masked] at /t/[masked]?code=[masked], PASSWORD=[masked]"'
    )


def test_nor_a_key_or_id_that_is_not_ours_though_a_models_name_stays(reason_for):
    said = "No gpt-4o-mini-2024-07-18 for key-9c1b77e0a4d3f852 (req_011CSHoEeqs5C35K2)"
    assert reason_for({"error": said}) == f'{REASON}: "No gpt-4o-mini-2024-07-18 for [masked] ([masked])"'


def test_it_is_cut_after_it_is_masked(reason_for):
    reason = reason_for({"error": f"{'word ' * 38}{KEY} {'more ' * 9000}"})
    assert (KEY[:6] in reason, len(reason) < 260) == (False, True)
