"""Exercises, at a stop, in the codex or in a drill: a position, and a technique to find in it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.logic.sudoku.board import Board, Move, NoChange, NoSuchDigit, Place, Together, apply
from game.logic.sudoku.cursor import CursorState, Pen
from game.logic.sudoku.mastery import Sighting
from game.logic.sudoku.techniques.engine import steps_of
from game.logic.sudoku.techniques.step import Candidate, Step
from game.logic.sudoku.techniques.technique import PLACING, Technique
from game.logic.trail.exercise import Exercise
from game.logic.trail.judging import OtherTechnique, Slip, judge_all, places_a_digit
from game.logic.trail.progress import StopProgress
from game.services.board_session import BoardSession

# These are read off the digits on the board, and notes would only be in the way.
_WITHOUT_NOTES = PLACING - {Technique.NAKED_SINGLE, Technique.BUG_PLUS_ONE}


class ProgressRecord:
    """A learner's progress through one part. `store` is told of each change, to keep the place."""

    def __init__(
        self, progress: StopProgress, store: Callable[[StopProgress], None] = lambda _progress: None
    ) -> None:
        self.progress = progress
        self._store = store

    def update(self, progress: StopProgress) -> None:
        self.progress = progress
        self._store(progress)


class TaskCounter:
    """Counts right answers towards a goal, and the slips on the way."""

    def __init__(self, record: ProgressRecord, goal: int | None) -> None:
        self.goal = goal
        """None in the codex, where practice has no end."""
        self._record = record
        self.number = self.done + 1
        """The number of the current task, from 1."""

    @property
    def done(self) -> int:
        return self._record.progress.done

    @property
    def has_more(self) -> bool:
        return self.goal is None or self.done < self.goal

    def count_right(self) -> None:
        self._record.update(self._record.progress.advanced())

    def count_slip(self) -> None:
        self._record.update(self._record.progress.slipped())

    def move_on(self) -> bool:
        """Go to the next task, or say that the goal is reached by returning False."""
        if more := self.has_more:
            self.number = self.done + 1
        return more


class Task(NamedTuple):
    """A technique, and the position to find it in."""

    technique: Technique
    exercise: Exercise


def tasks_of(technique: Technique, exercises: Iterable[Exercise]) -> Iterator[Task]:
    return (Task(technique, exercise) for exercise in exercises)


class ExerciseSession(BoardSession):
    """Positions in which the learner finds a technique, and makes its step.

    Notes and colours are jottings. An entry is an answer, which is judged and never written.
    """

    def __init__(
        self, tasks: Iterator[Task], counter: TaskCounter, record: Callable[[Sighting], None]
    ) -> None:
        """`record` is told once of each task: at its first slip, or else when it is found."""
        self.counter = counter
        self.hinted_step: Step | None = None
        """The step that the learner has been told where to look for."""
        self.revealed_step: Step | None = None
        """The step that ended this task."""
        self.sighting: Sighting | None = None
        """How this task went, once that is settled."""
        self._tasks = tasks
        self._record = record
        self._take_task()
        self.cursor = CursorState(len(self.board.layout.cells) // 2)

    @property
    def board(self) -> Board:
        return self._boards[-1]

    @property
    def may_undo(self) -> bool:
        return len(self._boards) > 1

    @property
    def may_redo(self) -> bool:
        return bool(self._undone)

    def write(self, digit: int, pen: Pen | None = None) -> Move:
        """Make a jotting, or return an answer, which `verdict_job` knows by its entries.

        Where the task is to strike a candidate out, a note is an answer too, as in a game.
        """
        pen, cursor = pen or self.cursor.pen, self.cursor
        if places_a_digit(self.technique):
            is_answer = pen is Pen.ENTRY and not cursor.others
        else:
            is_answer = pen in (Pen.ENTRY, Pen.NOTE)
        if not is_answer:
            return super().write(digit, pen)
        if digit not in self.board.layout.digits:
            raise NoSuchDigit
        cursor._replace(pen=pen).require_writable(self.board)
        cells = [cell for cell in cursor.selection if self.exercise.position.has(cell, digit)]
        return Together(tuple(_Answer(cell, digit) for cell in cells or [cursor.cell]))

    def make_move(self, move: Move) -> Move:
        board = apply(self.board, move)
        if not places_a_digit(self.technique):
            # The candidates are the question, so erasing leaves them.
            board = replace(board, notes=self.board.notes)
        if board == self.board:
            raise NoChange
        self._boards.append(board)
        self._undone.clear()
        return move

    def undo(self) -> None:
        if not self.may_undo:
            raise NoChange
        self._undone.append(self._boards.pop())

    def redo(self) -> None:
        if not self.may_redo:
            raise NoChange
        self._boards.append(self._undone.pop())

    def pass_time(self, seconds: float) -> None:
        self._seconds += seconds

    def verdict_job(self, move: Move) -> Callable[[], Step | Slip] | None:
        """The judging of what `write` returned, for another thread. None for a jotting."""
        parts = move.moves if isinstance(move, Together) else ()
        tried = [Candidate(part.cell, part.digit) for part in parts if isinstance(part, _Answer)]
        return partial(judge_all, self.technique, self.exercise.position, tried) if tried else None

    def accept_verdict(self, exercise: Exercise, verdict: Step | Slip) -> bool:
        """Count a verdict, unless its exercise is over by now, and say whether it was taken.

        A sound step by another technique is neither a right answer nor a slip.
        """
        if exercise is not self.exercise or self.revealed_step:
            return False
        if isinstance(verdict, Step):
            self.revealed_step = verdict
            self.counter.count_right()
            self._settle(found=True)
        elif not isinstance(verdict, OtherTechnique):
            self.counter.count_slip()
            self._settle(found=False)
        return True

    def help(self) -> Step:
        """First say where to look, which is a slip. Then show the step, which spends the task."""
        if self.hinted_step:
            self.revealed_step = self.hinted_step
        else:
            self.hinted_step = next(steps_of(self.technique, self.exercise.position))
            self.counter.count_slip()
            self._settle(found=False)
        return self.hinted_step

    def move_on(self) -> bool:
        """Take the next position, or say that enough were found by returning False."""
        if more := self.counter.move_on():
            self._take_task()
            # A pen or a filter that was left on would turn the next answer into a jotting.
            self.cursor = CursorState(self.cursor.cell)
        return more

    def _settle(self, *, found: bool) -> None:
        if self.sighting is None:
            self.sighting = Sighting(self.technique, self._seconds, found)
            self._record(self.sighting)

    def _take_task(self) -> None:
        self.technique, self.exercise = next(self._tasks)
        self._boards = [self.exercise.board(noted=self.technique not in _WITHOUT_NOTES)]
        self._undone: list[Board] = []
        self._seconds = 0.0
        self.hinted_step = self.revealed_step = self.sighting = None


class _Answer(Place):
    """A digit that the learner says belongs in a cell, or can be struck out of it."""
