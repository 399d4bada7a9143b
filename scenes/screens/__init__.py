"""The ways from screen to screen. Each hands a scene just what that scene needs.

A screen's module is imported when it is first opened, which keeps it out of the start-up.
"""

from random import Random

from game.engine.context import SceneContext
from game.logic.saved_game import SavedGame
from game.logic.sudoku.game import Game
from game.logic.words.round import Round
from game.storage.player import PlayerFiles
from scenes.screens.sudoku import SudokuScreens
from scenes.screens.trail import TrailScreens
from scenes.screens.words import WordsScreens
from scenes.widgets.backdrop.backdrop import Backdrop, BackdropArt


class Screens:
    def __init__(
        self, context: SceneContext, art: BackdropArt, files: PlayerFiles, rng: Random
    ) -> None:
        self.sudoku = SudokuScreens(context, self, files, rng)
        self.words = WordsScreens(context, self, files, rng)
        self.trail = TrailScreens(context, self, files, rng)
        self._context = context
        self._art = art
        self._saves = files.saves
        self._progress = files.trail

    def backdrop(self) -> Backdrop:
        return Backdrop(self._art, self._context.clock)

    def open_lair(self) -> None:
        from scenes.menu.lair import LairScene

        self._context.push(
            LairScene(self._context, self.backdrop(), self, self._saves, self._progress)
        )

    def resume(self, save: SavedGame) -> None:
        # The game on screen is saved as it is left, and what it has spent must be counted.
        self._context.return_to_root()
        whole = self._saves.resume(save)
        if whole is None:
            self._context.return_to_root()  # The lair looks again for a game to continue.
        elif isinstance(whole.game, Round):
            self.words.play(whole.game)
        else:
            self.sudoku.play(whole.game, whole.cursor, whole.stop)

    def open_load(self) -> None:
        from scenes.menu.load import LoadScene

        self._context.push(LoadScene(self._context, self.backdrop(), self, self._saves))

    def open_settings(self) -> None:
        from scenes.menu.settings import SettingsScene

        self._context.push(SettingsScene(self._context, self.backdrop(), self))

    def open_controls(self) -> None:
        from scenes.menu.controls import ControlsScene

        self._context.push(ControlsScene(self._context, self.backdrop()))

    def open_about(self, game: Game | Round | None = None) -> None:
        from scenes.menu.about import AboutScene, Topic

        topic = Topic.SUDOKU if isinstance(game, Game) else Topic.WORDS
        self._context.push(AboutScene(self._context, self.backdrop(), topic))
