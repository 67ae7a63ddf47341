"""`--format html`: one page that needs no network. Its script draws the data, which is all that varies."""

import json
from base64 import b64encode
from collections.abc import Iterable, Iterator
from hashlib import sha256
from html import escape

from overclaim import __version__
from overclaim.model.finding import Result
from overclaim.report import summary
from overclaim.report.breakdown import GROUPS
from overclaim.report.context import ReportContext
from overclaim.report.html.cards import Cards
from overclaim.report.tally import Tally
from overclaim.storage import bundled_folder
from overclaim.text import templating
from overclaim.text.masking import mask_secrets

_SCRIPTS = ("text.js", "cards.js", "charts.js", "breakdown.js", "page.js")
_MOST_NAMED_ERRORS = 200


def render(results: Iterable[Result], context: ReportContext) -> Iterator[str]:
    tally, cards = Tally(), Cards()
    errors: list[str] = []
    for result in results:
        tally.add(result)
        cards.add(result)
        errors += (mask_secrets(f"{failure.path}: {failure.message}") for failure in result.errors)
    data = {
        "files": tally.files,
        "omissions": list(summary.omissions(tally)),
        "errors": errors[:_MOST_NAMED_ERRORS],
        "explanations": {
            name: " ".join(context.rules[name].explanation.partition("\n\n")[0].split())
            for name in sorted(cards.rules & context.rules.keys())
        },
        "paths": list(cards.paths),
        "authors": [
            dict(zip(GROUPS, author, strict=True), turns=cards.turns[author]) for author in cards.authors
        ],
        "steps": cards.steps,
        "cards": cards.cards,
    }
    style = _asset("page.css")
    script = '"use strict";\n' + "\n".join(map(_asset, _SCRIPTS))
    variables = {
        "version": __version__,
        "outcome": escape(summary.outcome(tally)),
        "style": style,
        "script": script,
        # With these the browser runs nothing else and loads nothing, whatever the linted text holds.
        "style_hash": _hash(style),
        "script_hash": _hash(script),
        # Without `<`, nothing can end the element. ASCII survives any console's encoding.
        "data": json.dumps(data, separators=(",", ":")).replace("<", "\\u003c"),
    }
    yield (
        templating.render(templating.bundled_template("report/page.html"), variables, is_bundled=True) + "\n"
    )


def _asset(name: str) -> str:
    with open(f"{bundled_folder('templates')}/report/{name}", encoding="ascii") as file:
        return file.read()


def _hash(source: str) -> str:
    return "sha256-" + b64encode(sha256(source.encode()).digest()).decode()
