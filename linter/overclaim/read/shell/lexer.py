"""The words and operators of a shell line, with quotes removed and known variables filled in."""

import re
from collections.abc import Callable

from overclaim.text.patterns import lazy

_BLANKS = re.compile(r"(?>[ \t\r]+|[\\`]\r?\n|#[^\n]*)*+")
_OPERATOR = re.compile(r"&&|\|\||\|&|;;&?|&>>?|[\d*]?(?:<<<|<<-?|>>|>&|<&|>\||[<>](?!\())|[;|&()\n]")
_BARE = re.compile(r"""[^ \t\r\n;|&()<>'"\\$`]+""")
_PLAIN_WORDS = re.compile(r"(?: +[\w./:=,+%-]++(?![^ ;|&\n]))+", re.ASCII)
_QUOTED = re.compile(r'[^"\\$`]+')
_VARIABLE = lazy(r"\$(?:([A-Za-z_]\w*)|\{([^{}]*)\}|[?@*#!$\d])")
_ANSI_C = lazy(r"(?s)\$'((?>[^'\\]+|\\.)*+)'?")
_ESCAPE = lazy(r"(?s)\\(.)")
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r"}
_POWERSHELL = re.compile(
    r"(?:^|[;|=(])[ \t]*+"
    r"(?:Get|Set|Select|Write|Invoke|Push|Out|Remove|New|Where|ForEach|Add|Test)-[A-Z][a-z]"
    r"|\$env:|\$LASTEXITCODE|@['\"]\r?$",
    re.MULTILINE,
)


def unescaped(text: str) -> str:
    """The text with its backslash escapes read as `printf` reads them."""
    return _ESCAPE().sub(lambda match: _ESCAPED.get(match[1], match[1]), text)


class Heredoc:
    """Its body comes after the end of the line that asks for it."""

    def __init__(self, delimiter: str = "", body: str = "", *, expands: bool = False) -> None:
        self.delimiter, self.body, self.expands = delimiter, body, expands


class Lexer:
    """Only ever moves forward. `substitute` reads a nested command up to its `)` and gives its output."""

    def __init__(self, source: str, substitute: Callable[[], str | None]) -> None:
        self.source, self.at = source, 0
        self.variables: dict[str, str] = {}
        self.heredocs: list[Heredoc] = []
        self.is_powershell = bool(_POWERSHELL.search(source.partition("<<")[0]))
        self._substitute = substitute
        self._escape = "`" if self.is_powershell else "\\"
        self._budget = 4 * len(source) + 1000  # characters; `a=$a$a` repeated must not blow up

    def operator(self) -> str | None:
        """The operator ahead, left unread: empty at the end of the line, None before a word."""
        self.at = blanks.end() if (blanks := _BLANKS.match(self.source, self.at)) else self.at
        if self.at >= len(self.source):
            return ""
        match = _OPERATOR.match(self.source, self.at)
        return match[0] if match else None

    def take(self, operator: str) -> None:
        self.at += len(operator)
        if operator == "\n":
            for heredoc in self.heredocs:
                self._read_body(heredoc)
            self.heredocs.clear()

    def bare_word(self) -> str:
        """The unquoted start of the word ahead, left unread."""
        match = _BARE.match(self.source, self.at)
        return match[0] if match else ""

    def plain_words(self) -> list[str]:
        """Most arguments need no unquoting, and are read in one step."""
        match = _PLAIN_WORDS.match(self.source, self.at)
        if not match:
            return []
        self.at = match.end()
        return match[0].split()

    def word(self) -> str:
        parts: list[str] = []
        while self.at < len(self.source):
            char = self.source[self.at]
            if char == "@" and self.is_powershell and (text := self._here_string()) is not None:
                parts.append(text)
            elif match := _BARE.match(self.source, self.at):
                parts.append(match[0])
                self.at = match.end()
            elif char == "'":
                parts.append(self.until("'", self.at + 1))
            elif char == '"':
                parts.append(self._double_quoted())
            elif char == "$" and (match := _ANSI_C().match(self.source, self.at)):
                parts.append(unescaped(match[1]))
                self.at = match.end()
            elif char in "$`\\":
                is_path = bool(parts) and (parts[0][1:2] == ":" or parts[0] in (".", ".."))
                parts.append(self._special(keeps_backslash=is_path))
            elif char in "<>" and self.source.startswith("(", self.at + 1):
                parts.append(self.nested(2))
            else:
                break
        return "".join(parts)

    def until(self, closer: str, start: int) -> str:
        end = self.source.find(closer, start)
        end = len(self.source) if end < 0 else end
        self.at = end + len(closer)
        return self.source[start:end]

    def nested(self, opener_length: int) -> str:
        """What a substitution prints, or its source where that cannot be told."""
        start = self.at
        self.at += opener_length
        printed = self._substitute()
        return self.source[start : self.at] if printed is None else printed

    def _here_string(self) -> str | None:
        if not self.source.startswith(("@'", '@"'), self.at):
            return None
        return self.until(f"\n{self.source[self.at + 1]}@", self.at + 2).strip("\r\n")

    def _double_quoted(self) -> str:
        parts = []
        self.at += 1
        while self.at < len(self.source) and self.source[self.at] != '"':
            if match := _QUOTED.match(self.source, self.at):
                parts.append(match[0])
                self.at = match.end()
            else:
                following = self.source[self.at + 1 : self.at + 2]
                parts.append(self._special(keeps_backslash=following not in '$`"\\\n'))
        self.at += 1
        return "".join(parts)

    def _special(self, *, keeps_backslash: bool) -> str:
        char, following = self.source[self.at], self.source[self.at + 1 : self.at + 2]
        if char == "$":
            return self._dollar()
        if char == "\\" and (keeps_backslash or self.is_powershell):
            self.at += 1
            return char
        if char == self._escape:
            self.at += 2
            if following == "\n":
                return ""
            return _ESCAPED.get(following, following) if self.is_powershell else following
        return f"`{self.until('`', self.at + 1)}`"

    def _dollar(self) -> str:
        if self.source.startswith("$((", self.at):
            return f"{self.until('))', self.at)}))"
        if self.source.startswith("$(", self.at):
            return self.nested(2)
        if match := _VARIABLE().match(self.source, self.at):
            self.at = match.end()
            return self._value(match)
        self.at += 1
        return "$"

    def _value(self, variable: re.Match[str]) -> str:
        value = self.variables.get(variable[1] or variable[2] or "")
        if value is None or len(value) > self._budget:
            return variable[0]
        self._budget -= len(value)
        return value

    def _read_body(self, heredoc: Heredoc) -> None:
        lines = []
        while self.at < len(self.source):
            start = self.at
            line = self.until("\n", start)
            if line.strip() == heredoc.delimiter:
                break
            if line.startswith(f"{heredoc.delimiter})"):  # bash lets `EOF)` close a substitution
                self.at = start + len(heredoc.delimiter)
                break
            lines.append(f"{line}\n")
        heredoc.body = "".join(lines)
        if heredoc.expands:
            heredoc.body = re.sub(r"\\([$`\\])", r"\1", _VARIABLE().sub(self._value, heredoc.body))
