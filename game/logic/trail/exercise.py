"""A position to practise on: one technique applies in it, and no simpler one does."""

from random import Random
from typing import NamedTuple

from game.logic.sudoku.board import Board
from game.logic.sudoku.grid import CELLS, Grid
from game.logic.sudoku.shuffle import Shuffle
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Candidate


class Exercise(NamedTuple):
    givens: Grid
    """The puzzle, which has one solution."""
    position: Position
    """A point on the way to that solution. Its grid holds the givens too."""

    def board(self, *, noted: bool) -> Board:
        """Every digit of the position stands as a given."""
        grid = self.position.grid
        if not noted:
            return Board.start(grid)
        return Board(grid, grid, tuple(frozenset(self.position.candidates(c)) for c in CELLS))

    @property
    def removed(self) -> tuple[Candidate, ...]:
        """The candidates that are gone although no digit on the board rules them out."""
        legal = Position.of(self.position.grid)
        return tuple(
            Candidate(cell, digit)
            for cell in CELLS
            for digit in legal.candidates(cell)
            if not self.position.has(cell, digit)
        )


def shuffled(exercise: Exercise, rng: Random) -> Exercise:
    """The same deduction, in other cells and with other digits."""
    shuffle = Shuffle.drawn(rng)
    removed = [shuffle.candidate(cell, digit) for cell, digit in exercise.removed]
    position = Position.of(shuffle.grid(exercise.position.grid), removed)
    return Exercise(shuffle.grid(exercise.givens), position)
