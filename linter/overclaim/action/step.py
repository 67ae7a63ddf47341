"""The Action's main step: annotations, the job summary, report files and outputs.

It exits with 0 whatever it finds, and a later step fails the job, so that the upload comes between.
"""

import os
import sys
import tempfile
from collections.abc import Mapping
from traceback import extract_tb

from overclaim.action.checking import Checked, check
from overclaim.action.clone import trust_workspace
from overclaim.action.event import read_event
from overclaim.action.inputs import read_inputs
from overclaim.cli import console
from overclaim.cli.exit_codes import COULD_NOT_RUN, PASSED
from overclaim.cli.reporting import exit_code_of
from overclaim.model.errors import OverclaimError
from overclaim.report import github, markdown
from overclaim.report.context import ReportContext
from overclaim.report.formats import render
from overclaim.report.tally import Tally

_MOST_NOTICES = 30  # in the summary


def main() -> int:
    console.prepare_streams()
    # As git says it to a hook: no comments are left in these messages, so a line may start with `#`.
    os.environ["GIT_EDITOR"] = ":"
    try:
        trust_workspace()
        event, inputs = read_event(), read_inputs()
        checked = check(inputs, event)
        outputs = _report(checked)
    except (OverclaimError, OSError) as error:
        _give_up(str(error))
    except Exception as error:  # a traceback would put whatever it quotes in the log, unescaped
        frame = extract_tb(error.__traceback__)[-1]
        place = f"{os.path.basename(frame.filename)}:{frame.lineno}"
        _give_up(f"a bug in overclaim stopped the run; please report it: {error!r} ({place})")
    else:
        codes = (exit_code_of(result, inputs.cascade.settings.fail_on) for result in checked.results)
        _set_outputs({**outputs, "exit-code": max(codes, default=PASSED)})
    return PASSED


def _give_up(cause: str) -> None:
    sys.stdout.write(github.command("error", cause, title="overclaim could not run"))
    _append("GITHUB_STEP_SUMMARY", f"## overclaim\n\n**Could not run:** {markdown.prose(cause)}\n")
    _set_outputs({"exit-code": COULD_NOT_RUN})


def _report(checked: Checked) -> dict[str, object]:
    context = ReportContext(checked.rules)
    sys.stdout.writelines(render("github", checked.results, context))
    sys.stdout.writelines(github.log_line(f"note: {notice}") for notice in checked.notices)
    notes = "".join(f"\nNote: {markdown.prose(notice)}\n" for notice in checked.notices[:_MOST_NOTICES])
    summary = "".join(render("markdown", checked.results, context)) + notes
    _append("GITHUB_STEP_SUMMARY", summary)

    folder = tempfile.mkdtemp(prefix="overclaim-", dir=os.environ.get("RUNNER_TEMP"))
    outputs = _counts(checked)
    outputs["markdown-file"] = _saved(folder, "overclaim.md", summary)
    outputs["json-file"] = _saved(folder, "overclaim.json", "".join(render("json", checked.results, context)))
    # An upload closes the alerts that it lacks, so there is none when no file was looked at.
    if checked.file_results is not None:
        sarif = "".join(render("sarif", checked.file_results, context))
        outputs["sarif-file"] = _saved(folder, "overclaim.sarif", sarif)
        outputs["coverage"] = "all" if checked.is_whole else "changed"
        # Code scanning never shows the alerts of a merge queue's ref, and may refuse them with a 404.
        is_queued = os.environ.get("GITHUB_REF", "").startswith("refs/heads/gh-readonly-queue/")
        is_queued |= os.environ.get("GITHUB_EVENT_NAME") == "merge_group"
        outputs["can-upload"] = "false" if is_queued else "true"
    return outputs


def _counts(checked: Checked) -> dict[str, object]:
    tally = Tally()
    for result in checked.results:
        tally.add(result)
    counts = {f"{severity}s": tally.severities[severity] for severity in ("error", "warning", "note")}
    return {"findings": tally.severities.total(), **counts}


def _saved(folder: str, name: str, text: str) -> str:
    path = os.path.join(folder, name)
    _add_to(path, text)
    return path


def _set_outputs(outputs: Mapping[str, object]) -> None:
    """Numbers and paths of our own making, never linted text."""
    _append("GITHUB_OUTPUT", "".join(f"{name}={value}\n" for name, value in outputs.items()))


def _append(variable: str, text: str) -> None:
    if path := os.environ.get(variable):
        _add_to(path, text)


def _add_to(path: str, text: str) -> None:
    with open(path, "ab") as file:
        file.write(text.encode("utf-8", "backslashreplace"))
