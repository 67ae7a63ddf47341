"""The settings in force. A key in a config file is its field's name with hyphens."""

from collections.abc import Collection, Mapping, Sequence
from typing import Literal, NamedTuple


class HookSettings(NamedTuple):
    mode: Literal["block", "warn", "shadow"] = "block"
    block_on: tuple[str, ...] = ("warning",)  # one severity, or categories and rules
    deadline: float = 10  # seconds
    look_back: float = 4  # megabytes read from the end of the log
    subagents: bool = False
    pre_tool_use: bool = True
    session_start: bool = True


class VerifySettings(NamedTuple):
    enabled: bool = False
    dry_run: bool = False
    backend: tuple[str, ...] = ("websearch",)
    url: str | None = None
    docs: tuple[str, ...] = ()
    judge: str = "values"
    max_claims: int = 5  # for each document
    max_searches: int = 50  # for the run
    confidence_threshold: int = 70
    budget: float = 8  # seconds, for the run
    model: str | None = None  # of the `nli` judge
    extractor: Literal["patterns", "llm"] = "patterns"
    contact: str | None = None
    tavily_url: str = "https://api.tavily.com"
    wikipedia_url: str = "https://en.wikipedia.org"
    endoflife_url: str = "https://endoflife.date"


class ReviewSettings(NamedTuple):
    enabled: bool = False
    dry_run: bool = False
    background: bool = False  # in the hook, where the client can wake the agent
    budget: float = 60  # seconds, for the run
    max_requests: int = 100  # for the run
    confidence_threshold: int = 50  # on the model's own scale


def url_owner(backends: Collection[str]) -> str | None:
    """Of several backends, the one that gets `verify.url`. `custom` cannot do without it."""
    return next((name for name in ("custom", "websearch", "exa") if name in backends), None)


class LlmSettings(NamedTuple):
    provider: Literal["auto", "anthropic", "openai", "claude-cli", "codex-cli"] = "auto"
    url: str | None = None
    model: str | None = None
    key: str | None = None
    token_field: Literal["auto", "max_tokens", "max_completion_tokens"] = "auto"


class Settings(NamedTuple):
    """Paths from a config file are already resolved against that file's folder."""

    format: str = "text"
    output: str | None = None
    report: tuple[str, ...] = ()  # FORMAT:FILE
    input: Literal["auto", "markdown", "text", "pr", "commit-msg", "log"] = "auto"
    stdin_filename: str | None = None
    last_turn: bool = False
    exclude: tuple[str, ...] = ()  # gitignore patterns, from `root`
    select: tuple[str, ...] = ()  # rules and categories; empty for the default rules
    ignore: tuple[str, ...] = ()
    per_file_ignores: Mapping[str, Sequence[str]] = {}  # rules and categories, by gitignore pattern
    no_skip: bool = False
    rules: tuple[str, ...] = ()  # folders of further rules
    weights: Mapping[str, float] = {}  # by rule or category
    templates: Mapping[str, str] = {}  # template source by rule, category or template name
    runners: tuple[str, ...] = ()  # files that extend the table of test runners
    min_confidence: int = 50
    fail_on: Literal["error", "warning", "note", "never"] = "warning"
    repo: str | None = None
    no_repo: bool = False
    log: tuple[str, ...] = ()
    junit: tuple[str, ...] = ()
    base: str | None = None
    changed_since: str | None = None
    staged: bool = False
    changed_in_hook: bool = False
    baseline: str | None = None
    update_baseline: bool = False
    rewrite: bool = False
    jobs: int = 0  # 0 chooses by the amount of work
    no_cache: bool = False
    hook: HookSettings = HookSettings()
    verify: VerifySettings = VerifySettings()
    review: ReviewSettings = ReviewSettings()
    llm: LlmSettings = LlmSettings()
    root: str = "."  # the folder of the project's config file; not a key
    ignored_here: tuple[str, ...] = ()  # what `per_file_ignores` holds for one input; not a key
    origins: Mapping[str, str] = {}  # dotted key to where its value came from; not a key
    from_project: frozenset[str] = frozenset()  # the keys whose value a project's file gave; not a key

    def without_review(self) -> "Settings":
        return self._replace(review=self.review._replace(enabled=False))
