"""`--verify` and `overclaim verify`, from the outside."""

import json
import subprocess
import sys
import threading

import pytest

from overclaim import check_paths, check_text
from overclaim.config.cascade import load_settings
from overclaim.engine import pipeline
from overclaim.model.finding import SourceQuote
from overclaim.read.inputs import document_from_text
from overclaim.verify import checker
from overclaim.verify.records import Judgement, Unchecked
from tests import servers
from tests.servers import KEY, POST_URL

REACT = "React 19 was released in March 2024 and introduced Server Actions."
WRONG = "React 19 was released in March 2024."


@pytest.fixture
def server(serve):
    return serve(servers.custom())


@pytest.fixture
def config(server):
    def build(verify=(), **others):
        own = {"enabled": True, "backend": "custom", "url": server.url, "budget": 60, **dict(verify)}
        return {"no-cache": True, "verify": own, **others}

    return build


@pytest.fixture
def flags(server):
    return ["--verify-backend", "custom", "--verify-url", server.url, "--verify-budget", "60", "--no-cache"]


@pytest.fixture
def judging(monkeypatch):
    """Puts a function in place of the judge."""
    return lambda judge: monkeypatch.setattr(checker, "load_judge", lambda *_: judge)


def test_the_wrong_date_is_an_error_whose_fix_has_the_right_one_and_the_source(config):
    text = f"# Notes\n\n{REACT}\n"
    report = check_text(text, config=config())
    assert [(claim.line, claim.verdict) for claim in report.claims] == [(3, "contradicted"), (3, "supported")]
    [finding] = report.findings
    assert (finding.kind, finding.severity, finding.original) == ("factual_claim", "error", REACT)
    assert text[finding.offset :].startswith(finding.evidence)
    assert finding.evidence == "React 19 was released in March 2024"
    assert finding.related[0].url == POST_URL
    assert finding.suggested_fix == (
        f"React 19 was released in December 2024 (source: {POST_URL}) and introduced Server Actions."
    )
    assert not check_text(finding.suggested_fix, config=config()).findings


def test_a_claim_that_no_source_mentions_is_only_counted(config):
    report = check_text("**Vue 3** came out in 2020.", config=config())
    assert (report.findings, [claim.verdict for claim in report.claims]) == ((), ["unsupported"])


def test_one_on_which_the_sources_disagree_is_a_note(config, server):
    server.answer = servers.custom("Vue 3 came out in 2020. Vue 3 came out in 2018.")
    [finding] = check_text("Vue 3 came out in 2020.", config=config()).findings
    assert (finding.severity, finding.message) == ("note", "Unverified: a source seems to say otherwise.")
    assert "2018" in finding.related[0].message


def test_asked_for_an_unsettled_claim_is_a_note_whose_fix_is_not_flagged(config):
    [finding] = check_text("**Vue 3** came out in 2020.", config=config() | {"min-confidence": 40}).findings
    assert (finding.severity, finding.message[:10]) == ("note", "Unverified")
    assert finding.suggested_fix == "**Vue 3** came out in 2020 (unverified)."
    assert not check_text(finding.suggested_fix, config=config() | {"min-confidence": 40}).findings


def test_a_verdict_below_the_threshold_counts_as_unverified(config, judging):
    judging(lambda *_: Judgement("contradicted", 69, (SourceQuote("https://a.example", "", "No."),)))
    assert [each.severity for each in check_text(WRONG, config=config()).findings] == ["note"]
    [finding] = check_text(WRONG, config=config({"confidence-threshold": 69})).findings
    assert (
        finding.suggested_fix
        == 'React 19 was released in March 2024 (disputed: https://a.example says "No.").'
    )


def test_a_sources_words_cannot_become_markup(config, judging):
    source = SourceQuote("https://a.example/) <b>", "", "x")
    judging(lambda *_: Judgement("contradicted", 90, (source,), "", "March", "[May](u)\n<i>{{ 7 }}"))
    assert check_text(WRONG, config=config()).findings[0].suggested_fix == (
        r"React 19 was released in \[May\](u) \<i\>\{\{ 7 \}\} 2024 (source: https://a.example/%29%20%3Cb%3E)."
    )


