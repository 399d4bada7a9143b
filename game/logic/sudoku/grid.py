"""The words that every part of Sudoku shares: cells, grids and houses."""

from enum import Enum
from typing import NamedTuple, TypeAlias

Cell: TypeAlias = int
"""Counted from 0, in reading order."""

Grid: TypeAlias = tuple[int, ...]
"""The digit in each cell, or EMPTY."""

EMPTY = 0

_CHARACTERS = ".123456789ABCDEFG"


class HouseKind(Enum):
    """What a house is called. A region is a box of any shape."""

    ROW = "row"
    COLUMN = "column"
    BOX = "box"
    REGION = "region"
    DIAGONAL = "diagonal"
    WINDOW = "window"


class House(NamedTuple):
    """Cells that must hold each digit once."""

    kind: HouseKind
    number: int
    """Counted from 1, as a player would."""
    cells: tuple[Cell, ...]


def symbol(digit: int) -> str:
    """How a digit is written: 1 to 9, and then A to G."""
    return _CHARACTERS[digit]


def to_line(grid: Grid) -> str:
    """A character for each cell: a dot if it is empty, 1 to 9, and then A to G."""
    return "".join([_CHARACTERS[digit] for digit in grid])


def from_line(line: str) -> Grid:
    """The inverse of `to_line`. Raises ValueError for any other character."""
    return tuple(map(_CHARACTERS.index, line))
