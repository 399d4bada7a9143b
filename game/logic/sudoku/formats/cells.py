"""The characters that stand for cells, and a grid's cells as the readers hand them on."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import TypeAlias

from game.logic.sudoku.formats.errors import CandidateGrid, NotACell, OtherSize, WrongCellCount
from game.logic.sudoku.grid import EMPTY, Cell
from game.logic.sudoku.layout import CLASSIC
from game.logic.sudoku.rules.cage import Cage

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

_NO_CELL_OF_ANY_SIZE = re.compile(r"[^\W0-9A-Ga-g_]|[#$%&@~^]")
_NOT_A_CELL = re.compile(f"[^{CELL_CHARACTERS}]")
_TO_VALUES = bytes(VALUES.get(chr(code), EMPTY) for code in range(256))
_UNREAD_SIDE = 25


def to_cells(characters: str) -> Cells:
    """The digits of the characters. Any other character is an empty cell."""
    return characters.encode("ascii", "replace").translate(_TO_VALUES)


def read_cells(characters: str, line: int, indent: int = 0) -> Cells:
    """A puzzle written as one word, which follows `indent` characters of its line."""
    if stray := _NOT_A_CELL.search(characters):
        stray = lone_stray(characters) or stray
        raise NotACell(line, indent + stray.start() + 1, stray[0])
    require_cell_count(len(characters), line)
    return to_cells(characters)


def lone_stray(text: str) -> re.Match[str] | None:
    """The one character that is no cell in any size. A larger grid's A to G are not to blame."""
    strays = list(islice(_NO_CELL_OF_ANY_SIZE.finditer(text), 2))
    return strays[0] if len(strays) == 1 else None


def require_cell_count(count: int, line: int) -> None:
    """Raise the likeliest cause, unless this is the number of cells in a puzzle."""
    if count == CELL_COUNT:
        return
    if count == CELL_COUNT * SIDE:
        raise CandidateGrid(line)
    if count == _UNREAD_SIDE**2:
        raise OtherSize(line, _UNREAD_SIDE)
    raise WrongCellCount(line, count)


def continues(later: Cells, givens: Cells) -> bool:
    """Whether the later grid has all the givens, of which there are some, and more digits."""
    if not later.count(EMPTY) < givens.count(EMPTY) < len(givens) == len(later):
        return False
    return all(given in (EMPTY, digit) for given, digit in zip(givens, later, strict=True))


def has_clash(cells: Cells) -> bool:
    return next(CLASSIC.clashes(tuple(cells)), None) is not None


def areas(side: int, joined: Iterable[tuple[Cell, ...]]) -> list[tuple[Cell, ...]]:
    """The parts into which a grid falls if only these cells hold together."""
    area_of = {cell: frozenset([cell]) for cell in range(side * side)}
    for first, second in joined:
        area = area_of[first] | area_of[second]
        area_of.update(dict.fromkeys(area, area))
    return sorted(tuple(sorted(area)) for area in set(area_of.values()))


def cage_with_sum(cells: tuple[Cell, ...], sums: Sequence[int], side: int) -> Cage:
    """The cage whose sum stands in one of its cells. Raises ValueError if there is no such cage."""
    totals = [sums[cell] for cell in cells if sums[cell]]
    if len(totals) != 1 or len(cells) > side:
        raise ValueError("a cage is too large, or has no single sum")
    return Cage(cells, totals[0])
