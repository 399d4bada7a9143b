"""The ways to the screens of Sudoku."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from datetime import date, datetime
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from game.content import bank
from game.engine.context import SceneContext
from game.language import _
from game.logic.saved_game import SavedGame
from game.logic.sudoku.cursor import CursorState
from game.logic.sudoku.game import Game
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.level import Level
from game.storage.player import PlayerFiles
from game.storage.saves import daily_game_id, new_game_id
from scenes.widgets.menu import Row

if TYPE_CHECKING:
    from scenes.screens import Screens
    from scenes.sudoku.importing import Importer


class SudokuScreens:
    def __init__(
        self, context: SceneContext, screens: "Screens", files: PlayerFiles, rng: Random
    ) -> None:
        self._context = context
        self._screens = screens
        self._files = files
        self._rng = rng

    def choose(self) -> None:
        from scenes.sudoku.new_game import NewGameMenus

        NewGameMenus(self._context, self, self._files.scores).open()

    def puzzle(self, level: Level) -> Puzzle:
        return bank.new_puzzle(level, self._rng)

    def new(self, level: Level) -> None:
        self.play(Game.start(new_game_id(), level, self.puzzle(level)))

    def practise(self, level: Level, puzzle: Puzzle | None = None) -> None:
        self.play(Game.start(new_game_id(), level, puzzle or self.puzzle(level)).as_practice())

    def daily(self, level: Level) -> None:
        day = date.today()
        game = Game.start(daily_game_id(level, day), level, bank.daily_puzzle(level, day))
        self._context.return_to_root()
        fresh = SavedGame(replace(game, day=day), datetime.now())
        self._screens.resume(self._files.saves.in_progress(game.id) or fresh)

    def play(self, game: Game, cursor: CursorState | None = None, stop: str = "") -> None:
        from scenes.sudoku.keeper import Keeper
        from scenes.sudoku.scene import SudokuScene

        screens, files = self._screens, self._files
        keeper = Keeper(files.saves, files.sudoku_statistics, stop)
        self._context.return_to_root(
            SudokuScene(
                self._context,
                screens.backdrop(),
                screens,
                keeper,
                self._rng,
                game,
                cursor or CursorState(),
            )
        )
        files.saves.drop_unbegun(but=game.id)

    def celebrate(self, game: Game, stop_name: str) -> None:
        from scenes.sudoku.victory import UnscoredVictoryScene, VictoryScene

        if game.scored:
            self._context.push(VictoryScene(self._context, self, self._files.scores, game))
            return
        rows = [Row(_("Review the solution"), partial(self.open_review, game.board.puzzle))]
        leave: Callable[[], None] = self._context.return_to_root
        if stop := self._screens.trail.stop_named(stop_name):
            leave = partial(self._screens.trail.open, self._screens.trail.finish(stop, game))
            rows.insert(0, Row(_("Collect your gems"), leave))
        else:
            rows += [Row(_("New game"), self.choose), Row(_("Back to the lair"), leave)]
        self._context.push(UnscoredVictoryScene(self._context, game, rows, leave))

    def open_high_scores(self, won: Game | None = None) -> None:
        from scenes.sudoku.high_scores import HighScoresScene

        scene = HighScoresScene(
            self._context, self._screens.backdrop(), self, self._files.scores.read(), won
        )
        if won:
            self._context.return_to_root(scene)
        else:
            self._context.push(scene)

    def open_statistics(self) -> None:
        from scenes.sudoku.statistics import SudokuStatisticsScene

        attempts = self._files.sudoku_statistics.attempts()
        self._context.push(SudokuStatisticsScene(self._context, self._screens.backdrop(), attempts))

    def open_review(self, puzzle: Puzzle) -> None:
        from scenes.sudoku.review import ReviewScene

        self._context.push(
            ReviewScene(
                self._context, self._screens.backdrop(), puzzle, self._screens.trail.open_technique
            )
        )

    def open_editor(self) -> None:
        from scenes.sudoku.editor import EditorScene

        self._context.push(EditorScene(self._context, self._screens.backdrop(), self.importer))

    def open_collection(self, puzzles: Sequence[Puzzle]) -> None:
        from scenes.sudoku.collection import CollectionScene

        self._context.push(CollectionScene(self._context, self._screens.backdrop(), self, puzzles))

    def print_puzzles(self, puzzles: Callable[[int], Sequence[Puzzle]]) -> None:
        """`puzzles` is told how many go on a page."""
        from scenes.sudoku.printing import Printer

        Printer(self._context, self._files.folder, puzzles).confirm()

    @property
    def importer(self) -> "Importer":
        from scenes.sudoku.importing import Importer

        return Importer(self._context, self)
