"""Reading text as people's editors save it."""

import codecs
import re
from pathlib import Path
from typing import BinaryIO

MAX_MEBIBYTES = 64
MAX_BYTES = MAX_MEBIBYTES * 2**20

# UTF-32 comes first, as its little-endian mark begins with that of UTF-16.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_DOS_END_OF_FILE = "\x1a"
_SAMPLE_LENGTH = 8192
_CONTROL_CHARACTER = r"[\x00-\x08\x0e-\x1f]"
# Compressed data has twice this share. A text with a damaged spot has far less.
_MOST_CONTROL_CHARACTERS = 0.05


class NotText(Exception):
    """The bytes are a picture, an archive or the like."""


class TooLarge(Exception):
    """There are more than MAX_BYTES."""


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or UTF-32 as text, with no byte order mark and LF for each line end.

    A byte that cannot be decoded becomes U+FFFD, so that it spoils only its own line.
    Raises NotText.
    """
    text = data.decode(_encoding_of(data), errors="replace")
    # Files joined into one keep their marks, which then stand in the middle.
    text = text.replace("\ufeff", "").removesuffix(_DOS_END_OF_FILE)
    sample = text[:_SAMPLE_LENGTH]
    if len(re.findall(_CONTROL_CHARACTER, sample)) > len(sample) * _MOST_CONTROL_CHARACTERS:
        raise NotText
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_file(path: Path) -> str:
    """Raises OSError, NotText, or TooLarge before reading anything."""
    if path.stat().st_size > MAX_BYTES:
        raise TooLarge
    with path.open("rb") as stream:
        return read_stream(stream)


def read_stream(stream: BinaryIO) -> str:
    """Raises OSError, NotText, or TooLarge as soon as the limit is passed."""
    data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise TooLarge
    return decode(data)


def _encoding_of(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero byte that it gives each ASCII character.
    sample = data[:_SAMPLE_LENGTH]
    for high_bytes, encoding in ((sample[1::2], "utf-16-le"), (sample[::2], "utf-16-be")):
        if high_bytes.count(0) > len(high_bytes) / 2:
            return encoding
    return "utf-8"
