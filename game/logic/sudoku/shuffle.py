"""Disguising a puzzle without changing what it takes to solve it."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from game.logic.sudoku.grid import DIGITS, EMPTY, Cell, Grid, cell_at


class Shuffle(NamedTuple):
    """One disguise, which several grids and their candidates can share."""

    sources: tuple[Cell, ...]
    """For each cell, the one whose content it takes."""
    renamed: Mapping[int, int]

    @classmethod
    def drawn(cls, rng: Random) -> "Shuffle":
        renamed = dict(zip(DIGITS, rng.sample(DIGITS, len(DIGITS)), strict=True)) | {EMPTY: EMPTY}
        rows, columns = _line_order(rng), _line_order(rng)
        transposed = rng.choice((False, True))
        sources = tuple(
            cell_at(column, row) if transposed else cell_at(row, column)
            for row in rows
            for column in columns
        )
        return cls(sources, renamed)

    def grid(self, grid: Grid) -> Grid:
        return tuple(self.renamed[grid[source]] for source in self.sources)

    def candidate(self, cell: Cell, digit: int) -> tuple[Cell, int]:
        return self.sources.index(cell), self.renamed[digit]


def shuffle(grid: Grid, rng: Random) -> Grid:
    """Rename the digits, reorder the rows and the columns, and perhaps transpose.

    Houses stay houses, so the count of givens, the count of solutions and the steps that
    solve the puzzle are all kept.
    """
    return Shuffle.drawn(rng).grid(grid)


def _line_order(rng: Random) -> list[int]:
    """An order of nine rows, or columns, that keeps each band of three together."""
    return [3 * band + line for band in rng.sample(range(3), 3) for line in rng.sample(range(3), 3)]
