"""Puzzles that the player brings: pasted, dropped as a file, or typed in.

`read` and `grade` can be slow, and touch nothing shared, so they can run on another thread.
"""

from pathlib import Path
from typing import NamedTuple

from game.language import _
from game.logic.sudoku.board import Board, IllegalMove, apply
from game.logic.sudoku.cursor import CursorState
from game.logic.sudoku.formats import PuzzleCollection
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.layout import Layout, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.solver import solutions
from game.logic.sudoku.techniques.engine import solve_path
from game.storage.puzzle_source import puzzles_from, puzzles_in_file
from game.wording.puzzle_input import READING_ERRORS, reading_error_sentence, verdict_sentence


class Rejection(NamedTuple):
    """Why what the player brought cannot be played, as a sentence."""

    reason: str


def read(source: str | Path) -> PuzzleCollection | Rejection:
    """The puzzles in a file, or in a text, which may itself be a file's name."""
    try:
        return puzzles_in_file(source) if isinstance(source, Path) else puzzles_from(source)
    except READING_ERRORS as error:
        return Rejection(reading_error_sentence(error))


def grade(puzzle: Puzzle) -> Level | Rejection:
    """The level of a puzzle that has one solution, and is not solved yet."""
    if fault := verdict_sentence(puzzle):
        return Rejection(fault)
    if EMPTY not in puzzle.givens:
        return Rejection(_("This puzzle is already solved."))
    return solve_path(puzzle).level


class PuzzleEditor:
    """A puzzle that is being typed in, and how many solutions it has so far."""

    def __init__(self, layout: Layout) -> None:
        self.cursor = CursorState()
        self.puzzle = self._blank = Puzzle.blank(layout)
        self.solution_count = 2
        """0, 1, or 2 for any more than one."""
        self._earlier: list[tuple[Puzzle, CursorState]] = []
        self._undone: list[tuple[Puzzle, CursorState]] = []

    @property
    def board(self) -> Board:
        """The givens as entries on a blank puzzle, where they can be changed."""
        return Board.start(self._blank).with_digits(self.puzzle.givens)

    @property
    def given_count(self) -> int:
        return sum(digit != EMPTY for digit in self.puzzle.givens)

    @property
    def may_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def may_redo(self) -> bool:
        return bool(self._undone)

    def write(self, digit: int) -> bool:
        """Put a digit, or EMPTY, in the selected cells, and say whether that changed any."""
        board, cursor = self.board, self.cursor
        try:
            move = cursor.digit_move(board, digit) if digit else cursor.erase_move(board)
        except IllegalMove:
            return False
        self._edit(Puzzle(board.layout, apply(board, move).digits), cursor)
        return True

    def clear(self) -> bool:
        """Start again from the first cell, which can be undone. Says whether a digit went."""
        if had_digits := self.given_count > 0:
            self._edit(self._blank, CursorState())
        return had_digits

    def undo(self) -> bool:
        """Take back the last change, and say whether there was one."""
        return self._step(self._earlier, self._undone)

    def redo(self) -> bool:
        """Make the change that was undone last, and say whether there was one."""
        return self._step(self._undone, self._earlier)

    def move_on(self) -> None:
        """Take the cursor to the next cell in reading order."""
        self.cursor = self.cursor.at((self.cursor.cell + 1) % len(self.puzzle.givens))

    def _edit(self, puzzle: Puzzle, cursor: CursorState) -> None:
        self._undone = [(puzzle, cursor)]
        self.redo()

    def _step(
        self, source: list[tuple[Puzzle, CursorState]], sink: list[tuple[Puzzle, CursorState]]
    ) -> bool:
        if not source:
            return False
        sink.append((self.puzzle, self.cursor))
        self.puzzle, self.cursor = source.pop()
        self.solution_count = len(solutions(self.puzzle))
        return True
