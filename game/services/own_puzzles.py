"""Puzzles that the player brings: pasted, dropped as a file, or typed in.

Reading, proving and grading can be slow. They touch nothing shared, and run on another thread.
"""

from dataclasses import replace
from pathlib import Path
from time import monotonic
from typing import NamedTuple

from game.language import _
from game.logic.sudoku.board import Board, IllegalMove, apply
from game.logic.sudoku.cursor import CursorState
from game.logic.sudoku.formats import PuzzleCollection
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.layout import Layout, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.rating import rate
from game.logic.sudoku.solver import SearchStopped, ShouldStop, solutions
from game.storage.puzzle_source import file_named_by, puzzles_from, puzzles_in_file
from game.wording.clashes import clash_sentence
from game.wording.puzzle_input import (
    READING_ERRORS,
    lone_line_error_sentence,
    reading_error_sentence,
)

# A puzzle opens within three seconds, of which reading it and drawing it need a part.
PROOF_SECONDS = 1.5
GRADING_SECONDS = 2.1
"""For the proof and the grading together."""
OPENING_SECONDS = 2.5
RATING_SECONDS = 1.2
"""For the chains of a Master, if the opening has so long left. They go on during play."""
LISTING_SECONDS = 3
BACKGROUND_PROOF_SECONDS = 600


class Rejection(NamedTuple):
    """Why what the player brought cannot be played, as a sentence."""

    reason: str


class Graded(NamedTuple):
    """A puzzle that can be played. One too hard to prove carries no solution, and is Master."""

    puzzle: Puzzle
    level: Level


def read(source: str | Path) -> PuzzleCollection | Rejection:
    """The puzzles in a file, or in a text, which may itself be a file's name."""
    try:
        return puzzles_in_file(source) if isinstance(source, Path) else puzzles_from(source)
    except READING_ERRORS as error:
        if isinstance(source, Path) or "\n" in source.strip() or file_named_by(source):
            return Rejection(reading_error_sentence(error))
        return Rejection(lone_line_error_sentence(error))


def prove(
    puzzle: Puzzle, should_stop: ShouldStop, seconds: float = PROOF_SECONDS
) -> Puzzle | Rejection:
    """The puzzle with its one solution, or as it came if the search was stopped or ran out."""
    if puzzle.solution:
        return puzzle
    if clash := next(puzzle.layout.clashes(puzzle.givens), None):
        return Rejection(clash_sentence(clash))
    try:
        found = solutions(puzzle, should_stop=_or_after(seconds, should_stop))
    except SearchStopped:
        return puzzle
    if len(found) == 1:
        return replace(puzzle, solution=found[0])
    if not found:
        return Rejection(_("It has no solution."))
    unread = [_("Its setter's words may add a rule that I lack.")] if puzzle.credits.rules else []
    return Rejection(" ".join([_("It has several solutions."), *unread]))


def grade(puzzle: Puzzle, should_stop: ShouldStop) -> Graded | Rejection:
    """The puzzle with its level and, if that is found in time, its solution."""
    is_late = _or_after(GRADING_SECONDS, should_stop)
    proved = prove(puzzle, should_stop)
    if isinstance(proved, Rejection):
        return proved
    if EMPTY not in puzzle.givens:
        return Rejection(_("This puzzle is already solved."))
    if not proved.solution:
        return Graded(proved, Level.MASTER)
    # Chains are slow, and only the need for them makes a Master.
    rating = proved.rating or rate(proved, is_late, up_to=Level.HARD)
    return Graded(replace(proved, rating=rating), rating.level)


def rate_further(puzzle: Puzzle, should_stop: ShouldStop, seconds: float) -> Puzzle:
    """A puzzle that has one solution, with as much of its rating as this time can find."""
    if not puzzle.needs_rating:
        return puzzle
    rating = rate(puzzle, _or_after(seconds, should_stop))
    if puzzle.rating and rating.value < puzzle.rating.value:
        return puzzle
    return replace(puzzle, rating=rating)


def grade_for_a_list(puzzle: Puzzle, should_stop: ShouldStop) -> Puzzle | Rejection:
    """The puzzle with its solution and rating, as far as those are found within a few seconds."""
    graded = grade(puzzle, should_stop)
    if isinstance(graded, Rejection):
        return graded
    proved = graded.puzzle
    return rate_further(proved, should_stop, LISTING_SECONDS) if proved.solution else proved


def _or_after(seconds: float, should_stop: ShouldStop) -> ShouldStop:
    deadline = monotonic() + seconds
    return lambda: should_stop() or monotonic() >= deadline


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
