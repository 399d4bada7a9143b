"""Disguising a puzzle without changing what it takes to solve it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import product, starmap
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
        solution = self.grid(puzzle.solution) if puzzle.solution else None
        return Puzzle(puzzle.layout, self.grid(puzzle.givens), solution, rating=puzzle.rating)

    def candidate(self, cell: Cell, digit: int) -> tuple[Cell, int]:
        return self.sources.index(cell), self.renamed[digit]


def shuffle(puzzle: Puzzle, rng: Random) -> Puzzle:
    """The puzzle after a random one of the symmetries that its rules allow.

    Only plain boxes let lines be reordered. Any other grid is turned or mirrored as a whole.
    """
    layout = puzzle.layout
    if layout.regions is None and not layout.rules:
        return Shuffle.random(layout, rng).puzzle(puzzle)
    puzzle = turned(puzzle, rng.choice(TURNS))
    if not (layout.pairs or layout.sums):
        renamed = (EMPTY, *rng.sample(layout.digits, layout.side))
        return Shuffle(tuple(layout.cells), renamed).puzzle(puzzle)
    return (inverted(puzzle) if rng.choice((False, True)) else None) or puzzle


class Turn(NamedTuple):
    """One of the eight ways to turn or mirror a square."""

    upside_down: bool
    right_to_left: bool
    transposed: bool

    def target(self, side: int, cell: Cell) -> Cell:
        row, column = divmod(cell, side)
        row = side - 1 - row if self.upside_down else row
        column = side - 1 - column if self.right_to_left else column
        return column * side + row if self.transposed else row * side + column


TURNS = tuple(starmap(Turn, product((False, True), repeat=3)))


def turned(puzzle: Puzzle, turn: Turn) -> Puzzle:
    """The puzzle turned or mirrored, with its regions and rules."""
    layout, side = puzzle.layout, puzzle.layout.side
    to = partial(turn.target, side)
    regions = (map(to, box.cells) for box in layout.boxes)
    moved = Layout.of(side, regions, (rule.moved(side, to) for rule in layout.rules))
    sources = tuple(sorted(layout.cells, key=to))
    return Shuffle(sources, (EMPTY, *layout.digits)).puzzle(replace(puzzle, layout=moved))


def inverted(puzzle: Puzzle) -> Puzzle | None:
    """The puzzle with high and low digits exchanged, or None if a rule has no such form."""
    layout, side = puzzle.layout, puzzle.layout.side
    rules = [inverse for rule in layout.rules if (inverse := rule.inverted(side)) is not None]
    if len(rules) < len(layout.rules):
        return None
    opposite = Layout.of(side, (box.cells for box in layout.boxes), rules)
    renamed = (EMPTY, *reversed(layout.digits))
    return Shuffle(tuple(layout.cells), renamed).puzzle(replace(puzzle, layout=opposite))
