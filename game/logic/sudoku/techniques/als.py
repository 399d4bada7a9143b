"""ALS-XZ: two almost locked sets, each of n cells in one house with n + 1 digits between them.

Such a set can go without one of its digits, but not without two. If a digit X can stand in only
one of the two sets, the other holds all the rest of its digits. So a digit Z that they share stands
in at least one of them, and goes from every cell that sees all its places in both.

A step has one set in `pattern`, the other in `accents`, and the digits X and Z in that order.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, combinations_with_replacement, product
from typing import NamedTuple

from game.logic.sudoku.grid import EMPTY, Cell, House
from game.logic.sudoku.techniques.links import (
    Node,
    candidates_along,
    exclusions,
    links_along,
    open_candidates,
    with_rules,
)
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Candidate, Step
from game.logic.sudoku.techniques.technique import Technique

_FEWEST_CELLS = 3
"""Two sets of one cell are a naked pair."""
_LARGEST_SET = 8
"""In cells. A house of a large grid has too many subsets to try them all."""


class _AlmostLockedSet(NamedTuple):
    house: House
    cells: frozenset[Cell]
    places: dict[int, Node]
    """Where each digit may stand in the set."""
    excluded: dict[int, frozenset[Candidate]]
    """The open candidates that each digit rules out if it does."""


def als_xz(position: Position) -> Iterator[Step]:
    concluded = set()
    for first, second in _pairs(_sets_by_size(position)):
        if not first.cells.isdisjoint(second.cells):
            continue
        shared = [digit for digit in first.places if digit in second.places]
        restricted = [digit for digit in shared if second.places[digit] <= first.excluded[digit]]
        for x, z in product(restricted, shared):
            removed = first.excluded[z] & second.excluded[z]
            if x != z and removed and removed not in concluded:
                concluded.add(removed)
                ends = sorted(first.places[z] | second.places[z])
                yield with_rules(position.layout, _step(first, second, x, z), ends)


def _sets_by_size(position: Position) -> dict[int, list[_AlmostLockedSet]]:
    still_open, excluded_by = open_candidates(position), exclusions(position.layout)
    by_size = defaultdict(list)
    for cells, house in _almost_locked_cells(position).items():
        digits = sorted({digit for cell in cells for digit in position.candidates(cell)})
        places = {d: still_open.intersection(Candidate(c, d) for c in cells) for d in digits}
        excluded = {
            digit: frozenset(r for r in excluded_by(node) & still_open if r.digit == digit)
            for digit, node in places.items()
        }
        by_size[len(cells)].append(_AlmostLockedSet(house, frozenset(cells), places, excluded))
    return by_size


def _almost_locked_cells(position: Position) -> dict[tuple[Cell, ...], House]:
    """Each set grows a cell at a time, beside the mask of its digits."""
    found: dict[tuple[Cell, ...], House] = {}
    for house in position.layout.houses:
        empty = [cell for cell in house.cells if position.grid[cell] == EMPTY]
        sets: dict[tuple[Cell, ...], int] = {(cell,): position.masks[cell] for cell in empty}
        for size in range(1, min(len(empty), _LARGEST_SET + 1)):
            for cells, digits in sets.items():
                if digits.bit_count() == size + 1:
                    found.setdefault(cells, house)
            sets = {
                (*cells, cell): digits | position.masks[cell]
                for cells, digits in sets.items()
                if digits.bit_count() <= _LARGEST_SET + 1
                for cell in empty
                if cell > cells[-1]
            }
    return found


def _pairs(
    by_size: dict[int, list[_AlmostLockedSet]],
) -> Iterator[tuple[_AlmostLockedSet, _AlmostLockedSet]]:
    """Those with the fewest cells between them first."""
    for small, large in sorted(combinations_with_replacement(sorted(by_size), 2), key=sum):
        if small + large < _FEWEST_CELLS:
            continue
        if small == large:
            yield from combinations(by_size[small], 2)
        else:
            yield from product(by_size[small], by_size[large])


def _step(first: _AlmostLockedSet, second: _AlmostLockedSet, x: int, z: int) -> Step:
    return Step(
        Technique.ALS_XZ,
        remove=tuple(sorted(first.excluded[z] & second.excluded[z])),
        digits=(x, z),
        houses=tuple(dict.fromkeys([first.house, second.house])),
        pattern=tuple(sorted(candidates_along(first.places.values()))),
        accents=tuple(sorted(candidates_along(second.places.values()))),
        links=links_along((first.places[z], first.places[x], second.places[x], second.places[z])),
    )
