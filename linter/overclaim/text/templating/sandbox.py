"""Jinja2 with limits on what a template may reach, how long it may run and how much it may build."""

import marshal
import sys
import time
from collections.abc import Callable, Mapping
from functools import cache, partial
from types import FrameType
from typing import Any

import jinja2
from jinja2 import StrictUndefined, Template, TemplateSyntaxError, meta
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from overclaim.model.errors import ConfigError
from overclaim.storage import cached_json
from overclaim.text.grammar import FILTERS
from overclaim.text.templating import limits

Renderer = Callable[[Mapping[str, Any]], str]

TIME_LIMIT = 1  # seconds of processor time for one rendering
_ALLOWANCE = 0.02  # seconds for each rendering, beyond which the time is added up
_MOST_OVERRUN = 2  # seconds
_NOT_GIVEN = object()


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"*", "**", "%"})

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        limits.check_operation(operator, left, right)
        return super().call_binop(context, operator, left, right)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        return attr not in limits.WITHHELD and super().is_safe_attribute(obj, attr, value)

    def call(self, context: Context, function: Any, /, *args: Any, **kwargs: Any) -> Any:
        if (
            isinstance(text := getattr(function, "__self__", None), str)
            and function.__name__ in limits.METHODS
        ):
            function = partial(limits.METHODS[function.__name__], text)
        return super().call(context, function, *args, **kwargs)


@cache
def _environment() -> _Sandbox:
    # Not optimised, since folding constants would run filters outside the time limit.
    environment = _Sandbox(undefined=StrictUndefined, optimized=False)
    environment.filters = limits.bounded_filters(environment.filters)
    environment.filters.update({name: _on_text(function) for name, function in FILTERS.items()})
    environment.globals = {"range": environment.globals["range"]}
    return environment


def _on_text(function: Callable[[str], str]) -> Callable[[object], str]:
    return lambda value: function(str(value))


def names_in(source: str) -> set[str]:
    try:
        return meta.find_undeclared_variables(_environment().parse(source))
    except (TemplateSyntaxError, RecursionError) as error:
        raise ConfigError(f"the template is not valid Jinja2: {getattr(error, 'message', error)}") from None


def _compiled(source: str) -> tuple[list[str], Template]:
    """The names that it reads, and the template. Jinja2 takes milliseconds to compile one."""
    environment = _environment()

    def build() -> tuple[list[str], str]:
        names = sorted(names_in(source))
        return names, marshal.dumps(_limited(lambda: environment.compile(source))).hex()

    key = f"template {sys.version} {jinja2.__version__} {source}"
    names, code = cached_json(key, [__file__], build)
    return names, Template.from_code(environment, marshal.loads(bytes.fromhex(code)), environment.globals)


def renderer(source: str) -> Renderer:
    names, template = _compiled(source)
    return lambda variables: template.render(_only(names, variables))


def limited_renderer(source: str) -> Renderer:
    names, template = _compiled(source)
    overrun = 0.0

    def render(variables: Mapping[str, Any]) -> str:
        nonlocal overrun
        started = time.thread_time()
        given = _only(names, variables)
        text: str = _limited(lambda: limits.join("", template.generate(given)))
        overrun = max(0, overrun + time.thread_time() - started - _ALLOWANCE)
        if overrun > _MOST_OVERRUN:
            raise ConfigError("the template was stopped: it was slow on finding after finding")
        return text

    return render


def _only(names: list[str], variables: Mapping[str, Any]) -> dict[str, Any]:
    """Jinja2 would copy them all, and some take work."""
    return {name: value for name in names if (value := variables.get(name, _NOT_GIVEN)) is not _NOT_GIVEN}


def _limited(work: Callable[[], Any]) -> Any:
    """Runs `work` under a trace function, the one way to stop a loop on any thread and platform."""
    deadline = time.thread_time() + TIME_LIMIT

    def watch(frame: FrameType, event: str, argument: Any) -> Any:
        if time.thread_time() > deadline:
            raise TimeoutError(f"it ran for over {TIME_LIMIT} s")
        if frame.f_code.co_filename != "<template>":
            return None
        limits.refuse_above(max(map(limits.size_of, frame.f_locals.values()), default=0))
        return watch

    previous = sys.gettrace()
    sys.settrace(watch)
    try:
        return work()
    except Exception as error:  # a template can raise anything
        raise ConfigError(f"the template was stopped: {str(error) or type(error).__name__}") from None
    finally:
        sys.settrace(previous)
