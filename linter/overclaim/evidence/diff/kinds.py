"""What kind of file a path is, and whether an edit touched its code."""

from overclaim.text.languages import COMMENT_OF
from overclaim.text.patterns import lazy

_TEST_PATH = lazy(
    r"(?i:test|spec(?![a-rt-z])|e2e|fixture|snap|golden|bench|fuzz|mock|cypress|playwright|smoke|regress|eval"
    r"|(?:^|/)(?:t|it|qa|checks?|cases)/|verify|\.(?:t|bats|feature|robot|stderr)$)|IT\.\w+$"
)
# Rust, Zig, D and doctests keep tests beside the code, and a script may check itself.
_TEST_CODE = lazy(
    r"(?m)#\[(?:\w+::)?(?:cfg\(test|\w*test)"
    r"|^[ \t]*+(?:test [\"{]|unittest\b|>>> |iex> |@Test\b|def test|func Test)"
    r"|\b(?:it|test|describe|TEST\w*)\(|^[ \t]*+//[/!] ```|(?i:self[-_]?test)"
)
_DOCUMENT = lazy(r"(?i)\.(?:mdx?|markdown|rst|adoc|txt)$")
_LOCK = lazy(r"(?:\.lockb?|-lock\.(?:json|yaml)|(?:^|/)go\.(?:mod|sum))$")
# Only where comments can be told from code, or an edit to one would count as a change of code.
_COMMENT_OF = {**COMMENT_OF, "sh": "#"}
_BESIDE_DOCS = lazy(
    r"(?i)(?:^|[/_.-])(?:docs?|documentation|website|site|www|examples?|samples?|demos?|man)[/_.-]"
)
_STRINGS = r'"""(?s:.*?)"""|\'\'\'(?s:.*?)\'\'\'|"(?>[^"\\\n]|\\.)*+"|\'(?>[^\'\\\n]|\\.)*+\''
_WORDS_AFTER_HASH = lazy(rf"(?:@\w*doc\s+|\b[rfb])?(?:{_STRINGS})|#.*|\s+")
_WORDS_AFTER_SLASH = lazy(rf"{_STRINGS}|`[^`]*+`|//.*|/\*(?s:.*?)(?:\*/|\Z)|\s+")
# Rust's strings span lines, and its apostrophes may be lifetimes.
_WORDS_IN_RUST = lazy(
    r'\bb?r(#*+)"(?s:.*?)(?:"\1|\Z)|"(?>[^"\\]|\\(?s:.))*+"|\'\\?"\'|#!?\[doc\b[^"\n]*+(?:"[^\n]*\])?'
    r"|//.*|/\*(?s:.*?)(?:\*/|\Z)|\s+"
)


def is_test(path: str) -> bool:
    """Generous, as a test that goes unrecognised would be a false alarm."""
    return bool(_TEST_PATH().search(path))


def has_tests(text: str) -> bool:
    return bool(_TEST_CODE().search(text))


def is_document(path: str) -> bool:
    return bool(_DOCUMENT().search(path))


def is_lock(path: str) -> bool:
    return bool(_LOCK().search(path))


def is_product_code(path: str) -> bool:
    """Not a test, an example or a part of the documentation's own site."""
    return bool(_comment_in(path)) and not is_test(path) and not _BESIDE_DOCS().search(path)


def code_alone(path: str, text: str) -> str:
    """The text without comments, strings and spacing, which is where documentation lives in code."""
    if path.endswith(".rs"):
        return _WORDS_IN_RUST().sub("", text)
    return (_WORDS_AFTER_HASH if _comment_in(path) == "#" else _WORDS_AFTER_SLASH)().sub("", text)


def _comment_in(path: str) -> str:
    _, dot, suffix = path.rpartition(".")
    return _COMMENT_OF.get(suffix, "") if dot else ""
