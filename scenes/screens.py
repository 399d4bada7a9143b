"""The ways from screen to screen. Each hands a scene just what that scene needs.

A screen's module is imported when it is first opened, which keeps it out of the start-up.
"""

from random import Random

from game.engine.stage import Stage
from game.language import spoken
from game.logic.sudoku.level import Level
from game.logic.sudoku.play import Game
from game.logic.words.round import Round
from game.storage import bank, word_lists
from game.storage.save_format import Save
from game.storage.saves import Saves, new_game_id
from game.storage.scores import ScoreFile
from scenes.widgets.den import Art, Den


class Screens:
    def __init__(
        self, stage: Stage, art: Art, saves: Saves, scores: ScoreFile, rng: Random
    ) -> None:
        self._stage = stage
        self._art = art
        self._saves = saves
        self._scores = scores
        self._rng = rng

    def open_lair(self) -> None:
        from scenes.lair import Lair

        self._stage.push(Lair(self._stage, self._den(), self, self._saves))

    def open_words(self) -> None:
        """The round in progress in this language, or else a new one."""
        for save in self._saves.unfinished():
            if isinstance(save.game, Round) and save.game.language == spoken():
                self.resume(save)
                return
        self.new_words()

    def new_words(self) -> None:
        answer = self._rng.choice(word_lists.answers(spoken()))
        self._play_words(Round(new_game_id(), spoken(), answer))

    def choose_sudoku(self) -> None:
        from scenes.new_sudoku import level_dialog

        self._stage.push(level_dialog(self._stage, self.new_sudoku))

    def new_sudoku(self, level: Level) -> None:
        self.play_sudoku(Game.start(new_game_id(), level, bank.new_puzzle(level, self._rng)))

    def resume(self, save: Save) -> None:
        # The game on screen is saved as it is left, and what it has spent must be counted.
        self._stage.unwind()
        game = self._saves.resume(save).game
        if isinstance(game, Round):
            self._play_words(game)
        else:
            self.play_sudoku(game, save.cursor)

    def play_sudoku(self, game: Game, cursor: int = 0) -> None:
        from scenes.sudoku.scene import SudokuScene

        scene = SudokuScene(self._stage, self._den(), self, self._saves, self._rng, game, cursor)
        self._stage.unwind(scene)
        self._saves.drop_unbegun(but=game.id)

    def open_victory(self, game: Game) -> None:
        from scenes.sudoku.victory import Victory

        self._stage.push(Victory(self._stage, self, self._scores, game))

    def open_load(self) -> None:
        from scenes.load import LoadScene

        self._stage.push(LoadScene(self._stage, self._den(), self, self._saves))

    def open_high_scores(self, won: Game | None = None) -> None:
        from scenes.high_scores import HighScores

        scene = HighScores(self._stage, self._den(), self, self._scores.read(), won)
        if won:
            self._stage.unwind(scene)
        else:
            self._stage.push(scene)

    def open_settings(self) -> None:
        from scenes.settings import SettingsScene

        self._stage.push(SettingsScene(self._stage, self._den(), self))

    def open_controls(self) -> None:
        from scenes.controls import ControlsScene

        self._stage.push(ControlsScene(self._stage, self._den()))

    def open_about(self, game: Game | Round | None = None) -> None:
        from scenes.about.scene import About, Topic

        topic = Topic.SUDOKU if isinstance(game, Game) else Topic.WORDS
        self._stage.push(About(self._stage, self._den(), topic))

    def _play_words(self, played: Round) -> None:
        from scenes.words.scene import WordsScene

        accepted = word_lists.guesses(played.language)
        scene = WordsScene(self._stage, self._den(), self, self._saves, accepted, played)
        self._stage.unwind(scene)
        self._saves.drop_unbegun(but=played.id)

    def _den(self) -> Den:
        return Den(self._art, self._stage.clock)
