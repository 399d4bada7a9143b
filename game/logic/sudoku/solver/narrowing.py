"""Removing the candidates that pair rules and sums leave no room for.

A *check* reads the options of a few cells, and answers with a mask for the state. The same options
come up again and again in a search, so each check remembers its answers.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache, partial, reduce
from operator import or_
from typing import NamedTuple

from game.logic.sudoku.grid import Cell
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.rules.rule import Cells, Pair
from game.logic.sudoku.solver.cover import cover_of
from game.logic.sudoku.solver.sums import Term, implied_sums, single_bits, supports, terms_of

DEAD_END = 0
"""The state in which nothing is possible."""
EVERY_BIT = -1

_REMEMBERED_BITS = 1 << 28


class Check(NamedTuple):
    """One sum, or all the pair rules of one cell."""

    cells: Cells
    fields: int
    """The bits of those cells in the options."""
    survivors: Callable[[int], int]
    """From those bits to the bits of the state that may stay."""


@lru_cache(maxsize=2)
def checks_of(layout: Layout, *, with_implied_sums: bool = False) -> tuple[Check, ...]:
    """The implied sums take longer to find and check than an easy puzzle takes to solve."""
    pairs: dict[Cell, list[Pair]] = {}
    for _rule, pair in layout.pairs:
        for seen_from_one_end in (pair, pair.flipped()):
            pairs.setdefault(seen_from_one_end.first, []).append(seen_from_one_end)
    sums = [each for _rule, each in layout.sums]
    sums += implied_sums(layout) if with_implied_sums else []
    narrower = _Narrower(layout)
    work: list[tuple[Cells, Callable[[int], int]]] = []
    work += [((cell,), partial(narrower.by_pairs, cell, own)) for cell, own in pairs.items()]
    work += [(s.cells, partial(narrower.by_sum, terms_of(layout, s), s.total)) for s in sums]
    answers_each = _REMEMBERED_BITS // (cover_of(layout).everything.bit_length() * len(work) + 1)
    return tuple(
        Check(cells, narrower.fields(cells), lru_cache(answers_each)(survivors))
        for cells, survivors in work
    )


class _Narrower:
    """Works out the answers of the checks on one layout."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._cover = cover_of(layout)
        self._width = layout.side + 1
        self._all_digits = (1 << layout.side) - 1

    def fields(self, cells: Iterable[Cell]) -> int:
        return sum(self._all_digits << cell * self._width for cell in cells)

    def by_pairs(self, cell: Cell, pairs: list[Pair], options: int) -> int:
        """Remove from the other cells what goes with no option of this one."""
        own, removed = single_bits(options >> cell * self._width), 0
        if not own:
            return DEAD_END
        for pair in pairs:
            itself = pair.second in self._layout.peers[cell]
            partners = (pair.partners[bit.bit_length()] >> 1 & ~(bit * itself) for bit in own)
            removed |= self._cover.bits(pair.second, self._all_digits & ~reduce(or_, partners))
        return ~removed

    def by_sum(self, terms: list[Term], total: int, options: int) -> int:
        """Remove what cannot make the total, and a needed digit from what sees all its places."""
        width, all_digits = self._width, self._all_digits
        before = [tuple([options >> c * width & all_digits for c in cells]) for cells, _ in terms]
        found = supports(self._layout.side, terms, total, before)
        if found is None:
            return DEAD_END
        removed = 0
        for (cells, _weight), own, (kept, needed) in zip(terms, before, found, strict=True):
            if kept != own:
                for cell, had, has in zip(cells, own, kept, strict=True):
                    if had != has:
                        removed |= self._cover.bits(cell, had ^ has)
            for bit in single_bits(needed):
                # A digit that one cell alone may hold is cleared from its peers when it is placed.
                if bit not in kept:
                    places = [cell for cell, has in zip(cells, kept, strict=True) if has & bit]
                    removed |= self._cover.bits_seen_by_all(places, bit.bit_length())
        return ~removed
