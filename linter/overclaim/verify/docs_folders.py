"""`--verify` in the pipeline: statements are picked while a text is linted, and looked up afterwards."""

import os

from overclaim.model.errors import ConfigError
from overclaim.model.settings import VerifySettings


def require_docs(settings: VerifySettings) -> None:
    """A misspelt folder is the user's to fix, unlike a service that is down, so it stops the run."""
    if "local" not in settings.backend or settings.dry_run:
        return
    if not settings.docs:
        raise ConfigError("the local backend needs a folder to search: add --verify-docs DIR")
    for folder in settings.docs:
        if not os.path.exists(folder):
            raise ConfigError("there is no such folder of docs (--verify-docs)", folder)