def test_a_template_can_be_overridden(config):
    templates = {"factual_claim": "{{ corrected }}. See {{ source }}"}
    [finding] = check_text(WRONG, config=config(templates=templates)).findings
    assert finding.suggested_fix == f"React 19 was released in December 2024. See {POST_URL}"


@pytest.mark.parametrize(
    ("text", "others"),
    [
        (f"<!-- overclaim: ignore outside-fact -- a quiz -->\n{WRONG}", {}),
        (f"<!-- overclaim: off factual_claim -->\n\n{WRONG}", {}),
        (WRONG, {"ignore": "factual_claim"}),
        (WRONG, {"select": "speculation_language"}),
    ],
)
def test_what_would_be_hidden_is_not_sent(config, server, text, others):
    report = check_text(text, config=config(**others))
    assert (report.findings, report.claims, server.requests) == ((), (), [])


def test_only_new_lines_are_sent(config):
    settings = load_settings(flags=config(), isolated=True)
    document = document_from_text(f"{WRONG}\n\nVue 3 came out in 2020.\n", "markdown")
    result = pipeline.check_document(document, settings, frozenset({3}))
    assert [statement.claim for statement in result.statements] == ["Vue 3 came out in 2020."]


@pytest.mark.parametrize(
    "words", ["the key sk-abc123def456ghi789jkl0", "a mirror at 10.1.2.3", "a hook in `/home/ada/hooks`"]
)
def test_a_claim_with_something_private_stays_here(config, server, words):
    [claim] = check_text(f"React 19 added {words}.", config=config()).claims
    assert (claim.verdict, server.requests) == ("unchecked", [])
    assert "not sent" in claim.reason
    assert "sk-abc" not in claim.claim


def test_caps_hold_for_each_file_and_for_the_run(config, server, tmp_path):
    for name, versions in {"a": (1, 2, 3), "b": (1, 4), "c": (5,)}.items():
        (tmp_path / f"{name}.md").write_text("".join(f"Vue {n} came out in 2020.\n\n" for n in versions))
    report = check_paths(tmp_path, config=config({"max-claims": 2, "max-searches": 3}, jobs=2))
    assert [claim.reason and claim.reason.split("(")[1] for claim in report.claims] == [
        *(None, None, "--verify-max-claims)"),
        *(None, None),
        "verify.max-searches)",
    ]
    assert len(server.requests) == 3


def test_claims_are_searched_for_at_the_same_time(config, server):
    together = threading.Barrier(3, timeout=20)
    server.answer = lambda request: (together.wait(), servers.custom()(request))[1]
    claims = check_text("".join(f"Vue {n} came out in 2020.\n\n" for n in (1, 2, 3)), config=config()).claims
    assert [claim.verdict for claim in claims] == ["unsupported"] * 3


@pytest.mark.parametrize(
    ("fault", "reason"),
    [(Unchecked("the extra is missing"), "the extra is missing"), (KeyError("x"), "KeyError")],
)
def test_a_judge_that_cannot_load_or_breaks_costs_no_finding(config, monkeypatch, fault, reason):
    def load(*_):
        raise fault

    monkeypatch.setattr(checker, "load_judge", load)
    report = check_text(f"I think the issue is in the config. {WRONG}", config=config())
    assert [finding.kind for finding in report.findings] == ["speculation_language"]
    assert reason in report.claims[0].reason


