"""One visit to a stop: which part comes next, and keeping the place."""

from dataclasses import replace
from functools import partial
from itertools import cycle
from random import Random
from typing import TYPE_CHECKING

from game.engine.stage import Stage
from game.language import spoken
from game.logic.sudoku.play import Game
from game.logic.sudoku.techniques.engine import level_of
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.progress import POSITIONS_TO_FIND, RIDDLES_TO_SOLVE, Part, Visit
from game.logic.trail.riddles import RiddleKind
from game.logic.trail.standing import part_due
from game.logic.trail.trail import Stop, StopKind
from game.logic.words.alphabet import ALPHABETS
from game.storage import lessons, word_lists
from game.storage.player import PlayerFiles
from game.storage.riddles import riddles
from game.storage.saves import new_game_id
from game.wording.trail import stop_title
from scenes.trail.finding import Finding
from scenes.trail.lesson import Lesson
from scenes.trail.reward import Reward
from scenes.trail.riddle import RiddleScene
from scenes.trail.showing import Showing
from scenes.trail.tally import Goal, Tally

if TYPE_CHECKING:
    from scenes.screens import Screens


class Journey:
    def __init__(
        self, stage: Stage, screens: "Screens", files: PlayerFiles, rng: Random, stop: Stop
    ) -> None:
        self._stage = stage
        self._screens = screens
        self._files = files
        self._rng = rng
        self._stop = stop
        self._visit = files.trail.visits().get(stop.name, Visit())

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

    def finish(self, slips: int = 0) -> Reward:
        visit = self._visit.slipped(slips)
        self._keep(visit.finished(self._stop.gem))
        return Reward(self._stage, self._stop, visit, self._screens.trail.walk_on)

    def _see(self, technique: Technique) -> None:
        def on_page(page: int) -> None:
            self._keep(self._visit._replace(done=page))

        den, lesson = self._screens.den(), self._lesson(technique)
        then = partial(self._move_on, Part.FIND)
        self._stage.push(Showing(self._stage, den, lesson, then, self._visit.done, on_page))

    def _find(self, technique: Technique) -> None:
        goal = Goal(POSITIONS_TO_FIND, self._keep, partial(self._move_on, Part.USE))
        den, lesson = self._screens.den(), self._lesson(technique)
        codex = partial(self._screens.trail.open_technique, technique)
        self._stage.push(Finding(self._stage, den, lesson, Tally(self._visit, goal), codex))

    def _lesson(self, technique: Technique) -> Lesson:
        return Lesson(stop_title(self._stop), technique, lessons.exercises(technique, self._rng))

    def _use(self, technique: Technique) -> None:
        if self._visit.game_id and (save := self._files.saves.in_progress(self._visit.game_id)):
            self._screens.resume(save)
            return
        puzzle = lessons.lesson_puzzle(technique, self._rng)
        game = replace(Game.start(new_game_id(), level_of(technique), puzzle), stop=self._stop.name)
        self._keep(self._visit.entering(Part.USE)._replace(game_id=game.id))
        self._screens.sudoku.play(
            game.as_practice() if self._stop.kind is StopKind.LESSON else game
        )

    def _solve_riddles(self, kind: RiddleKind) -> None:
        if self._visit.done >= RIDDLES_TO_SOLVE:
            self._stage.push(self.finish())
            return
        language = spoken()
        stored = riddles(language, kind)
        drawn = cycle(self._rng.sample(stored, len(stored)))
        tally = Tally(
            self._visit,
            Goal(RIDDLES_TO_SOLVE, self._keep, lambda: self._stage.replace(self.finish())),
        )
        den, lists = self._screens.den(), word_lists.lists(language)
        self._stage.push(RiddleScene(self._stage, den, ALPHABETS[language], lists, drawn, tally))

    def _move_on(self, part: Part) -> None:
        self._keep(self._visit.entering(part))
        self._stage.pop()
        self.resume()

    def _keep(self, visit: Visit) -> None:
        self._visit = visit
        self._files.trail.keep(self._stop.name, visit)
