"""The `local` backend: folders of docs, searched offline."""

import os
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from functools import partial

from overclaim.model.finding import SourceQuote
from overclaim.model.settings import VerifySettings
from overclaim.services.http.client import Client
from overclaim.services.http.deadline import Deadline
from overclaim.services.http.threads import Once
from overclaim.text.encoding import decode
from overclaim.text.masking import masked_start
from overclaim.text.patterns import lazy
from overclaim.verify.records import Page, Unchecked
from overclaim.verify.search import LIMIT, Query, Search
from overclaim.verify.search.index import Index, passages_of
from overclaim.verify.search.replies import LONGEST_PAGE

_SUFFIXES = (".md", ".markdown", ".mdx", ".rst", ".txt", ".adoc")
_NEVER_ENTERED = ("node_modules", "site-packages", "__pycache__")  # nor is any hidden folder
_LARGEST_FILE = 5_000_000  # bytes
_FRONT_MATTER = lazy(r"(?s)---\n(.{0,4000}?\n)---\n")
_FIELD = lazy(r"""(?m)^(title|date): *["']?(.+?)["']? *$""")
_DAY = lazy(r"\d{4}-\d\d-\d\d|[\w ,.]+ \d{4}\b")
_WORD = lazy(r"[^\W_]+")


def searches(settings: VerifySettings, client: Client) -> list[Search]:
    index = Once(partial(_indexed, settings.docs, client.deadline), client.deadline)

    def run(query: Query) -> list[Page]:
        return index().best(query.claim, LIMIT, but_from=query.origin)

    return [Search("the local backend", run, locate=_located)]


def _indexed(folders: Sequence[str], deadline: Deadline) -> Index:
    if not folders:
        raise Unchecked("the local backend needs --verify-docs")
    index = Index()
    files = {os.path.realpath(path): path for folder in folders for path in _files_in(folder, deadline)}
    if not files:
        raise Unchecked(f"{', '.join(folders)} has no Markdown, reStructuredText, AsciiDoc or text file")
    for real, path in files.items():
        deadline.check()
        index.add(_pages_of(_text_of(real), _shown(path)), real)
    return index


def _files_in(top: str, deadline: Deadline) -> Iterator[str]:
    if not os.path.exists(top):
        raise Unchecked(f"there is no folder {top} (--verify-docs)")
    if os.path.isfile(top):
        yield top
    for folder, folders, files in os.walk(top):
        deadline.check()
        folders[:] = sorted(name for name in folders if name[0] != "." and name not in _NEVER_ENTERED)
        paths = (os.path.join(folder, name) for name in sorted(files) if name.lower().endswith(_SUFFIXES))
        yield from filter(os.path.isfile, paths)


def _text_of(path: str) -> str:
    """Empty for a file that cannot be read: the others may still settle the claim."""
    try:
        with open(path, "rb") as file:
            data = file.read(_LARGEST_FILE)
    except OSError:
        return ""
    text = decode(data)
    return "" if "\0" in text else text.replace("\r\n", "\n").replace("\r", "\n")


def _pages_of(text: str, path: str) -> Iterator[Page]:
    fields: dict[str, str] = {}
    if front := _FRONT_MATTER().match(text):
        fields = dict(_FIELD().findall(front[1]))
        text = "\n" * front[0].count("\n") + text[front.end() :]
    title, date = fields.get("title", ""), fields.get("date", "")
    # The author's own date opens the post, as on its site. Judges trust `published`, a crawler's guess, less.
    dateline = _dateline(date)
    for line, heading, passage in passages_of(text):
        title = title or heading
        own = title if heading in (title, "") else f"{title}: {heading}"
        yield Page(f"{path}#L{line}", own, masked_start(dateline + passage, LONGEST_PAGE), date)
        dateline = ""


def _dateline(date: str) -> str:
    return f"{day[0]}\n\n" if (day := _DAY().match(date)) else ""


def _located(source: SourceQuote, pages: Sequence[Page]) -> SourceQuote:
    """With the line of its quote, not of its passage. A quote has lost its markup, so words are compared."""
    page = next((page for page in pages if page.url == source.url), None)
    if page is None:
        return source
    path, _, first = page.url.rpartition("#L")
    lines = enumerate(page.text.removeprefix(_dateline(page.published)).split("\n"), int(first))
    placed = [(word, number) for number, line in lines for word in _WORD().findall(line)]
    matcher = SequenceMatcher(None, [word for word, _ in placed], _WORD().findall(source.quote), False)
    shared = matcher.find_longest_match()
    return source._replace(url=f"{path}#L{placed[shared.a][1]}") if shared.size else source


def _shown(path: str) -> str:
    """From the working folder, if it lies in it."""
    here = os.path.join(os.getcwd(), "")
    return os.path.normpath(path).removeprefix(here).replace(os.sep, "/").encode("utf-8", "replace").decode()
