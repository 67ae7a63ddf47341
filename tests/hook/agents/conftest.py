import json

import pytest

from overclaim.hook.countdown import Countdown
from overclaim.hook.main import respond


@pytest.fixture
def send(hook_folder):
    return lambda fields: respond(json.dumps(fields).encode(), Countdown())


@pytest.fixture
def without_ledger(hook_folder):
    """A file stands where the hook would keep its count."""
    hook_folder.parent.mkdir()
    hook_folder.touch()
