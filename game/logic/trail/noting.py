"""A first use of notes: noting two cells, and striking out the note that a digit makes stale."""

from typing import NamedTuple

from game.logic.sudoku.grid import EMPTY, Cell, Grid
from game.logic.sudoku.techniques.engine import steps_of
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.tutorial import with_written


class NotingTask(NamedTuple):
    """A cell whose notes are to be its candidates, among these digits."""

    grid: Grid
    cell: Cell
    candidates: frozenset[int]


def noting_tasks(position: Position) -> tuple[NotingTask, NotingTask, NotingTask] | None:
    """A cell with a few candidates, a Naked Single that it sees, and then the first cell again.

    By then the single is filled in, and takes one of its candidates. None if there is no such pair.
    """
    grid = position.grid
    for step in steps_of(Technique.NAKED_SINGLE, position):
        (single,) = step.place
        for cell in sorted(position.layout.peers[single.cell]):
            candidates = frozenset(position.candidates(cell) if grid[cell] == EMPTY else ())
            if {single.digit} < candidates:
                return (
                    NotingTask(grid, cell, candidates),
                    NotingTask(grid, single.cell, frozenset({single.digit})),
                    NotingTask(with_written(grid, single), cell, candidates - {single.digit}),
                )
    return None
