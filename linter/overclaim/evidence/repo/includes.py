"""The pages that take in a snippet. A site generator pastes it there before it resolves its links."""

import posixpath
from functools import lru_cache

from overclaim.evidence.repo.cues import cue
from overclaim.evidence.repo.tree import Tree

_PAGES = (".md", ".mdx", ".markdown", ".rst", ".qmd")


def including_pages(document: str, tree: Tree) -> list[str]:
    """Whole pages first, then other snippets. Base folders differ, so only the name is compared."""
    found = [document]
    for snippet in found:
        name = posixpath.basename(snippet)
        found += [page for page in _pages_by_snippet(tree).get(name, ()) if page not in found]
    return sorted(found[1:], key=lambda page: posixpath.basename(page) in _pages_by_snippet(tree))


@lru_cache(maxsize=1)
def _pages_by_snippet(tree: Tree) -> dict[str, list[str]]:
    pages: dict[str, list[str]] = {}
    for page in tree.files:
        content = (page.endswith(_PAGES) and tree.content(page)) or b""
        if b"-8<-" in content or b"include" in content:
            for directive in cue("include").findall(tree.text(page)):
                for name in cue("included-name").findall(directive):
                    pages.setdefault(name, []).append(page)
    return pages
