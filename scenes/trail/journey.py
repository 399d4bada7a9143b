"""One visit to a stop: which part comes next, and keeping the place."""

from dataclasses import replace
from functools import partial
from itertools import cycle
from random import Random
from typing import TYPE_CHECKING

from game.content import lessons, word_lists
from game.content.riddles import riddles
from game.engine.context import SceneContext
from game.language import current_language
from game.logic.languages import LANGUAGES
from game.logic.sudoku.game import Game
from game.logic.sudoku.techniques.engine import level_of
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.progress import (
    POSITIONS_TO_FIND,
    RIDDLES_TO_SOLVE,
    Part,
    StopProgress,
    part_due,
)
from game.logic.trail.riddles import RiddleKind
from game.logic.trail.trail import Stop, StopKind
from game.storage.player import PlayerFiles
from game.storage.saves import new_game_id
from game.wording.trail import stop_title
from scenes.trail.exercise import ExerciseScene
from scenes.trail.lesson import LessonScene
from scenes.trail.lesson_value import Lesson
from scenes.trail.reward import RewardScene
from scenes.trail.riddle import RiddleScene
from scenes.trail.tally import Goal, Tally

if TYPE_CHECKING:
    from scenes.screens import Screens


class Journey:
    def __init__(
        self, context: SceneContext, screens: "Screens", files: PlayerFiles, rng: Random, stop: Stop
    ) -> None:
        self._context = context
        self._screens = screens
        self._files = files
        self._rng = rng
        self._stop = stop
        self._visit = files.trail.visits().get(stop.name, StopProgress())

    def resume(self) -> None:
        subject, part = self._stop.subject, part_due(self._stop, self._visit)
        if isinstance(subject, RiddleKind):
            self._solve_riddles(subject)
        elif part is Part.USE:
            self._use(subject)
        elif part is Part.FIND:
            self._find(subject)
        else:
            self._see(subject)

    def finish(self, slips: int = 0) -> RewardScene:
        visit = self._visit.slipped(slips)
        self._keep(visit.finished(self._stop.gem))
        return RewardScene(self._context, self._stop, visit, self._screens.trail.walk_on)

    def _see(self, technique: Technique) -> None:
        def on_page(page: int) -> None:
            self._keep(self._visit._replace(done=page))

        backdrop, lesson = self._screens.backdrop(), self._lesson(technique)
        then = partial(self._move_on, Part.FIND)
        self._context.push(
            LessonScene(self._context, backdrop, lesson, then, self._visit.done, on_page)
        )

    def _find(self, technique: Technique) -> None:
        goal = Goal(POSITIONS_TO_FIND, self._keep, partial(self._move_on, Part.USE))
        backdrop, lesson = self._screens.backdrop(), self._lesson(technique)
        codex = partial(self._screens.trail.open_technique, technique)
        self._context.push(
            ExerciseScene(self._context, backdrop, lesson, Tally(self._visit, goal), codex)
        )

    def _lesson(self, technique: Technique) -> Lesson:
        return Lesson(stop_title(self._stop), technique, lessons.exercises(technique, self._rng))

    def _use(self, technique: Technique) -> None:
        if self._visit.game_id and (save := self._files.saves.in_progress(self._visit.game_id)):
            self._screens.resume(save)
            return
        puzzle = lessons.lesson_puzzle(technique, self._rng)
        game = replace(Game.start(new_game_id(), level_of(technique), puzzle), ranked=False)
        self._keep(self._visit.entering(Part.USE)._replace(game_id=game.id))
        self._screens.sudoku.play(
            game.as_practice() if self._stop.kind is StopKind.LESSON else game, stop=self._stop.name
        )

    def _solve_riddles(self, kind: RiddleKind) -> None:
        if self._visit.done >= RIDDLES_TO_SOLVE:
            self._context.push(self.finish())
            return
        language = current_language()
        stored = riddles(language, kind)
        drawn = cycle(self._rng.sample(stored, len(stored)))
        tally = Tally(
            self._visit,
            Goal(RIDDLES_TO_SOLVE, self._keep, lambda: self._context.replace(self.finish())),
        )
        backdrop, lists = self._screens.backdrop(), word_lists.lists(language)
        self._context.push(
            RiddleScene(self._context, backdrop, LANGUAGES[language], lists, drawn, tally)
        )

    def _move_on(self, part: Part) -> None:
        self._keep(self._visit.entering(part))
        self._context.pop()
        self.resume()

    def _keep(self, visit: StopProgress) -> None:
        self._visit = visit
        self._files.trail.keep(self._stop.name, visit)
