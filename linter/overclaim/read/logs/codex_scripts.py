"""The tool calls in a script of Codex's code mode, as far as its literals show them."""

import re
from typing import NamedTuple

from overclaim.read.json_text import Json

_STRING = r""""(?>[^"\\]++|\\.)*+"|'(?>[^'\\\n]++|\\.)*+'|`(?>[^`\\]++|\\.)*+`"""
_TOKEN = (
    rf"(?s)\btools(?:\.(?P<tool>\w+)\(|(?P<picked>\[))"
    rf"""|(?P<key>\b\w++|"\w++")\s*+:\s*+(?P<value>{_STRING}|\d{{1,18}})(?P<more>\s*+[+.])?"""
    rf"|(?P<text>{_STRING})|//[^\n]*"
)
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "\n": ""}


class ScriptCall(NamedTuple):
    tool: str
    arguments: Json


def script_calls(script: str) -> list[ScriptCall]:
    calls: list[ScriptCall] = []
    patches: list[str] = []
    for token in re.finditer(_TOKEN, script):
        if token["tool"] or token["picked"]:
            calls.append(ScriptCall(token["tool"] or "exec_command", {}))
        elif token["key"] and calls:
            is_computed = token["more"] or (
                token["value"][0] == "`" and re.search(r"(?<!\\)\$\{", token["value"])
            )
            value = "" if is_computed else _literal(token["value"])
            calls[-1].arguments.setdefault(token["key"].strip('"'), value)
        elif token["text"] and "*** Begin Patch" in token["text"][:20]:
            patches.append(_literal(token["text"]))
    # A patch is mostly put in a variable first.
    for call, patch in zip([call for call in calls if call.tool == "apply_patch"], patches, strict=False):
        call.arguments["input"] = patch
    return calls


def _literal(source: str) -> str:
    if source.isdigit():
        return source
    return re.sub(r"(?s)\\(?:u([0-9a-fA-F]{4})|(.))", _unescaped, source[1:-1])


def _unescaped(escape: re.Match[str]) -> str:
    return chr(int(escape[1], 16)) if escape[1] else _ESCAPES.get(escape[2], escape[2])
