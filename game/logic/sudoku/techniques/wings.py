"""Wings: a few cells of two or three candidates, of which one must hold a certain digit.

In each step the last of the `digits` is that one.
"""

from collections.abc import Iterator
from itertools import combinations, permutations, product
from typing import NamedTuple

from game.logic.sudoku.grid import Cell, House
from game.logic.sudoku.techniques.links import exclusions, with_rules
from game.logic.sudoku.techniques.position import (
    Position,
    candidates_in,
    cells_with,
    digits_in,
    places,
)
from game.logic.sudoku.techniques.relations import pairs_from
from game.logic.sudoku.techniques.step import Candidate, Link, Step, alternating
from game.logic.sudoku.techniques.technique import Technique


class _Arm(NamedTuple):
    """If the pivot holds `cause`, the pincer cannot hold `lost`, and so holds `forced`."""

    pincer: Cell
    cause: int
    lost: int
    forced: int

    def link(self, pivot: Cell) -> Link:
        start, end = Candidate(pivot, self.cause), Candidate(self.pincer, self.lost)
        return Link((start,), (end,), strong=False)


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
                step = Step(
                    Technique.W_WING,
                    remove=remove,
                    digits=(x, z),
                    houses=(house,),
                    pattern=candidates_in(position, [x, z], [first, second]),
                    accents=candidates_in(position, [x], [near, far]),
                    links=alternating(*([Candidate(*end)] for end in chain)),
                )
                yield with_rules(position.layout, step, [Candidate(first, z), Candidate(second, z)])


def _pivoted(position: Position, technique: Technique, pivot_size: int) -> Iterator[Step]:
    layout, pincers = position.layout, set(cells_with(position, 2))
    excluded_by = exclusions(layout)
    for pivot in cells_with(position, pivot_size):
        own = position.candidates(pivot)
        wings = combinations(_arms(position, pivot, pincers), 2)
        for first, second in sorted(filter(_meet, wings), key=lambda w: [a.pincer for a in w]):
            x, y, z = first.cause, second.cause, first.forced
            holders = [Candidate(first.pincer, z), Candidate(second.pincer, z)]
            # A pivot of three must be able to hold the z itself, as its third candidate.
            holders += [Candidate(pivot, digit) for digit in own if digit not in (x, y)]
            if holders[-1].digit != z:
                continue
            if remove := [each for each in excluded_by(frozenset(holders)) if position.has(*each)]:
                step = Step(
                    technique,
                    remove=tuple(sorted(remove)),
                    digits=(x, y, z),
                    pattern=candidates_in(position, layout.digits, [first.pincer, second.pincer]),
                    accents=candidates_in(position, own, [pivot]),
                    links=(first.link(pivot), second.link(pivot)),
                )
                yield with_rules(layout, step, holders)


def _arms(position: Position, pivot: Cell, pincers: set[Cell]) -> list[_Arm]:
    """Each way in which a digit of the pivot leaves a pincer one candidate."""
    masks, layout = position.masks, position.layout
    clashes = {
        (pincer, digit, digit)
        for pincer in layout.peers[pivot] & pincers
        for digit in digits_in(masks[pivot] & masks[pincer])
    }
    clashes.update(
        (pair.second, cause, lost)
        for _rule, pair in pairs_from(layout).get(pivot, ())
        if pair.second in pincers
        for cause, lost in product(position.candidates(pivot), position.candidates(pair.second))
        if not pair.allows(cause, lost)
    )
    return [
        _Arm(pincer, cause, lost, forced=(masks[pincer] ^ 1 << lost).bit_length() - 1)
        for pincer, cause, lost in sorted(clashes)
    ]


def _meet(arms: tuple[_Arm, _Arm]) -> bool:
    """Whether two digits of the pivot force one digit in two cells."""
    first, second = arms
    return (
        first.forced == second.forced
        and first.cause != second.cause
        and first.pincer != second.pincer
    )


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
