"""The changes in a patch of Codex's `apply_patch` format."""

import re

from overclaim.model.log import FileChange


def patch_changes(patch: str) -> tuple[FileChange, ...]:
    """A change for each hunk. Its old and new text both keep the lines of context."""
    parts = re.split(r"(?m)^\*\*\* (Add|Update|Delete) File: (.*)\n?", patch.partition("\n*** End Patch")[0])
    changes: list[FileChange] = []
    for verb, name, body in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        path = name.strip()
        if verb == "Delete":
            changes.append(FileChange(path, "delete"))
        elif verb == "Add":
            changes.append(FileChange(path, "write", new=_side(body, "+")))
        else:
            if moved := re.match(r"\*\*\* Move to: (.*)\n?", body):
                changes.append(FileChange(path, "delete"))
                path, body = moved[1].strip(), body[moved.end() :]
            changes += hunk_changes(path, body)
    return tuple(changes)


def hunk_changes(path: str, diff: str) -> list[FileChange]:
    hunks = [hunk for hunk in re.split(r"(?m)^@@.*\n?", diff) if hunk.strip()] or [""]
    return [FileChange(path, "patch", _side(hunk, "-"), _side(hunk, "+")) for hunk in hunks]


def _side(hunk: str, sign: str) -> str:
    return "".join([line[1:] + "\n" for line in hunk.split("\n") if line.startswith((sign, " "))])
