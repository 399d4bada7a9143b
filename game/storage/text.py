"""Turning the bytes of a file or a stream into text."""

from pathlib import Path
from typing import BinaryIO

MAX_MEBIBYTES = 64
MAX_BYTES = MAX_MEBIBYTES * 2**20

UTF_8 = ("ascii", "utf-8", "utf-8-sig")
CODE_PAGES = ("cp1251", "cp1252")
"""What Windows programs save Macedonian and English text in."""
_UTF_16_AND_32 = ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
_DOS_END_OF_FILE = "\x1a"


class NotText(ValueError):
    """Raised when a file is not text, such as a picture or an archive."""


class TooLarge(Exception):
    """Raised when a file or a stream has more than MAX_BYTES."""


def encoding_of(data: bytes) -> str:
    """The name of the encoding that the bytes are in. Raises NotText."""
    # With its models it takes 130 ms and 34 MiB to load.
    import chardet

    encoding = chardet.detect(
        data.removesuffix(_DOS_END_OF_FILE.encode()),
        include_encodings=(*UTF_8, *_UTF_16_AND_32, *CODE_PAGES),
        max_bytes=MAX_BYTES,
        compat_names=False,
    )["encoding"]
    if encoding is None:
        raise NotText
    return encoding


def decode(data: bytes, encoding: str | None = None) -> str:
    """The text, with no byte order mark and LF for each line end. Raises NotText."""
    text = data.decode(encoding or encoding_of(data), errors="replace")
    # Files joined into one keep their marks, which then stand in the middle.
    text = text.replace("\ufeff", "").removesuffix(_DOS_END_OF_FILE)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read_file(path: Path) -> str:
    """The text of a file. Raises OSError, NotText, or TooLarge before reading anything."""
    if path.stat().st_size > MAX_BYTES:
        raise TooLarge
    with path.open("rb") as stream:
        return read_stream(stream)


def read_stream(stream: BinaryIO) -> str:
    """The text of a stream. Raises OSError, NotText, or TooLarge once the limit is passed."""
    data = stream.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise TooLarge
    return decode(data)
