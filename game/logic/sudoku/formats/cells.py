"""The characters that stand for cells."""

import re

from game.logic.sudoku.formats.errors import CandidateGrid, NotACell, WrongCellCount
from game.logic.sudoku.grid import EMPTY, Grid
from game.logic.sudoku.layout import CLASSIC

BLANKS = ".0-_*·•–−"
VALUES = {str(digit): digit for digit in CLASSIC.digits} | dict.fromkeys(BLANKS, EMPTY)
CELL_CHARACTERS = re.escape("".join(VALUES))
"""For use between the brackets of a regular expression."""

_NOT_A_CELL = re.compile(f"[^{CELL_CHARACTERS}]")


def to_grid(cells: str) -> Grid:
    return tuple(map(VALUES.__getitem__, cells))


def read_cells(cells: str, line: int, indent: int = 0) -> Grid:
    """A puzzle written as one word, which follows `indent` characters of its line."""
    if stray := _NOT_A_CELL.search(cells):
        raise NotACell(line, indent + stray.start() + 1, stray[0])
    if len(cells) == len(CLASSIC.cells) * CLASSIC.side:
        raise CandidateGrid(line)
    if len(cells) != len(CLASSIC.cells):
        raise WrongCellCount(line, len(cells))
    return to_grid(cells)
