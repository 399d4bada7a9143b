"""Thermometers."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import combinations
from typing import Self

from game.logic.sudoku.grid import Cell
from game.logic.sudoku.rules.fpuzzles_keys import RuleKeys, Written, cell_names, without_repeats
from game.logic.sudoku.rules.rule import Cells, Pair, Partners, Rule, partners_where


class Thermometer(Rule, frozen=True, tag="thermometer"):
    """The digits rise along these cells, from the bulb. One that branches is several of these."""

    cells: Cells

    def cells_on(self, side: int) -> Cells:
        return self.cells

    def groups(self, side: int) -> Iterable[Cells]:
        return [self.cells]

    def pairs(self, side: int) -> Iterable[Pair]:
        """Any two of its cells, which must leave room for the digits between them."""
        for (low, first), (high, second) in combinations(enumerate(self.cells), 2):
            yield Pair(first, second, _greater_by_at_least(side, high - low))

    def moved(self, side: int, to: Callable[[Cell], Cell]) -> Self:
        return type(self)(tuple(map(to, self.cells)))

    def inverted(self, side: int) -> Self:
        return type(self)(self.cells[::-1])

    @classmethod
    def from_fpuzzles(cls, keys: RuleKeys) -> Iterable[Self]:
        lines = (line for each in keys.take_shapes("thermometer") for line in each.lines if line)
        return [cls(without_repeats("thermometer", keys.side, line)) for line in lines]

    def to_fpuzzles(self, side: int) -> Written:
        return {"thermometer": [{"lines": [cell_names(side, self.cells)]}]}


@cache
def _greater_by_at_least(side: int, gap: int) -> Partners:
    return partners_where(side, lambda own, other: other - own >= gap)
