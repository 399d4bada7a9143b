"""A position to practise on: one technique applies in it, and no simpler one does."""

from dataclasses import replace
from functools import partial
from random import Random
from typing import NamedTuple

from game.logic.sudoku.board import Board
from game.logic.sudoku.grid import Grid
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.shuffle import TURNS, Shuffle, Turn, turned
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
        return replace(board, notes=position.notes) if noted else board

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
    """The same deduction, in other cells and, in a classic, with other digits."""
    layout = exercise.position.layout
    if layout.rules or layout.regions is not None:
        return turned_exercise(exercise, rng.choice(TURNS))
    shuffle = Shuffle.random(layout, rng)
    removed = [shuffle.candidate(cell, digit) for cell, digit in exercise.removed]
    position = Position.of(Puzzle(layout, shuffle.grid(exercise.position.grid)), removed)
    return Exercise(shuffle.grid(exercise.givens), position)


def turned_exercise(exercise: Exercise, turn: Turn) -> Exercise:
    layout = exercise.position.layout
    puzzle = turned(exercise.puzzle, turn)
    sources = sorted(layout.cells, key=partial(turn.target, layout.side))
    grid = tuple(exercise.position.grid[source] for source in sources)
    masks = tuple(exercise.position.masks[source] for source in sources)
    return Exercise(puzzle.givens, Position(puzzle.layout, grid, masks))
