"""Walking the Trail, and going through a stop to its gems."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeAlias

from game.content import bank, lessons
from game.content.story import story
from game.language import current_language
from game.logic.saved_game import SavedGame, StopVisit
from game.logic.sudoku.game import Game
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.techniques.engine import level_of
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.progress import (
    GEMS_OF_A_SECRET,
    RIDDLES_TO_SOLVE,
    Part,
    StopProgress,
    TrailProgress,
    part_due,
    positions_to_find,
)
from game.logic.trail.riddles import RiddleKind
from game.logic.trail.trail import Path, Secret, Stop, StopKind, Trail
from game.logic.trail.twists import suits
from game.services.context import ServiceContext
from game.services.exercises import ExerciseSession, ProgressRecord, TaskCounter, tasks_of
from game.services.lessons import LessonSession, RiddleSession
from game.services.mastery import MasteryService
from game.services.notes import NotesSession
from game.services.story import TrialSession
from game.services.sudoku_session import SudokuSession
from game.services.tutorial import TutorialSession
from game.storage.saves import new_game_id
from game.wording.trail import stop_title

_MOST_DEALS = 50

Activity: TypeAlias = (
    TutorialSession | LessonSession | NotesSession | ExerciseSession | RiddleSession | SudokuSession
)


class TrailSummary(NamedTuple):
    """How far the player has come, for a card outside the Trail.

    `TrailRouter.summary_job` makes one on the worker's thread, where the map is read.
    """

    next_stop: Stop | None
    """None once the Trail is climbed."""
    done: int
    total: int
    """The stops of the main way. Side paths count in neither number."""

    @property
    def next_title(self) -> str:
        return stop_title(self.next_stop) if self.next_stop else ""


def summarise(trail: Trail, visits: Mapping[str, StopProgress]) -> TrailSummary:
    progress, total = TrailProgress(trail, visits), len(trail.main_stops)
    return TrailSummary(progress.next_stop, total - progress.stops_left, total)


class StopFlow:
    """A visit to one stop: which part comes next, keeping the place, and the gems at its end."""

    def __init__(self, context: ServiceContext, stop: Stop) -> None:
        self.stop = stop
        self.result: StopProgress | None = None
        """How the visit went, once it is over."""
        self._context = context
        self._warmed_up = False
        self._visit = StopVisit(is_riddle=isinstance(stop.subject, RiddleKind))
        progress = context.files.trail.visits().get(stop.name, StopProgress())
        self._record = ProgressRecord(progress, partial(context.files.trail.record, stop.name))

    def next_activity(self) -> Activity | None:
        """What the player does next here. None once `result` is in, or if a save is unreadable."""
        subject, record, rng = self.stop.subject, self._record, self._context.rng
        if isinstance(subject, RiddleKind):
            if record.progress.done >= RIDDLES_TO_SOLVE:
                self._finish(slips=0)
                self._context.files.saves.remove_autosave(self._visit)
                return None
            self._autosave()
            counter = TaskCounter(record, RIDDLES_TO_SOLVE)
            return RiddleSession(subject, current_language(), rng, counter)
        if warm_up := self._warm_up(subject):
            self._autosave()
            return warm_up
        match part_due(self.stop, record.progress):
            case Part.SEE:
                self._autosave()
                return LessonSession(subject, rng, record, self.stop.board)
            case Part.FIND:
                self._autosave()
                counter = TaskCounter(record, positions_to_find(self.stop))
                tasks = tasks_of(subject, lessons.exercises_on(self.stop.board, subject, rng))
                return ExerciseSession(
                    tasks, counter, MasteryService(self._context).record_exercise
                )
            case Part.USE:
                self._context.files.saves.remove_autosave(self._visit)
                save = self._whole_puzzle(subject)
                return save and self.resume_puzzle(save)

    def resume_puzzle(self, save: SavedGame) -> SudokuSession:
        """The stop's whole puzzle. Winning it finishes the stop."""

        def on_win(won: Game) -> None:
            self._finish(won.spent.slips)

        if trial := story().trials.get(self.stop.name):
            return TrialSession(self._context, save, on_win, trial)
        return SudokuSession(self._context, save, on_win)

    def slips_with(self, game: Game) -> int:
        """The slips of this visit so far, with those of its whole puzzle."""
        return self._record.progress.slips + game.spent.slips

    def _warm_up(self, technique: Technique) -> TutorialSession | NotesSession | None:
        """What opens a part that is not yet begun: a side path's rule, or the writing of notes."""
        stop, progress = self.stop, self._record.progress
        if self._warmed_up or progress.done:
            return None
        if stop.kind is StopKind.SIDE and progress.part is Part.SEE:
            self._warmed_up = True
            return TutorialSession(stop.board)
        if technique is Technique.NAKED_SINGLE and progress.part is Part.FIND:
            self._warmed_up = True
            return NotesSession(lessons.exercises_on(stop.board, technique, self._context.rng))
        return None

    def _autosave(self) -> None:
        """Make this visit what Continue opens. Its whole puzzle has an autosave of its own."""
        save = SavedGame(self._visit, self._context.wall_time(), stop=self.stop.name)
        self._context.files.saves.autosave(save)

    def _whole_puzzle(self, technique: Technique) -> SavedGame | None:
        saves, progress = self._context.files.saves, self._record.progress
        if progress.game_id and (save := saves.in_progress(progress.game_id)):
            return saves.resume(save)
        board, rng = self.stop.board, self._context.rng
        if self.stop.kind is StopKind.SIDE:
            level, puzzle = Level.EASY, bank.new_puzzle(Level.EASY, rng, board)
        else:
            level, puzzle = level_of(technique), self._deal(technique)
        game = replace(Game.start(new_game_id(), level, puzzle), ranked=False)
        if self.stop.kind.teaches:
            game = game.as_practice()
        self._record.update(progress.entering(Part.USE)._replace(game_id=game.id))
        return SavedGame(game, self._context.wall_time(), stop=self.stop.name)

    def _deal(self, technique: Technique) -> Puzzle:
        """A new puzzle, if possible one that suits the twists of the stop's trial."""
        trial = story().trials.get(self.stop.name)
        for _deal in range(_MOST_DEALS):
            puzzle = lessons.lesson_puzzle(technique, self._context.rng, self.stop.board)
            if trial is None or all(suits(each.twist, puzzle) for each in trial.rounds):
                break
        return puzzle

    def _finish(self, slips: int) -> None:
        self.result = self._record.progress.slipped(slips)
        self._record.update(self.result.finished(self.stop.gem))


class TrailService:
    """Where the player stands on the Trail, and where they may walk."""

    def __init__(self, context: ServiceContext, trail: Trail) -> None:
        self.trail = trail
        self._context = context
        self.refresh()
        self.stop = self.progress.resumed_at(context.preferences.settings.trail_stop)

    @property
    def progress_here(self) -> StopProgress:
        return self.progress.at(self.stop)

    def refresh(self) -> None:
        """Read the progress again, after a stop was visited."""
        self.progress = TrailProgress(self.trail, self._context.files.trail.visits())

    def find(self, secret: Secret) -> bool:
        """Take a secret's gem, and say whether it was still there."""
        if is_new := secret not in self.progress.found:
            found = StopProgress(gems=GEMS_OF_A_SECRET, gem=secret.gem)
            self._context.files.trail.record(secret.name, found)
            self.refresh()
        return is_new

    def walk_to(self, stop: Stop) -> tuple[Path, ...] | None:
        """Go to a stop, and return the paths taken. None if a shut gate is in the way."""
        if paths := self.progress.route(self.stop, stop):
            self.stop = stop
            self._context.preferences.change(trail_stop=stop.name)
        return paths
