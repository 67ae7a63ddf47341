"""A JavaScript file that is all ours. Its first line has a checksum, which shows if the user changed it."""

import json
import os
import zlib
from typing import NamedTuple

from overclaim.hook.install.installation import Removal
from overclaim.hook.install.settings_file import read_file, remove_file, write_file
from overclaim.model.errors import ConfigError

_PLACEHOLDER = b'"overclaim hook"'


class PluginFile(NamedTuple):
    source: str  # the name of a file beside this one

    def add(self, path: str, command: str) -> bool:
        source = _text_of(os.path.join(os.path.dirname(__file__), self.source))
        old, new = _text_of(path), _signed(source.replace(_PLACEHOLDER, json.dumps(command).encode()))
        if old and not _is_as_installed(old):
            cause = "`install` did not write this, so it was left as it is; to renew it, remove it first"
            raise ConfigError(cause, path)
        if old != new:
            write_file(path, new)
        return old != new

    def remove(self, path: str) -> Removal:
        if _is_as_installed(text := _text_of(path)):
            remove_file(path)
            return Removal(True, [])
        return Removal(False, ["a changed plugin"] if text else [])


def _text_of(path: str) -> bytes:
    """Git may have changed its line ends."""
    return read_file(path).replace(b"\r\n", b"\n")


def _signed(body: bytes) -> bytes:
    return b"// Written by `overclaim install` (checksum %08x).\n%b" % (zlib.crc32(body), body)


def _is_as_installed(text: bytes) -> bool:
    return text == _signed(text.partition(b"\n")[2])
