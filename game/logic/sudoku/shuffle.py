"""Disguising a puzzle without changing what it takes to solve it."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from game.logic.sudoku.grid import EMPTY, Cell, Grid
from game.logic.sudoku.layout import Layout, Puzzle


class Shuffle(NamedTuple):
    """A renaming of digits and a reordering of lines, which several grids can share.

    Houses stay houses, so the count of givens, the count of solutions and the steps that
    solve the puzzle are all kept.
    """

    sources: tuple[Cell, ...]
    """For each cell, the one whose content it takes."""
    renamed: tuple[int, ...]
    """For EMPTY and each digit, what it becomes."""

    @classmethod
    def random(cls, layout: Layout, rng: Random) -> "Shuffle":
        return cls.chosen(
            layout,
            lambda values: rng.sample(values, len(values)),
            lambda: rng.choice((False, True)),
        )

    @classmethod
    def chosen(
        cls, layout: Layout, reorder: Callable[[range], Sequence[int]], toss: Callable[[], bool]
    ) -> "Shuffle":
        """The shuffle that these choices make. Seeds and dailies depend on their order."""

        def line_order(thickness: int) -> list[int]:
            """The lines that run through the same boxes stay together."""
            bands = reorder(range(layout.side // thickness))
            return [thickness * band + line for band in bands for line in reorder(range(thickness))]

        renamed = (EMPTY, *reorder(layout.digits))
        rows, columns = line_order(layout.box_height), line_order(layout.box_width)
        # Transposing would turn wide boxes into tall ones.
        transposed = layout.box_height == layout.box_width and toss()
        sources = tuple(
            layout.cell_at(column, row) if transposed else layout.cell_at(row, column)
            for row in rows
            for column in columns
        )
        return cls(sources, renamed)

    def grid(self, grid: Grid) -> Grid:
        return tuple(self.renamed[grid[source]] for source in self.sources)

    def puzzle(self, puzzle: Puzzle) -> Puzzle:
        return Puzzle(puzzle.layout, self.grid(puzzle.givens))

    def candidate(self, cell: Cell, digit: int) -> tuple[Cell, int]:
        return self.sources.index(cell), self.renamed[digit]


def shuffle(puzzle: Puzzle, rng: Random) -> Puzzle:
    """The puzzle with its digits renamed and its lines reordered, and perhaps transposed."""
    return Shuffle.random(puzzle.layout, rng).puzzle(puzzle)
