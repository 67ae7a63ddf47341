"""Counts and quotes, as messages give them."""


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def shortened(text: str, limit: int) -> str:
    """`text` without its middle, if it has more than `limit` code points."""
    return text if len(text) <= limit else f"{text[: limit // 2 - 2]} … {text[-(limit // 2 - 1) :]}"
