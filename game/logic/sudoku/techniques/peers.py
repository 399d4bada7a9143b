"""Locked candidates and naked subsets, among cells that see each other in more ways than one.

With plain boxes and no rules these say nothing new, so they are not looked for there.
"""

from collections.abc import Iterator
from enum import IntEnum
from itertools import product

from game.logic.sudoku.grid import Cell
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.rules.rule import Cells
from game.logic.sudoku.techniques.links import exclusions, open_candidates
from game.logic.sudoku.techniques.position import (
    Position,
    bits_of,
    boards,
    candidates_in,
    cells_in,
    digits_in,
    peer_bits,
    places,
    seeing_all,
)
from game.logic.sudoku.techniques.relations import pairs_from, rules_between
from game.logic.sudoku.techniques.step import Candidate, Step
from game.logic.sudoku.techniques.technique import Technique

_SET_SIZES = (2, 3)
_MOST_PLACES = 4
"""For an argument by pairs, each of which the player has to check."""


class Exclusion(IntEnum):
    """How a common peer would rule out the places of a digit, as a step's `variant`."""

    SAME_DIGIT = 0
    BY_PAIRS = 1


def common_peers(position: Position) -> Iterator[Step]:
    """A candidate that would leave a house no place for some digit."""
    if _is_irregular(position.layout):
        yield from _seeing_every_place(position)
    if position.layout.pairs:
        yield from _excluding_every_place(position)


def peer_sets(position: Position) -> Iterator[Step]:
    """Cells that all see each other, and have as many digits between them, use those up."""
    layout = position.layout
    if not _is_irregular(layout):
        return
    for size in _SET_SIZES:
        for cells, mask in _sets(position, size):
            # What a house of all the cells loses is the work of a naked subset.
            housed = {cell for house in layout.shared_houses(*cells) for cell in house.cells}
            digits = digits_in(mask)
            remove = [
                candidate
                for digit in digits
                for seeing in [layout.seen_by_all(places(position, digit, cells))]
                for candidate in candidates_in(position, [digit], seeing - housed)
            ]
            if remove:
                pattern = candidates_in(position, digits, cells)
                yield Step(
                    Technique.PEER_SET,
                    remove=tuple(sorted(remove)),
                    digits=digits,
                    pattern=pattern,
                    rules=rules_between(layout, _alike(pattern, (*pattern, *remove))),
                    cells=cells,
                )


def _is_irregular(layout: Layout) -> bool:
    return bool(layout.rules) or layout.regions is not None


def _alike(
    some: tuple[Candidate, ...], others: tuple[Candidate, ...]
) -> Iterator[tuple[Candidate, Candidate]]:
    return ((a, b) for a, b in product(some, others) if a.digit == b.digit)


def _seeing_every_place(position: Position) -> Iterator[Step]:
    layout, of_digit, peers = position.layout, boards(position), peer_bits(position.layout)
    for house in layout.boxes_first:
        house_bits = bits_of(house.cells)
        for digit in layout.digits:
            inside = of_digit[digit] & house_bits
            if inside.bit_count() > 1 and (losing := seeing_all(peers, inside, of_digit[digit])):
                pattern = candidates_in(position, [digit], cells_in(inside))
                remove = candidates_in(position, [digit], cells_in(losing))
                yield Step(
                    Technique.COMMON_PEER,
                    remove=remove,
                    digits=(digit,),
                    houses=(house,),
                    pattern=pattern,
                    variant=Exclusion.SAME_DIGIT,
                    rules=rules_between(layout, product(remove, pattern)),
                )


def _excluding_every_place(position: Position) -> Iterator[Step]:
    layout, of_digit = position.layout, boards(position)
    excluded_by, paired = exclusions(layout), bits_of(tuple(pairs_from(layout)))
    for house in layout.boxes_first:
        house_bits = bits_of(house.cells)
        for digit in layout.digits:
            inside = of_digit[digit] & house_bits
            if 1 < inside.bit_count() <= _MOST_PLACES and inside & paired:
                pattern = tuple([Candidate(cell, digit) for cell in cells_in(inside)])
                for losing in sorted(excluded_by(frozenset(pattern)) & open_candidates(position)):
                    if losing.digit != digit:
                        yield Step(
                            Technique.COMMON_PEER,
                            remove=(losing,),
                            digits=(digit,),
                            houses=(house,),
                            pattern=pattern,
                            variant=Exclusion.BY_PAIRS,
                            rules=rules_between(layout, product([losing], pattern)),
                        )


def _sets(position: Position, size: int) -> list[tuple[Cells, int]]:
    """Each `size` cells that see each other and have `size` digits, with the mask of those."""
    masks, peers = position.masks, position.layout.peers
    few: set[Cell] = {cell for cell, mask in enumerate(masks) if 1 < mask.bit_count() <= size}
    sets: list[tuple[Cells, int]] = [((cell,), masks[cell]) for cell in sorted(few)]
    for _more in range(size - 1):
        sets = [
            ((*cells, cell), mask | masks[cell])
            for cells, mask in sets
            for cell in sorted(few.intersection(*[peers[member] for member in cells]))
            if cell > cells[-1] and (mask | masks[cell]).bit_count() <= size
        ]
    return [(cells, mask) for cells, mask in sets if mask.bit_count() == size]
