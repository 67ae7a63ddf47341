"""What a runner's summary lines add up to."""

from collections import Counter
from collections.abc import Iterable, Sequence

from overclaim.evidence.runs.output import Hit
from overclaim.evidence.runs.run import Counts, Run
from overclaim.text.masking import one_line
from overclaim.text.patterns import lazy

_MAX_DETAIL = 140  # characters
_MAX_NAMES = 50
_LABEL = r"(?:(?:un)?expected |subtests? |timed |exec )?[a-z]+"
_TALLY = lazy(rf"(?<![\d.])(\d{{1,9}}) ({_LABEL})|({_LABEL})[:=] *(\d{{1,9}})")
_FIELDS = {
    **dict.fromkeys(("passed", "pass", "passing", "succeeded", "successful"), "passed"),
    **dict.fromkeys(("failed", "fail", "failing", "failure", "failures"), "failed"),
    **dict.fromkeys(("unexpected successes", "subtests failed", "timed out", "exec failed"), "failed"),
    **dict.fromkeys(("error", "errors", "errored"), "errors"),
    **dict.fromkeys(("xfailed", "xpassed", "expected fail", "expected failures", "subtests passed"), "apart"),
    **dict.fromkeys(("skipped", "skip", "skips", "ignored", "pending", "todo"), "skipped"),
    **dict.fromkeys(("total", "test", "tests", "example", "examples", "run", "runs", "specs"), "total"),
    **dict.fromkeys(("doctest", "doctests"), "total"),
    **dict.fromkeys(("warning", "warnings"), "warnings"),
}
_VERDICTS = ("counts", "suites", "passed")


def numbers(hit: Hit) -> dict[str, int]:
    """From the named groups, and from the `3 passed` and `Failed: 1` pairs of a `tally` group."""
    found = {name: int(text[:9]) for name, text in hit.groups.items() if text.isdecimal()}
    for number, word, label, value in _TALLY().findall(hit.groups.get("tally", "").lower()):
        if field := _FIELDS.get(word or label):
            found[field] = found.get(field, 0) + int(number or value)
    return found


def blocks(hits: Sequence[Hit]) -> list[list[Hit]]:
    """The hits, grouped by the summary that they lead up to. A summary may span several lines."""
    found: list[list[Hit]] = []
    seen: set[str] = set()
    tests: list[Hit] = []  # listed ahead of their summary
    for hit in hits:
        if hit.pattern.says == "test":
            tests.append(hit)
            continue
        fields = {*numbers(hit)} if hit.pattern.says == "counts" else set()
        if hit.pattern.says in ("passed", "counts"):
            fields.add(hit.pattern.regex)
        if not found or fields & seen:
            found.append([])
            seen = set()
        found[-1] += [*tests, hit]
        seen |= fields
        tests = []
    return [*found, tests] if tests else found


def summarised(run: Run, hits: Sequence[Hit], status: int | None = None) -> Run:
    """The run with its counts, and with an outcome if the summaries give one."""
    if not hits:
        return run
    said: dict[str, list[Hit]] = {}
    hits = list({hit.groups.get("job", hit.offset): hit for hit in hits}.values())  # a job's last state
    for hit in hits:
        said.setdefault(hit.pattern.says, []).append(hit)
    tallies = _tallies(said.get("counts", []))
    listed, is_all_listed = _listed_tests(hits) if "test" in said else ([], True)
    parts = tuple(_counts(tally) for tally in (*tallies, *listed))
    suites = _sum([_counts(numbers(hit)) for hit in said.get("suites", [])])
    names = dict.fromkeys(hit.groups["name"] for hit in hits if "name" in hit.groups)
    counts = _sum(parts)
    run = run._replace(
        **counts._asdict(),
        parts=parts,
        suites=suites,
        has_all_counts=run.has_all_counts and is_all_listed,
        failed_tests=tuple(names)[:_MAX_NAMES],
    )
    errors = _added(tally.get("errors") for tally in tallies)
    if counts.failed or errors:
        return run._replace(outcome="failed", detail=_described(run, errors, said.get("counts", hits)))
    if suites.failed or "failed" in said:
        return run._replace(outcome="failed", detail=quoted((said.get("failed") or said["suites"])[-1]))
    if status != 0 and (broken := _breakage(hits)):
        return run._replace(outcome="failed", detail=quoted(broken))
    if "pending" in said:
        return run._replace(why="running")
    is_empty = run.kind == "test" and counts.passed == 0 and not counts.apart
    if "passed" in said or suites.passed or (tallies and not is_empty and counts[:2] != (None, None)):
        shown = said.get("counts") or said.get("passed") or said["suites"]
        return run._replace(outcome="passed", detail=_described(run, 0, shown))
    if is_empty or ("empty" in said and not listed):
        return run._replace(why="zero-tests", passed=0, failed=0)
    return run


