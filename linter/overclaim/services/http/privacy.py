"""What may not leave the machine."""

from overclaim.text.masking import MASK, holds_secret
from overclaim.text.patterns import lazy

_IPV4 = lazy(r"(?<![\w.])(?:\d{1,3}\.){3}\d{1,3}(?!\.?\w)")
_PRIVATE_ADDRESS = lazy(
    r"""(?xi) \blocalhost\b
    | \w\.(?:local|localdomain|internal|intranet|corp|lan|home\.arpa|svc|private|ts\.net)\b(?!\()
    | \b(?:internal|intranet|corp|staging)\.\w[\w-]*+\.\w
    | ://[\w-]++(?![\w.-]*\.\w)                    # a host with no domain
    | (?<![\w:])(?:::1|f[cd][0-9a-f]{2}:[0-9a-f:]++|fe80:[0-9a-f:]++)(?!\w)
    | [\w+-]@[a-z][\w-]*+\.[a-z]{2}                # mail
    """
)
_LOCAL_PATH = lazy(
    r"""(?x) (?<![\w/:.<-])(?:~[\w-]*+/|\.\.?[/\\]\w|/[\w.-]++/[\w.-]|\$\{?\w++\}?/|%\w++%\\)
    | \b[A-Za-z]:[\\/](?!/) | \\\\\w | \w\\\w[\w .-]*+\\\w | \bfile:/
    | (?<![\w/:.@-])[\w.-]++/(?>[\w.-]++/)*+(?![A-Z]\w*+\.js\b)[\w-]++(?:\.[\w-]+)*\.[a-z]{1,5}\b
    """
)


def private_part(text: str) -> str:
    """In words, the first thing in `text` that must stay here; empty if there is none."""
    if MASK in text or holds_secret(text):
        return "a secret"
    if _PRIVATE_ADDRESS().search(text) or any(map(_is_private, _IPV4().findall(text))):
        return "a private address"
    return "a local path" if _LOCAL_PATH().search(text) else ""


def _is_private(address: str) -> bool:
    from ipaddress import ip_address

    try:
        return not ip_address(address).is_global
    except ValueError:
        return False
