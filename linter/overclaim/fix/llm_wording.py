"""The `--rewrite` stage: an LLM words the suggestions, and the template's stands whenever it fails."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from overclaim.fix.llm_objections import HasFindings, objection_to
from overclaim.model.finding import Finding, Result
from overclaim.model.settings import Settings
from overclaim.services.http.client import Client
from overclaim.services.http.deadline import reason_for
from overclaim.services.http.threads import Task, Threads, in_step
from overclaim.services.llm import AT_ONCE, Llm
from overclaim.services.llm.shapes import TEXT, record
from overclaim.text.masking import COVER, cover_secrets, covers_as_masks, holds_secret, mask_secrets

_ANSWER = record(text=TEXT)
_NEIGHBOUR = 300  # characters on each side


def with_neighbours(finding: Finding, text: str) -> Finding:
    """Marks it for the LLM. `text` is its passage, of which no more than its paragraph is taken."""
    start = finding.sentence.offset
    end = start + len(finding.sentence.text)
    covered = cover_secrets(text)
    if COVER in covered[start:end] and not holds_secret(finding.sentence.text):
        return finding  # it holds the end of a secret that began before it, and so stays here
    before = covered[max(start - _NEIGHBOUR, 0) : start].replace("\r", "").rpartition("\n\n")[2]
    after = covered[end : end + _NEIGHBOUR].replace("\r", "").partition("\n\n")[0]
    return finding._replace(neighbours=(covers_as_masks(before).strip(), covers_as_masks(after).strip()))


def reworded(
    results: Iterable[Result],
    settings: Settings,
    client: Client,
    settings_for: Callable[[str], Settings],
    has_findings: HasFindings,
) -> Iterator[Result]:
    threads = Threads(AT_ONCE, client.deadline)

    def word(finding: Finding) -> str:
        text: str = Llm(settings, client).ask("rewrite", _brief(finding), _ANSWER)["text"]
        return " ".join(text.split())

    def begin(result: Result) -> tuple[list[Task[str]], Callable[[], Result]]:
        tasks = {
            index: threads.start(partial(word, finding))
            for index, finding in enumerate(result.findings)
            if _is_sent(finding)
        }
        own = settings_for(result.path)
        return list(tasks.values()), partial(_finished, result, tasks, own, has_findings)

    return in_step(map(begin, results))


def _is_sent(finding: Finding) -> bool:
    is_prose = finding.rule != "unused-ignore"
    return finding.neighbours is not None and is_prose and not holds_secret(finding.sentence.text)


def _brief(finding: Finding) -> dict[str, str]:
    before, after = finding.neighbours or ("", "")
    return {
        "sentence": finding.sentence.text,
        "before": before,
        "after": after,
        "problem": mask_secrets(finding.message),
        "evidence": mask_secrets("\n".join(receipt.message for receipt in finding.related)),
        "draft": mask_secrets(finding.rewrite.text),
    }


def _finished(
    result: Result, tasks: dict[int, Task[str]], settings: Settings, has_findings: HasFindings
) -> Result:
    findings, reasons = list(result.findings), []
    for index, task in tasks.items():
        finding = findings[index]
        try:
            text = task.result()
        except Exception as error:
            reasons.append(reason_for(error))
            continue
        if objection := objection_to(
            text, finding, "\n".join(_brief(finding).values()), settings, has_findings
        ):
            reasons.append(f"the LLM's text {objection}")
        else:  # what `fix --yes` may apply unasked is still the template's
            findings[index] = finding._replace(rewrite=finding.rewrite._replace(text=text, by="llm"))
    notices = (f"a suggestion keeps the template's wording: {reason}" for reason in dict.fromkeys(reasons))
    return result._replace(findings=tuple(findings), notices=(*result.notices, *notices))
