"""The settings that the hook runs with."""

from overclaim.config.places import possible_files, possible_variables
from overclaim.detect.detectors import detector_for
from overclaim.model.finding import SEVERITY_RANK
from overclaim.model.rule import CATEGORIES
from overclaim.model.settings import Settings
from overclaim.rules.catalogue import no_such_rule
from overclaim.services.git import repository_root


def settings_of(folder: str) -> Settings:
    """As the files and variables give them. Most users have neither, and need not load their readers."""
    if not possible_files(folder) and not possible_variables():
        return Settings(root=folder)
    from overclaim.config.cascade import load_settings

    return load_settings(folder)._replace(rewrite=False)  # only `verify` and `review` may send


def with_repository(settings: Settings, cwd: str) -> Settings:
    """Not the repository around the transcript, which lies under the user's home."""
    if settings.repo or settings.no_repo:
        return settings
    root = repository_root(cwd)
    return settings._replace(repo=root, no_repo=root is None)


def check_block_on(settings: Settings) -> None:
    """A misspelt name would turn the hook off in silence."""
    known = [*SEVERITY_RANK, *CATEGORIES, *detector_for(settings).catalogue.rules]
    for name in settings.hook.block_on:
        if name not in known:
            raise no_such_rule(name, known, settings.origins.get("hook.block-on"))
