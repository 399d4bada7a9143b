"""What a learner does at a stop of the Trail or in the codex: lessons, exercises and riddles."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle
from random import Random

from game.content import lessons, riddles
from game.logic.sudoku.cursor import CursorState
from game.logic.sudoku.techniques.engine import steps_of
from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.exercise import Exercise
from game.logic.trail.judging import OtherTechnique, Slip, judge
from game.logic.trail.progress import Part, StopProgress
from game.logic.trail.riddles import RiddleKind
from game.logic.words.round import RepeatedGuess, RoundOver
from game.services.words_session import GuessEntry
from game.wording.lessons import slides

# These are read off the digits on the board, and notes would only be in the way.
_WITHOUT_NOTES = (Technique.FULL_HOUSE, Technique.HIDDEN_SINGLE)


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
        """Of the task in hand, from 1."""

    @property
    def done(self) -> int:
        return self._record.progress.done

    def count_right(self) -> None:
        self._record.update(self._record.progress.advanced())

    def count_slip(self) -> None:
        self._record.update(self._record.progress.slipped())

    def move_on(self) -> bool:
        """Go to the next task, or say that the goal is reached by returning False."""
        if self.goal is not None and self.done >= self.goal:
            return False
        self.number = self.done + 1
        return True


def preload() -> None:
    """Read the lessons' scripts now, so that the first lesson need not."""
    lessons.scripts()


class LessonSession:
    """A technique shown on an example, a page at a time."""

    def __init__(
        self, technique: Technique, rng: Random, record: ProgressRecord | None = None
    ) -> None:
        self.technique = technique
        self._examples = lessons.exercises(technique, rng)
        self._record = record or ProgressRecord(StopProgress())
        self.take_another_example()

    @property
    def page(self) -> int:
        return min(self._record.progress.done, len(self.slides) - 1)

    @property
    def on_last_page(self) -> bool:
        return self.page == len(self.slides) - 1

    def turn_to(self, page: int) -> None:
        page = max(0, min(len(self.slides) - 1, page))
        self._record.update(self._record.progress._replace(done=page))

    def take_another_example(self) -> None:
        self.position = next(self._examples).position
        self.slides = slides(self.position, next(steps_of(self.technique, self.position)))

    def finish(self) -> None:
        """The lesson has been read, and its exercises come next."""
        self._record.update(self._record.progress.entering(Part.FIND))

    def endless_practice(self) -> "ExerciseSession":
        """Exercises that count for nothing, on the examples that the lesson has not used."""
        counter = TaskCounter(ProgressRecord(StopProgress()), goal=None)
        return ExerciseSession(self.technique, self._examples, counter)


class ExerciseSession:
    """Positions in which the learner finds a technique, and makes its step."""

    def __init__(
        self, technique: Technique, exercises: Iterator[Exercise], counter: TaskCounter
    ) -> None:
        self.technique = technique
        self.counter = counter
        self.hinted_step: Step | None = None
        """The step that the learner has been told where to look for."""
        self.revealed_step: Step | None = None
        """The step that ended this task."""
        self._exercises = exercises
        self._take_exercise()
        self.cursor = CursorState(len(self.board.layout.cells) // 2)

    def verdict_job(self, digit: int) -> Callable[[], Step | Slip]:
        """The judging of a digit in the cursor's cell, for another thread. Raises IllegalMove."""
        self.cursor.require_writable(self.board)
        return partial(judge, self.technique, self.exercise.position, self.cursor.cell, digit)

    def accept_verdict(self, exercise: Exercise, verdict: Step | Slip) -> bool:
        """Count a verdict, unless its exercise is over by now, and say whether it was taken.

        A sound step by another technique is neither a right answer nor a slip.
        """
        if exercise is not self.exercise or self.revealed_step:
            return False
        if isinstance(verdict, Step):
            self.revealed_step = verdict
            self.counter.count_right()
        elif not isinstance(verdict, OtherTechnique):
            self.counter.count_slip()
        return True

    def help(self) -> Step:
        """First say where to look, which is a slip. Then show the step, which spends the task."""
        if self.hinted_step:
            self.revealed_step = self.hinted_step
        else:
            self.hinted_step = next(steps_of(self.technique, self.exercise.position))
            self.counter.count_slip()
        return self.hinted_step

    def move_on(self) -> bool:
        """Take the next position, or say that enough were found by returning False."""
        if more := self.counter.move_on():
            self._take_exercise()
        return more

    def _take_exercise(self) -> None:
        self.exercise = next(self._exercises)
        self.board = self.exercise.board(noted=self.technique not in _WITHOUT_NOTES)
        self.hinted_step = self.revealed_step = None


class RiddleSession(GuessEntry):
    """Words riddles of one kind, one after another."""

    def __init__(self, kind: RiddleKind, language: str, rng: Random, counter: TaskCounter) -> None:
        stored = riddles.riddles(language, kind)
        self.counter = counter
        self._riddles = cycle(rng.sample(stored, len(stored)))
        self.riddle = next(self._riddles)
        self._tried: set[str] = set()
        super().__init__(self.riddle.as_round(language))

    def typed_word(self) -> str:
        """The word that was typed. Raises RefusedGuess, which is no slip, unless it is new."""
        self.round.submit(self._lists)
        if self.round.draft in self._tried:
            raise RepeatedGuess
        return self.round.draft

    def try_word(self, word: str) -> bool:
        """Say whether this is the answer. A wrong word is a slip. Raises RoundOver."""
        if self.round.won:
            raise RoundOver
        if right := self.riddle.is_solved_by(word):
            self.counter.count_right()
            self._show_answer()
        else:
            self._tried.add(word)
            self.counter.count_slip()
        return right

    def give_up(self) -> None:
        """Show the answer, which is a slip and does not count as solving it."""
        if not self.round.won:
            self.counter.count_slip()
            self._show_answer()

    def move_on(self) -> bool:
        """Take the next riddle, or say that enough were solved by returning False."""
        if more := self.counter.move_on():
            self.riddle = next(self._riddles)
            self._tried.clear()
            self.round = self.riddle.as_round(self.language.code)
        return more

    def _show_answer(self) -> None:
        self.round = self.riddle.as_round(self.language.code, solved=True)
