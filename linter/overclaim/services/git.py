"""What we need to know of a git repository, asked so that git starts no program of the repository's."""

import os
import sys
from collections.abc import Iterator, Mapping

from overclaim.model.errors import OverclaimError

# Git gives these to its hooks. They describe the repository that the hook runs in, and no other.
_HOOK_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_COMMON_DIR", "GIT_OBJECT_DIRECTORY")
# A clone's `.gitattributes` picks among the user's programs, and an unpacked archive brings a whole config.
_NO_PROGRAMS = (
    "safe.bareRepository=explicit",
    "core.fsmonitor=",
    f"core.hooksPath={os.devnull}",
    "log.showSignature=false",
    "submodule.recurse=false",
    "gc.auto=0",
    "maintenance.auto=false",
)
_PLAIN_PATCH = ("--no-ext-diff", "--no-textconv", "--submodule=short", "--ignore-submodules=dirty")
_SWITCHES_OFF = {"filter": ("clean=", "smudge=", "process=", "required=false"), "hook": ("enabled=false",)}
# The second is for a git that does not know the first: an empty list allows no transport.
_OFFLINE = {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": ""}
PARTIAL_CLONE_ADVICE = (
    "overclaim fetches nothing for a partial clone, so run `git diff --stat REVISION` first, which does"
)


class GitError(OverclaimError):
    """Git is missing, refused a command, or lacks the history that was asked for."""


class _Refused(GitError):
    """Git ran and said nothing but "no", as its `--quiet` queries do."""


def run(
    root: str,
    command: str,
    *arguments: str,
    stdin: bytes = b"",
    seconds: float | None = None,
    variables: Mapping[str, str] | None = None,
    may_fetch: bool = False,
) -> bytes:
    """What `git COMMAND ARGUMENTS` prints in the work tree whose top is `root`. Raises GitError.

    Git runs in no other folder: a clone can make any of them look like a repository with its own config.
    """
    import subprocess

    root = os.path.realpath(root)
    if not _is_work_tree(root):
        raise GitError("is not the top of a git repository", root)
    config = [*_NO_PROGRAMS, *(_named_programs_off(root) if command in ("diff", "fetch") else ())]
    options = ["--no-pager", "--no-optional-locks", *(word for each in config for word in ("-c", each))]
    own = _PLAIN_PATCH if command in ("diff", "log") else ()
    try:
        done = subprocess.run(
            [_program(), *options, "-C", root, command, *own, *arguments],
            input=stdin,
            capture_output=True,
            env={**_environment(root), **({} if may_fetch else _OFFLINE), **(variables or {})},
            timeout=seconds,
        )
    except subprocess.TimeoutExpired:
        raise GitError(f"`git {command}` gave no answer in {seconds:g} seconds") from None
    except (OSError, ValueError) as error:
        raise GitError(f"cannot run git: {error}") from None
    if done.returncode == 0:
        return done.stdout
    said = " ".join(done.stderr.decode("utf-8", "replace").split()).removeprefix("fatal: ")
    if "promisor" in said and not may_fetch:
        said += f"; {PARTIAL_CLONE_ADVICE}"
    fault = _Refused if done.returncode == 1 else GitError
    raise fault(f"`git {command}` failed: {said or f'exit code {done.returncode}'}")


def _program() -> str:
    """Never one in the working directory, where Windows looks first and an empty part of PATH leads."""
    name = "git.exe" if sys.platform == "win32" else "git"
    for folder in filter(os.path.isabs, os.get_exec_path()):
        if os.path.isfile(path := os.path.join(folder, name)) and os.access(path, os.X_OK):
            return path
    raise GitError("git is needed here and is not on PATH; install it")


def _named_programs_off(root: str) -> Iterator[str]:
    """Filters and configured hooks have no common switch, so each is turned off by its name."""
    keys = os.fsdecode(run(root, "config", "--list", "--name-only", "-z")).split("\0")
    for driver in dict.fromkeys(key.rpartition(".")[0] for key in keys):
        section, has_name, _ = driver.partition(".")
        if has_name and section in _SWITCHES_OFF:
            if "=" in driver:  # `-c` would end the key there
                raise GitError(f"git's config has `{driver}`, which cannot be turned off; rename it", root)
            yield from (f"{driver}.{switch}" for switch in _SWITCHES_OFF[section])


def find_commit(root: str, revision: str) -> str | None:
    """The full id of the commit that `revision` names; None if this clone has no such commit."""
    try:
        # Two steps, since a suffix would become part of a search such as `:/fix`.
        for template in ("{}", "{}^{{commit}}"):
            name = template.format(revision)
            revision = (
                run(root, "rev-parse", "--quiet", "--verify", "--end-of-options", name).decode().strip()
            )
    except _Refused:
        return None
    return revision if revision.isalnum() else None


def is_shallow(root: str) -> bool:
    return os.path.exists(os.path.join(common_folder(root), "shallow"))


def merge_base(root: str, revision: str, head: str = "HEAD") -> str:
    """The commit at which `head` left `revision`. When it is missing, the error says how to fetch it."""
    if (commit := find_commit(root, revision)) is None:
        raise GitError(f"this clone has no commit `{revision}`; {_how_to_fetch(root, revision)}")
    if (tip := find_commit(root, head)) is None:
        raise GitError(f"`{head}` has no commit yet, so there is nothing to compare with `{revision}`")
    try:
        return run(root, "merge-base", commit, tip).decode().strip()
    except _Refused:
        advice = _DEEPEN if is_shallow(root) else "name a commit that this branch grew from"
        raise GitError(f"`{revision}` and `{head}` share no history in this clone; {advice}") from None


_DEEPEN = (
    "the clone is shallow, so fetch the rest with `git fetch --unshallow` "
    "(in GitHub Actions, check out with `fetch-depth: 0`)"
)


def _how_to_fetch(root: str, revision: str) -> str:
    if ".." in revision or revision.startswith(("^", "-")):
        return "name one commit, such as `origin/main`"
    name = revision.replace("^", "~").partition("~")[0]
    if name != revision and find_commit(root, name):
        return _DEEPEN if is_shallow(root) else f"the history of `{name}` is not that long"
    if find_commit(root, f"origin/{name}"):
        return f"did you mean `origin/{revision}`?"
    branch = name.removeprefix("refs/remotes/").removeprefix("origin/")
    if branch != name:
        wanted = f"{branch}:refs/remotes/origin/{branch}"
    else:
        wanted = name if _is_id(name) else f"{name}:{name}"
    if is_shallow(root):
        return (
            f"fetch it with `git fetch --unshallow origin {wanted}` "
            "(in GitHub Actions, check out with `fetch-depth: 0`)"
        )
    return f"check the name, or fetch it with `git fetch origin {wanted}`"


def _is_id(name: str) -> bool:
    return len(name) >= 7 and not name.strip("0123456789abcdef")


def _environment(root: str) -> dict[str, str]:
    # With the ceiling, a damaged `.git` does not send git on to the folders above.
    environment = {**os.environ, "GIT_TERMINAL_PROMPT": "0", "GIT_CEILING_DIRECTORIES": os.path.dirname(root)}
    if any(name in environment for name in _HOOK_VARIABLES) and repository_root(os.getcwd()) != root:
        for name in _HOOK_VARIABLES:
            environment.pop(name, None)
    return environment


def repository_root(path: str) -> str | None:
    """The absolute top folder of the work tree that holds `path`, which need not exist.

    Links are not resolved first, so `path` always lies under the answer as it is spelt.
    """
    folder = os.path.abspath(path)
    while not _is_work_tree(folder):
        parent = os.path.dirname(folder)
        if parent == folder:
            return None
        folder = parent
    return folder


def lies_in(path: str, tree: str) -> bool:
    """Whether the path, with its links followed, is within the folder and not among git's own files."""
    real, top = (os.path.normcase(os.path.join(os.path.realpath(each), "")) for each in (path, tree))
    return real.startswith(top) and ".git" not in real[len(top) :].lower().split(os.sep)


def common_folder(root: str) -> str:
    """The `.git` folder that all work trees of the repository at `root` share."""
    dot_git = os.path.join(root, ".git")
    own = os.path.join(root, _pointer(dot_git, "gitdir: ") or ".git")
    return os.path.normpath(os.path.join(own, _pointer(os.path.join(own, "commondir"))))


def _is_work_tree(folder: str) -> bool:
    """In a linked work tree or a submodule, `.git` is a file that points at the real folder."""
    dot_git = os.path.join(folder, ".git")
    return os.path.isdir(dot_git) or bool(_pointer(dot_git, "gitdir: "))


def _pointer(path: str, prefix: str = "") -> str:
    if not os.path.isfile(path):
        return ""
    try:
        with open(path, "rb") as file:
            line = os.fsdecode(file.readline(4096)).rstrip("\r\n")
    except (OSError, UnicodeError):
        return ""
    return line.removeprefix(prefix) if line.startswith(prefix) and "\0" not in line else ""
