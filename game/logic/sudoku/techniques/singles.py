"""Singles: a cell with one digit left, or a digit with one cell left."""

from collections.abc import Iterator

from game.logic.sudoku.grid import EMPTY, Cell, House
from game.logic.sudoku.techniques.position import Position, places
from game.logic.sudoku.techniques.step import Candidate, Step
from game.logic.sudoku.techniques.technique import Technique

PLAIN = 0
"""The variant of a single that the digits on the board show by themselves."""
AFTER_REMOVALS = 1
"""The variant of a single that also rests on candidates removed earlier."""


def full_houses(position: Position) -> Iterator[Step]:
    grid = position.grid
    for house in position.layout.boxes_first:
        empty = [cell for cell in house.cells if grid[cell] == EMPTY]
        if len(empty) == 1 and len(digits := position.candidates(empty[0])) == 1:
            single = (Candidate(empty[0], digits[0]),)
            filled = tuple(cell for cell in house.cells if cell not in empty)
            yield Step(
                Technique.FULL_HOUSE,
                place=single,
                digits=digits,
                houses=(house,),
                pattern=single,
                witnesses=filled,
            )


def hidden_singles(position: Position) -> Iterator[Step]:
    for house in position.layout.boxes_first:
        for digit in _digits_with_one_place(position, house):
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
            )


def naked_singles(position: Position) -> Iterator[Step]:
    grid, layout = position.grid, position.layout
    for cell in layout.cells:
        if position.masks[cell].bit_count() == 1:
            digits = position.candidates(cell)
            single = (Candidate(cell, digits[0]),)
            farthest_first = sorted(layout.peers[cell], key=lambda peer: -abs(peer - cell))
            # Of the peers that hold one digit, the last to be written here is the one kept.
            nearest = {grid[peer]: peer for peer in farthest_first if grid[peer] != EMPTY}
            yield Step(
                Technique.NAKED_SINGLE,
                place=single,
                digits=digits,
                pattern=single,
                witnesses=tuple(sorted(nearest.values())),
                variant=PLAIN if len(nearest) == layout.side - 1 else AFTER_REMOVALS,
            )


def _digits_with_one_place(position: Position, house: House) -> list[int]:
    """The digits that fit in one cell of the house. All are counted at once, a bit for each."""
    masks = position.masks
    seen = seen_again = 0
    for cell in house.cells:
        seen_again |= seen & masks[cell]
        seen |= masks[cell]
    lone = seen & ~seen_again
    return [digit for digit in position.layout.digits if lone >> digit & 1] if lone else []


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
