"""HoDoKu's library lines: `:technique:digits:grid:removed candidates:...`.

In the grid, `+5` is one cell, which the player filled. A candidate is a digit, a row and a column.
"""

import re

from game.logic.sudoku.formats.cells import SIDE, read_cells
from game.logic.sudoku.formats.collection import Found
from game.logic.sudoku.progress import Progress

LINE = re.compile(
    r"(?P<fields>:[0-9]{4}(?:-\w{1,3}){0,2}:\w{0,20}:)?"
    r"(?<![\w.+])(?P<grid>(?:\+[1-9]|[.0-9]){30,}+)(?![\w+])"
    r"(?(fields)(?::(?P<removed>[1-9 ]*))?)"
)
_CELL = re.compile(r"\+?.")
_ENTRY = re.compile(r"\+.")
_CANDIDATE = re.compile(r"\b([1-9])([1-9])([1-9])\b")


def read_line(match: re.Match[str], line: int) -> Found | None:
    """The puzzle of a match of LINE, or None if it has nothing of HoDoKu's."""
    grid = match["grid"]
    if not match["fields"] and "+" not in grid:
        return None
    givens = read_cells(_ENTRY.sub(".", grid), line)
    cells = enumerate(_CELL.findall(grid))
    entries = ((cell, int(written)) for cell, written in cells if written.startswith("+"))
    removed = (
        ((int(row) - 1) * SIDE + int(column) - 1, int(digit))
        for digit, row, column in _CANDIDATE.findall(match["removed"] or "")
    )
    return Found(givens, Progress.of(entries, removed=removed))
