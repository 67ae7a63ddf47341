"""A shell line as a flat list of simple commands, each with the way its status and output get out."""

import posixpath
from functools import lru_cache
from typing import NamedTuple

from overclaim.read.shell.arguments import unwrapped
from overclaim.read.shell.syntax import Node, Parser, printed_by

_SHELLS = frozenset({"bash", "sh", "zsh", "dash", "ksh", "pwsh", "powershell", "cmd"})
_MAX_SHELLS = 3  # `bash -c` within `bash -c`
_MAX_LENGTH = 4_000_000  # characters; as one-letter words they take 200 MB
_MAX_FILTERS = 8
_MAX_PATH = 1024
_STDOUT = frozenset({">", ">>", ">|", "1>", "1>>", "&>", "&>>", "*>", "*>>"})


class Command(NamedTuple):
    position: int  # in the line, from 0, in the order of running
    words: tuple[str, ...]  # as written, unquoted, without assignments; `$X` and `$(x)` stay if unknown
    argv: tuple[str, ...]  # the same without wrappers, and with the program's bare name
    redirects: tuple[tuple[str, str], ...]  # operator and target
    stdin: str | None  # where the line shows it: a heredoc, or a pipe from `echo`
    directory: str  # after the line's own `cd`; empty for where it started
    filters: tuple[tuple[str, ...], ...]  # the commands that its output is piped through
    output_to: str | None  # the file where that output ends, or `$()`; None when it reaches the caller
    needs: int | None  # the position of the command that had to succeed for this one to start
    is_vouched: bool  # the line exits 0 only if this ran and succeeded
    is_conditional: bool  # after `||`, or in an `if`, a `case` or a function
    is_filter: bool  # it reads from a pipe
    is_pipefail: bool
    is_background: bool
    is_looped: bool
    line: str  # all of it, as written; only there can a secret among the words be told for one

    @property
    def text(self) -> str:
        return " ".join(f"'{word}'" if " " in word or not word else word for word in self.words)


class _Context(NamedTuple):
    """What a compound command hands down to the commands in it."""

    filters: tuple[tuple[str, ...], ...] = ()
    output_to: str | None = None
    needs: int | None = None
    is_vouched: bool = True
    is_conditional: bool = False
    is_background: bool = False
    is_looped: bool = False
    shells: int = 0


@lru_cache(maxsize=512)
def parse(line: str) -> tuple[Command, ...]:
    """Never raises, and takes time in proportion to the line's length."""
    flattener = _Flattener(line)
    flattener.add_list(Parser(line[:_MAX_LENGTH]).nodes(), _Context())
    return tuple(flattener.commands)


def _split(nodes: list[Node], joiners: tuple[str, ...]) -> list[list[Node]]:
    groups: list[list[Node]] = []
    for node in nodes:
        if not groups or node.joiner in joiners:
            groups.append([])
        groups[-1].append(node)
    return groups


def _output_file(node: Node) -> str | None:
    return next((target for operator, target in reversed(node.redirects) if operator in _STDOUT), None)


def _script_of(argv: tuple[str, ...], stdin: str | None) -> str | None:
    if argv[0] not in _SHELLS:
        return None
    for at, word in enumerate(argv[1:-1], 2):
        if word.lower() in ("-command", "/c"):
            return " ".join(argv[at:])
        if word.startswith("-") and not word.startswith("--") and word.endswith("c"):
            return argv[at]
    return stdin if all(word.startswith("-") for word in argv[1:]) else None


def _gives_up(pipeline: list[Node]) -> bool:
    """Whether it is the `exit 1` of `check || exit 1`, which keeps the failure."""
    words = (pipeline[0].body or pipeline)[-1].words
    return words[:1] == ["exit"] and words[1:] != ["0"]


