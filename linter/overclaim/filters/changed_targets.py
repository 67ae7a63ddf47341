"""Of the files that were asked for, those with changes, each with its new lines."""

import os
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence

from overclaim.filters.changes import Changes, FileVersions, name_in_git
from overclaim.filters.lines import lines_of, new_lines
from overclaim.model.errors import InputError
from overclaim.model.settings import Settings
from overclaim.read.discover import Target, is_candidate, is_gits_own, is_markdown
from overclaim.read.inputs import document_from_text
from overclaim.read.source import is_pipe_name
from overclaim.services.git import GitError, repository_root
from overclaim.text.encoding import decode_unless_binary
from overclaim.text.phrases import counted


def changed_targets(
    targets: Iterable[Target], paths: Sequence[str], is_excluded: Callable[[str], bool], settings: Settings
) -> tuple[list[Target], list[str]]:
    """The targets to lint, and what to tell the user of the others."""
    repositories = _repositories(paths, settings)
    listed = list(targets)
    if settings.staged:
        listed += _staged_and_gone(paths, repositories, is_excluded)
    chosen: dict[int, Target] = {}
    changed: dict[str, list[tuple[int, FileVersions]]] = {root: [] for root in repositories}
    for index, target in enumerate(listed):
        if target.error or target.text is not None or not _is_in_a_tree(target.path):
            chosen[index] = target
            continue
        real = name_in_git(target.path)
        root = repository_root(real) or ""
        changes = repositories.get(root)
        if changes and real in changes.files:
            if target.unread:
                chosen[index] = target
            else:
                changed[root].append((index, changes.files[real]))
        elif _is_wholly_new(target, real, changes, settings):
            chosen[index] = target
    for root, files in changed.items():
        ids = {id for _, change in files for id in (*change.earlier, change.staged) if id}
        contents = repositories[root].contents(sorted(ids))
        for index, change in files:
            if narrowed := _narrowed(listed[index], change, contents):
                chosen[index] = narrowed
    skipped = sum(
        index not in chosen and (target.is_named or is_markdown(target.path))
        for index, target in enumerate(listed)
    )
    since = f"no new lines since {settings.changed_since}" if settings.changed_since else "no staged lines"
    notices = [f"skipped {counted(skipped, 'file')} with {since}"] if skipped else []
    return [chosen[index] for index in sorted(chosen)], notices


def _repositories(paths: Sequence[str], settings: Settings) -> dict[str, Changes]:
    """Those of the paths themselves. One that lies within a folder has a history of its own."""
    roots = {path: repository_root(name_in_git(path)) for path in paths if _is_in_a_tree(path)}
    if not any(roots.values()):  # so that a missing base is an error whatever is linted
        roots["."] = repository_root(name_in_git("."))
    for path, root in roots.items():
        if root is None and os.path.isdir(path):
            flag = "--staged" if settings.staged else "--changed-since"
            raise GitError(f"is in no git repository, and {flag} needs one", os.path.abspath(path))
    return {
        root: Changes(root, settings.changed_since, staged=settings.staged)
        for root in dict.fromkeys(roots.values())
        if root
    }


def _is_in_a_tree(path: str) -> bool:
    return not (is_pipe_name(path) or "\0" in path or is_gits_own(path))


def _is_wholly_new(target: Target, real: str, changes: Changes | None, settings: Settings) -> bool:
    """Git has no earlier version of an untracked file. It is in no commit, so `--staged` needs it named."""
    if changes is None:
        return target.is_named
    return (target.is_named or not settings.staged) and real not in changes.tracked


def _staged_and_gone(
    paths: Sequence[str], repositories: Mapping[str, Changes], is_excluded: Callable[[str], bool]
) -> Iterator[Target]:
    """A file that was staged and then deleted is in the commit, though no folder lists it."""
    staged = (real for changes in repositories.values() for real in changes.files)
    gone = [real for real in staged if is_candidate(real) and not os.path.lexists(real)]
    tops = {os.path.join(name_in_git(path), ""): path for path in paths if _is_in_a_tree(path)}
    for real in gone:
        top = next((top for top in tops if real.startswith(top)), None)
        if top and os.path.join(real, "") not in tops:
            path = os.path.normpath(os.path.join(tops[top], real[len(top) :])).replace(os.sep, "/")
            if not is_excluded(path):
                yield Target(path, is_named=False)


def _narrowed(target: Target, change: FileVersions, contents: Mapping[str, bytes]) -> Target | None:
    on_disk = _text_on_disk(target.path)
    text = on_disk
    if change.staged:
        try:
            text = decode_unless_binary(contents[change.staged])
        except InputError as error:
            is_wanted = target.is_named or is_markdown(target.path)
            return target._replace(error=f"as staged: {error.cause}") if is_wanted else None
    if text is None:
        return target  # the reader says best what is wrong with it
    lines = lines_of(text)
    new = new_lines(lines, [lines_of(_text_of(contents[id]) or "") for id in change.earlier])
    if not new:
        return None
    if text is on_disk or (on_disk is not None and lines == lines_of(on_disk)):
        return target._replace(new_lines=new)
    is_wanted = target.is_named or is_markdown(target.path) or _is_log(text)
    return target._replace(text=text, new_lines=new) if is_wanted else None


def _text_on_disk(path: str) -> str | None:
    try:
        if not os.path.isfile(path):
            return None
        with open(path, "rb") as file:
            return _text_of(file.read())
    except OSError:
        return None


def _text_of(data: bytes) -> str | None:
    try:
        return decode_unless_binary(data)
    except InputError:
        return None


def _is_log(text: str) -> bool:
    try:
        document_from_text(text, "log")
    except InputError:
        return False
    return True
