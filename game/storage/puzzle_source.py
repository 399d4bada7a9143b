"""Puzzles from a file, or from text that may be a file's name."""

import os
import re
from pathlib import Path
from urllib.parse import unquote

from game.logic.sudoku.formats import UnreadablePuzzle, read_puzzles
from game.logic.sudoku.layout import Puzzle
from game.storage.text import MAX_BYTES, TooLarge, read_file

_LONGEST_PATH = 4096
# A slash beside a letter, or an extension. Links are not paths.
_LOOKS_LIKE_A_PATH = re.compile(r"(?!\w+://).*([/\\][^\W\d_]|[^\W\d_][/\\]|\w\.[A-Za-z]{2,10}$)")


def puzzles_in_file(path: Path) -> list[Puzzle]:
    """The puzzles in a file. Raises OSError, NotText, TooLarge or UnreadablePuzzle."""
    return read_puzzles(read_file(path))


def puzzles_from(text_or_path: str) -> list[Puzzle]:
    """The puzzles in the file of this name if there is one, or else in the text itself.

    Raises as `puzzles_in_file` does.
    """
    if len(text_or_path) > MAX_BYTES:
        raise TooLarge
    path = _as_path(text_or_path)
    # Path.exists would raise for a puzzle that is longer than a file's name may be.
    if path and os.path.exists(path):  # noqa: PTH110
        return puzzles_in_file(path)
    try:
        return read_puzzles(text_or_path)
    except UnreadablePuzzle:
        if path and _LOOKS_LIKE_A_PATH.match(text_or_path.strip(' "\r\n').removeprefix("file://")):
            return puzzles_in_file(path)
        raise


def _as_path(text: str) -> Path | None:
    # File managers copy a path in quotes, or as a file:// address.
    name = text.strip().strip('"')
    if not name.strip(".") or len(name) > _LONGEST_PATH or "\n" in name:
        return None
    if name.startswith("file://"):
        name = re.sub(r"^/(?=[A-Za-z]:)", "", unquote(name.removeprefix("file://")))
    return None if "\0" in name else Path(os.path.expanduser(name))  # noqa: PTH111 - it never raises
