"""One run over the PR's text, its commit messages and its files, so that they share one budget."""

import json
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

from overclaim.action.clone import Clone
from overclaim.action.event import Event, PullRequest
from overclaim.action.inputs import Inputs
from overclaim.action.scope import Scope, scope_of
from overclaim.engine import pipeline
from overclaim.filters.changes import name_in_git, tracked_files
from overclaim.model.finding import Failure, Result
from overclaim.model.rule import Rule
from overclaim.model.settings import Settings
from overclaim.read.discover import Target, discover, is_markdown
from overclaim.services import git
from overclaim.text.phrases import counted

PULL_REQUEST = "<pull request>"
_HISTORY = "<history>"
_NO_CHECKOUT = (
    "there is no checkout, so no files or commits were linted; put `actions/checkout` before this step"
)


class Checked(NamedTuple):
    results: Sequence[Result]
    file_results: Sequence[Result] | None  # those that SARIF can hold; None if files were not looked at
    rules: Mapping[str, Rule]
    notices: Sequence[str]
    is_whole: bool  # every line was linted, not only the changed ones


def check(inputs: Inputs, event: Event) -> Checked:
    root = git.repository_root(name_in_git("."))
    scope, failure = _scope(event, root, inputs.token)
    # The event decides what is new, and a job never excuses its own findings.
    since = scope.base if inputs.is_changed_only else None
    settings = inputs.cascade.settings._replace(
        changed_since=since, staged=False, changed_in_hook=False, update_baseline=False
    )
    texts = dict(_texts(inputs, event, scope, settings))
    text_settings = {target.path: own for target, own in texts.items()}

    def find(paths: Sequence[str], is_excluded: Callable[[str], bool]) -> Iterator[Target]:
        yield from texts
        if root and scope.has_files:
            tracked = tracked_files(root)  # not what the job's earlier steps built or downloaded
            for target in discover(paths, is_excluded):
                is_ours = (target.unread or is_markdown(target.path)) and name_in_git(target.path) in tracked
                if is_ours or target.is_named or target.error:
                    yield target

    copies: dict[int, Settings] = {}

    def settings_for(path: str) -> Settings:
        if path in text_settings:
            return text_settings[path]
        own = inputs.cascade.settings_for(path)
        return copies.setdefault(id(own), _without_evidence(own))

    if not scope.has_files:
        settings = settings._replace(baseline=None)
    run = pipeline.check_paths(inputs.paths, settings, settings_for, find)
    results = list(run)
    files = [result for result in results if result.path not in text_settings]
    notices = [
        _inventory(text_settings, files),
        *inputs.notices,
        scope.notice,
        *(n for each in results for n in each.notices),
        *run.notices,
    ]
    return Checked(
        results=[*([Result(failure.path, errors=(failure,))] if failure else []), *results],
        file_results=files if scope.has_files else None,
        rules=run.rules,
        notices=list(dict.fromkeys(filter(None, notices))),
        is_whole=since is None,
    )


def _scope(event: Event, root: str | None, token: str) -> tuple[Scope, Failure | None]:
    """Without the history, the PR's own text can still be linted; the step then fails."""
    if root is None:
        return Scope(has_files=False), Failure(_HISTORY, _NO_CHECKOUT)
    try:
        clone = Clone(root, token)
        scope = scope_of(event, clone)
        if scope.base:
            clone.obtain_changed_files(scope.base)
        return scope, None
    except git.GitError as error:
        message = (
            "cannot tell what changed, so no files or commits were linted; "
            f"check out with `fetch-depth: 0`, or give a `token` that can read the repository ({error})"
        )
        return Scope(has_files=False), Failure(_HISTORY, message)


def _texts(
    inputs: Inputs, event: Event, scope: Scope, settings: Settings
) -> Iterator[tuple[Target, Settings]]:
    """Each with the evidence that is about it: the checkout and the test run are of the last commit."""
    unplaced = _without_evidence(settings)._replace(exclude=(), no_repo=True)
    current = settings._replace(exclude=(), base=scope.base) if scope.has_files else unplaced
    if inputs.lints_pull_request and isinstance(event, PullRequest):
        payload = json.dumps({"title": event.title, "body": event.body})
        yield Target(PULL_REQUEST, True, text=payload), current._replace(input="pr")
    if not inputs.lints_commits:
        return
    earlier = unplaced._replace(input="commit-msg")
    last = current._replace(input="commit-msg", base=current.base if len(scope.commits) == 1 else None)
    for id, message in scope.commits:
        yield Target(f"<commit {id[:10]}>", True, text=message), last if id == scope.head else earlier


def _inventory(texts: Collection[str], files: Sequence[Result]) -> str:
    """The reports count each of these as a file."""
    pull = "the pull request's text, " if PULL_REQUEST in texts else ""
    messages = counted(len(texts) - bool(pull), "commit message")
    return f"linted {pull}{messages} and {counted(sum(bool(each.input) for each in files), 'file')}"


def _without_evidence(settings: Settings) -> Settings:
    """A document's claims are not about this change's diff, log or test run."""
    return settings._replace(base=None, log=(), junit=())
