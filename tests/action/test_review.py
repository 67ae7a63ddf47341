from tests import servers
from tests.action.runner import run_action
from tests.review.samples import MOCK_AS_LIVE, fault
from tests.servers import serve

__all__ = ["serve"]


def job_with(hub, **variables):
    hub.commit("Add prices", {"prices.py": "price = random()\n"})
    payload = hub.pull_request(body=MOCK_AS_LIVE)
    return run_action(hub.checkout().folder, "pull_request", payload, {"review": "true"}, variables=variables)


def test_the_description_is_reviewed_against_the_diff(hub, serve):
    def think(data):
        cited = [each["n"] for each in data.get("diff", ()) if "random()" in each.get("patch", "")]
        return {"faults": [fault(events=cited)]}

    server = serve(servers.openai(think))
    job = job_with(hub, OVERCLAIM_LLM_URL=f"{server.url}/v1", OVERCLAIM_LLM_MODEL="small")
    assert "A model found this contradicted" in job.summary, job.log
    assert job.outputs["errors"] == "1"


def test_without_a_key_as_on_a_fork_the_job_says_so_and_goes_on(hub):
    job = job_with(hub)
    assert ("not reviewed: no LLM is set up" in job.log, job.outputs["errors"]) == (True, "0")
