"""MDX: Markdown once its JavaScript and JSX tags are covered over."""

import re

from overclaim.model.document import Span
from overclaim.model.prose import Comment, Prose
from overclaim.read.markdown import read_markdown, without_front_matter
from overclaim.read.pieces import FILLER, blanked
from overclaim.text.patterns import lazy

_TOKEN = lazy(
    r"""(?mx)
      ^(?P<indent>[ \t]*+)(?P<fence>```++(?=[^`\n]*$)|~~~++) (?s:.*?) (?:^[ \t]*+(?P=fence)|\Z)
    | ^(?P<module>(?:import|export)[ ].*(?>\n[ \t]*+\S.*)*+)
    | ^(?P<margin>[ \t]{4,}+|\t++)(?![-*+][ ]|\d+[.)][ ]|[|\s])
    | ``[^\n]{1,500}?`` | `[^`\n]{1,500}` | \\. | \$\$[^$]{1,5000}\$\$
    | (?P<script>\{|</?[A-Z>]|</?[a-z][\w-]*+(?=[^<>{]{0,500}\{))
    """
)
_BRACKET = lazy(r"""/\*(?s:.*?)(?:\*/|\Z)|"[^"\n]{0,1000}"|[{}>]""")
_LONGEST_SCRIPT = 20_000  # characters; past this an opening bracket is taken to be stray


def read_mdx(text: str) -> Prose:
    text = without_front_matter(text)
    parts: list[str] = []
    comments: list[Comment] = []
    done = stray_until = 0
    while token := _TOKEN().search(text, done):
        end = token.end()
        if token["script"] and end > stray_until:
            closed = _script_end(text, token.start())
            end, stray_until = (closed, 0) if closed else (end, end + _LONGEST_SCRIPT)
        source = text[token.start() : end]
        if source.startswith("{/*"):
            comments.append(Comment(source[3:].rpartition("*/")[0], Span(token.start(), end)))
        parts += text[done : token.start()], _covered(token, source)
        done = end
    prose = read_markdown("".join(parts) + text[done:])
    return prose._replace(comments=sorted([*prose.comments, *comments], key=lambda comment: comment.span))


def _covered(token: re.Match[str], source: str) -> str:
    if token["module"] or len((token["indent"] or "").expandtabs(4)) >= 4:
        return blanked(source)
    # MDX has no indented code, so a wide margin is covered too.
    return blanked(source, FILLER) if token["script"] or token["margin"] else source


def _script_end(text: str, start: int) -> int | None:
    """Where the expression or tag that opens at `start` closes."""
    closer = "}" if text[start] == "{" else ">"
    depth = 0
    for bracket in _BRACKET().finditer(text, start, start + _LONGEST_SCRIPT):
        depth += {"{": 1, "}": -1}.get(bracket[0], 0)
        if depth == 0 and bracket[0] == closer:
            return bracket.end()
    return None