def quoted(hit: Hit) -> str:
    return one_line(hit.groups.get("quote", hit.line).strip("=-! "), _MAX_DETAIL, hit.line)


def _breakage(hits: Sequence[Hit]) -> Hit | None:
    """Beside another runner's summary, such a line is only something that a test printed."""
    owners = {hit.summary.name for hit in hits if hit.pattern.says in _VERDICTS}
    broken = [hit for hit in hits if hit.pattern.says == "broken"]
    return next((hit for hit in reversed(broken) if not owners or hit.summary.name in owners), None)


def _listed_tests(hits: Sequence[Hit]) -> tuple[list[dict[str, int]], bool]:
    """A tally for each package whose tests have a line each, and whether no package passed without."""
    tallies: list[Counter[str]] = [Counter()]
    seen: set[tuple[str, str]] = set()
    is_all_listed = True
    for hit in hits:
        if hit.pattern.says == "test":
            for field, name in hit.groups.items():
                if field in Counts._fields and (field == "apart" or (field, name) not in seen):
                    tallies[-1][field] += 1
                elif field == "passed":  # run again, as by `go test -count 2`
                    tallies[-1]["apart"] += 1
                seen.add((field, name))
        elif hit.pattern.says in ("passed", "failed") and "name" not in hit.groups:
            is_all_listed = is_all_listed and (bool(tallies[-1]) or hit.pattern.says == "failed")
            tallies.append(Counter())
            seen.clear()
    return [dict(tally) for tally in tallies if tally], is_all_listed and not tallies[-1]


def _described(run: Run, errors: int | None, hits: Sequence[Hit]) -> str:
    counts = ((run.failed, "failed"), (errors, "in error"), (run.passed, "passed"), (run.skipped, "skipped"))
    text = ", ".join(f"{count} {word}" for count, word in counts if count)
    return text if text and run.kind == "test" else quoted(hits[-1])


def _tallies(hits: Sequence[Hit]) -> list[dict[str, int]]:
    tallies = [_merged(block) for block in blocks(hits)]
    if len(tallies) < 2 or hits[-1].summary.repeats:
        return tallies
    is_echoed = all(each == tallies[0] for each in tallies)  # some clients log a failure's output twice
    return tallies[-1:] if is_echoed or hits[-1].summary.nested else tallies


def _merged(block: Sequence[Hit]) -> dict[str, int]:
    tally = {name: count for hit in block for name, count in numbers(hit).items()}
    if cancelled := tally.pop("cancelled", 0):
        tally["failed"] = tally.get("failed", 0) + cancelled
    is_whole = any("tally" in hit.groups for hit in block)  # else a line of it may have been cut off
    if "passed" not in tally and (is_whole or {"total", "failed"} <= tally.keys()):
        others = sum(tally.get(name, 0) for name in ("failed", "errors", "skipped", "apart"))
        tally["passed"] = max(tally.get("total", 0) - others, 0)
    return tally


def _counts(tally: dict[str, int]) -> Counts:
    passed, skipped, apart = tally.get("passed"), tally.get("skipped"), tally.get("apart")
    failed = tally.get("failed", None if passed is None else 0)
    total = None if passed is None else passed + (failed or 0) + (skipped or 0) + (apart or 0)
    return Counts(passed, failed, skipped, tally.get("total", total), apart)


def _added(counts: Iterable[int | None]) -> int | None:
    known = [count for count in counts if count is not None]
    return sum(known) if known else None


def _sum(parts: Sequence[Counts]) -> Counts:
    return Counts(*(_added(column) for column in zip(*parts, strict=True)))
