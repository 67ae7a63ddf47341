"""Holds a run's findings against the baseline, and works out which entries have had their day."""

import os
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import compress

from overclaim.detect.detectors import detector_for
from overclaim.filters.baseline_file import BaselineEntry, plain, read_baseline, update_baseline
from overclaim.model.errors import ConfigError, InputError
from overclaim.model.finding import Finding, Result
from overclaim.model.settings import Settings
from overclaim.read.discover import is_gits_own
from overclaim.read.inputs import JSON_SUFFIXES
from overclaim.services.git import repository_root
from overclaim.text.encoding import decode_unless_binary
from overclaim.text.phrases import counted, shortened

_MOST_NAMED = 10  # entries that are no longer needed
_LONGEST_QUOTE = 100  # code points
# With one of these set, a run may pass a sentence that another run flags.
_MAY_HIDE = frozenset(
    {"min-confidence", "weights", "input", "last-turn", "repo", "no-repo", "log", "junit", "base", "runners"}
)


class Baseline:
    def __init__(
        self, paths: Sequence[str], settings: Settings, settings_for: Callable[[str], Settings]
    ) -> None:
        if not settings.baseline:
            raise ConfigError("--update-baseline needs a file: add --baseline .overclaim-baseline.json")
        self._path, self._is_updated = settings.baseline, settings.update_baseline
        self._settings_for = settings_for
        folder = os.path.realpath(os.path.dirname(self._path) or ".")
        self._root = repository_root(folder) or folder
        self._folders = tuple(os.path.join(os.path.realpath(p), "") for p in paths if os.path.isdir(p))
        self._is_new = self._is_updated and not (os.path.exists(self._path) and os.path.getsize(self._path))
        self._stored = Counter() if self._is_new else read_baseline(self._path)
        self._unused = self._stored.copy()
        self._by_sentence: dict[str, list[BaselineEntry]] = defaultdict(list)
        for entry in sorted(self._stored):
            self._by_sentence[entry.sentence].append(entry)
        self._standing_in: set[BaselineEntry] = set()  # those that hid another rule's finding
        self._moved: Counter[BaselineEntry] = Counter()
        self._found: Counter[BaselineEntry] = Counter()
        self._linted: dict[str, str] = {}  # an entry's path to the path as it was given
        self._texts: dict[str, str | None] = {}

    def known_among(self, findings: Sequence[Finding], result: Result) -> set[Finding]:
        """One input's findings that are hidden. An entry hides its sentence, whichever rule finds it."""
        name = self._name_of(result.path)
        # A PR description or a commit message is written once: it has no backlog to excuse.
        is_file = os.path.isfile(result.path) and not is_gits_own(result.path)
        if is_file and result.input and not result.errors:
            self._linted[name] = result.path
        entries = [BaselineEntry(name, finding.rule, plain(finding.sentence.text)) for finding in findings]
        is_held = [self._use(entry) or (is_file and self._use_moved(entry)) for entry in entries]
        hidden: dict[str, set[int]] = defaultdict(set)  # for each sentence, the offsets of its hidden copies
        for finding, entry in compress(zip(findings, entries, strict=True), is_held):
            hidden[entry.sentence].add(finding.sentence.offset)
        known = set()
        for finding, entry, is_own in zip(findings, entries, is_held, strict=True):
            copies, offset = hidden[entry.sentence], finding.sentence.offset
            if is_file and not is_own and (offset in copies or len(copies) < self._room_for(entry)):
                copies.add(offset)
                self._standing_in.update(self._by_sentence[entry.sentence])
            if offset in copies or (is_file and self._is_updated):
                known.add(finding)
                self._found[entry] += 1
        return known

    def finish(self) -> list[str]:
        """Writes the baseline if that was asked for, and gives what to tell the user."""
        stale = Counter({entry: n for entry, n in self._unused.items() if n and self._is_stale(entry)})
        if not self._is_updated:
            return list(self._stale_notices(stale.keys() - self._standing_in))
        entries = self._found + (self._unused - stale)
        added, removed = (entries - self._stored).total(), (self._stored - entries).total()
        if self._is_new or added or removed:
            changed = (entries - self._stored) + (self._stored - entries)
            entries = update_baseline(self._path, {entry: entries[entry] for entry in changed})
        return [
            f"{self._path} holds {counted(entries.total(), 'finding')}: {added:,} added, {removed:,} removed"
        ]

    def _use(self, entry: BaselineEntry) -> bool:
        if self._unused[entry] < 1:
            return False
        self._unused[entry] -= 1
        return True

    def _use_moved(self, wanted: BaselineEntry) -> bool:
        """An entry of another file matches once its sentence has left that file. A copy is new."""
        for entry in self._by_sentence[wanted.sentence]:
            if (
                entry.rule == wanted.rule
                and self._unused[entry]
                and self._moved[entry] < self._departures(entry)
            ):
                self._moved[entry] += 1
                return self._use(entry)
        return False

    def _room_for(self, wanted: BaselineEntry) -> int:
        """How many copies of the sentence the entries of other rules excuse in this file."""
        others = (entry for entry in self._by_sentence[wanted.sentence] if entry.rule != wanted.rule)
        return max(
            (
                self._stored[entry] if entry.path == wanted.path else self._departures(entry)
                for entry in others
            ),
            default=0,
        )

    def _is_stale(self, entry: BaselineEntry) -> bool:
        """An entry says nothing of a file or a rule that this run left out."""
        if entry.path not in self._linted:
            file = self._file_of(entry)
            return file.startswith(self._folders) and not os.path.lexists(file)
        settings = self._settings_for(self._linted[entry.path])
        active = detector_for(settings).catalogue.active
        # A rule with no wording of its own, or one that needs a source, may have had nothing to go on.
        has_run = any(rule.id == entry.rule and rule.wordings and not rule.needs for rule in active)
        is_conclusive = has_run and _MAY_HIDE.isdisjoint(settings.origins)
        return is_conclusive or self._departures(entry) >= self._stored[entry]

    def _departures(self, entry: BaselineEntry) -> int:
        """How many of the entry's sentences are no longer in its file."""
        if entry.path not in self._texts:
            self._texts[entry.path] = self._plain_text_of(self._file_of(entry))
        text = self._texts[entry.path]
        return 0 if text is None else self._stored[entry] - text.count(entry.sentence)

    def _plain_text_of(self, file: str) -> str | None:
        """None when there is no telling: JSON escapes its sentences, and a baseline may be a stranger's."""
        if not os.path.lexists(file):
            return ""
        is_ours = os.path.realpath(file).startswith(os.path.join(self._root, ""))
        if not is_ours or not os.path.isfile(file) or file.lower().endswith(JSON_SUFFIXES):
            return None
        try:
            with open(file, "rb") as stream:
                return plain(decode_unless_binary(stream.read()))
        except (OSError, InputError):
            return None

    def _stale_notices(self, stale: set[BaselineEntry]) -> Iterator[str]:
        if stale:
            entries = "1 entry is" if len(stale) == 1 else f"{len(stale):,} entries are"
            yield f"{self._path}: {entries} no longer needed; prune it with --update-baseline"
        for entry in sorted(stale)[:_MOST_NAMED]:
            sentence = shortened(entry.sentence, _LONGEST_QUOTE)
            yield f"no longer found in {entry.path}: [{entry.rule}] {sentence}"

    def _name_of(self, path: str) -> str:
        try:
            name = os.path.relpath(os.path.realpath(path), self._root)
        except ValueError:  # another drive, or no possible file
            name = path
        return unicodedata.normalize("NFC", name.replace(os.sep, "/"))

    def _file_of(self, entry: BaselineEntry) -> str:
        return os.path.normpath(os.path.join(self._root, entry.path))
