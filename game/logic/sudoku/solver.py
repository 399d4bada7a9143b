"""A fast solver that holds its whole state in one big integer.

Sudoku is an exact cover. A *candidate* is a digit in a cell. A *constraint* is a set of
candidates of which exactly one must be chosen: there is one for each cell, and one for each
digit in each house. Each is a field of bits in the state. A classic has 324 fields like this:

    1 001000100
    | '-------'  its candidates that are still possible
    '----------  the guard, set until the constraint is met

Placing a candidate is one AND with a mask, which clears its own fields and every bit of the
candidates that it rules out.

`x & (x - 1)` drops the lowest bit of x, and one subtraction does that in all fields at once.
A field with no bit left to drop borrows from its guard and never from its neighbour. So the
guards lost in a first such step mark dead ends, those lost in a second mark constraints with
one candidate (naked and hidden singles alike), and so on. Python runs each step in C.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from game.logic.sudoku.grid import EMPTY, Cell, Grid
from game.logic.sudoku.layout import Layout, Puzzle


class NoSolution(Exception):
    """Raised when no grid completes the givens."""


class SeveralSolutions(Exception):
    """Raised when more than one grid completes the givens."""


class _Candidate(NamedTuple):
    cell: Cell
    digit: int
    survivors: int
    """The bits of the state that placing it leaves alone."""


class _Tables(NamedTuple):
    """What the searches on one layout share."""

    everything: int
    """The state of an empty grid."""
    guards: int
    candidates: dict[int, _Candidate]
    """The candidate that each bit of the state stands for. The cells' fields come first."""


def solutions(puzzle: Puzzle, limit: int = 2) -> list[Grid]:
    """Up to `limit` ways to complete the puzzle."""
    state, _guards, candidates = _tables(puzzle.layout)
    field_width = puzzle.layout.side + 1
    for cell, digit in enumerate(puzzle.givens):
        if digit != EMPTY:
            bit = cell * field_width + digit - 1
            if not (state >> bit) & 1:
                return []
            state &= candidates[bit].survivors
    return list(islice(_Search(puzzle).solutions(state), limit))


def solve(puzzle: Puzzle) -> Grid:
    """The one way to complete the puzzle. Raises NoSolution or SeveralSolutions."""
    found = solutions(puzzle)
    if not found:
        raise NoSolution
    if len(found) > 1:
        raise SeveralSolutions
    return found[0]


class _Search:
    """One depth-first search, and what its branches share."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._side = puzzle.layout.side
        _everything, self._guards, self._candidates = _tables(puzzle.layout)
        # Never undone: a branch that reaches a solution has overwritten what others left.
        self._digits = list(puzzle.givens)
        # The guards of the constraints that have ended a branch.
        self._dead_ends = 0

    def solutions(self, state: int) -> Iterator[Grid]:
        """Place every forced candidate, then try each candidate of one constraint."""
        candidates, digits, side, all_guards = (
            self._candidates,
            self._digits,
            self._side,
            self._guards,
        )
        while state:
            guards = state & all_guards
            ones = guards >> side
            lowered = state - ones
            if impossible := guards ^ (lowered & guards):
                self._dead_ends |= impossible
                return
            rest = state & lowered
            singles = guards ^ ((rest - ones) & guards)
            if not singles:
                for cell, digit, survivors in self._choices(state, _tightest(rest, guards, ones)):
                    digits[cell] = digit
                    yield from self.solutions(state & survivors)
                return
            # A guard less its field's lowest bit is a mask of the bits between them.
            forced = state & (singles - (singles >> side))
            while forced:
                cell, digit, survivors = candidates[forced.bit_length() - 1]
                digits[cell] = digit
                state &= survivors
                forced &= survivors
        yield tuple(digits)

    def _choices(self, state: int, tightest: int) -> list[_Candidate]:
        """The candidates of one of the tightest constraints.

        One that has ended a branch before is likely to end a wrong guess soon again.
        """
        guards = (tightest & self._dead_ends) or tightest
        start = guards.bit_length() - 1 - self._side
        field = (state >> start) & ((1 << self._side) - 1)
        return [self._candidates[start + at] for at in range(self._side) if (field >> at) & 1]


def _tightest(fields: int, guards: int, ones: int) -> int:
    """The guards of the fields that have the fewest bits."""
    while True:
        lowered = fields - ones
        if emptied := guards ^ (lowered & guards):
            return emptied
        fields &= lowered


@lru_cache(maxsize=4)
def _tables(layout: Layout) -> _Tables:
    digits, width = layout.digits, layout.side + 1
    constraints = [[(cell, digit) for digit in digits] for cell in layout.cells]
    constraints += [[(cell, d) for cell in house.cells] for house in layout.houses for d in digits]
    everything = (1 << (len(constraints) * width)) - 1
    # Dividing by one full field leaves the lowest bit of each, as 999999 / 999 is 001001.
    guards = (everything // ((1 << width) - 1)) << layout.side

    bits: dict[tuple[Cell, int], list[int]] = {}
    for field, members in enumerate(constraints):
        for place, member in enumerate(members):
            bits.setdefault(member, []).append(field * width + place)
    masks = {member: sum(1 << bit for bit in own) for member, own in bits.items()}
    cleared_by_meeting = [
        sum(masks[member] for member in members) | (1 << (field * width + layout.side))
        for field, members in enumerate(constraints)
    ]

    table = {}
    for (cell, digit), own in bits.items():
        cleared = 0
        for bit in own:
            cleared |= cleared_by_meeting[bit // width]
        table.update(dict.fromkeys(own, _Candidate(cell, digit, everything ^ cleared)))
    return _Tables(everything, guards, table)
