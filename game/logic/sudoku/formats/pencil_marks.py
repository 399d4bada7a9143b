"""Grids with a word for each cell: pencil marks, and SudoCue's `.sdx`.

In both, several digits are notes. SudoCue writes `u5` for the player's 5, so a lone digit is a
given. With no `u` anywhere it could be either, and the grid is only notes for the one before it.
"""

import re
from collections.abc import Sequence

from game.logic.sudoku.formats.cells import SIDE, to_cells
from game.logic.sudoku.formats.collection import Candidates, Found
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.progress import Progress

_PLAYERS = "u"
_WORD = re.compile(r"u[1-9]|[1-9]{1,9}|[.0]")
_BETWEEN_WORDS = str.maketrans("|:!│║,;", " " * 7)


def words_of_row(line: str) -> tuple[str, ...]:
    """The word for each cell, if the line is a row with notes or a player's entries."""
    words = line.translate(_BETWEEN_WORDS).split(maxsplit=SIDE + 1)
    if not all(map(_WORD.fullmatch, words)):
        return ()
    if any(word.startswith(_PLAYERS) for word in words):
        return tuple(words) if len(words) > SIDE // 2 else ()
    # Nine words of nine digits are the rows of a full grid.
    has_notes = len(words) == SIDE and {len(word) for word in words} not in ({1}, {SIDE})
    return tuple(words) if has_notes else ()


def read_words(words: Sequence[str], line: int) -> Found | Candidates:
    """What the words of a whole grid hold."""
    entries = [(cell, int(word[1])) for cell, word in enumerate(words) if word[0] == _PLAYERS]
    digits = [b"" if word[0] == _PLAYERS else to_cells(word).strip(b"\0") for word in words]
    if not entries:
        return Candidates(line, digits)
    givens = bytes(written[0] if len(written) == 1 else EMPTY for written in digits)
    notes = ((cell, d) for cell, written in enumerate(digits) if len(written) > 1 for d in written)
    return Found(givens, Progress.of(entries, notes))
