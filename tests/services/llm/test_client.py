import pytest

from overclaim.model.settings import LlmSettings, Settings
from overclaim.services.http.client import Client
from overclaim.services.http.deadline import Deadline, Unavailable
from overclaim.services.llm import Llm
from overclaim.services.llm.account import account_for
from overclaim.services.llm.shapes import TEXT, record
from tests import servers
from tests.servers import FAULTS, KEY


@pytest.fixture(params=["anthropic", "openai"])
def provider(request):
    return request.param


@pytest.fixture
def ask(provider, serve, monkeypatch):
    """Asks a server with this `answer`, found through the provider's usual variables."""

    def ask(answer):
        url = serve(answer).url + ("/v1" if provider == "openai" else "")
        monkeypatch.setenv(f"{provider.upper()}_BASE_URL", url)
        monkeypatch.setenv(f"{provider.upper()}_API_KEY", KEY)
        with Client(Deadline(60)) as client:
            return Llm(Settings(), client).ask("rewrite", {"text": 'a "b" é'}, record(text=TEXT))

    return ask


def test_the_request_follows_the_contract(ask, provider):
    assert ask(getattr(servers, provider)(lambda data: data)) == {"text": 'a "b" é'}


def test_thinking_aloud_and_a_fence_are_put_up_with(ask, provider):
    said = '<think>{"text": "no"}</think>\n```json\n{"text": "yes"}\n```'
    assert ask(getattr(servers, provider)(lambda _: said)) == {"text": "yes"}


@pytest.mark.parametrize("said", ["Sure!", "[]", "{}", '{"text": 5}'])
def test_an_answer_of_another_shape_is_refused(ask, provider, said):
    with pytest.raises(Unavailable, match="not in the form"):
        ask(getattr(servers, provider)(lambda _: said))


def test_an_unfinished_answer_is_refused(ask, provider):
    with pytest.raises(Unavailable, match="did not finish"):
        ask(
            getattr(servers, provider)(
                lambda data: data, "max_tokens" if provider == "anthropic" else "length"
            )
        )


@pytest.mark.parametrize("fault", FAULTS)
def test_a_failure_gives_a_reason_without_the_key(ask, fault):
    reply, reason = FAULTS[fault]
    with pytest.raises(Unavailable, match=reason) as raised:
        ask(lambda _: reply)
    assert KEY not in str(raised.value)


BOTH = {"ANTHROPIC_API_KEY": "a", "OPENAI_API_KEY": "o"}
OWN = "http://127.0.0.1:8080/v1"


@pytest.mark.parametrize(
    ("variables", "settings", "account"),
    [
        (BOTH, {}, ("anthropic", "https://api.anthropic.com", "a")),
        (BOTH, {"model": "gpt-x"}, ("openai", "https://api.openai.com/v1", "o")),
        (BOTH, {"model": "claude-x"}, ("anthropic", "https://api.anthropic.com", "a")),
        ({**BOTH, "OPENAI_BASE_URL": OWN}, {}, ("openai", OWN, "o")),
        (BOTH, {"url": OWN}, ("openai", OWN, "")),
        (BOTH, {"url": OWN, "key": "k", "provider": "anthropic"}, ("anthropic", OWN, "k")),
    ],
)
def test_a_key_goes_only_to_its_own_server(monkeypatch, variables, settings, account):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    chosen = account_for(LlmSettings(**settings))
    assert (chosen.provider, chosen.url, chosen.key) == account


def test_the_token_limit_has_the_name_that_the_server_reads():
    assert account_for(LlmSettings(key="k", model="m")).token_field == "max_completion_tokens"
    assert account_for(LlmSettings(url=OWN)).token_field == "max_tokens"
    assert (
        account_for(LlmSettings(url=OWN, token_field="max_completion_tokens")).token_field
        == "max_completion_tokens"
    )


@pytest.mark.parametrize(("settings", "reason"), [({}, "no LLM is set up"), ({"key": "k"}, "set llm.model")])
def test_what_is_missing_is_named(settings, reason):
    with pytest.raises(Unavailable, match=reason):
        account_for(LlmSettings(**settings))
