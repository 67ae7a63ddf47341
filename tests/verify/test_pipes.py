import io
import time

from overclaim.config.cascade import load_settings
from overclaim.engine import pipeline
from tests import servers


def test_the_wait_for_a_pipes_writer_is_not_taken_from_the_budget(serve, monkeypatch):
    clock, waited = time.monotonic, []

    class SlowWriter(io.BytesIO):
        def read(self, *size):
            waited.append(3600)
            return super().read(*size)

        read1 = read

    monkeypatch.setattr(time, "monotonic", lambda: clock() + sum(waited))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(SlowWriter(b"React 19 was released in March 2024.")))
    verify = {"enabled": True, "backend": "custom", "url": serve(servers.custom()).url, "budget": 60}
    [result] = pipeline.check_paths(["-"], load_settings(flags={"verify": verify}, isolated=True))
    assert waited
    assert [claim.verdict for claim in result.claims] == ["contradicted"]
