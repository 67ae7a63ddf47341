"""Smooths the places where a template's words meet the sentence's own."""

import re

from overclaim.fix.blanks import CODE_SPAN
from overclaim.text.grammar import upper_first, with_right_articles
from overclaim.text.patterns import lazy

_LOOSE_SPACE = lazy(r"(`[^`]*`)|(?<!\s) +(?=[ ,;]|\.(?:\s|$))")
_ASIDE = lazy(r" \((?:not confirmed|\[[^\[\]]++\]: \[its result\])\)")
_CLAUSE = lazy(
    rf"""(?x) (?: {CODE_SPAN} | !?\[[^\[\]]*+\](?:\([^()]*+\))? | \((?>[^()]|\([^()]*+\))*+\) | \d[,:]\d
    | (?! [,;:.!](?:[\s*_]|$) | [()—] | \s(?:[—–|+-]|and|but|so|while|which|plus)\s
        | \s[\u2190-\u2bff] ) . )*"""
)
_TWO_ASIDES = lazy(r"(?<!\S)\(([^()]++)\) \(([^()]++)\)")
_INNER_ASIDE = lazy(r"((?<!\S)\([^()]+) \(([^()]++)\)\)")
_BEFORE_ADVICE = lazy(r"[.;] (?=[A-Za-z]++(?: [a-z]++)?: \[|Others?\b|I can verify )")
_IMAGE = lazy(r"\[?!\[[^\]]*+\](?:\([^()]*+\)|\[[^\]]*+\])(?:\]\([^()]*+\))?|<img\b[^<>]*+>")
_CONSEQUENCE = lazy(r"\b(?:so|and)(?= I have not )")
_FIGURE = r"[*~≈]*+\d[\d.]*+(?:[-–]\d[\d.]*+)?(?: ?%\+?|x\b|/10{1,2}\b)\**+"
_LATER_FIGURE = lazy(rf"(?<=\])(\**+ ?(?:→|->|to) ){_FIGURE}")
_FURTHER_GAIN = lazy(
    rf"(?<![\w.])\+?{_FIGURE}(?= (?:[a-z/-]+ ){{0,2}}?"
    r"(?:faster|slower|smaller|fewer|less|speed-?up|improvement|reduction|increase|saving)s?\b)"
)
_EARLIER_FIGURE = lazy(
    rf"(\b(?:was|from|previously|vs\.?) ){_FIGURE}|(?<![\w.]){_FIGURE}(?= ?(?:→|->) ?\**+\[)"
)


def smoothed(text: str, original: str) -> str:
    """Spaces, articles, brackets and conjunctions. What stood in `original` is left alone."""
    if "  " in text or " ," in text or " ." in text:
        text = _LOOSE_SPACE().sub(r"\1", text)
    if " (" in text:
        text = _with_asides_joined(_with_aside_after_clause(text, original), original)
    for seam in ("** **", "****"):
        if seam in text and seam not in original:
            text = text.replace(seam, seam.strip("*"))
    if " I have not " in text and " I have not " not in original:
        text = _CONSEQUENCE().sub("but", text)
    return with_right_articles(text, original)


def cased_as(original: str, text: str) -> str:
    opening = next((character for character in original if character.isalnum()), "")
    return text if opening.islower() else upper_first(text)


def as_one_phrase(text: str, original: str) -> str:
    """For a heading, a cell or the lead of a list: the added advice goes in brackets, with no full stop."""
    text = text.removesuffix(".")
    breaks = (m for m in _BEFORE_ADVICE().finditer(text) if text[m.start() : m.end() + 6] not in original)
    if not (first := next(breaks, None)):
        return text
    parts = _BEFORE_ADVICE().split(text[first.end() :])
    added = "; ".join(part if part.startswith("I ") else part[0].lower() + part[1:] for part in parts)
    return _with_asides_joined(f"{text[: first.start()]} ({added})", original)


def with_images_of(original: str, text: str) -> str:
    """An image has no words, so one at the edge of a variable belongs to neither side."""
    if "![" not in original and "<img" not in original:
        return text
    return " ".join([text, *(image for image in _IMAGE().findall(original) if image not in text)])


def without_companion_figures(text: str) -> str:
    """A second gain, or the other end of `75% → 95%`, is as unmeasured as the figure that went."""

    def blanked(name: str, figure: re.Match[str]) -> str:
        is_in_code = text.count("`", 0, figure.start()) % 2
        half_of_bold = "**" if figure[0].count("**") % 2 else ""
        lead = "".join(figure.groups("")).replace("*", "")
        return figure[0] if is_in_code else lead + name + half_of_bold

    text = _FURTHER_GAIN().sub(lambda figure: blanked("[measured amount]", figure), text)
    text = _LATER_FIGURE().sub(lambda figure: blanked("[later figure]", figure), text)
    return _EARLIER_FIGURE().sub(lambda figure: blanked("[earlier figure]", figure), text)


def _with_aside_after_clause(text: str, original: str) -> str:
    """A template puts it after the match, which may end in the middle of a phrase."""
    aside = _ASIDE().search(text)
    if not aside or aside[0] in original:
        return text
    clause = _CLAUSE().match(text, aside.end())
    assert clause  # it may be empty
    words = clause[0].rstrip()
    return text[: aside.start()] + words + aside[0] + text[aside.end() + len(words) :]


def _with_asides_joined(text: str, original: str) -> str:
    def is_own(pair: re.Match[str]) -> bool:
        return f"({pair[2]})" in original or text.count("`", 0, pair.start()) % 2 == 1

    text = _TWO_ASIDES().sub(
        lambda pair: pair[0] if is_own(pair) else f"({pair[1].rstrip('!')}; {pair[2]})", text
    )
    return _INNER_ASIDE().sub(lambda pair: pair[0] if is_own(pair) else f"{pair[1]}; {pair[2]})", text)
