"""Training a technique: short drills, and a practice puzzle that needs it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle
from typing import NamedTuple

from game.content import lessons
from game.logic.sudoku.board import FillNotes, Move, RuleOut, Together
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.mastery import Mastery, Sighting
from game.logic.sudoku.solver import solve
from game.logic.sudoku.techniques.engine import level_of
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.drill import TASKS_IN_A_DRILL, drill_gems, techniques_to_drill
from game.logic.trail.exercise import Exercise
from game.logic.trail.progress import StopProgress
from game.services.context import ServiceContext
from game.services.exercises import ExerciseSession, ProgressRecord, Task, TaskCounter
from game.services.mastery import MasteryService


class Practice(NamedTuple):
    """A puzzle that needs a technique."""

    level: Level
    puzzle: Puzzle
    moves: tuple[Move, ...] = ()
    """The notes of the position that it starts from, if the technique is too rare for less."""


class DrillLine(NamedTuple):
    """How one technique went in a drill, and where it stands now."""

    sightings: list[Sighting]
    grade_before: int
    mastery: Mastery
    days_until_due: int


class DrillReward(NamedTuple):
    """The gems of a drill. Only a day's best drill is paid, so repeating one earns nothing."""

    counts: bool
    """False for a technique that the player picked before it was due."""
    new_gems: int = 0
    gems_today: int = 0


class TrainingService:
    """Tells the player's mastery, and starts the drills and puzzles that train it."""

    def __init__(self, context: ServiceContext) -> None:
        self._context = context
        self._mastery = MasteryService(context)

    def masteries(self) -> dict[Technique, Mastery]:
        return self._mastery.all()

    def days_until_due(self, mastery: Mastery) -> int:
        return mastery.days_until_due(self._context.today())

    def weakest(self) -> list[Technique]:
        """The techniques that a drill would have now."""
        attempts, played = self._context.files.sudoku_statistics.attempts(), self._kinds_played()
        won = [
            each.level
            for each in attempts
            if each.seconds is not None and each.kind is Kind.CLASSIC
        ]
        allowed = [
            mastery
            for technique, mastery in self.masteries().items()
            if played.intersection(lessons.scripts()[technique].kinds)
        ]
        return techniques_to_drill(allowed, self._context.today(), won)

    def drill(self, technique: Technique | None = None) -> "Drill":
        """A drill of this technique, or of the weakest ones in turn."""
        chosen, played = [technique] if technique else self.weakest(), self._kinds_played()
        sources = [(each, lessons.exercises(each, self._context.rng, played)) for each in chosen]
        turns = zip(range(TASKS_IN_A_DRILL), cycle(sources))
        tasks = [Task(each, next(exercises)) for _number, (each, exercises) in turns]
        counts = technique is None or not self.days_until_due(self.masteries()[technique])
        return Drill(self, tasks, counts=counts)

    def pay_for_drill(self, found: int) -> DrillReward:
        hoard, today = self._context.files.hoard, self._context.today()
        before, gems = hoard.drill_gems().get(today.isoformat(), 0), drill_gems(found)
        if gems > before:
            hoard.record_drill(today, gems)
        return DrillReward(
            counts=True, new_gems=max(0, gems - before), gems_today=max(before, gems)
        )

    def record(self, sighting: Sighting) -> None:
        self._mastery.record_exercise(sighting)

    def practice_job(self, technique: Technique) -> Callable[[], Practice]:
        """The setting of a puzzle that needs the technique, for another thread, as it is solved."""
        return partial(_practice, technique, lessons.practice_start(technique, self._context.rng))

    def _kinds_played(self) -> set[Kind]:
        """The classic, and each kind of which a scored game was begun or any game won."""
        begun = (attempt.kind for attempt in self._context.files.sudoku_statistics.attempts())
        won = (result.kind for each in self.masteries().values() for result in each.results)
        return {Kind.CLASSIC, *begun, *filter(None, won)}


def _practice(technique: Technique, start: Exercise) -> Practice:
    puzzle = Puzzle(start.position.layout, start.position.grid)
    removals = tuple(RuleOut(*candidate) for candidate in start.removed)
    moves = (FillNotes(), Together(removals)) if removals else ()
    return Practice(level_of(technique), replace(puzzle, solution=solve(puzzle)), moves)


class _DrillCounter(TaskCounter):
    """Counts every task, found or not, so that a drill stays short."""

    @property
    def has_more(self) -> bool:
        return self.number != self.goal

    def move_on(self) -> bool:
        if more := self.has_more:
            self.number += 1
        return more


class Drill:
    """A few exercises, and how they went."""

    def __init__(self, service: TrainingService, tasks: Sequence[Task], *, counts: bool) -> None:
        self._service = service
        self._counts = counts
        self._before = service.masteries()
        self._sightings: list[Sighting] = []
        counter = _DrillCounter(ProgressRecord(StopProgress()), len(tasks))
        self.session = ExerciseSession(iter(tasks), counter, self._record)

    def summary(self) -> list[DrillLine]:
        lines = []
        for technique, mastery in self._service.masteries().items():
            if own := [each for each in self._sightings if each.technique is technique]:
                days = self._service.days_until_due(mastery)
                lines.append(DrillLine(own, self._before[technique].grade, mastery, days))
        return lines

    def reward(self) -> DrillReward:
        """Pay for the drill, once it is over. To do so again adds nothing."""
        if not self._counts:
            return DrillReward(counts=False)
        return self._service.pay_for_drill(sum(each.found for each in self._sightings))

    def _record(self, sighting: Sighting) -> None:
        self._sightings.append(sighting)
        self._service.record(sighting)
