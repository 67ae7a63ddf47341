"""The Markdown reports that the agent wrote in this turn, as they stand at its end."""

from overclaim.evidence.log.changes import recent_steps
from overclaim.evidence.log.cues import cue
from overclaim.evidence.log.edits import LoggedEdit
from overclaim.evidence.log.view import LogView

_is_report, _is_of_other_work = cue("report-file", "code"), cue("plan-file", "code")


def written_reports(log: LogView) -> list[LoggedEdit]:
    """The last write of each, with later patches applied to its `new`. An edit that is not shown drops it."""
    reports: dict[str, LoggedEdit] = {}
    for edit in reversed(recent_steps(log)):
        if not isinstance(edit, LoggedEdit) or edit.suffix != "md" or edit.action == "format":
            continue
        known = reports.pop(edit.path, None)
        if edit.action == "write" and _is_report(edit.path) and not _is_of_other_work(edit.path):
            reports[edit.path] = edit
        elif known and edit.action == "patch" and edit.old and edit.old in known.new:
            reports[edit.path] = known._replace(new=known.new.replace(edit.old, edit.new, 1))
    return list(reports.values())
