"""Puzzles from a file, or from text that may be a file's name."""

import errno
import os
import platform
import re
from pathlib import Path
from urllib.parse import unquote

from game.logic.sudoku.formats import PuzzleCollection, UnreadablePuzzle, read_puzzles
from game.logic.sudoku.formats.errors import DamagedLink, NeedsServer, NoPuzzle, UnreadFormat
from game.storage.text import MAX_BYTES, TooLarge, read_file

_LONGEST_PATH = 4096
_SHORTEST_PUZZLE = 81
_FILE_ADDRESS = re.compile(r"file:(?://(?P<host>[^/]*))?(?P<path>/.*)", re.IGNORECASE)
_DRIVE = re.compile(r"/?[A-Za-z]:")
# A slash beside a letter, or an extension. Links are not paths.
_LOOKS_LIKE_A_PATH = re.compile(r"(?!\w+://).*([/\\][^\W\d_]|[^\W\d_][/\\]|\w\.[A-Za-z]{2,10}$)")


def read_named_file(path: Path) -> str:
    """The text of a file that the player named. Raises OSError, NotText or TooLarge."""
    # Windows says only that permission is denied.
    if os.path.isdir(path):  # noqa: PTH112 - it never raises
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), str(path))
    return read_file(path)


def puzzles_in_file(path: Path) -> PuzzleCollection:
    """The puzzles in a file. Raises OSError, NotText, TooLarge or UnreadablePuzzle."""
    return read_puzzles(read_named_file(path))


def puzzles_from(text_or_path: str) -> PuzzleCollection:
    """The puzzles in the file of this name if there is one, or else in the text itself.

    Raises as `puzzles_in_file` does.
    """
    if len(text_or_path) > MAX_BYTES:
        raise TooLarge
    if path := file_named_by(text_or_path):
        return puzzles_in_file(path)
    try:
        return read_puzzles(text_or_path)
    except (DamagedLink, NeedsServer, UnreadFormat):
        raise  # Without its https://, a link looks like a path.
    except UnreadablePuzzle as error:
        path = _as_path(text_or_path)
        name = text_or_path.strip(' "\r\n') if path else ""
        # A puzzle that was refused may have a slash in it too, and its own cause is better.
        is_path = isinstance(error, NoPuzzle) or len(name) < _SHORTEST_PUZZLE
        if path and (_FILE_ADDRESS.match(name) or (is_path and _LOOKS_LIKE_A_PATH.match(name))):
            return puzzles_in_file(path)
        raise


def file_named_by(text: str) -> Path | None:
    """The file of this name, if there is one."""
    path = _as_path(text)
    # Path.exists would raise for a puzzle that is longer than a file's name may be.
    return path if path and os.path.exists(path) else None  # noqa: PTH110


def _as_path(text: str) -> Path | None:
    # File managers copy a path in quotes, or as a file:// address.
    name = text.strip().strip('"')
    if not name.strip(".") or len(name) > _LONGEST_PATH or "\n" in name:
        return None
    if address := _FILE_ADDRESS.fullmatch(name):
        name = _path_at(address["host"] or "", unquote(address["path"]))
    return None if "\0" in name else Path(os.path.expanduser(name))  # noqa: PTH111 - it never raises


def _path_at(host: str, path: str) -> str:
    """The path that a file address stands for. On Windows, another host's is a shared folder."""
    if _DRIVE.match(host) or host in ("~", ".", ".."):
        return host + path
    if host.lower() not in ("", "localhost", platform.node().lower()):
        return f"//{host}{path}"
    return path.removeprefix("/") if _DRIVE.match(path) else path
