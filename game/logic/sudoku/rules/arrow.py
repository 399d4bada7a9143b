"""Arrows."""

from collections import Counter
from collections.abc import Callable, Iterable
from math import dist
from typing import Self

from game.logic.sudoku.grid import Cell
from game.logic.sudoku.rules.fpuzzles_keys import DamagedKey, RuleKeys, Written, cell_names
from game.logic.sudoku.rules.rule import Cells, Rule, Sum

_LONGEST_CIRCLE = 4
"""No shaft that is read can add up to a number of more digits."""


class Arrow(Rule, frozen=True, tag="arrow"):
    """The digits on the shaft add up to the number in the circle, and may repeat.

    A circle with several shafts is several of these.
    """

    circle: Cells
    """One cell, or several that are read as a decimal number, in this order."""
    shaft: Cells
    """From the circle to the tip, without the circle. If it is empty, the arrow says nothing."""

    def cells_on(self, side: int) -> Cells:
        return self.circle + self.shaft

    def sums(self, side: int) -> Iterable[Sum]:
        if not self.shaft:
            return []
        weights = Counter(self.shaft)
        weights.subtract({cell: 10**place for place, cell in enumerate(reversed(self.circle))})
        # A shaft that runs through its own circle has that digit on both sides.
        left = {cell: weight for cell, weight in weights.items() if weight}
        return [Sum(tuple(left), tuple(left.values()), 0)] if left else []

    def moved(self, side: int, to: Callable[[Cell], Cell]) -> Self:
        return type(self)(tuple(map(to, self.circle)), tuple(map(to, self.shaft)))

    @classmethod
    def from_fpuzzles(cls, keys: RuleKeys) -> Iterable[Self]:
        """Each line begins in the circle. A circle is read from the left, or downwards."""
        for arrow in keys.take_shapes("arrow"):
            circle = tuple(sorted(set(arrow.cells)))
            if not 0 < len(circle) <= _LONGEST_CIRCLE:
                raise DamagedKey("arrow")
            yield from (cls(circle, line[1:]) for line in arrow.lines or [()])

    def to_fpuzzles(self, side: int) -> Written:
        def distance_to_shaft(cell: Cell) -> float:
            return dist(divmod(cell, side), divmod(self.shaft[0], side))

        lines = [(min(self.circle, key=distance_to_shaft), *self.shaft)] if self.shaft else []
        names = [cell_names(side, line) for line in lines]
        return {"arrow": [{"lines": names, "cells": cell_names(side, self.circle)}]}
