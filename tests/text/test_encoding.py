import io

import pytest

from overclaim.model.errors import InputError
from overclaim.text.encoding import decode, decode_stream, decode_unless_binary, encoding_of

TEXT = "It’s the “café” — I think.\r\n"
UNICODE = ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"]
SAVED = [(mark + TEXT).encode(codec) for codec in UNICODE for mark in ("", "\ufeff")] + [
    TEXT.encode("cp1252")
]


@pytest.mark.parametrize("data", SAVED)
def test_every_encoding_gives_the_same_text_and_its_own_bytes_back(data):
    assert decode_unless_binary(data) == decode_stream(io.BytesIO(data), newline="").read() == TEXT
    assert encoding_of(data).encode(TEXT) == data


def test_cp1252_that_was_pasted_into_utf_8_spoils_neither():
    data = TEXT.encode() + TEXT.encode("cp1252")
    assert (decode(data), encoding_of(data)) == (TEXT + TEXT, None)


@pytest.mark.parametrize("text", ["BM25 ranks them.", "ID3 tags are read.", "\x1b[31mFAIL\x1b[0m", ""])
def test_text_that_opens_like_a_binary_file_is_text(text):
    assert decode_unless_binary(text.encode()) == text


@pytest.mark.parametrize(
    "data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"\0\0\0\x18ftypmp42\0\0\0\0", b"\0It is fixed.\n"]
)
def test_binary_data_is_refused(data):
    with pytest.raises(InputError, match="binary"):
        decode_unless_binary(data)
