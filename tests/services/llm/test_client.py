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
            return Llm(Settings(no_cache=True), client).ask("rewrite", {"text": 'a "b" é'}, record(text=TEXT))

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


@pytest.mark.parametrize(
    ("url", "is_own"),
    [
        ("https://eu.api.openai.com/v1/", True),
        ("https://us.api.openai.com/v1", True),
        ("http://eu.api.openai.com/v1", False),
        ("https://api.openai.com.example/v1", False),
        ("https://gateway.example/api.openai.com/v1", False),
    ],
)
def test_a_regional_host_is_openais_own(monkeypatch, url, is_own):
    monkeypatch.setenv("OPENAI_API_KEY", "o")
    account = account_for(LlmSettings(url=url, model="m"))
    assert (account.token_field, account.key) == (
        ("max_completion_tokens", "o") if is_own else ("max_tokens", "")
    )


def asked(settings, text="?", times=1):
    with Client(Deadline(60)) as client:
        return [Llm(settings, client).ask("rewrite", {"text": text}, record(text=TEXT)) for _ in range(times)]


def test_anthropics_token_is_sent_as_a_bearer_and_not_to_a_strangers_server(serve, monkeypatch):
    server = serve(
        lambda _: {"stop_reason": "end_turn", "content": [{"type": "text", "text": '{"text": ""}'}]}
    )
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", KEY)
    assert account_for(LlmSettings()).provider == "anthropic"
    asked(Settings(llm=LlmSettings("anthropic", server.url), no_cache=True))
    monkeypatch.setenv("ANTHROPIC_BASE_URL", server.url)
    asked(Settings(no_cache=True))
    sent = [
        (request.headers.get("authorization"), request.headers.get("x-api-key"))
        for request in server.requests
    ]
    assert sent == [(None, None), (f"Bearer {KEY}", None)]


@pytest.fixture
def holding(serve):
    """The settings for a server whose list of models is this reply, with no model named."""

    def start(models):
        chat = servers.openai(lambda data: data)
        start.server = serve(lambda request: models if request.path == "/v1/models" else chat(request))
        return Settings(llm=LlmSettings(url=f"{start.server.url}/v1"), no_cache=True)

    return start


@pytest.mark.parametrize(
    ("models", "name"),
    [
        ({"data": [{"id": "qwen3:8b"}]}, "qwen3:8b"),
        ({"data": [{"id": "large"}, {"id": "default"}]}, "default"),
        (servers.Reply({}, 403), "default"),
        (servers.Reply(b"", 501), "default"),
        ({"data": [5]}, "default"),
    ],
)
def test_with_no_model_named_the_server_is_asked_once_which_it_holds(holding, models, name):
    asked(holding(models), times=2)
    assert [request.body["model"] for request in holding.server.requests[1:]] == [name, name]


@pytest.mark.parametrize(
    ("models", "reason"),
    [([{"id": "b:1"}, {"id": "a:1"}], "set llm.model to one of them: a:1, b:1"), (None, "holds no model")],
)
def test_where_it_holds_several_or_none_no_text_is_sent(holding, models, reason):
    with pytest.raises(Unavailable, match=reason):
        asked(holding({"data": models}))
    assert [request.method for request in holding.server.requests] == ["GET"]


def test_an_answer_may_quote_the_tag_that_ends_thinking(ask, provider):
    assert ask(getattr(servers, provider)(lambda _: {"text": "</think>"})) == {"text": "</think>"}


@pytest.mark.parametrize(("settings", "reason"), [({}, "no LLM is set up"), ({"key": "k"}, "set llm.model")])
def test_what_is_missing_is_named(settings, reason):
    with pytest.raises(Unavailable, match=reason):
        account_for(LlmSettings(**settings))
