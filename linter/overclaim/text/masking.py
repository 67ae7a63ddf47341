"""Finds keys, tokens and passwords in text that we quote or send elsewhere.

A secret is known by its shape or by the name before it, and a cut may take either away. So mask
first. Where a piece has already been cut out or reworded, give the whole as its `source`.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

MASK = "[masked]"
COVER = "\ufdd0"  # a noncharacter, which Unicode reserves for a program's own use


class _Shape(NamedTuple):
    hints: tuple[str, ...]  # lower case; the regex is not even compiled unless one of them occurs
    regex: str  # its last group that took part is the secret
    is_loose: bool = False  # ordinary words fit it too, so the value is judged


def _token(hints: str, regex: str) -> _Shape:
    # Starting only at the edge of a word keeps the scan linear. `\n` may be spelt out in quoted JSON.
    return _Shape(tuple(hints.split()), rf"(?:(?<![\w-])|(?<=\\[nrt]))({regex})")


_NAMES = (
    *("password", "passwd", "passphrase", "secret", "token", "credential", "credentials"),
    *("apikey", "accesskey", "accountkey", "secretkey", "privatekey"),
)
_NAME = rf"(?:(?i:{'|'.join(_NAMES)}|(?:api|access|secret|private)[_-]key)|_(?:KEY|PASS|PWD|PAT|AUTH))"
_NAME_HINTS = (
    *(
        "passw",
        "passphrase",
        "secret",
        "token",
        "credential",
        "apikey",
        "accesskey",
        "accountkey",
        "privatekey",
    ),
    *("_key", "-key", "key=", "_pass", "_pwd", "_pat", "_auth"),
)
_ASSIGN = r"""[\\"']{0,2} {0,9}(?::=|=>|:(?!:)|=(?!=)) {0,9}"""
_VALUE = r"""(?:\\?"([^"\\\n]{1,4096}+)\\?"|'([^'\n]{1,4096}+)'|["']?([^\s"'`&;,\\]++))"""

_SHAPES = (
    _Shape(
        ("private key",),
        # Output is often cut, so the closing line may be missing.
        r"-----BEGIN [A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----((?>[^-]++|-(?!----))++)",
    ),
    _token("sk-", r"sk-(?=[\w-]{0,200}\d)[\w-]{20,}"),  # OpenAI, Anthropic and others
    _token("k_live_ k_test_ whsec_", r"(?:[sr]k_(?:live|test)|whsec)_[A-Za-z0-9]{16,}"),  # Stripe
    _token("ghp_ gho_ ghu_ ghs_ ghr_ github_pat_", r"(?:gh[pousr]|github_pat)_\w{20,}"),
    _token("glpat- glrt- gldt-", r"gl(?:pat|rt|dt)-[\w.-]{20,}"),  # GitLab
    _token("akia asia", r"A[KS]IA[A-Z0-9]{16}\b"),  # AWS
    _token("aiza ya29. gocspx-", r"AIza[\w-]{30,}|(?:ya29\.|GOCSPX-)[\w-]{20,}"),  # Google
    _token("xox xapp-", r"(?:xox[a-z]|xapp)-\d[\w-]{10,}"),  # Slack
    _token("npm_ hf_ gsk_ xai- _v1_", r"(?:npm_|hf_|gsk_|xai-|do[opr]_v1_)[A-Za-z0-9]{30,}"),
    _token("pypi- tvly- dckr_pat_", r"(?:pypi-AgE|tvly-|dckr_pat_)[\w-]{20,}"),
    _token("sg.", r"SG\.[\w-]{20,}+\.[\w-]{20,}"),  # SendGrid
    _token("age-secret-key-", r"AGE-SECRET-KEY-1[A-Z0-9]{40,}"),
    _token("eyj", r"eyJ[\w-]{8,}+\.[\w-]{8,}+\.[\w-]*"),  # JSON Web Tokens
    _Shape(("hooks.slack", "/webhooks/"), r"(?:slack\.com/services|discord\.com/api/webhooks)/([\w/-]{20,})"),
    _Shape(("://",), r"""://[^\s/:@"'`]*+:(?!\d{1,5}[?#])([^\s/"'`]+)@"""),  # a URL's password
    _Shape(("://",), r"://([\w-]{20,}+)@"),  # a token in place of the user
    _Shape(("sig=", "signature="), r"(?i:[?&](?:sig|[\w-]{0,12}signature))=([\w%+/=-]{16,})"),
    _Shape(("curl",), r"""\bcurl\b[^\n|;]{0,200}? (?:-u|--user)[ =]?["']?[^\s:]{1,99}+:([^\s"'`]+)"""),
    _Shape(
        ("authorization",),
        r"""(?i:authorization[\\"']{0,2} ?[:=] ?[\\"']{0,2}(?>(?:basic|bearer|token|\w{0,3}key) )?+)"""
        r"([\w.~+/=-]{6,})",
        is_loose=True,
    ),
    _Shape(("bearer ",), r"\b[Bb]earer ([\w.~+/=-]{16,})", is_loose=True),
    _Shape(("cookie: ",), r"""(?i:\bcookie): [\w.-]{1,99}+=([^\n"'`]{8,})"""),
    _Shape(_NAME_HINTS, rf"(?:{_NAME}|\bKEY)(?<=[A-Z]{{3}})=(?!=){_VALUE}"),  # the environment
    _Shape(("password=", "passwd="), rf"passw(?:or)?d=(?!=){_VALUE}"),
    _Shape(("password",), r"""(?i:password)\\?["']: ?\\?["']([^"'\\\n]++)"""),  # JSON
    _Shape(_NAME_HINTS, f"{_NAME}{_ASSIGN}{_VALUE}", is_loose=True),
    _Shape(_NAME_HINTS, rf"(?<![\w-])--[\w-]{{0,30}}{_NAME} (?!-){_VALUE}", is_loose=True),
)
_HINTS = tuple({hint for shape in _SHAPES for hint in shape.hints})

# A variable, a blank to fill in, a switch, a small count, or a mask.
_STAND_IN = r"(?i)\$[({a-z_].*|[<{\[].*|%\w+%|[*x.…]+|your[_-].*|(?:true|false|none|null|\d{1,3})[):]*"
# A word, a count, a path, or code such as `self.token` and `read_key()`.
_ORDINARY = r"[A-Z]?[a-z]+[.:)!?]*|[A-Za-z]*[_. -][A-Za-z_. :)-]*|[\w.]+[(\[].*|[\d.:]{1,9}|[.~]*/[a-z_./-]+"
# As a password for a test it is masked beside its name, but elsewhere it is more likely the word.
_COMMON_WORD = r".{0,3}|[A-Za-z]{1,8}[.,:]?"


def holds_secret(text: str) -> bool:
    return next(_secret_spans(text), None) is not None


def mask_secrets(text: str, source: str = "") -> str:
    """`text` with `[masked]` in place of each secret, its own or its source's. The names around them stay."""
    return _replaced(text, [*_secret_spans(text), *_repeats(text, source)], lambda length: MASK)


def masked_start(text: str, length: int) -> str:
    """The first `length` characters, masked if that cuts any off."""
    return text if len(text) <= length else covers_as_masks(cover_secrets(text)[:length])


def one_line(text: str, length: int, source: str = "", ellipsis: str = "…") -> str:
    """Masked, then put on one line and cut to `length`, or just after a mask that lies across that."""
    line = " ".join(mask_secrets(text, source).split())
    if len(line) <= length:
        return line
    end = length - len(ellipsis)
    across = line.find(MASK, max(end - len(MASK), 0), end + len(MASK) - 1)
    return line[: end if across < 0 else across + len(MASK)] + ellipsis


@lru_cache(maxsize=2)  # each finding of a passage asks again
def cover_secrets(text: str) -> str:
    """`text` with COVER over each character of a secret, so that offsets hold and it can be cut anywhere."""
    return _replaced(text, _secret_spans(text), lambda length: COVER * length)


def covers_as_masks(text: str) -> str:
    return _compiled(COVER + "+").sub(MASK, text) if COVER in text else text


def _replaced(text: str, spans: Iterable[tuple[int, int]], stand_in: Callable[[int], str]) -> str:
    merged: list[list[int]] = []
    for start, end in sorted(spans):
        if merged and start < merged[-1][1]:
            merged[-1][1] = max(merged[-1][1], end)
        else:
            merged.append([start, end])
    pieces: list[str] = []
    done = 0
    for start, end in merged:
        pieces += text[done:start], stand_in(end - start)
        done = end
    return "".join(pieces) + text[done:]


def _secret_spans(text: str) -> Iterator[tuple[int, int]]:
    lowered = text.lower()
    for shape in _shapes_hinted_at(lowered):
        for match in _compiled(shape.regex).finditer(text):
            group = match.lastindex or 0
            if not _is_harmless(match[group], shape):
                yield match.span(group)


def _repeats(text: str, source: str) -> Iterator[tuple[int, int]]:
    lowered = text.lower()
    for secret in _secrets_of(source):
        if secret.lower() in lowered:
            for match in re.finditer(rf"(?i)(?<![a-z\d]){re.escape(secret)}(?![a-z\d])", text):
                yield match.span()


@lru_cache(maxsize=16)
def _secrets_of(source: str) -> frozenset[str]:
    """Each whole, and word by word, since text is split at white space."""
    secrets = [source[start:end] for start, end in _secret_spans(source)]
    pieces = (piece for secret in secrets for piece in (secret, *secret.split()))
    return frozenset(piece for piece in pieces if not _compiled(_COMMON_WORD).fullmatch(piece))


def _shapes_hinted_at(lowered: str) -> list[_Shape]:
    hints = set(filter(lowered.__contains__, _HINTS))
    return [shape for shape in _SHAPES if not hints.isdisjoint(shape.hints)] if hints else []


def _is_harmless(value: str, shape: _Shape) -> bool:
    if _compiled(_STAND_IN).fullmatch(value):
        return True
    return shape.is_loose and (len(value) < 6 or bool(_compiled(_ORDINARY).fullmatch(value)))


@cache
def _compiled(regex: str) -> re.Pattern[str]:
    return re.compile(regex, re.ASCII)
