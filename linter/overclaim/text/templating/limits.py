"""What a template may build. One call into C cannot be interrupted, so its result is sized beforehand."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

SIZE_LIMIT = 100_000  # characters or items in any one value
_MOST_DIGITS = 100

# Each can build a huge value in one step, and none helps to word a sentence.
WITHHELD = frozenset(
    {
        *("center", "ljust", "rjust", "zfill", "expandtabs", "format", "format_map", "translate", "to_bytes"),
        *("indent", "batch", "slice", "tojson", "pprint", "urlize", "wordwrap", "encode", "fromkeys"),
    }
)


def refuse_above(size: float, limit: int = SIZE_LIMIT) -> None:
    if size > limit:
        raise ValueError("it would build too large a value")


def size_of(value: Any) -> int:
    """Characters and items, as often as each is held. The count stops soon after the limit."""
    size, pending = 0, [value]
    while pending and size <= SIZE_LIMIT:
        value = pending.pop()
        if isinstance(value, int):
            size += value.bit_length()
        elif isinstance(value, str):
            size += len(value)
        elif isinstance(value, list | tuple | dict):
            size += len(value)
            pending += value.items() if isinstance(value, dict) else value
    return size


def check_operation(operator: str, left: Any, right: Any) -> None:
    if operator == "%":
        if isinstance(left, str):
            raise ValueError("`%` does not format text here; join it with `~`")
        return
    sizes = [abs(side) if isinstance(side, int | float) else size_of(side) for side in (left, right)]
    is_arithmetic = operator == "*" and all(isinstance(side, int | float) for side in (left, right))
    refuse_above(sizes[0] * sizes[1], SIZE_LIMIT**4 if is_arithmetic else SIZE_LIMIT)


def _replace(text: object, old: object, new: object, count: int | None = None) -> str:
    text, old, new = str(text), str(old), str(new)
    refuse_above(len(text) + text.count(old) * (len(new) - len(old)))
    return text.replace(old, new, -1 if count is None else count)


def join(separator: object, items: Iterable[object]) -> str:
    separator, parts, size = str(separator), [], 0
    for part in map(str, items):
        refuse_above(size := size + len(part) + len(separator))
        parts.append(part)
    return separator.join(parts)


METHODS: Mapping[str, Callable[..., str]] = {"replace": _replace, "join": join}  # of text


def bounded_filters(filters: Mapping[str, Callable[..., Any]]) -> dict[str, Callable[..., Any]]:
    def round_to(value: float, precision: int = 0, method: str = "common") -> Any:
        refuse_above(abs(precision), _MOST_DIGITS)
        return filters["round"](value, precision, method)

    return {name: function for name, function in filters.items() if name not in WITHHELD} | {
        "replace": _replace,
        "join": lambda value, d="": join(d, value),
        "sum": lambda numbers: sum(numbers),  # with a `start` it would join lists
        "round": round_to,
    }
