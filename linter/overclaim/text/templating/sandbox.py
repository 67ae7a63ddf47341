"""Jinja2 with limits on what a template may reach, how long it may run and how much it may build."""

import sys
import time
from collections.abc import Callable, Mapping
from functools import cache, partial
from types import FrameType
from typing import Any

from jinja2 import StrictUndefined, TemplateSyntaxError, meta
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from overclaim.model.errors import ConfigError
from overclaim.text.grammar import FILTERS
from overclaim.text.templating import limits

TIME_LIMIT = 1  # seconds of processor time for one rendering
_ALLOWANCE = 0.02  # seconds for each rendering, beyond which the time is added up
_MOST_OVERRUN = 2  # seconds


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


def jinja_renderer(source: str) -> Callable[[Mapping[str, Any]], str]:
    names = names_in(source)
    template = _limited(lambda: _environment().from_string(source))
    overrun = 0.0

    def render(variables: Mapping[str, Any]) -> str:
        nonlocal overrun
        started = time.thread_time()
        given = {name: variables[name] for name in names if name in variables}
        text: str = _limited(lambda: limits.join("", template.generate(given)))
        overrun = max(0, overrun + time.thread_time() - started - _ALLOWANCE)
        if overrun > _MOST_OVERRUN:
            raise ConfigError("the template was stopped: it was slow on finding after finding")
        return text

    return render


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
