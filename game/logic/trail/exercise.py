"""A position to practise on: one technique applies in it, and no simpler one does."""

from dataclasses import replace
from random import Random
from typing import NamedTuple

from game.logic.sudoku.board import Board
from game.logic.sudoku.grid import Grid
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.shuffle import Shuffle
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Candidate


class Exercise(NamedTuple):
    """A position to practise a technique on, and the puzzle that it comes from."""

    givens: Grid
    """The puzzle, which has one solution."""
    position: Position
    """A point on the way to that solution. Its grid holds the givens too."""

    @property
    def puzzle(self) -> Puzzle:
        return Puzzle(self.position.layout, self.givens)

    def board(self, *, noted: bool) -> Board:
        """The position as a board, on which each of its digits is a given."""
        position = self.position
        board = Board.start(Puzzle(position.layout, position.grid))
        notes = tuple(frozenset(position.candidates(cell)) for cell in position.layout.cells)
        return replace(board, notes=notes) if noted else board

    @property
    def removed(self) -> tuple[Candidate, ...]:
        """The candidates that are gone although no digit on the board rules them out."""
        legal = Position.of(Puzzle(self.position.layout, self.position.grid))
        return tuple(
            Candidate(cell, digit)
            for cell in self.position.layout.cells
            for digit in legal.candidates(cell)
            if not self.position.has(cell, digit)
        )


def shuffled(exercise: Exercise, rng: Random) -> Exercise:
    """The same deduction, in other cells and with other digits."""
    layout = exercise.position.layout
    shuffle = Shuffle.random(layout, rng)
    removed = [shuffle.candidate(cell, digit) for cell, digit in exercise.removed]
    position = Position.of(Puzzle(layout, shuffle.grid(exercise.position.grid)), removed)
    return Exercise(shuffle.grid(exercise.givens), position)
