"""An announcement seldom says "was released on". It says "is now available" under a date."""

import re
from collections.abc import Iterator, Sequence

from overclaim.text.patterns import lazy
from overclaim.verify.judge.clauses import release_of
from overclaim.verify.judge.facts import Fact, SourceSentence, host_of, read_sentence, title_of
from overclaim.verify.judge.passages import paragraphs_of
from overclaim.verify.judge.tokens import Token
from overclaim.verify.judge.values import Version
from overclaim.verify.judge.vocabulary import stem
from overclaim.verify.records import Page

_OPENING = 12  # sentences; an announcement comes first, and a date further down is another post's
_LONGEST_BYLINE = 12  # words
# Days by which a post may come after the release that it tells of.
_OWN_POST, _UNTITLED_POST, _OTHERS_POST = 3, 92, 100_000

_ANNOUNCES = lazy(
    r"""(?xi) \b (?:
      (?:is|are)\ (?:now\ |officially\ |finally\ )+ (?:stable|available|released|out|here|live)
    | is\ (?:generally\ available|available|out|here|released) \b (?!\ (?:as|in|under|for|since|of|with)\b)
    | now\ (?:generally\ )?available
    | has\ (?:just\ )?(?:been\ released|arrived|landed)
    | (?<!\S\ was\ )released\W*$
    | announc(?:e|es|ing)
    | (?:we're|we\ are)\ releasing
    | today\b.{0,40}\b(?:releas|announc|publish|ship|launch)\w+
    | (?:released|announced|published|shipped|launched)\b.{0,60}\btoday
    ) (?!\w)"""
)
_UPDATED = lazy(r"(?i)\b(?:updated?|modified|edited|retrieved|accessed|reviewed)\b")
_BEFORE_A_DATELINE = lazy(
    r"""(?xi) (?: ^ | [|·•,:—–-] | \w+day,?
    | \b(?:posted|published|date) (?:\ on|\ at)? :?
    | ^(?:posted\ |written\ )? by\ .{1,40}\ on ) \s*$"""
)
_AFTER_A_DATELINE = lazy(r"(?i)\s*(?:$|[|·•.:—–…)-]|,? ?by\b|\d+ min|at \d)|\s+(?-i:[A-Z])")
_TITLE_OF_A_RELEASE = lazy(
    r"(?i)(?:announcing|introducing|release(?: of)?)? ?[\w.+# ]{1,30} v?\d[\d.]*"
    r"(?: is| has been)?(?: now)?(?: released?| available| out| stable)?!? ?(?:$|[|:–—·-] )"
)


def dateline_facts(page: Page) -> Iterator[Fact]:
    """Each announced release, as the sentence that the post would be: "X 2 was released on …"."""
    texts = [text for paragraph in paragraphs_of(page.text[:4000]) for text in paragraph.sentences][:_OPENING]
    opening = [read_sentence(text) for text in texts]
    title = read_sentence(title_of(page))
    dateline = _dateline(opening)
    published = read_sentence(page.published[:10]).tokens
    date = dateline[1] if dateline else next((token for token in published if token.kind == "date"), None)
    if date is None or any(
        token.kind == "reservation" and "prerelease" in token.senses for token in title.tokens
    ):
        return
    for sentence in (*opening, title):
        if name := _announced(sentence, date):
            restated = read_sentence(f"{name} was released on {date.text}.")
            clause = restated.clauses[0]
            said = dict.fromkeys([dateline[0].text if dateline else f"Published {date.text}.", sentence.text])
            topics = frozenset(token.key for each in (title, *opening) for token in each.tokens)
            slack = _slack(page, name, opening, sentence, has_dateline=bool(dateline))
            yield Fact(
                clause,
                tuple(clause.of_kind("version")),
                (),
                topics,
                restated.text,
                " ".join(said),
                restated.text,
                page,
                True,
                slack,
            )
            return


def _dateline(opening: Sequence[SourceSentence]) -> tuple[SourceSentence, Token] | None:
    """The first date that stands apart from any sentence."""
    for sentence in opening:
        for token in sentence.tokens:
            before, after = sentence.text[: token.start], sentence.text[token.end :]
            if token.kind != "date" or _UPDATED().search(before) or len(before.split()) > _LONGEST_BYLINE:
                continue
            if _BEFORE_A_DATELINE().search(before) and _AFTER_A_DATELINE().match(after):
                return sentence, token
    return None


def _announced(sentence: SourceSentence, date: Token) -> str:
    """The product and version that it announces, if they are all that it announces."""
    tokens = sentence.tokens
    if not _ANNOUNCES().search(sentence.text.replace("’", "'")) or any(
        t.kind == "date" and t != date for t in tokens
    ):
        return ""
    at = next((at for at, token in enumerate(tokens) if token.kind == "version"), None)
    if at is None or any(token.kind in ("reservation", "negation") for token in tokens[: at + 6]):
        return ""
    first = at
    while first and (tokens[first - 1].kind == "name" or tokens[first - 1].key == "version"):
        first -= 1
    before, after = tokens[:first][-3:], tokens[at + 1 : at + 2]
    is_object = bool(before) and before[-1].word in ("for", "with", "on", "in", "to", "that")
    is_part = any(token.is_term or token.key == "support" for token in after) or (
        bool(before) and before[-1].word == "of" and any(token.is_term for token in before)
    )
    names = [token.text for token in tokens[first : at + 1] if not token.word.startswith("announc")]
    return "" if is_object or is_part or len(names) < 2 else " ".join(names)


def _slack(
    page: Page, name: str, opening: Sequence[SourceSentence], said: SourceSentence, *, has_dateline: bool
) -> int:
    """Others write "X is now available" long after. Their date only shows that it was out by then."""
    release = release_of(read_sentence(name).clauses[0])
    product = (
        release.value.product if release and isinstance(release.value, Version) else stem(name.split()[0])
    )
    text = " ".join([page.title, *(sentence.text for sentence in opening)])
    is_own_site = bool(product) and any(
        stem(re.sub(r"-?lang$", "", label)) == product for label in host_of(page).split(".")[-3:]
    )
    is_signed = re.search(rf"(?i)\b{re.escape(name.split()[0])} (?:core )?(?:blog|team|project)\b", text)
    is_first_hand = re.search(r"(?i)\btoday\b|\bwe(?:['’]re| are)\b.{0,30}\b(?:announc|releas)", said.text)
    is_dated = has_dateline or not host_of(page)  # a file's own date; a search service may give a crawl's
    is_titled = is_dated and _TITLE_OF_A_RELEASE().match(title_of(page))
    if is_own_site or is_signed or is_first_hand:
        return _OWN_POST
    return _UNTITLED_POST if is_titled or (has_dateline and not page.title) else _OTHERS_POST
