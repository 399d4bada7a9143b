"""Walking the Trail, and going through a stop to its gems."""

from dataclasses import replace
from functools import partial
from typing import TypeAlias

from game.content import lessons
from game.language import current_language
from game.logic.saved_game import SavedGame, StopVisit
from game.logic.sudoku.game import Game
from game.logic.sudoku.techniques.engine import level_of
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.progress import (
    POSITIONS_TO_FIND,
    RIDDLES_TO_SOLVE,
    Part,
    StopProgress,
    TrailProgress,
    part_due,
)
from game.logic.trail.riddles import RiddleKind
from game.logic.trail.trail import Path, Stop, StopKind, Trail
from game.services.context import ServiceContext
from game.services.lessons import (
    ExerciseSession,
    LessonSession,
    ProgressRecord,
    RiddleSession,
    TaskCounter,
)
from game.services.sudoku_session import SudokuSession
from game.storage.saves import new_game_id

Activity: TypeAlias = LessonSession | ExerciseSession | RiddleSession | SudokuSession


class StopFlow:
    """A visit to one stop: which part comes next, keeping the place, and the gems at its end."""

    def __init__(self, context: ServiceContext, stop: Stop) -> None:
        self.stop = stop
        self.result: StopProgress | None = None
        """How the visit went, once it is over."""
        self._context = context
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
        match part_due(self.stop, record.progress):
            case Part.SEE:
                self._autosave()
                return LessonSession(subject, rng, record)
            case Part.FIND:
                self._autosave()
                counter = TaskCounter(record, POSITIONS_TO_FIND)
                return ExerciseSession(subject, lessons.exercises(subject, rng), counter)
            case Part.USE:
                self._context.files.saves.remove_autosave(self._visit)
                save = self._whole_puzzle(subject)
                return save and self.resume_puzzle(save)

    def resume_puzzle(self, save: SavedGame) -> SudokuSession:
        """The stop's whole puzzle. Winning it finishes the stop."""
        return SudokuSession(self._context, save, lambda won: self._finish(won.spent.slips))

    def slips_with(self, game: Game) -> int:
        """The slips of this visit so far, with those of its whole puzzle."""
        return self._record.progress.slips + game.spent.slips

    def _autosave(self) -> None:
        """Make this visit what Continue opens. Its whole puzzle has an autosave of its own."""
        save = SavedGame(self._visit, self._context.wall_time(), stop=self.stop.name)
        self._context.files.saves.autosave(save)

    def _whole_puzzle(self, technique: Technique) -> SavedGame | None:
        saves, progress = self._context.files.saves, self._record.progress
        if progress.game_id and (save := saves.in_progress(progress.game_id)):
            return saves.resume(save)
        puzzle = lessons.lesson_puzzle(technique, self._context.rng)
        game = replace(Game.start(new_game_id(), level_of(technique), puzzle), ranked=False)
        if self.stop.kind is StopKind.LESSON:
            game = game.as_practice()
        self._record.update(progress.entering(Part.USE)._replace(game_id=game.id))
        return SavedGame(game, self._context.wall_time(), stop=self.stop.name)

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

    def walk_to(self, stop: Stop) -> tuple[Path, ...] | None:
        """Go to a stop, and return the paths taken. None if a shut gate is in the way."""
        if paths := self.progress.route(self.stop, stop):
            self.stop = stop
            self._context.preferences.change(trail_stop=stop.name)
        return paths
