import os
import subprocess
import threading
from base64 import b64encode
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from tests.action.runner import NO_COMMIT, TOKEN, run_action
from tests.clones import GUESS, guess

EVERY_FILE = ["notes.md:1", "notes.md:5", "old.md:1"]


def lint(hub, before, **fields):
    return run_action(hub.checkout("HEAD").folder, "push", hub.push(before, **fields))


def test_a_push_answers_for_its_own_commits(hub, edited):
    seen, new = hub.commit(guess("other branch")), hub.commit(GUESS, {"page.md": GUESS})
    job = lint(hub, edited, commits=[{"id": seen, "distinct": False}, {"id": new, "distinct": True}])
    assert (job.exit_code, job.places, job.alerts) == (
        1,
        [f"<commit {new[:10]}>:1", "page.md:1"],
        ["page.md:1"],
    )


def test_a_new_branch_is_compared_with_the_default_one(hub, edited):
    assert lint(hub, NO_COMMIT).places == ["notes.md:1"]


def test_after_a_rebase_the_default_branchs_text_is_not_new(hub, edited):
    hub.git("switch", "main")
    hub.commit(GUESS, {"theirs.md": GUESS})
    hub.git("rebase", "main", "topic")
    assert lint(hub, edited, forced=True).places == ["notes.md:1"]


@pytest.mark.parametrize(("before", "reason"), [(NO_COMMIT, "first push"), ("1" * 40, "is gone")])
def test_with_nothing_to_compare_every_file_is_linted(hub, edited, before, reason):
    job = lint(hub, before, ref="refs/heads/main", forced=before != NO_COMMIT)
    assert (job.places, reason in job.summary, job.uploads[0][0]) == (EVERY_FILE, True, "overclaim-all")


def test_a_branch_with_a_history_of_its_own(hub):
    hub.git("switch", "--orphan", "pages")
    hub.commit("Publish", {"index.md": GUESS})
    assert lint(hub, NO_COMMIT).places == ["index.md:1"]


def test_a_deleted_branch(hub, edited):
    job = lint(hub, edited, after=NO_COMMIT, deleted=True)
    assert (job.exit_code, job.uploads) == (0, [])


def test_a_merge_queue(hub, edited):
    payload = {"merge_group": {"base_sha": hub.git("rev-parse", "main"), "head_sha": edited}}
    job = run_action(hub.checkout("HEAD").folder, "merge_group", payload)
    assert (job.places, job.uploads) == (["notes.md:1"], [])


def test_a_push_to_a_merge_queues_branch_uploads_nothing(hub, edited):
    queue = {"GITHUB_REF": "refs/heads/gh-readonly-queue/main/pr-7"}
    job = run_action(
        hub.checkout("HEAD").folder, "push", hub.push(hub.git("rev-parse", "main")), variables=queue
    )
    assert (job.places, job.uploads) == (["notes.md:1"], [])


def test_a_filtered_checkout(hub, edited, tmp_path):
    hub.git("config", "uploadpack.allowFilter", "true")
    hub.git("clone", "--filter=blob:none", hub.folder.as_uri(), tmp_path / "partial")
    job = run_action(tmp_path / "partial", "push", hub.push(hub.git("rev-parse", "main")))
    assert job.places == ["notes.md:1"]


def test_a_container_whose_user_does_not_own_the_checkout(hub, edited):
    other = {"GIT_TEST_ASSUME_DIFFERENT_OWNER": "1"}
    job = run_action(hub.checkout("HEAD").folder, "schedule", {}, variables=other)
    assert job.alerts == EVERY_FILE


def test_a_schedule_lints_every_file(hub, edited):
    assert run_action(hub.checkout("HEAD").folder, "schedule", {"schedule": "0 6 * * 1"}).alerts == EVERY_FILE


def test_a_payload_that_is_not_githubs(hub):
    job = lint(hub, "--all")
    assert (job.exit_code, "is no commit id" in job.commands[0][2]) == (2, True)


@pytest.fixture
def private_server(hub):
    """Git's own HTTP server, for those who bring the job's token and no other."""
    wanted = ["Basic " + b64encode(f"x-access-token:{TOKEN}".encode()).decode()]

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            if self.headers.get_all("Authorization") != wanted:
                return self.send_error(401)
            path, _, query = self.path.partition("?")
            request = {
                "GIT_PROJECT_ROOT": str(hub.folder.parent),
                "GIT_HTTP_EXPORT_ALL": "1",
                "GIT_PROTOCOL": self.headers.get("Git-Protocol", ""),
                "REQUEST_METHOD": self.command,
                "PATH_INFO": path,
                "QUERY_STRING": query,
                "CONTENT_TYPE": self.headers.get("Content-Type", ""),
            }
            answer = subprocess.check_output(["git", "http-backend"], input=body, env=os.environ | request)
            return self.wfile.write(b"HTTP/1.0 200 OK\r\n" + answer)

        do_POST = do_GET

        def log_message(self, *_):
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.mark.parametrize(("inputs", "code"), [({}, 1), ({"token": ""}, 2)])
def test_a_private_repository_is_fetched_with_the_token(hub, edited, private_server, inputs, code):
    clone = hub.checkout("HEAD")
    clone.git("remote", "set-url", "origin", f"{private_server}/hub")
    clone.git("config", f"http.{private_server}/.extraheader", "AUTHORIZATION: basic ZXhwaXJlZA==")
    config = (clone.folder / ".git/config").read_text()
    variables = {"GITHUB_SERVER_URL": private_server, "no_proxy": "127.0.0.1"}
    job = run_action(clone.folder, "push", hub.push(NO_COMMIT), inputs, variables=variables)
    assert job.exit_code == code, job.log
    assert (TOKEN in job.log + job.summary, (clone.folder / ".git/config").read_text()) == (False, config)
