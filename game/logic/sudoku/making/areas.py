"""The geometry of areas of a 9x9, which regions and cages share."""

from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

from game.logic.sudoku.grid import Cell
from game.logic.sudoku.layout import CLASSIC
from game.logic.sudoku.rules.rule import cells_a_step_apart

Area: TypeAlias = frozenset[Cell]


def opposite(cells: Iterable[Cell]) -> Area:
    """Where half a turn of the grid takes these cells."""
    return frozenset(CLASSIC.cells[-1 - cell] for cell in cells)


def outline(area: Area) -> int:
    """How many cell sides lie on the area's edge."""
    return sum(4 - len(area & _neighbours(cell)) for cell in area)


def is_joined(area: Area) -> bool:
    """Whether steps between side neighbours lead from any of its cells to any other."""
    reached = frozenset([min(area)])
    while further := around(reached).intersection(area):
        reached |= further
    return len(reached) == len(area)


def around(area: Area) -> Area:
    """The cells outside the area that touch it side by side."""
    return frozenset().union(*map(_neighbours, area)) - area


@cache
def _neighbours(cell: Cell) -> Area:
    pairs = cells_a_step_apart(CLASSIC.side, [(0, 1), (1, 0)])
    return frozenset(other for pair in pairs if cell in pair for other in pair) - {cell}
