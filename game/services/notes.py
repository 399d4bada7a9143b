"""The tasks in which a learner first writes notes. Nothing here is a slip, or is stored."""

from collections.abc import Iterable
from dataclasses import replace

from game.logic.sudoku.board import Board, IllegalMove, Move, NoChange, Note, apply
from game.logic.sudoku.cursor import CursorState
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.exercise import Exercise
from game.logic.trail.judging import AlreadyInHouse, judge
from game.logic.trail.noting import NotingTask, noting_tasks
from game.services.board_session import BoardSession


class NotANote(IllegalMove):
    """Raised when the learner writes with any pen but the one for notes."""


class NoCandidate(IllegalMove):
    """Raised when the learner notes a digit that the cell sees."""

    def __init__(self, reason: AlreadyInHouse) -> None:
        super().__init__()
        self.reason = reason


class NotesSession(BoardSession):
    """Three tasks on one board. The cursor stays on the cell whose notes are asked for."""

    def __init__(self, exercises: Iterable[Exercise]) -> None:
        position, self.tasks = next(
            (each.position, tasks) for each in exercises if (tasks := noting_tasks(each.position))
        )
        self.number = 1
        """The number of the current task, from 1."""
        self._board = Board.start(Puzzle(position.layout, position.grid))
        self._cursor = CursorState()

    @property
    def task(self) -> NotingTask:
        return self.tasks[self.number - 1]

    @property
    def board(self) -> Board:
        return self._board

    @property
    def cursor(self) -> CursorState:
        return self._cursor.at(self.task.cell)

    @cursor.setter
    def cursor(self, cursor: CursorState) -> None:
        self._cursor = cursor

    @property
    def noted(self) -> frozenset[int]:
        return self._board.notes[self.task.cell]

    @property
    def is_done(self) -> bool:
        """Whether the cell's notes are just its candidates."""
        return self.noted == self.task.candidates

    def make_move(self, move: Move) -> Move:
        """Write a note or strike it out. Raises NotANote, NoCandidate, or NoChange once done."""
        if self.is_done:
            raise NoChange
        if not isinstance(move, Note):
            raise NotANote
        if move.digit not in self.noted:
            position = Position.of(Puzzle(self._board.layout, self.task.grid))
            verdict = judge(Technique.NAKED_SINGLE, position, move.cell, move.digit)
            if isinstance(verdict, AlreadyInHouse):
                raise NoCandidate(verdict)
        self._board = apply(self._board, move)
        return move

    def help(self) -> None:
        """Put one note right."""
        for digit in sorted(self.noted ^ self.task.candidates)[:1]:
            self.make_move(Note(self.task.cell, digit))

    def move_on(self) -> bool:
        """Take the next task, or say that there is none by returning False."""
        if more := self.number < len(self.tasks):
            self.number += 1
            board = self._board.with_digits(self.task.grid)
            # The cell that was filled loses its note. The stale one is left for the learner.
            pairs = zip(board.digits, board.notes, strict=True)
            notes = tuple(frozenset() if digit else noted for digit, noted in pairs)
            self._board = replace(board, notes=notes)
        return more
