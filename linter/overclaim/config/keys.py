"""The table of settings. A new one is a row here and a field in `model/settings.py`."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from overclaim.config.places import VARIABLE_PREFIX
from overclaim.config.registry import BACKENDS, FORMATS, JUDGES
from overclaim.config.values import (
    BOOLEAN,
    NAMES,
    PATH,
    PATHS,
    PERCENT,
    REVISION,
    SECONDS,
    URL,
    Type,
    choice,
    list_of,
    map_of,
    number,
    text,
)
from overclaim.model.settings import Settings

# What is done with the files that a value names. A `scan` reads all that lies in a folder.
FileUse = Literal["read", "scan", "write", "report", "template"]


class Key(NamedTuple):
    name: str  # dotted within a section
    type: Type
    help: str
    files: FileUse | None = None
    is_per_file: bool = False  # taken from the config nearest each input, not the working directory's
    needs_trust: Callable[[Any], bool] | None = None  # true of the values that a project may not set
    is_secret: bool = False  # never shown in full, never cached

    @property
    def variable(self) -> str:
        return VARIABLE_PREFIX + self.name.upper().replace("-", "_").replace(".", "_")

    def value_in(self, settings: Settings) -> Any:
        value: Any = settings
        for field in self.name.replace("-", "_").split("."):
            value = getattr(value, field)
        return value


def _address(name: str, service: str) -> Key:
    return Key(name, URL, f"The address of {service}", needs_trust=bool, is_secret=True)


_REPORT = text(f"FORMAT:FILE, where FORMAT is one of {', '.join(FORMATS)}", f"({'|'.join(FORMATS)}):[^\\x00]")
_INPUT = choice("auto", "markdown", "text", "pr", "commit-msg", "log")
_COUNT = number(1, 100_000, is_whole=True)

_ROWS = (
    Key("format", choice(*FORMATS), "The format of the report."),
    Key("output", PATH, "Write the report to this file.", "write"),
    Key("report", list_of(_REPORT), "Further reports, each as FORMAT:FILE.", "report"),
    Key("input", _INPUT, "What the inputs are; `auto` goes by name, then content."),
    Key("stdin-filename", PATH, "The name to report for standard input."),
    Key("last-turn", BOOLEAN, "In logs, lint only the last turn."),
    Key("exclude", list_of(text("a pattern")), "Files to leave out, as in .gitignore.", is_per_file=True),
    Key("select", NAMES, "Run only these rules and categories.", is_per_file=True),
    Key("ignore", NAMES, "Do not run these rules and categories.", is_per_file=True),
    Key(
        "per-file-ignores",
        map_of(NAMES, "patterns to rules or categories"),
        "Rules and categories not to run, by pattern as in .gitignore.",
        is_per_file=True,
    ),
    Key("no-skip", BOOLEAN, "Lint generated files and test fixtures too.", is_per_file=True),
    Key("rules", PATHS, "Folders of further rules.", "scan", is_per_file=True),
    Key("weights", map_of(number(0, 1)), "Weights by rule or category.", is_per_file=True),
    Key(
        "templates",
        map_of(text()),
        "Templates or .j2 files, by rule or category.",
        "template",
        is_per_file=True,
    ),
    Key("runners", PATHS, "Files that extend the table of test runners.", "read", is_per_file=True),
    Key("min-confidence", PERCENT, "Hide findings below this confidence.", is_per_file=True),
    Key("fail-on", choice("error", "warning", "note", "never"), "The lowest severity that fails a run."),
    Key("repo", PATH, "The tree that references resolve in.", "read", is_per_file=True),
    Key("no-repo", BOOLEAN, "Do not resolve references.", is_per_file=True),
    Key("log", PATHS, "Agent logs, as evidence for a PR or commit message.", "read"),
    Key("junit", PATHS, "JUnit test reports, as evidence.", "read"),
    Key("base", REVISION, "Use the diff since this revision as evidence."),
    Key("changed-since", REVISION, "Report only on lines changed since this revision."),
    Key("staged", BOOLEAN, "Report only on staged lines."),
    Key("changed-in-hook", BOOLEAN, "In a git hook, report only on what the commit or push changes."),
    Key("baseline", PATH, "A file of known findings, which are hidden.", "write"),
    Key("update-baseline", BOOLEAN, "Write this run's findings to the baseline."),
    Key("rewrite", BOOLEAN, "Let an LLM word the suggestions.", needs_trust=bool),
    Key("jobs", number(0, 256, is_whole=True), "Worker processes; 0 chooses by the amount of work."),
    Key("no-cache", BOOLEAN, "Use no cache of searches or of an LLM's answers."),
    Key(
        "hook.mode", choice("block", "warn", "shadow"), "Send the agent back, tell the user, or only record."
    ),
    Key("hook.block-on", NAMES, "A severity, or a list of categories and rules."),
    Key("hook.deadline", SECONDS, "Seconds within which the hook answers."),
    Key("hook.look-back", number(0.001, 100_000), "Megabytes read from the end of the log."),
    Key("hook.subagents", BOOLEAN, "Check what subagents report too."),
    Key("hook.pre-tool-use", BOOLEAN, "Check commit messages and PR text before they are published."),
    Key("hook.session-start", BOOLEAN, "Tell the agent how to report when a session starts."),
    Key("verify.enabled", BOOLEAN, "Check facts against sources."),
    Key("verify.dry-run", BOOLEAN, "Show what would be sent; send nothing.", needs_trust=lambda on: not on),
    Key("verify.backend", list_of(choice(*BACKENDS)), "Where to search; a list is tried in order."),
    Key("verify.url", URL, "The address of the backend.", needs_trust=bool, is_secret=True),
    Key("verify.docs", PATHS, "Folders that the `local` backend searches.", "scan"),
    Key(
        "verify.judge",
        choice(*JUDGES),
        "What weighs a claim against its sources.",
        needs_trust=lambda judge: judge == "llm",
    ),
    Key("verify.max-claims", _COUNT, "Claims checked for each document."),
    Key("verify.max-searches", _COUNT, "Searches for the whole run; never below `max-claims`."),
    Key("verify.confidence-threshold", PERCENT, "Below this, a claim counts as unverified."),
    Key("verify.budget", SECONDS, "Seconds for the whole run."),
    Key(
        "verify.model", text(), "The `nli` judge's model: a Hugging Face name or a folder.", needs_trust=bool
    ),
    Key(
        "verify.extractor",
        choice("patterns", "llm"),
        "What picks the claims from a text.",
        needs_trust=lambda extractor: extractor == "llm",
    ),
    Key("verify.contact", text(), "Your email or URL, for Wikipedia's higher rate limit.", needs_trust=bool),
    _address("verify.tavily-url", "Tavily, or a stand-in for it."),
    _address("verify.wikipedia-url", "A Wikipedia, or another MediaWiki site."),
    _address("verify.endoflife-url", "endoflife.date, or a mirror."),
    Key("review.enabled", BOOLEAN, "Let an LLM read each text against its evidence.", needs_trust=bool),
    Key("review.dry-run", BOOLEAN, "Show what would be sent; send nothing.", needs_trust=lambda on: not on),
    Key("review.background", BOOLEAN, "In the hook, leave the review to the background entry."),
    Key("review.budget", SECONDS, "Seconds for the whole run."),
    Key("review.max-requests", _COUNT, "Requests for the whole run.", needs_trust=bool),
    Key("review.confidence-threshold", PERCENT, "Below this confidence of the LLM's, a finding is a note."),
    Key(
        "llm.provider",
        choice("auto", "anthropic", "openai", "claude-cli", "codex-cli"),
        "The API that the LLM has, or your own agent client.",
        needs_trust=bool,
    ),
    _address("llm.url", "the LLM's server; an OpenAI-compatible one ends in /v1."),
    Key("llm.model", text(), "The LLM's name.", needs_trust=bool),
    Key("llm.key", text(), "The key for the LLM's server.", needs_trust=bool, is_secret=True),
    Key(
        "llm.token-field",
        choice("auto", "max_tokens", "max_completion_tokens"),
        "What an OpenAI-compatible server calls its limit on tokens.",
        needs_trust=bool,
    ),
)
KEYS = {key.name: key for key in _ROWS}
SECTIONS = {name.partition(".")[0] for name in KEYS if "." in name}
