"""No equal digits a knight's or a king's move apart."""

from collections.abc import Iterable
from typing import Self

from game.logic.sudoku.rules.fpuzzles_keys import RuleKeys, Written
from game.logic.sudoku.rules.rule import Cells, Rule, cells_a_step_apart


class KnightMove(Rule, frozen=True, tag="knight"):
    """Cells that are two steps apart one way, and one step the other, hold different digits."""

    def groups(self, side: int) -> Iterable[Cells]:
        return cells_a_step_apart(side, [(1, -2), (1, 2), (2, -1), (2, 1)])

    @classmethod
    def from_fpuzzles(cls, keys: RuleKeys) -> Iterable[Self]:
        return [cls()] if keys.take_flag("antiknight") else []

    def to_fpuzzles(self, side: int) -> Written:
        return {"antiknight": True}


class KingMove(Rule, frozen=True, tag="king"):
    """Cells that touch at a corner hold different digits, as those side by side always do."""

    def groups(self, side: int) -> Iterable[Cells]:
        return cells_a_step_apart(side, [(1, -1), (1, 1)])

    @classmethod
    def from_fpuzzles(cls, keys: RuleKeys) -> Iterable[Self]:
        return [cls()] if keys.take_flag("antiking") else []

    def to_fpuzzles(self, side: int) -> Written:
        return {"antiking": True}
