"""The ways to the screens of Words."""

from datetime import date, datetime
from random import Random
from typing import TYPE_CHECKING

from game.content import word_lists
from game.engine.context import SceneContext
from game.language import _, current_language
from game.logic.languages import LANGUAGES
from game.logic.saved_game import SavedGame
from game.logic.words.answers import choose_answers
from game.logic.words.mode import WordsMode
from game.logic.words.round import Round
from game.storage.player import PlayerFiles
from game.storage.saves import daily_round_id, new_game_id

if TYPE_CHECKING:
    from scenes.screens import Screens


def local_now() -> datetime:
    return datetime.now().astimezone().replace(microsecond=0)


class WordsScreens:
    def __init__(
        self, context: SceneContext, screens: "Screens", files: PlayerFiles, rng: Random
    ) -> None:
        self.now = local_now
        self._context = context
        self._screens = screens
        self._saves = files.saves
        self._history = files.words_history
        self._rng = rng

    def choose(self) -> None:
        from scenes.words.modes import ModeMenus

        today = self.daily_round(self.now().date())
        ModeMenus(self._context, self, self._unfinished(), today).open()

    def open(self, mode: WordsMode) -> None:
        """The round in progress in this mode and language, or else a new one."""
        played = self._unfinished().get(mode)
        if played is None or mode is WordsMode.DAILY:
            self.new(mode)
        else:
            self.play(played.with_hard(self._context.settings.hard_mode))

    def new(self, mode: WordsMode = WordsMode.FREE, *, hard: bool = False) -> None:
        if mode is WordsMode.DAILY:
            self.daily(self.now().date(), hard=hard)
            return
        language = current_language()
        pool, recent = word_lists.answers(language), self._history.recent(language)
        played = Round(
            new_game_id(), language, choose_answers(pool, mode.boards, recent, self._rng), mode
        )
        self._history.remember(played)
        self._begin(played, hard)

    def daily(self, day: date, *, hard: bool = False) -> None:
        self._context.return_to_root()
        self._begin(self.daily_round(day), hard)

    def daily_round(self, day: date) -> Round:
        """As it ended, as it stands, or new."""
        from game.content.word_lists import daily_word

        language = current_language()
        round_id = daily_round_id(language, day)
        if ended := self._history.ended().get(round_id):
            return ended
        save = self._saves.in_progress(round_id)
        if save and isinstance(save.game, Round):
            return save.game
        word = daily_word(language, day)
        return Round(round_id, language, (word,), WordsMode.DAILY, day=day, opened_at=self.now())

    def accept_challenge(self, language: str, word: str, *, hard: bool = False) -> None:
        if word in word_lists.guesses(language):
            self._begin(Round(new_game_id(), language, (word,), WordsMode.CHALLENGE), hard)
        else:
            self._context.notify(_("That code holds a word that is not in my list."))

    def play(self, played: Round) -> None:
        from scenes.words.scene import WordsScene

        lists = word_lists.lists(played.language)
        self._context.return_to_root(
            WordsScene(
                self._context, self._screens.backdrop(), self._screens, self._keep, lists, played
            )
        )
        self._saves.drop_unbegun(but=played.id)

    def open_calendar(self) -> None:
        from scenes.words.calendar import CalendarScene

        saved = (save.game for save in self._saves.unfinished())
        rounds = (
            *(each for each in saved if isinstance(each, Round)),
            *self._history.ended().values(),
        )
        days = {
            each.day: each for each in rounds if each.day and each.language == current_language()
        }
        self._context.push(
            CalendarScene(
                self._context, self._screens.backdrop(), self.now().date(), days, self.daily
            )
        )

    def open_statistics(self, mode: WordsMode = WordsMode.DAILY, language: str = "") -> None:
        from scenes.words.statistics import WordsStatisticsScene

        ended, backdrop = list(self._history.ended().values()), self._screens.backdrop()
        self._context.push(
            WordsStatisticsScene(
                self._context, backdrop, ended, self.now(), mode, language or current_language()
            )
        )

    def open_coach(self, played: Round, board: int = 0) -> None:
        from scenes.words.coach import CoachScene

        self._context.push(CoachScene(self._context, self._screens.backdrop(), played, board))

    def make_challenge(self) -> None:
        from scenes.words.challenge import ask_for_word

        ask_for_word(
            self._context, LANGUAGES[current_language()], word_lists.guesses(current_language())
        )

    def enter_code(self) -> None:
        from scenes.words.challenge import ask_for_code

        ask_for_code(self._context, self.accept_challenge)

    def _begin(self, played: Round, hard: bool) -> None:
        self.play(played.with_hard(hard or self._context.settings.hard_mode))

    def _keep(self, played: Round) -> None:
        if played.over:
            self._history.record(played)
            self._saves.close(played)
        else:
            self._saves.autosave(SavedGame(played, datetime.now()))

    def _unfinished(self) -> dict[WordsMode, Round]:
        """The one played last in each mode."""
        games = reversed([save.game for save in self._saves.unfinished()])
        return {
            g.mode: g for g in games if isinstance(g, Round) and g.language == current_language()
        }
