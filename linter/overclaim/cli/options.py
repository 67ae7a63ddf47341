"""Options in groups that commands share. Each takes its type and help from the table of settings."""

import os
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

import click

from overclaim.config.cascade import Cascade
from overclaim.config.keys import KEYS
from overclaim.config.places import user_file
from overclaim.config.registry import FORMATS
from overclaim.config.values import BOOLEAN, NAMES
from overclaim.model.rule import CATEGORIES
from overclaim.model.settings import Settings


class SettingOption(click.Option):
    """The flag for a key: `verify.url` is `--verify-url`, and `verify.enabled` is `--verify`."""

    def __init__(self, name: str, metavar: str | None = None, **details: Any) -> None:
        self.key = key = KEYS[name]
        default = key.value_in(Settings())
        shown = f"  [default: {default}]" if default and not isinstance(default, tuple) else ""
        details = {"help": key.help + shown, "type": _click_type(key.type.schema, metavar), **details}
        super().__init__(
            ["--" + name.removesuffix(".enabled").replace(".", "-")],
            metavar=metavar,
            is_flag=key.type is BOOLEAN or None,
            multiple=isinstance(default, tuple),
            **details,
        )

    def setting(self, given: Any) -> Any:
        if self.key.type is NAMES:
            return NAMES.from_text(",".join(given))
        return given


class OptionGroup(NamedTuple):
    title: str
    options: tuple[click.Option, ...]


class GroupedCommand(click.Command):
    """A command whose help lists its options under headings."""

    def __init__(self, *args: Any, groups: Iterable[OptionGroup], **details: Any) -> None:
        super().__init__(*args, **details)
        self.groups = tuple(groups)
        self.params += [option for group in self.groups for option in group.options]

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        grouped = {option for group in self.groups for option in group.options}
        others = [
            param
            for param in self.get_params(ctx)
            if isinstance(param, click.Option) and param not in grouped
        ]
        for title, options in (*self.groups, ("Other options", others)):
            if rows := [row for option in options if (row := option.get_help_record(ctx))]:
                with formatter.section(title):
                    formatter.write_dl(rows, col_max=24)


def cascade_of(ctx: click.Context, *, reads_project: bool = True) -> Cascade:
    """The settings for the command that is running, with the flags that it was given."""
    flags = {
        option.key.name: option.setting(ctx.params[option.name])
        for option in ctx.command.params
        if isinstance(option, SettingOption)
        and option.name
        and ctx.get_parameter_source(option.name) is click.core.ParameterSource.COMMANDLINE
    }
    config_file, isolated = ctx.params.get("config"), bool(ctx.params.get("isolated"))
    if not (reads_project or isolated or config_file) and os.path.exists(own := user_file()):
        config_file = own
    return Cascade(
        flags=flags, config_file=config_file, isolated=isolated or not (reads_project or config_file)
    )


def _click_type(schema: Mapping[str, Any], metavar: str | None) -> Any:
    schema = schema.get("else", schema)  # of a list, that of one item
    if metavar in ("FILE", "DIR"):
        return click.Path(
            file_okay=metavar == "FILE", dir_okay=metavar == "DIR", readable=False, allow_dash=True
        )
    if "enum" in schema:
        return click.Choice(schema["enum"])
    return {"integer": int, "number": float}.get(schema["type"])


def complete_rules(ctx: click.Context, param: click.Parameter, incomplete: str) -> list[str]:
    """Categories and bundled rules, by their files' names, since loading them would make Tab lag."""
    from overclaim import bundled_rules  # type: ignore[attr-defined]

    names = set(CATEGORIES)
    for category in CATEGORIES:
        if os.path.isdir(folder := os.path.join(bundled_rules.__path__[0], category)):
            names.update(name.removesuffix(".yaml") for name in os.listdir(folder) if name.endswith(".yaml"))
    earlier, comma, start = incomplete.rpartition(",")
    return [earlier + comma + name for name in sorted(names) if name.startswith(start)]


def _complete_reports(ctx: click.Context, param: click.Parameter, incomplete: str) -> list[str]:
    return [f"{name}:" for name in FORMATS if name.startswith(incomplete)]


def _rule_names(name: str) -> SettingOption:
    help = f"{KEYS[name].help} Separate them with commas."
    return SettingOption(name, "RULES", help=help, shell_complete=complete_rules)


FORMAT = SettingOption("format", type=click.Choice(list(FORMATS)))
NO_CACHE = SettingOption("no-cache")

INPUTS = OptionGroup(
    "Input",
    (
        SettingOption("input"),
        SettingOption("stdin-filename", "NAME"),
        SettingOption("last-turn"),
        SettingOption("no-skip"),
    ),
)
RULES = OptionGroup(
    "Rules",
    (
        _rule_names("select"),
        _rule_names("ignore"),
        SettingOption("rules", "DIR"),
        SettingOption("min-confidence", "N"),
    ),
)
EVIDENCE = OptionGroup(
    "Evidence",
    (
        SettingOption("repo", "DIR", help=f"{KEYS['repo'].help}  [default: each file's git repository]"),
        SettingOption("no-repo"),
        SettingOption("log", "FILE"),
        SettingOption("junit", "FILE"),
        SettingOption("base", "REF"),
    ),
)
NEW_ONLY = OptionGroup(
    "Only what is new",
    (
        SettingOption("changed-since", "REF"),
        SettingOption("staged"),
        SettingOption("changed-in-hook"),
        SettingOption("baseline", "FILE"),
        SettingOption("update-baseline"),
    ),
)
SOURCES = (
    SettingOption("verify.backend", "NAME"),
    SettingOption("verify.url", "URL"),
    SettingOption("verify.docs", "DIR"),
    SettingOption("verify.judge"),
    SettingOption("verify.model", "NAME"),
    SettingOption("verify.budget", "SECONDS"),
    SettingOption("verify.max-claims", "N"),
    SettingOption("verify.dry-run"),
    SettingOption("llm.provider", "NAME"),
    SettingOption("llm.url", "URL"),
    SettingOption("llm.model", "NAME"),
)
VERIFY = OptionGroup("Outside sources", (SettingOption("verify.enabled"), *SOURCES, SettingOption("rewrite")))
REVIEW = OptionGroup(
    "Review by an LLM",
    (
        SettingOption("review.enabled"),
        SettingOption("review.budget", "SECONDS"),
        SettingOption("review.max-requests", "N"),
        SettingOption("review.dry-run"),
    ),
)
REPORTS = OptionGroup(
    "Report",
    (
        FORMAT,
        SettingOption("output", "FILE"),
        SettingOption(
            "report",
            "FORMAT:FILE",
            help="Write a further report. Repeatable.",
            shell_complete=_complete_reports,
        ),
        SettingOption("fail-on"),
    ),
)
CONFIG = OptionGroup(
    "Settings",
    (
        click.Option(
            ["--config"], type=click.Path(), metavar="FILE", help="Read this config file and no other."
        ),
        click.Option(["--isolated"], is_flag=True, help="Read no config file."),
    ),
)
RESOURCES = OptionGroup("Resources", (SettingOption("jobs", "N"), NO_CACHE))
