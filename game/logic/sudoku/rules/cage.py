"""Killer cages."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import combinations
from typing import Self

from game.logic.sudoku.grid import Cell
from game.logic.sudoku.rules.fpuzzles_keys import RuleKeys, Written, cell_names, without_repeats
from game.logic.sudoku.rules.rule import Cells, Rule, Sum


class Cage(Rule, frozen=True, tag="cage"):
    """No digit repeats in these cells, which are in reading order, and they add up to a total."""

    cells: Cells
    total: int | None = None
    """None for a cage that only forbids repeats."""

    def cells_on(self, side: int) -> Cells:
        return self.cells

    def groups(self, side: int) -> Iterable[Cells]:
        return [self.cells]

    def sums(self, side: int) -> Iterable[Sum]:
        return [] if self.total is None else [Sum(self.cells, (1,) * len(self.cells), self.total)]

    def moved(self, side: int, to: Callable[[Cell], Cell]) -> Self:
        return type(self)(tuple(sorted(map(to, self.cells))), self.total)

    def inverted(self, side: int) -> Self:
        total = None if self.total is None else (side + 1) * len(self.cells) - self.total
        return type(self)(self.cells, total)

    @classmethod
    def from_fpuzzles(cls, keys: RuleKeys) -> Iterable[Self]:
        return [
            cls(without_repeats("killercage", keys.side, sorted(cage.cells)), cage.value or None)
            for cage in keys.take_shapes("killercage")
            if cage.cells
        ]

    def to_fpuzzles(self, side: int) -> Written:
        total = {} if self.total is None else {"value": str(self.total)}
        return {"killercage": [{"cells": cell_names(side, self.cells), **total}]}


@lru_cache(maxsize=512)
def digit_sets(side: int, count: int, total: int) -> tuple[tuple[int, ...], ...]:
    """Every choice of `count` different digits that add up to the total, the lowest first."""
    return tuple(each for each in combinations(range(1, side + 1), count) if sum(each) == total)
