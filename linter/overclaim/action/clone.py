"""The checkout, which by default holds one commit, and the fetching of as much more as is needed."""

import os
from base64 import b64encode
from typing import NamedTuple

from overclaim.services import git

_DEEPENINGS = ("--deepen=50", "--deepen=500", "--unshallow")
_FETCH_SECONDS = 300


class Commit(NamedTuple):
    id: str
    message: str


class Clone:
    def __init__(self, root: str, token: str) -> None:
        self.root, self._token = root, token

    def parents(self, commit: str) -> list[str]:
        """From the commit itself, since git hides the parents of one at a shallow clone's edge."""
        header = git.run(self.root, "cat-file", "commit", commit).partition(b"\n\n")[0]
        return [line[7:].decode() for line in header.split(b"\n") if line.startswith(b"parent ")]

    def holds(self, ancestor: str, descendant: str) -> bool:
        return not git.run(self.root, "rev-list", "--max-count=1", ancestor, f"^{descendant}", "--")

    def obtain(self, *commits: str) -> None:
        if missing := [commit for commit in commits if not git.find_commit(self.root, commit)]:
            # A depth would make a whole clone shallow, to the cost of the job's later steps.
            self._fetch(*(["--depth=1"] if git.is_shallow(self.root) else []), "origin", *missing)

    def tip_of(self, branch: str) -> str:
        if known := git.find_commit(self.root, f"refs/remotes/origin/{branch}"):
            return known
        listing = self._ask_origin("ls-remote", "origin", f"refs/heads/{branch}")
        if not listing:
            raise git.GitError(f"origin has no branch `{branch}`")
        return listing.split()[0].decode()

    def connect(self, base: str, head: str, expected: int = 0) -> None:
        """Fetches until every commit from `base` to `head` is here. `expected` is their number, if known."""
        self.obtain(base, head)
        for deepening in _DEEPENINGS:
            if not git.is_shallow(self.root) or self._is_connected(base, head, expected):
                return
            self._fetch(deepening, "origin", base, head)

    def obtain_changed_files(self, base: str) -> None:
        """A sparse or filtered checkout lacks their earlier versions. Counting lines makes git fetch them."""
        self._ask_origin("diff", "--shortstat", base, "HEAD", "--")

    def commits(self, base: str | None, head: str) -> list[Commit]:
        """Oldest first. The message of a merge is git's or GitHub's, and is left out."""
        options = ("-z", "--reverse", "--no-merges", "--no-show-signature", "--encoding=UTF-8")
        log = git.run(
            self.root, "log", *options, "--format=%H%n%B", head, *([f"^{base}"] if base else []), "--"
        )
        records = (record.decode("utf-8", "replace").partition("\n") for record in log.split(b"\0")[:-1])
        return [Commit(id, message) for id, _, message in records]

    def _is_connected(self, base: str, head: str, expected: int) -> bool:
        between = git.run(self.root, "rev-list", head, f"^{base}", "--").split()
        with open(os.path.join(git.common_folder(self.root), "shallow"), "rb") as file:
            edge = set(file.read().split())
        # Too many means that the base's own history is cut short of some that it holds.
        return edge.isdisjoint(between) and not 0 < expected < len(between)

    def _fetch(self, *arguments: str) -> None:
        self._ask_origin("fetch", "--quiet", "--no-tags", "--no-recurse-submodules", *arguments)

    def _ask_origin(self, *arguments: str) -> bytes:
        """With the checkout's own credentials, and failing that with the token."""
        try:
            return git.run(self.root, *arguments, seconds=_FETCH_SECONDS, may_fetch=True)
        except git.GitError:
            server = os.environ.get("GITHUB_SERVER_URL")
            if not self._token or not server:
                raise
        variables = self._signed_in(server)
        return git.run(self.root, *arguments, seconds=_FETCH_SECONDS, may_fetch=True, variables=variables)

    def _signed_in(self, server: str) -> dict[str, str]:
        """Config for one command and one server, so the token is in no file and no process listing."""
        header = "Authorization: Basic " + b64encode(f"x-access-token:{self._token}".encode()).decode()
        key = f"http.{server.rstrip('/')}/.extraheader"
        return _config_variables((key, ""), (key, header))  # an empty value drops the earlier headers


def trust_workspace() -> None:
    """In a `container:` job the checkout belongs to another user, and git would refuse to read it."""
    if workspace := os.environ.get("GITHUB_WORKSPACE"):
        os.environ.update(_config_variables(("safe.directory", os.path.realpath(workspace))))


def _config_variables(*pairs: tuple[str, str]) -> dict[str, str]:
    first = int(os.environ.get("GIT_CONFIG_COUNT") or 0)
    variables = {"GIT_CONFIG_COUNT": str(first + len(pairs))}
    for index, (key, value) in enumerate(pairs, first):
        variables |= {f"GIT_CONFIG_KEY_{index}": key, f"GIT_CONFIG_VALUE_{index}": value}
    return variables
