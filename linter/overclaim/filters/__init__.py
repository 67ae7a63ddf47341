"""Keeps a run to what is new: findings on changed lines that the baseline does not hold."""

from collections.abc import Callable, Iterable, Sequence

from overclaim.model.finding import Finding, Result
from overclaim.model.settings import Settings
from overclaim.read.discover import Target


class Filters:
    def __init__(
        self, paths: Sequence[str], settings: Settings, settings_for: Callable[[str], Settings]
    ) -> None:
        self.notices: list[str] = []
        self._paths, self._settings = paths, settings
        self._new_lines: dict[str, frozenset[int]] = {}
        self._baseline = None
        if settings.baseline or settings.update_baseline:
            from overclaim.filters.baseline import Baseline

            self._baseline = Baseline(paths, settings, settings_for)

    def changed_among(
        self, targets: Iterable[Target], is_excluded: Callable[[str], bool]
    ) -> Iterable[Target]:
        settings = self._settings
        if settings.changed_in_hook and not (settings.changed_since or settings.staged):
            from overclaim.filters.git_hook import narrowed_to_hook

            settings = narrowed_to_hook(self._paths, settings)
        if settings.update_baseline or not (settings.changed_since or settings.staged):
            return targets
        from overclaim.filters.changed_targets import changed_targets

        changed, notices = changed_targets(targets, self._paths, is_excluded, settings)
        self.notices += notices
        self._new_lines = {each.path: each.new_lines for each in changed if each.new_lines is not None}
        return changed

    def without_old(self, result: Result) -> Result:
        lines = self._new_lines.get(result.path)
        if lines is None and self._baseline is None:
            return result
        known: set[Finding] = set()
        if self._baseline:
            # Old lines use up the entries first, or a fresh copy of a known sentence would be hidden too.
            old_first = sorted(result.findings, key=lambda each: each.lies_on(lines))
            known = self._baseline.known_among(old_first, result)
        findings = tuple(each for each in result.findings if each.lies_on(lines) and each not in known)
        return result._replace(
            findings=findings,
            suppressed=result.suppressed + len(result.findings) - len(findings),
        )

    def finish(self) -> None:
        """Writes the baseline, if that was asked for."""
        if self._baseline:
            self.notices += self._baseline.finish()
