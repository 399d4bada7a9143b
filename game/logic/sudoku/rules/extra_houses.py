"""Diagonals and windows: more cells in which no digit repeats."""

from collections.abc import Callable, Iterable
from typing import Self

from game.logic.sudoku.grid import Cell, HouseKind
from game.logic.sudoku.rules.fpuzzles_keys import RuleKeys, Written, cell_names, without_repeats
from game.logic.sudoku.rules.rule import Cells, Rule

_KEY_IF_RISING = {True: "diagonal+", False: "diagonal-"}


class Diagonal(Rule, frozen=True, tag="diagonal"):
    """One of the two long diagonals holds every digit."""

    HOUSE_KIND = HouseKind.DIAGONAL

    rising: bool
    """From the bottom left to the top right, or else from the top left to the bottom right."""

    def cells_on(self, side: int) -> Cells:
        return tuple(row * side + (side - 1 - row if self.rising else row) for row in range(side))

    def groups(self, side: int) -> Iterable[Cells]:
        return [self.cells_on(side)]

    def moved(self, side: int, to: Callable[[Cell], Cell]) -> Self:
        return type(self)(rising=0 not in map(to, self.cells_on(side)))

    @classmethod
    def from_fpuzzles(cls, keys: RuleKeys) -> Iterable[Self]:
        return [cls(rising) for rising, key in _KEY_IF_RISING.items() if keys.take_flag(key)]

    def to_fpuzzles(self, side: int) -> Written:
        return {_KEY_IF_RISING[self.rising]: True}


class Window(Rule, frozen=True, tag="window"):
    """No digit repeats in these shaded cells, which are in reading order."""

    HOUSE_KIND = HouseKind.WINDOW

    cells: Cells

    def cells_on(self, side: int) -> Cells:
        return self.cells

    def groups(self, side: int) -> Iterable[Cells]:
        return [self.cells]

    def moved(self, side: int, to: Callable[[Cell], Cell]) -> Self:
        return type(self)(tuple(sorted(map(to, self.cells))))

    @classmethod
    def from_fpuzzles(cls, keys: RuleKeys) -> Iterable[Self]:
        return [
            cls(without_repeats("extraregion", keys.side, sorted(window.cells)))
            for window in keys.take_shapes("extraregion")
            if window.cells
        ]

    def to_fpuzzles(self, side: int) -> Written:
        return {"extraregion": [{"cells": cell_names(side, self.cells)}]}


def windoku_windows() -> list[Window]:
    """The four windows of a 9 by 9, each the size of a box and one cell in from a corner."""
    side, spans = 9, (range(1, 4), range(5, 8))
    return [
        Window(tuple(row * side + column for row in rows for column in columns))
        for rows in spans
        for columns in spans
    ]
