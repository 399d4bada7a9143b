"""The ways to the screens of Words."""

from random import Random
from typing import TYPE_CHECKING

from game.engine.stage import Stage
from game.language import spoken
from game.logic.words.round import Round
from game.storage import word_lists
from game.storage.player import PlayerFiles
from game.storage.saves import new_game_id

if TYPE_CHECKING:
    from scenes.screens import Screens


class WordsScreens:
    def __init__(self, stage: Stage, screens: "Screens", files: PlayerFiles, rng: Random) -> None:
        self._stage = stage
        self._screens = screens
        self._files = files
        self._rng = rng

    def choose(self) -> None:
        """The round in progress in this language, or else a new one."""
        for save in self._files.saves.unfinished():
            if isinstance(save.game, Round) and save.game.language == spoken():
                self._screens.resume(save)
                return
        self.new()

    def new(self) -> None:
        answer = self._rng.choice(word_lists.answers(spoken()))
        self.play(Round(new_game_id(), spoken(), answer))

    def play(self, played: Round) -> None:
        from scenes.words.scene import WordsScene

        screens, saves = self._screens, self._files.saves
        accepted = word_lists.guesses(played.language)
        self._stage.unwind(WordsScene(self._stage, screens.den(), screens, saves, accepted, played))
        saves.drop_unbegun(but=played.id)
