"""The ways from screen to screen. Each hands a scene just what that scene needs.

A screen's module is imported when it is first opened, which keeps it out of the start-up.
"""

from random import Random

from game.engine.stage import Stage
from game.logic.sudoku.play import Game
from game.logic.words.round import Round
from game.storage.player import PlayerFiles
from game.storage.save_format import Save
from scenes.screens.sudoku import SudokuScreens
from scenes.screens.trail import TrailScreens
from scenes.screens.words import WordsScreens
from scenes.widgets.den import Art, Den


class Screens:
    def __init__(self, stage: Stage, art: Art, files: PlayerFiles, rng: Random) -> None:
        self.sudoku = SudokuScreens(stage, self, files, rng)
        self.words = WordsScreens(stage, self, files, rng)
        self.trail = TrailScreens(stage, self, files, rng)
        self._stage = stage
        self._art = art
        self._saves = files.saves
        self._progress = files.trail

    def den(self) -> Den:
        return Den(self._art, self._stage.clock)

    def open_lair(self) -> None:
        from scenes.lair import Lair

        self._stage.push(Lair(self._stage, self.den(), self, self._saves, self._progress))

    def resume(self, save: Save) -> None:
        # The game on screen is saved as it is left, and what it has spent must be counted.
        self._stage.unwind()
        whole = self._saves.resume(save)
        if whole is None:
            self._stage.unwind()  # The lair looks again for a game to continue.
        elif isinstance(whole.game, Round):
            self.words.play(whole.game)
        else:
            self.sudoku.play(whole.game, whole.desk)

    def open_load(self) -> None:
        from scenes.load import LoadScene

        self._stage.push(LoadScene(self._stage, self.den(), self, self._saves))

    def open_settings(self) -> None:
        from scenes.settings import SettingsScene

        self._stage.push(SettingsScene(self._stage, self.den(), self))

    def open_controls(self) -> None:
        from scenes.controls import ControlsScene

        self._stage.push(ControlsScene(self._stage, self.den()))

    def open_about(self, game: Game | Round | None = None) -> None:
        from scenes.about.scene import About, Topic

        topic = Topic.SUDOKU if isinstance(game, Game) else Topic.WORDS
        self._stage.push(About(self._stage, self.den(), topic))
