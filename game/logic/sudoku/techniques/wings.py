"""Wings: a few cells of two or three candidates, of which one must hold a certain digit.

In each step the last of the `digits` is that one.
"""

from collections.abc import Iterator
from itertools import combinations, permutations

from game.logic.sudoku.grid import Cell, House
from game.logic.sudoku.techniques.position import (
    Position,
    candidates_in,
    cells_with,
    places,
)
from game.logic.sudoku.techniques.step import Candidate, Link, Step, alternating
from game.logic.sudoku.techniques.technique import Technique


def xy_wings(position: Position) -> Iterator[Step]:
    """A pivot xy sees pincers xz and yz. Whichever it is, a pincer is z."""
    return _pivoted(position, Technique.XY_WING, pivot_size=2)


def xyz_wings(position: Position) -> Iterator[Step]:
    """The same with a pivot xyz, which may be the z itself."""
    return _pivoted(position, Technique.XYZ_WING, pivot_size=3)


def w_wings(position: Position) -> Iterator[Step]:
    """Two cells xz cannot both be x if that leaves a house no place for x. So one is z."""
    for first, second in combinations(cells_with(position, 2), 2):
        if (
            position.masks[first] != position.masks[second]
            or second in position.layout.peers[first]
        ):
            continue
        for x, z in permutations(position.candidates(first)):
            remove = candidates_in(position, [z], position.layout.seen_by_all([first, second]))
            if not remove:
                continue
            for house, near, far in _linking_houses(position, x, first, second):
                chain = ((first, z), (first, x), (near, x), (far, x), (second, x), (second, z))
                yield Step(
                    Technique.W_WING,
                    remove=remove,
                    digits=(x, z),
                    houses=(house,),
                    pattern=candidates_in(position, [x, z], [first, second]),
                    accents=candidates_in(position, [x], [near, far]),
                    links=alternating(*([Candidate(*end)] for end in chain)),
                )


def _pivoted(position: Position, technique: Technique, pivot_size: int) -> Iterator[Step]:
    pairs = {cell: set(position.candidates(cell)) for cell in cells_with(position, 2)}
    for pivot in cells_with(position, pivot_size):
        own = set(position.candidates(pivot))
        for first, second in combinations(sorted(position.layout.peers[pivot] & pairs.keys()), 2):
            shared = pairs[first] & pairs[second]
            if len(shared) != 1 or own - shared != pairs[first] ^ pairs[second]:
                continue
            (x,), (y,), (z,) = pairs[first] - shared, pairs[second] - shared, shared
            holders = places(position, z, [pivot, first, second])
            if remove := candidates_in(position, [z], position.layout.seen_by_all(holders)):
                yield Step(
                    technique,
                    remove=remove,
                    digits=(x, y, z),
                    pattern=candidates_in(position, [x, y, z], [first, second]),
                    accents=candidates_in(position, own, [pivot]),
                    links=(_weak_link(pivot, first, x), _weak_link(pivot, second, y)),
                )


def _weak_link(pivot: Cell, pincer: Cell, digit: int) -> Link:
    return Link((Candidate(pivot, digit),), (Candidate(pincer, digit),), strong=False)


def _linking_houses(
    position: Position, digit: int, first: Cell, second: Cell
) -> Iterator[tuple[House, Cell, Cell]]:
    """Houses with two places for the digit: one that `first` sees, and one that `second` sees."""
    layout = position.layout
    for house in layout.houses:
        cells = places(position, digit, house.cells)
        if len(cells) == 2:
            for near, far in permutations(cells):
                if near in layout.peers[first] and far in layout.peers[second]:
                    yield house, near, far
