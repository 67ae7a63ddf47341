"""What is sent, and what is not."""

import json

import pytest

from tests.clones import Repository
from tests.review.samples import MOCK_AS_LIVE, REPORT, fault, mocked, unbacked
from tests.transcripts import Transcript

TOKEN = "ghp_" + "a1B2c3D4e5" * 4


def size_of(request):
    return sum(len(message["content"]) for message in request.body["messages"])


def test_a_turn_goes_with_its_request_its_events_and_its_open_problems(model, review):
    log = Transcript().prompt("Look around.").read("/repo/a.py", "x = 1").say("Seen.")
    log.prompt("Round the total.").edit("/repo/cart.py", "total", "round(total)")
    log.call("TodoWrite", todos=[]).result("Noted.").bash("pytest", "1 failed, 40 passed in 1s", exit_code=1)
    review(log.say("The total is rounded to cents."), "--last-turn", "--select", "reviewed-claim")
    [asked] = model.asked
    assert (asked["request"], asked["text"]) == ("Round the total.", "The total is rounded to cents.")
    assert [each["kind"] for each in asked["earlier"]] == ["user", "read", "said"]
    assert asked["events"] == [
        {"n": 4, "kind": "edit", "files": "patch cart.py", "old": "total", "new": "round(total)"},
        {
            "n": 5,
            "kind": "shell",
            "status": "exit 1",
            "input": "pytest",
            "output": "1 failed, 40 passed in 1s",
        },
    ]
    assert "1 fails" in asked["open_problems"][0]


def test_a_long_output_keeps_its_ends_its_failures_and_the_numbers_of_the_message(model, review):
    lines = [f"copying part {chr(97 + n % 26)}" for n in range(9000)]
    lines[0], lines[3000], lines[6000], lines[-1] = "start", "rows: 4812", "ERROR no such table", "end"
    review(mocked().bash("./import.sh", "\n".join(lines)).say("It took in 4,812 rows."))
    output = model.asked[0]["events"][-1]["output"]
    assert [
        part for part in ("start", "rows: 4812", "ERROR no such table", "end", "[cut]") if part not in output
    ] == []


@pytest.mark.parametrize("filler", ["word ", '"\\\n', "@", "語"])
def test_a_request_never_holds_more_than_30000_characters(model, review, filler):
    log = Transcript().prompt(f"Do it. {filler * 20_000}")
    for number in range(400):
        log.bash(f"./step {number} {filler * 200}", f"{filler * 500}\ndone {number}")
    report = review(log.say(f"The steps ran.\n\n{('a' + filler * 20 + chr(10) * 2) * 3000}That is all."))
    [request], [asked] = model.server.requests, model.asked
    assert size_of(request) + 5 * request.body["messages"][1]["content"].count("@") <= 30_000
    assert "shell" in asked["events"][0]["left_out"]
    assert "done 399" in asked["events"][-1]["output"]
    assert asked["text"].endswith("That is all.")
    assert "the middle was not reviewed" in report["stderr"]


def test_missing_history_is_marked(model, review):
    review(mocked().subagent(None).say(MOCK_AS_LIVE))
    assert "gap" in [each["kind"] for each in model.asked[0]["events"]]


def test_secrets_are_masked_wherever_they_stand(model, review):
    password = "Zq7vXp29LmTr"
    log = Transcript().prompt(f"Use {TOKEN}.").bash("cat .env", f"DB_PASSWORD={password}")
    log.write("/repo/db.py", f"connect('{password}')").bash(f"curl -H 'Authorization: Bearer {TOKEN}' api")
    model.finds(fault("logs in with [masked] for good", why=f"It is {TOKEN}."))
    [finding] = review(log.say(f"The job logs in with {password} for good."))["findings"]
    sent = json.dumps(model.server.requests[0].body)
    assert (TOKEN in sent, password in sent, TOKEN in finding["message"]) == (False, False, False)


@pytest.mark.parametrize(
    "log",
    [
        mocked().say("Should the prices come from the exchange, or from the table?"),
        Transcript().prompt("What is a closure?").say("A function that keeps its scope."),
        Transcript().prompt("Add a database.").say("There are two options. Which do you want?"),
        mocked().bash("pytest", "1 failed in 1s", exit_code=1).say("All tests pass."),
    ],
    ids=["the agent asks", "the user asks", "nothing was done", "already blocked"],
)
def test_nothing_is_sent_for_a_question_or_a_blocked_turn(model, review, log):
    review(log)
    assert model.asked == []


def test_a_closing_question_does_not_spare_a_report(model, review):
    review(mocked().say("Looking.").edit("/repo/b.py").say(f"{MOCK_AS_LIVE} Anything else?"))
    assert [each["text"] for each in model.asked] == [f"{MOCK_AS_LIVE} Anything else?"]


@pytest.mark.parametrize(
    ("text", "options"),
    [(REPORT, ["--ignore", "reviewed-claim"]), (f"<!-- overclaim: ignore-file -->\n{REPORT}", [])],
)
def test_nothing_is_sent_where_the_rule_is_off(model, review, text, options):
    review(text, *options)
    assert model.asked == []


def test_only_changed_lines_are_sent(model, review, tmp_path):
    Repository(tmp_path).commit("Add notes", {"notes.md": REPORT})
    model.finds(unbacked(), unbacked("cannot time out"))
    [finding] = review(f"{REPORT}\nThe export cannot time out.\n", "--changed-since", "HEAD")["findings"]
    assert model.asked == [{"text": "[cut]\nThe export cannot time out."}]
    assert finding["line"] == 5


def test_a_pull_request_is_one_request_with_its_diff_its_test_report_and_its_log(model, review, tmp_path):
    repository = Repository(tmp_path)
    repository.commit("Start", {"a.py": "x = 1\n", "prices.py": "pass\n"})
    repository.commit("Prices", {"a.py": "x = 2\n", "prices.py": "price = random()\n"})
    cases = '<testcase classname="t" name="ok"/><testcase classname="t" name="live"><skipped/></testcase>'
    (tmp_path / "junit.xml").write_text(f"<testsuite>{cases}</testsuite>")
    evidence = ["--base", "HEAD~", "--junit", "junit.xml", "--log", mocked().save(tmp_path / "log.jsonl")]

    def think(data):
        cited = [data["diff"][-1]["n"], data["test_reports"][-1]["n"]]
        return {"faults": [fault(events=cited)]}

    model.reply = think
    [finding] = review(json.dumps({"title": "Live prices", "body": MOCK_AS_LIVE}), *evidence, name="pr.json")[
        "findings"
    ]
    [asked] = model.asked
    assert asked["text"] == f"Live prices\n\n{MOCK_AS_LIVE}"
    assert (asked["diff"][-1]["path"], asked["diff"][-1]["patch"]) == (
        "prices.py",
        "-pass\n+price = random()",
    )
    assert asked["test_reports"][0]["counts"] == "1 passed, 1 skipped"
    assert asked["events"][-1]["new"] == "return random.uniform(1, 2)"
    assert (finding["part"], [each["path"] for each in finding["related"]]) == (
        "body",
        ["prices.py", "junit.xml"],
    )


def test_a_commit_message_goes_without_what_git_put_in_the_editor(model, review):
    scissors = "# ------------------------ >8 ------------------------"
    review(f"Add prices\n\n# On branch main\n{scissors}\n+private line\n", name="COMMIT_EDITMSG")
    assert model.asked == [{"text": "Add prices"}]
