"""The 9 by 9 grid: cells, the houses that they lie in, and clashes."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple, TypeAlias

Cell: TypeAlias = int
"""0 to 80, in reading order."""

Grid: TypeAlias = tuple[int, ...]
"""The digit in each cell, or EMPTY."""

SIDE = 9
EMPTY = 0
CELLS = range(SIDE * SIDE)
DIGITS = range(1, SIDE + 1)


def row_of(cell: Cell) -> int:
    return cell // SIDE


def column_of(cell: Cell) -> int:
    return cell % SIDE


def box_of(cell: Cell) -> int:
    return row_of(cell) // 3 * 3 + column_of(cell) // 3


def cell_at(row: int, column: int) -> Cell:
    return row * SIDE + column


class HouseKind(Enum):
    ROW = "row"
    COLUMN = "column"
    BOX = "box"


class House(NamedTuple):
    """Nine cells that must hold each digit once."""

    kind: HouseKind
    number: int
    """Counted from 1, as a player would."""
    cells: tuple[Cell, ...]


class Clash(NamedTuple):
    """A digit that stands more than once in a house."""

    house: House
    digit: int
    cells: tuple[Cell, ...]


ROWS, COLUMNS, BOXES = (
    tuple(
        House(kind, index + 1, tuple(cell for cell in CELLS if index_of(cell) == index))
        for index in range(SIDE)
    )
    for kind, index_of in zip(HouseKind, (row_of, column_of, box_of), strict=True)
)
HOUSES = ROWS + COLUMNS + BOXES
HOUSES_OF = tuple((ROWS[row_of(c)], COLUMNS[column_of(c)], BOXES[box_of(c)]) for c in CELLS)
PEERS = tuple(
    frozenset(other for house in HOUSES_OF[cell] for other in house.cells) - {cell}
    for cell in CELLS
)


def clashes(grid: Grid) -> Iterator[Clash]:
    for house in HOUSES:
        digits = [grid[cell] for cell in house.cells if grid[cell] != EMPTY]
        for digit in sorted(set(digits)):
            if digits.count(digit) > 1:
                yield Clash(house, digit, tuple(c for c in house.cells if grid[c] == digit))


def clashing_cells(grid: Grid) -> frozenset[Cell]:
    return frozenset(cell for clash in clashes(grid) for cell in clash.cells)


def is_clashing(grid: Grid, cell: Cell) -> bool:
    return grid[cell] != EMPTY and any(grid[peer] == grid[cell] for peer in PEERS[cell])


def is_complete(grid: Grid, house: House) -> bool:
    return {grid[cell] for cell in house.cells} == set(DIGITS)


def is_solved(grid: Grid) -> bool:
    return EMPTY not in grid and all(is_complete(grid, house) for house in HOUSES)


def to_line(grid: Grid) -> str:
    """81 characters, with a dot for an empty cell."""
    return "".join(str(digit or ".") for digit in grid)


def from_line(line: str) -> Grid:
    """The inverse of `to_line`. Raises ValueError for anything else."""
    if len(line) != len(CELLS) or not set(line) <= set(".123456789"):
        raise ValueError(f"not a line of 81 cells: {line[:100]!r}")
    return tuple(EMPTY if character == "." else int(character) for character in line)
