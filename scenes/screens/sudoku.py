"""The ways to the screens of Sudoku."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date, datetime
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from game.engine.stage import Stage
from game.language import _
from game.logic.sudoku.desk import Desk
from game.logic.sudoku.grid import Grid
from game.logic.sudoku.level import Level
from game.logic.sudoku.play import Game
from game.storage import bank
from game.storage.player import PlayerFiles
from game.storage.save_format import Save
from game.storage.saves import daily_game_id, new_game_id
from scenes.widgets.menu_row import Row

if TYPE_CHECKING:
    from scenes.screens import Screens
    from scenes.sudoku.importing import Importer


class SudokuScreens:
    def __init__(self, stage: Stage, screens: "Screens", files: PlayerFiles, rng: Random) -> None:
        self._stage = stage
        self._screens = screens
        self._files = files
        self._rng = rng

    def choose(self) -> None:
        from scenes.sudoku.new_game import NewGameMenus

        NewGameMenus(self._stage, self, self._files.scores).open()

    def puzzle(self, level: Level) -> Grid:
        return bank.new_puzzle(level, self._rng)

    def new(self, level: Level) -> None:
        self.play(Game.start(new_game_id(), level, self.puzzle(level)))

    def practise(self, level: Level, puzzle: Grid | None = None) -> None:
        self.play(Game.start(new_game_id(), level, puzzle or self.puzzle(level)).as_practice())

    def daily(self, level: Level) -> None:
        day = date.today()
        game = Game.start(daily_game_id(level, day), level, bank.daily_puzzle(level, day))
        self._stage.unwind()
        fresh = Save(replace(game, day=day), datetime.now())
        self._screens.resume(self._files.saves.in_progress(game.id) or fresh)

    def play(self, game: Game, desk: Desk | None = None) -> None:
        from scenes.sudoku.keeper import Keeper
        from scenes.sudoku.scene import SudokuScene

        screens, files = self._screens, self._files
        keeper = Keeper(files.saves, files.sudoku_statistics)
        self._stage.unwind(
            SudokuScene(
                self._stage, screens.den(), screens, keeper, self._rng, game, desk or Desk()
            )
        )
        files.saves.drop_unbegun(but=game.id)

    def celebrate(self, game: Game) -> None:
        from scenes.sudoku.practice_victory import PracticeVictory
        from scenes.sudoku.victory import Victory

        if game.scored:
            self._stage.push(Victory(self._stage, self, self._files.scores, game))
            return
        rows = [Row(_("Review the solution"), partial(self.open_review, game.board.givens))]
        leave: Callable[[], None] = self._stage.unwind
        if stop := self._screens.trail.stop_of(game):
            leave = partial(self._screens.trail.open, self._screens.trail.finish(stop, game))
            rows.insert(0, Row(_("Collect your gems"), leave))
        else:
            rows += [Row(_("New game"), self.choose), Row(_("Back to the lair"), leave)]
        self._stage.push(PracticeVictory(self._stage, game, rows, leave))

    def open_high_scores(self, won: Game | None = None) -> None:
        from scenes.sudoku.high_scores import HighScores

        scene = HighScores(self._stage, self._screens.den(), self, self._files.scores.read(), won)
        if won:
            self._stage.unwind(scene)
        else:
            self._stage.push(scene)

    def open_statistics(self) -> None:
        from scenes.sudoku.statistics import SudokuStatisticsScene

        attempts = self._files.sudoku_statistics.attempts()
        self._stage.push(SudokuStatisticsScene(self._stage, self._screens.den(), attempts))

    def open_review(self, puzzle: Grid) -> None:
        from scenes.sudoku.review import Review

        self._stage.push(
            Review(self._stage, self._screens.den(), puzzle, self._screens.trail.open_technique)
        )

    def open_editor(self) -> None:
        from scenes.sudoku.editor import Editor

        self._stage.push(Editor(self._stage, self._screens.den(), self.importer))

    def open_collection(self, puzzles: Sequence[Grid]) -> None:
        from scenes.sudoku.collection import Collection

        self._stage.push(Collection(self._stage, self._screens.den(), self, puzzles))

    def print_puzzles(self, puzzles: Callable[[int], Sequence[Grid]]) -> None:
        """`puzzles` is told how many go on a page."""
        from scenes.sudoku.printing import Printer

        Printer(self._stage, self._files.folder, puzzles).ask()

    @property
    def importer(self) -> "Importer":
        from scenes.sudoku.importing import Importer

        return Importer(self._stage, self)
