"""The judges: each reads the pages that a search found and gives its verdict on one claim."""

from importlib import import_module

from overclaim.config.registry import JUDGES
from overclaim.model.settings import Settings
from overclaim.services.http.client import Client
from overclaim.verify.records import Judge


def load_judge(name: str, settings: Settings, client: Client) -> Judge:
    """Raises Unchecked when the judge cannot run here. It downloads nothing."""
    judge: Judge = import_module(JUDGES[name]).load(settings, client)
    return judge
