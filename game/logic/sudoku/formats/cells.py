"""The characters that stand for cells, and a grid's cells as the readers hand them on."""

import re
from math import isqrt
from typing import TypeAlias

from game.logic.sudoku.formats.errors import CandidateGrid, NotACell, OtherSize, WrongCellCount
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.layout import CLASSIC

Cells: TypeAlias = bytes
"""A byte for each cell's digit. A file may hold 800,000 grids, and a tuple takes eight a cell."""

SIDE = CLASSIC.side
CELL_COUNT = len(CLASSIC.cells)

BLANKS = ".0-_*·•–−"
BLANK_LETTERS = "xXoO?"
"""These are words and punctuation too, so they are blanks only among digits and one another."""
VALUES = {str(digit): digit for digit in CLASSIC.digits} | dict.fromkeys(BLANKS, EMPTY)
CELL_CHARACTERS = re.escape("".join(VALUES))
"""For use between the brackets of a regular expression."""

_NOT_A_CELL = re.compile(f"[^{CELL_CHARACTERS}]")
_TO_VALUES = bytes(VALUES.get(chr(code), EMPTY) for code in range(256))
_OTHER_SIDES = (4, 6, 12, 16, 25)


def to_cells(characters: str) -> Cells:
    """The digits of the characters. Any other character is an empty cell."""
    return characters.encode("ascii", "replace").translate(_TO_VALUES)


def read_cells(characters: str, line: int, indent: int = 0) -> Cells:
    """A puzzle written as one word, which follows `indent` characters of its line."""
    if stray := _NOT_A_CELL.search(characters):
        raise NotACell(line, indent + stray.start() + 1, stray[0])
    require_cell_count(len(characters), line)
    return to_cells(characters)


def require_cell_count(count: int, line: int) -> None:
    """Raise the likeliest cause, unless this is the number of cells in a puzzle."""
    if count == CELL_COUNT:
        return
    if count == CELL_COUNT * SIDE:
        raise CandidateGrid(line)
    if isqrt(count) in _OTHER_SIDES and isqrt(count) ** 2 == count:
        raise OtherSize(line, isqrt(count))
    raise WrongCellCount(line, count)


def continues(later: Cells, givens: Cells) -> bool:
    """Whether the later grid has all the givens, of which there are some, and more digits."""
    if not later.count(EMPTY) < givens.count(EMPTY) < CELL_COUNT:
        return False
    return all(given in (EMPTY, digit) for given, digit in zip(givens, later, strict=True))


def has_clash(cells: Cells) -> bool:
    return next(CLASSIC.clashes(tuple(cells)), None) is not None
