"""A grid with the candidates that are still open in it."""

from collections.abc import Iterable
from typing import NamedTuple

from game.logic.sudoku.grid import CELLS, DIGITS, EMPTY, PEERS, Cell, Grid
from game.logic.sudoku.techniques.step import Candidate, Step

_ALL_DIGITS = sum(1 << digit for digit in DIGITS)


class Position(NamedTuple):
    grid: Grid
    masks: tuple[int, ...]
    """For each cell, bit `d` is set while `d` is a candidate. A filled cell has none."""

    @classmethod
    def of(cls, grid: Grid, removed: Iterable[tuple[Cell, int]] = ()) -> "Position":
        """Every legal candidate, less those already removed."""
        placed = (Candidate(cell, grid[cell]) for cell in CELLS if grid[cell] != EMPTY)
        return cls((EMPTY,) * len(CELLS), (_ALL_DIGITS,) * len(CELLS))._changed(placed, removed)

    def has(self, cell: Cell, digit: int) -> bool:
        return bool(self.masks[cell] >> digit & 1)

    def candidates(self, cell: Cell) -> tuple[int, ...]:
        return tuple(digit for digit in DIGITS if self.has(cell, digit))

    def after(self, step: Step) -> "Position":
        return self._changed(step.place, step.remove)

    def _changed(
        self, placed: Iterable[Candidate], removed: Iterable[tuple[Cell, int]]
    ) -> "Position":
        grid, masks = list(self.grid), list(self.masks)
        for cell, digit in placed:
            grid[cell], masks[cell] = digit, 0
            for peer in PEERS[cell]:
                masks[peer] &= ~(1 << digit)
        for cell, digit in removed:
            masks[cell] &= ~(1 << digit)
        return Position(tuple(grid), tuple(masks))
