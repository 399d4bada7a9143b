"""What a learner does at a stop of the Trail or in the codex: lessons and riddles."""

from collections.abc import Callable
from enum import Enum, auto
from itertools import cycle
from random import Random

from game.content import lessons, riddles
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level
from game.logic.sudoku.mastery import Sighting
from game.logic.sudoku.techniques.engine import level_of, steps_of
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.progress import Part, StopProgress
from game.logic.trail.riddles import RiddleKind
from game.logic.words.round import RepeatedGuess, RoundOver
from game.services.exercises import ExerciseSession, ProgressRecord, TaskCounter, tasks_of
from game.services.words_session import GuessEntry
from game.wording.lessons import slides


class Chapter(Enum):
    """A group of pages in the codex."""

    BASICS = auto()
    PATTERNS = auto()
    CHAINS = auto()
    SUMS = auto()
    OTHER_KINDS = auto()
    RULES = auto()


def chapter_of(technique: Technique) -> Chapter:
    kinds = special_kinds(technique)
    if not kinds:
        by_level = {Level.HARD: Chapter.PATTERNS, Level.MASTER: Chapter.CHAINS}
        return by_level.get(level_of(technique), Chapter.BASICS)
    return Chapter.SUMS if Kind.KILLER in kinds or Kind.ARROW in kinds else Chapter.OTHER_KINDS


def special_kinds(technique: Technique) -> list[Kind]:
    """The kinds that a technique is practised on. A classic technique has none."""
    return [kind for kind in lessons.scripts()[technique].kinds if kind is not Kind.CLASSIC]


def preload() -> None:
    """Read the lessons' scripts now, so that the first lesson need not."""
    lessons.scripts()


class LessonSession:
    """A technique shown on an example, a page at a time."""

    def __init__(
        self,
        technique: Technique,
        rng: Random,
        record: ProgressRecord | None = None,
        board: Kind = Kind.CLASSIC,
    ) -> None:
        self.technique = technique
        self._examples = lessons.exercises_on(board, technique, rng)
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

    def endless_practice(self, record: Callable[[Sighting], None]) -> ExerciseSession:
        """Exercises that earn no gems, on the examples that the lesson has not used."""
        counter = TaskCounter(ProgressRecord(StopProgress()), goal=None)
        return ExerciseSession(tasks_of(self.technique, self._examples), counter, record)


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
