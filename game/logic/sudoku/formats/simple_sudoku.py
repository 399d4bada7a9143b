"""What Simple Sudoku writes besides a grid's rows: its frame, and the player's moves below it.

Its clipboard has up to three framed grids: the givens, the game so far, and the pencil marks.
"""

import re

from game.logic.sudoku.progress import Progress

_FRAME = re.compile(r"\s*\*-{11,}\*\s*")
_ENTRY = re.compile(r"\s*I([0-8][0-9])([0-9])\s*")
"""A cell, counted from 0, and its digit."""
_EXCLUSION = re.compile(r"\s*E([0-8][0-9])[0-9]{2}([1-9]{1,9})\s*")
"""A cell, its number among the cells of one step, and the candidates that it loses."""


def is_frame(line: str) -> bool:
    return bool(_FRAME.fullmatch(line))


def read_move(line: str) -> Progress | None:
    if entry := _ENTRY.fullmatch(line):
        return Progress.of([(int(entry[1]), int(entry[2]))])
    if exclusion := _EXCLUSION.fullmatch(line):
        return Progress.of(removed=[(int(exclusion[1]), int(digit)) for digit in exclusion[2]])
    return None