@pytest.mark.parametrize("stuck", ["socket.getaddrinfo", "overclaim.verify.checker.load_judge"])
def test_the_process_ends_though_a_name_lookup_or_a_model_never_does(flags, stuck):
    script = (
        "import socket, sys, threading, overclaim.verify.checker, overclaim.__main__ as command\n"
        f"{stuck} = lambda *_, **__: threading.Event().wait()\n"
        "sys.exit(command.main())"
    )
    arguments = ["verify", *flags, "--verify-budget", "0.3", WRONG]
    done = subprocess.run(
        [sys.executable, "-c", script, *arguments], capture_output=True, text=True, timeout=60
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert "1 claim not checked: the time budget ran out." in done.stdout


@pytest.mark.parametrize(("text", "code"), [("", 0), ("I think the issue is in the config. ", 1)])
def test_a_refused_key_keeps_the_exit_code_and_is_written_nowhere(overclaim, server, tmp_path, text, code):
    server.answer = lambda _: servers.FAULTS["bad key"][0]
    formats = ("json", "jsonl", "sarif", "github", "markdown", "html")
    done = overclaim(
        *("check", "-", "--verify", "--verify-backend", "exa", "--verify-url", server.url),
        *("--verify-budget", "60", "--rewrite", "--llm-url", server.url, "--llm-model", "any"),
        *(f"--report={name}:report.{name}" for name in formats),
        stdin=text + WRONG,
        env={"EXA_API_KEY": KEY, "OVERCLAIM_LLM_KEY": KEY, "OVERCLAIM_CACHE_DIR": str(tmp_path / "cache")},
    )
    assert (done.returncode, len(server.requests)) == (code, 1 + code)
    assert "refused the key" in (tmp_path / "report.json").read_text()
    written = [path.read_text("utf-8") for path in tmp_path.rglob("*") if path.is_file()]
    assert KEY not in "".join([done.stdout, done.stderr, *written])


def test_when_it_is_off_nothing_of_it_is_imported(overclaim):
    imported = overclaim("check", "-", stdin=WRONG, env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "overclaim.engine.pipeline" in imported
    unwanted = ("httpx", "overclaim.verify", "overclaim.services.http")
    assert not [name for name in unwanted if name in imported]


def test_a_dry_run_shows_the_claims_and_sends_nothing(overclaim, flags, server):
    done = overclaim("check", "-", "--verify-dry-run", *flags, stdin=REACT)
    assert "would send: React 19 introduced Server Actions.\n  --> <stdin>:1\n" in done.stdout
    assert (done.returncode, server.requests) == (0, [])


def test_the_command_lists_each_claim_with_its_verdict_quote_and_url(overclaim, flags):
    done = overclaim("verify", *flags, WRONG, "React 19 introduced Server Actions", "Cats purr.")
    contradicted, supported, unsupported, summary = done.stdout.split("\n\n")
    assert contradicted.startswith("contradicted (confidence ")
    assert "December 5, 2024" in contradicted
    assert supported.endswith(f'React 19 introduced Server Actions."\n     {POST_URL}')
    assert unsupported.startswith("unsupported: Cats purr.")
    assert summary == "3 claims checked against sources: 1 supported, 1 unsupported, 1 contradicted.\n"
    assert done.returncode == 1


def test_the_command_takes_lines_word_for_word(overclaim, flags):
    done = overclaim("verify", *flags, "--format", "json", "-", stdin=f"\ufeffCats purr\r\n\r\n {REACT}\r\n")
    assert [(claim["line"], claim["claim"]) for claim in json.loads(done.stdout)["claims"]] == [
        (1, "Cats purr"),
        (3, REACT),
    ]
    assert overclaim("verify", *flags, "-").returncode == 2


@pytest.mark.parametrize("place", ["variable", "own file", "project's file"])
def test_a_dry_run_needs_no_flag(overclaim, flags, server, home, tmp_path, place):
    if place != "variable":
        file = home / ".config/overclaim/config.yaml" if place == "own file" else tmp_path / ".overclaim.yaml"
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text("verify: {dry-run: true}")
    env = {"OVERCLAIM_VERIFY_DRY_RUN": "1"} if place == "variable" else {}
    assert f"would send: {WRONG}" in overclaim("check", "-", *flags, stdin=WRONG, env=env).stdout
    assert not server.requests


@pytest.mark.parametrize("option", ["--output=out.txt", "--report=json:out.json", "--fail-on=never"])
def test_the_command_lacks_the_report_options_of_check(overclaim, flags, option):
    done = overclaim("verify", *flags, option, WRONG)
    assert (done.returncode, "No such option" in done.stderr) == (2, True)


def test_the_command_passes_over_their_keys(overclaim, flags, tmp_path):
    (tmp_path / ".overclaim.yaml").write_text("output: out.txt\nreport: json:out.json\nfail-on: never\n")
    done = overclaim("verify", *flags, WRONG)
    assert (done.returncode, done.stdout.split()[0]) == (1, "contradicted")
    assert not list(tmp_path.glob("out.*"))
