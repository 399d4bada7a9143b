"""Singles: a cell with one digit left, or a digit with one cell left."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from operator import itemgetter
from typing import TypeAlias

from game.logic.sudoku.grid import EMPTY, Cell, House
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.rules import AnyRule
from game.logic.sudoku.techniques.position import Position, digits_in, places
from game.logic.sudoku.techniques.relations import rules_between
from game.logic.sudoku.techniques.step import Candidate, Step
from game.logic.sudoku.techniques.technique import Technique

PLAIN = 0
"""The variant of a single that the digits on the board show by themselves."""
AFTER_REMOVALS = 1
"""The variant of a single that also rests on candidates removed earlier."""

_Reader: TypeAlias = Callable[[tuple[int, ...]], tuple[int, ...]]
"""Takes a house's items from a grid, or from the masks, in one call."""


def full_houses(position: Position) -> Iterator[Step]:
    grid = position.grid
    for house, read in _house_readers(position.layout):
        held = read(grid)
        if held.count(EMPTY) != 1:
            continue
        empty = house.cells[held.index(EMPTY)]
        if len(digits := position.candidates(empty)) == 1:
            single = (Candidate(empty, digits[0]),)
            filled = tuple([cell for cell in house.cells if cell != empty])
            yield Step(
                Technique.FULL_HOUSE,
                place=single,
                digits=digits,
                houses=(house,),
                pattern=single,
                witnesses=filled,
            )


def hidden_singles(position: Position) -> Iterator[Step]:
    for house, read in _house_readers(position.layout):
        for digit in _digits_with_one_place(read(position.masks)):
            (cell,) = places(position, digit, house.cells)
            single = (Candidate(cell, digit),)
            witnesses, unexplained = _blockers(position, house, single[0])
            yield Step(
                Technique.HIDDEN_SINGLE,
                place=single,
                digits=(digit,),
                houses=(house,),
                pattern=single,
                witnesses=witnesses,
                variant=AFTER_REMOVALS if unexplained else PLAIN,
                rules=_blocking_rules(position, witnesses, set(house.cells) - {cell}),
            )


def naked_singles(position: Position) -> Iterator[Step]:
    grid, layout = position.grid, position.layout
    for cell, mask in enumerate(position.masks):
        if mask.bit_count() == 1:
            digits = position.candidates(cell)
            single = (Candidate(cell, digits[0]),)
            plain = layout.without_rules.peers[cell]
            farthest_first = sorted(
                layout.peers[cell], key=lambda peer: (peer in plain, -abs(peer - cell))
            )
            # Of the peers that hold one digit, the last to be written here is the one kept.
            nearest = {grid[peer]: peer for peer in farthest_first if grid[peer] != EMPTY}
            yield Step(
                Technique.NAKED_SINGLE,
                place=single,
                digits=digits,
                pattern=single,
                witnesses=tuple(sorted(nearest.values())),
                variant=PLAIN if len(nearest) == layout.side - 1 else AFTER_REMOVALS,
                rules=rules_between(
                    layout,
                    ((Candidate(cell, d), Candidate(peer, d)) for d, peer in nearest.items()),
                ),
            )


@lru_cache(maxsize=4)
def _house_readers(layout: Layout) -> list[tuple[House, _Reader]]:
    return [(house, itemgetter(*house.cells)) for house in layout.boxes_first]


def _digits_with_one_place(masks: tuple[int, ...]) -> tuple[int, ...]:
    """The digits that are in just one of the masks. All are counted at once, a bit for each."""
    seen = seen_again = 0
    for mask in masks:
        seen_again |= seen & mask
        seen |= mask
    return digits_in(seen & ~seen_again)


def _blockers(
    position: Position, house: House, single: Candidate
) -> tuple[tuple[Cell, ...], set[Cell]]:
    """A few cells whose digit rules out the house's other empty cells, and those that stay open."""
    grid, peers = position.grid, position.layout.peers
    still_open = {cell for cell in house.cells if grid[cell] == EMPTY} - {single.cell}
    holders = [cell for cell in position.layout.cells if grid[cell] == single.digit]
    chosen = []
    while holders:
        best = max(holders, key=lambda holder: len(peers[holder] & still_open))
        if still_open.isdisjoint(peers[best]):
            break
        chosen.append(best)
        still_open -= peers[best]
    return tuple(sorted(chosen)), still_open


def _blocking_rules(
    position: Position, witnesses: tuple[Cell, ...], cells: set[Cell]
) -> tuple[AnyRule, ...]:
    """The rules by which the witnesses see those empty cells that no row, column or box blocks."""
    layout, grid = position.layout, position.grid
    if not layout.rules:
        return ()
    unblocked = cells.difference(*[layout.without_rules.peers[each] for each in witnesses])
    return rules_between(
        layout,
        (
            (Candidate(witness, grid[witness]), Candidate(cell, grid[witness]))
            for cell in sorted(unblocked)
            for witness in witnesses
            if grid[cell] == EMPTY and cell in layout.peers[witness]
        ),
    )
