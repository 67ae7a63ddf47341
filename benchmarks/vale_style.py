"""Our bundled patterns as a Vale style, so that both linters look for the same things."""

import json
import re
from pathlib import Path

from overclaim.model.settings import Settings
from overclaim.rules.catalogue import load_catalogue

_ESCAPE_OR_CLASS = r"\\.|\[\^?\]?(?:\\.|[^\]])*\]"
_POSSESSIVE = re.compile(rf"({_ESCAPE_OR_CLASS})|(?<=[*+?}}])\+")


def portable(regex: str) -> str:
    """Vale's engine has no possessive repeats, and spells named groups its own way."""
    greedy = _POSSESSIVE.sub(lambda match: match[1] or "", regex)
    return re.sub(r"\(\?P=(\w+)\)", r"\\k<\1>", greedy).replace("(?P<", "(?<")


def write_style(folder: Path) -> None:
    """The rules that run on a document with no further evidence. Vale reads `vale.ini` in the folder."""
    style = folder / "styles" / "overclaim"
    style.mkdir(parents=True)
    for rule in load_catalogue(Settings()).active:
        tokens = [portable(wording.regex) for wording in rule.wordings if wording.scope == "prose"]
        if tokens and not rule.needs and (not rule.inputs or "markdown" in rule.inputs):
            keys = {"extends": "existence", "message": rule.id, "ignorecase": True, "nonword": True}
            text = json.dumps(keys | {"level": "warning", "tokens": tokens}, ensure_ascii=False, indent=1)
            (style / f"{rule.id}.yml").write_text(text, "utf-8")
    (folder / "vale.ini").write_text("StylesPath = styles\n[*.md]\nBasedOnStyles = overclaim\n")
