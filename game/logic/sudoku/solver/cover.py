"""The solver's whole state as one big integer, and the masks that change it.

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

Pair rules and sums must also know the digits that are placed. For them the state ends in the
*options*: one more field for each cell, with no guard, in which a placed candidate stays.
"""

from functools import lru_cache, reduce
from operator import and_, xor
from typing import TypeAlias

from game.logic.sudoku.grid import Cell
from game.logic.sudoku.layout import Layout

Candidate: TypeAlias = tuple[Cell, int, int]
"""A cell, a digit, and the bits of the state that placing it there leaves alone."""


class Cover:
    """The masks of one layout.

    They are kept for digit 1, in two parts. The next digit's bits lie one further on in the cells'
    fields, and a whole field further on in the houses'.
    """

    def __init__(self, layout: Layout) -> None:
        self._side, self._width = side, width = layout.side, layout.side + 1
        # A cage as long as the side holds every digit, like any house.
        self._houses = list(dict.fromkeys(c for _source, c in layout.groups if len(c) == side))
        starts = [(side + index) * side * width for index in range(len(self._houses) + 1)]
        self.options_start = starts.pop()
        # Dividing by one full field leaves the lowest bit of each, as 999999 / 999 is 001001.
        self.guards = (((1 << self.options_start) - 1) // ((1 << width) - 1)) << side
        self._option = 1 << self.options_start if layout.pairs or layout.sums else 0

        self._in_cell = [(self._option | 1) << cell * width for cell in layout.cells]
        self._in_houses = [0] * len(layout.cells)
        self._house_guards = [0] * len(layout.cells)
        for start, cells in zip(starts, self._houses, strict=True):
            for place, cell in enumerate(cells):
                self._in_houses[cell] |= 1 << start + place
                self._house_guards[cell] |= 1 << start + side
        self._peers_in_cells = _of_peers(layout, self._in_cell)
        self._peers_in_houses = _of_peers(layout, self._in_houses)

        self._all_digits = (1 << side) - 1
        options = sum(self._in_cell) * self._all_digits
        self.everything = (1 << self.options_start) - 1 | options
        """The state of an empty grid."""
        self.candidates: list[Candidate | None] = [None] * self.options_start
        """What `candidate` has returned for each bit. Most searches ask about few of them."""

    def candidate(self, bit: int) -> Candidate:
        """The candidate that a bit of a constraint stands for. The cells' fields come first."""
        field, place = divmod(bit, self._width)
        house, at = divmod(field - self._side**2, self._side)
        if house < 0:
            candidate = (field, place + 1, self._survivors(field, place))
        else:
            in_cell = self._houses[house][place] * self._width + at
            candidate = self.candidates[in_cell] or self.candidate(in_cell)
        self.candidates[bit] = candidate
        return candidate

    def bits(self, cell: Cell, digits: int) -> int:
        """Every bit of some candidates of a cell. In `digits`, 1 is the lowest bit."""
        return self._in_cell[cell] * digits | self._in_houses[cell] * _spread(digits, self._width)

    def bits_seen_by_all(self, cells: list[Cell], digit: int) -> int:
        """Every bit of a digit in the cells that are peers of all these."""
        in_cells = reduce(and_, [self._peers_in_cells[cell] for cell in cells])
        in_houses = reduce(and_, [self._peers_in_houses[cell] for cell in cells])
        return in_cells << digit - 1 | in_houses << (digit - 1) * self._width

    def _survivors(self, cell: Cell, at: int) -> int:
        """What placing a digit leaves alone. `at` is the digit less one."""
        cleared = (
            self.bits(cell, self._all_digits)
            | 1 << cell * self._width + self._side
            | self._peers_in_cells[cell] << at
            | (self._peers_in_houses[cell] | self._house_guards[cell]) << at * self._width
        )
        return self.everything ^ cleared | self._option << cell * self._width + at


def _of_peers(layout: Layout, bits: list[int]) -> list[int]:
    """For each cell, the bits of all its peers together."""
    seen = bits.copy()
    for _source, cells in layout.groups:
        together = sum([bits[cell] for cell in cells])
        for cell in cells:
            seen[cell] |= together
    return list(map(xor, seen, bits))


@lru_cache(maxsize=4096)
def _spread(digits: int, width: int) -> int:
    """The same bits, a field apart."""
    return sum(1 << at * width for at in range(width) if digits >> at & 1)


cover_of = lru_cache(maxsize=4)(Cover)


def tightest(fields: int, guards: int, ones: int) -> int:
    """The guards of the fields that have the fewest bits. `ones` has the lowest bit of each."""
    while True:
        lowered = fields - ones
        if emptied := guards ^ (lowered & guards):
            return emptied
        fields &= lowered
