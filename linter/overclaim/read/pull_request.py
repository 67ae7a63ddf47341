"""A pull request's title and body, from a GitHub event, `gh pr view --json` or another forge's API."""

from overclaim.model.document import Part, Passage, Syntax
from overclaim.read.json_text import Json, KeyPath, Record, StringLocator, string

_PARTS: dict[str, tuple[Part, Syntax]] = {
    "title": ("title", "text"),
    "body": ("body", "markdown"),
    "description": ("body", "markdown"),  # GitLab, Bitbucket and Azure DevOps
}
# `gh pr view --json title` alone is a PR; any other JSON with a title is not.
_ALONE = ({"title"}, {"body"})
# Schemas and manifests have a title and a description too.
_BRANCH_KEYS = frozenset({"source_branch", "sourceRefName", "fromRef", "close_source_branch"})


def pull_request_passages(record: Record, *, is_expected: bool, is_piped: bool) -> list[Passage] | None:
    """None when the value is no pull request."""
    fields = record.value
    if not isinstance(fields, dict):
        return None
    path: KeyPath = ()
    if isinstance(fields.get("pull_request"), dict) and not fields.keys() >= {"title", "body"}:
        fields, path, is_expected = fields["pull_request"], ("pull_request",), True
    is_described = fields.keys() >= {"title", "description"} and (
        not _BRANCH_KEYS.isdisjoint(fields) or (is_piped and len(fields) == 2)
    )
    if not (is_expected or is_described or fields.keys() >= {"title", "body"} or set(fields) in _ALONE):
        return None
    body = "description" if "description" in fields and not fields.get("body") else "body"
    keys = [key for key in ("title", body) if key in fields]
    if not keys or not all(isinstance(fields[key], str | None) for key in keys):
        return None
    if body not in fields and not path and _has_other_prose(fields):
        return None
    return [
        Passage(text, _PARTS[key][1], StringLocator(record, [((*path, key), text)]).locate, _PARTS[key][0])
        for key in keys
        if (text := string(fields[key]))
    ]


def _has_other_prose(fields: Json) -> bool:
    """The description, under a name that we do not know."""
    return any(" " in string(value) for key, value in fields.items() if key != "title")
