"""A fast solver that holds its whole state in one big integer.

Sudoku is an exact cover. A *candidate* is a digit in a cell. A *constraint* is a set of nine
candidates of which exactly one must be chosen: there is one for each cell, and one for each
digit in each house, 324 in all. Each constraint is a field of ten bits in the state:

    1 001000100
    | '-------'  its candidates that are still possible
    '----------  the guard, set until the constraint is met

Placing a candidate is one AND with a mask, which clears its four fields and every bit of the
candidates that it rules out.

`x & (x - 1)` drops the lowest bit of x, and one subtraction does that in all fields at once.
A field with no bit left to drop borrows from its guard and never from its neighbour. So the
guards lost in a first such step mark dead ends, those lost in a second mark constraints with
one candidate (naked and hidden singles alike), and so on. Python runs each step in C.
"""

from collections.abc import Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from game.logic.sudoku.grid import CELLS, DIGITS, EMPTY, HOUSES, SIDE, Cell, Grid

_FIELD_WIDTH = SIDE + 1
_FIELDS = len(CELLS) + len(HOUSES) * len(DIGITS)
_FULL_FIELD = (1 << _FIELD_WIDTH) - 1
_EVERYTHING = (1 << (_FIELDS * _FIELD_WIDTH)) - 1
# Dividing by one full field leaves the lowest bit of each, as 999999 / 999 is 001001.
_GUARDS = (_EVERYTHING // _FULL_FIELD) << SIDE


class NoSolution(Exception):
    """No grid completes the givens."""


class SeveralSolutions(Exception):
    """More than one grid completes the givens."""


class _Candidate(NamedTuple):
    cell: Cell
    digit: int
    survivors: int
    """The bits of the state that placing it leaves alone."""


def solutions(grid: Grid, limit: int = 2) -> list[Grid]:
    """Up to `limit` ways to complete the grid."""
    candidates = _candidates()
    state = _EVERYTHING
    for cell, digit in enumerate(grid):
        if digit != EMPTY:
            bit = cell * _FIELD_WIDTH + digit - 1
            if not (state >> bit) & 1:
                return []
            state &= candidates[bit].survivors
    return list(islice(_Search(grid).solutions(state), limit))


def solve(grid: Grid) -> Grid:
    """The one way to complete the grid. Raises NoSolution or SeveralSolutions."""
    found = solutions(grid)
    if not found:
        raise NoSolution
    if len(found) > 1:
        raise SeveralSolutions
    return found[0]


class _Search:
    """One depth-first search, and what its branches share."""

    def __init__(self, grid: Grid) -> None:
        self._candidates = _candidates()
        # Never undone: a branch that reaches a solution has overwritten what others left.
        self._digits = list(grid)
        # The guards of the constraints that have ended a branch.
        self._dead_ends = 0

    def solutions(self, state: int) -> Iterator[Grid]:
        """Place every forced candidate, then try each candidate of one constraint."""
        candidates, digits = self._candidates, self._digits
        while state:
            guards = state & _GUARDS
            ones = guards >> SIDE
            lowered = state - ones
            if impossible := guards ^ (lowered & guards):
                self._dead_ends |= impossible
                return
            rest = state & lowered
            singles = guards ^ ((rest - ones) & guards)
            if not singles:
                for cell, digit, survivors in self._choices(state, _tightest(rest, guards)):
                    digits[cell] = digit
                    yield from self.solutions(state & survivors)
                return
            # A guard less its field's lowest bit is a mask of the nine bits between them.
            forced = state & (singles - (singles >> SIDE))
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
        start = guards.bit_length() - _FIELD_WIDTH
        field = (state >> start) & _FULL_FIELD
        return [self._candidates[start + place] for place in range(SIDE) if (field >> place) & 1]


def _tightest(fields: int, guards: int) -> int:
    """The guards of the fields that have the fewest bits."""
    ones = guards >> SIDE
    while True:
        lowered = fields - ones
        if emptied := guards ^ (lowered & guards):
            return emptied
        fields &= lowered


@cache
def _candidates() -> dict[int, _Candidate]:
    """The candidate that each bit of the state stands for. The cells' fields come first."""
    constraints = [[(cell, digit) for digit in DIGITS] for cell in CELLS]
    constraints += [[(cell, digit) for cell in house.cells] for house in HOUSES for digit in DIGITS]

    bits: dict[tuple[Cell, int], list[int]] = {}
    for field, members in enumerate(constraints):
        for place, member in enumerate(members):
            bits.setdefault(member, []).append(field * _FIELD_WIDTH + place)
    masks = {member: sum(1 << bit for bit in own) for member, own in bits.items()}
    cleared_by_meeting = [
        sum(masks[member] for member in members) | (1 << (field * _FIELD_WIDTH + SIDE))
        for field, members in enumerate(constraints)
    ]

    table = {}
    for (cell, digit), own in bits.items():
        cleared = 0
        for bit in own:
            cleared |= cleared_by_meeting[bit // _FIELD_WIDTH]
        table.update(dict.fromkeys(own, _Candidate(cell, digit, _EVERYTHING ^ cleared)))
    return table