class _Flattener:
    def __init__(self, line: str) -> None:
        self._line = line
        self.commands: list[Command] = []
        self._directory = ""
        self._is_pipefail = self._is_errexit = False

    def add_list(self, nodes: list[Node], outer: _Context) -> None:
        statements = _split(nodes, (";",))
        for statement in statements:
            pipelines = _split(statement, ("&&", "||"))
            gives_up = len(pipelines) > 1 and _gives_up(pipelines[-1])
            is_fatal = gives_up or (self._is_errexit and len(pipelines) == 1)
            is_background = outer.is_background or statement[-1].is_background
            is_vouched = outer.is_vouched and not is_background and (is_fatal or statement is statements[-1])
            self._add_chain(pipelines, outer._replace(is_vouched=is_vouched, is_background=is_background))
            if is_fatal and not gives_up and self.commands:
                outer = outer._replace(needs=len(self.commands) - 1)

    def _add_chain(self, pipelines: list[list[Node]], outer: _Context) -> None:
        fallbacks = [
            at for at, each in enumerate(pipelines) if each[0].joiner == "||" and not _gives_up(each)
        ]
        last_fallback = max(fallbacks, default=-1)
        for at, pipeline in enumerate(pipelines):
            joiner = pipeline[0].joiner
            is_chained = joiner == "&&" and self.commands and at - 1 != last_fallback
            context = outer._replace(
                needs=len(self.commands) - 1 if is_chained else outer.needs,
                is_vouched=outer.is_vouched and at > last_fallback and not pipeline[0].is_negated,
                is_conditional=outer.is_conditional or joiner == "||",
            )
            self._add_pipeline(pipeline, context)

    def _add_pipeline(self, pipeline: list[Node], outer: _Context) -> None:
        stdin = None
        for at, node in enumerate(pipeline, 1):
            context, later = outer, pipeline[at : at + _MAX_FILTERS]
            if later or node.redirects:
                context = outer._replace(
                    filters=(*(tuple(each.words[:32]) or ("",) for each in later), *outer.filters)[
                        :_MAX_FILTERS
                    ],
                    output_to=_output_file(node) or (later and _output_file(later[-1])) or outer.output_to,
                    is_vouched=outer.is_vouched and (not later or self._is_pipefail),
                )
            stdin = node.heredoc.body if node.heredoc else stdin
            self._add_node(node, stdin, context)
            stdin = printed_by(node.words, stdin) if later else None

    def _add_node(self, node: Node, stdin: str | None, context: _Context) -> None:
        for inner in node.substitutions:
            is_vouched = context.is_vouched and not node.words
            self._add_apart(inner, context._replace(filters=(), output_to="$()", is_vouched=is_vouched))
        if node.shape in ("branch", "loop"):
            context = context._replace(
                is_vouched=False,
                is_conditional=context.is_conditional or node.shape == "branch",
                is_looped=context.is_looped or node.shape == "loop",
            )
        if node.body:
            (self._add_apart if node.is_subshell else self.add_list)(node.body, context)
            if path := _output_file(node):
                self._add_simple(node, ("",), None, context._replace(output_to=path))
        elif node.words or node.redirects:
            argv = unwrapped(node.words) or ("",)
            if context.shells < _MAX_SHELLS and (script := _script_of(argv, stdin)):
                self._add_apart(Parser(script).nodes(), context._replace(shells=context.shells + 1))
            else:
                self._add_simple(node, argv, stdin, context)

    def _add_apart(self, nodes: list[Node], context: _Context) -> None:
        """A subshell's `cd` and `set` end with it."""
        saved = self._directory, self._is_pipefail, self._is_errexit
        self.add_list(nodes, context)
        self._directory, self._is_pipefail, self._is_errexit = saved

    def _add_simple(self, node: Node, argv: tuple[str, ...], stdin: str | None, context: _Context) -> None:
        self.commands.append(
            Command(
                position=len(self.commands),
                words=tuple(node.words),
                argv=argv,
                redirects=tuple(node.redirects),
                stdin=stdin,
                directory=self._directory,
                filters=context.filters,
                output_to=context.output_to,
                needs=context.needs,
                is_vouched=context.is_vouched,
                is_conditional=context.is_conditional,
                is_filter=node.joiner == "|",
                is_pipefail=self._is_pipefail,
                is_background=context.is_background,
                is_looped=context.is_looped,
                line=self._line,
            )
        )
        if argv[0] in ("cd", "pushd", "Set-Location", "Push-Location") and len(argv) > 1:
            self._directory = "" if argv[-1] == "-" else resolved(self._directory, argv[-1])[:_MAX_PATH]
        elif argv[0] == "set" and len(argv) > 1:
            is_on = argv[1].startswith("-")
            self._is_pipefail = is_on if "pipefail" in argv else self._is_pipefail
            self._is_errexit = is_on if "e" in argv[1] or "errexit" in argv else self._is_errexit


def resolved(directory: str, path: str) -> str:
    """The path as seen from where the line started, with forward slashes."""
    path = path.replace("\\", "/")
    is_absolute = path.startswith(("/", "~", "$")) or path[1:2] == ":"
    return posixpath.normpath(path if is_absolute else posixpath.join(directory, path))
