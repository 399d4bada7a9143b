"""The questions that the finders of patterns ask of a position."""

from collections.abc import Iterable
from itertools import pairwise

from game.logic.sudoku.grid import Cell, House
from game.logic.sudoku.layout import CLASSIC
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Candidate, Link


def places(position: Position, digit: int, cells: Iterable[Cell]) -> list[Cell]:
    """Those of the cells where the digit is a candidate."""
    masks, bit = position.masks, 1 << digit
    return [cell for cell in cells if masks[cell] & bit]


def present(
    position: Position, digits: Iterable[int], cells: Iterable[Cell]
) -> tuple[Candidate, ...]:
    """The candidates that these digits have in these cells, in reading order."""
    masks, wanted = position.masks, sorted(digits)
    return tuple(
        Candidate(cell, digit)
        for cell in sorted(cells)
        for digit in wanted
        if masks[cell] >> digit & 1
    )


def cells_with(position: Position, count: int) -> list[Cell]:
    """The cells that have exactly this many candidates."""
    return [cell for cell in CLASSIC.cells if position.masks[cell].bit_count() == count]


def seen_by_all(cells: Iterable[Cell]) -> frozenset[Cell]:
    return frozenset.intersection(*(CLASSIC.peers[cell] for cell in cells))


def cells_of(houses: Iterable[House]) -> set[Cell]:
    return {cell for house in houses for cell in house.cells}


def shared_houses(first: Cell, *others: Cell) -> list[House]:
    """The houses that hold all these different cells."""
    if not CLASSIC.peers[first].issuperset(others):
        return []
    return [
        house for house in CLASSIC.houses_of[first] if all(cell in house.cells for cell in others)
    ]


def alternating(*ends: Iterable[Candidate]) -> tuple[Link, ...]:
    """The links through these ends: strong, weak, strong and so on."""
    return tuple(
        Link(start, end, strong=index % 2 == 0)
        for index, (start, end) in enumerate(pairwise(map(tuple, ends)))
    )
