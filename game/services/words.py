"""Starting rounds of Words, and looking back on them."""

from datetime import date

from game.content import word_lists
from game.language import current_language
from game.logic.languages import LANGUAGES, Language
from game.logic.words.answers import choose_answers
from game.logic.words.challenge import Challenge, encode
from game.logic.words.mode import WordsMode
from game.logic.words.round import Round, TooShort, UnknownWord
from game.logic.words.statistics import Statistics, statistics
from game.services.context import ServiceContext
from game.services.words_session import WordsSession
from game.storage.saves import daily_round_id, new_game_id


class WordsService:
    """Starts rounds of every mode in the interface's language, and gives their statistics."""

    def __init__(self, context: ServiceContext) -> None:
        self._context = context
        self._saves = context.files.saves
        self._history = context.files.words_history

    @property
    def language(self) -> Language:
        return LANGUAGES[current_language()]

    @property
    def hard_mode(self) -> bool:
        """Whether new rounds are hard."""
        return self._context.preferences.settings.hard_mode

    def toggle_hard_mode(self) -> None:
        self._context.preferences.change(hard_mode=not self.hard_mode)

    def today(self) -> date:
        return self._context.today()

    def nearest_playable_day(self, day: date) -> date:
        """Dailies can be played from the first day of their schedule up to today."""
        return min(self.today(), max(word_lists.FIRST_DAY, day))

    def new_round(self, mode: WordsMode, *, hard: bool = False) -> WordsSession:
        """A round with words that were not dealt lately. The daily is today's, as it stands."""
        if mode is WordsMode.DAILY:
            return self.daily(self.today(), hard=hard)
        language = self.language.code
        pool, recent = word_lists.answers(language), self._history.recent(language)
        answers = choose_answers(pool, mode.boards, recent, self._context.rng)
        played = Round(new_game_id(), language, answers, mode)
        self._history.add_recent(played)
        return self._start(played, hard)

    def resume_or_new(self, mode: WordsMode) -> WordsSession:
        """The round in progress in this mode, or else a new one."""
        played = self._unfinished().get(mode)
        if played is None or mode is WordsMode.DAILY:
            return self.new_round(mode)
        return self._start(played, hard=False)

    def daily(self, day: date, *, hard: bool = False) -> WordsSession:
        return self._start(self._daily_round(day), hard)

    def challenge(self, challenge: Challenge, *, hard: bool = False) -> WordsSession:
        """A round with a friend's word. Raises UnknownWord if it is not in the list."""
        language, word = challenge
        if word not in word_lists.guesses(language):
            raise UnknownWord
        return self._start(Round(new_game_id(), language, (word,), WordsMode.CHALLENGE), hard)

    def challenge_code(self, word: str) -> str:
        """The code that sets this word for a friend. Raises TooShort or UnknownWord."""
        language, word = self.language, word.lower()
        if len(word) < language.word_length:
            raise TooShort
        if word not in word_lists.guesses(language.code):
            raise UnknownWord
        return encode(language.code, word)

    def resume(self, played: Round) -> WordsSession:
        return WordsSession(self._context, played)

    def current_rounds(self) -> dict[WordsMode, Round]:
        """The round that each mode would go on with, and today's daily however it stands."""
        return self._unfinished() | {WordsMode.DAILY: self._daily_round(self.today())}

    def dailies(self) -> dict[date, Round]:
        """The daily rounds that were opened, ended or not."""
        rounds = (*self._saved_rounds(), *self._history.ended().values())
        return {r.day: r for r in rounds if r.day and r.language == self.language.code}

    def statistics(self, mode: WordsMode, language: str) -> Statistics:
        ended = list(self._history.ended().values())
        return statistics(ended, mode, language, self._context.now())

    def _start(self, played: Round, hard: bool) -> WordsSession:
        return self.resume(played.with_hard(hard or self.hard_mode))

    def _daily_round(self, day: date) -> Round:
        """That day's round: the finished one, or else the saved one, or else a new one."""
        language = self.language.code
        round_id = daily_round_id(language, day)
        if ended := self._history.ended().get(round_id):
            return ended
        save = self._saves.in_progress(round_id)
        if save and isinstance(save.game, Round):
            return save.game
        word, now = word_lists.daily_word(language, day), self._context.now()
        return Round(round_id, language, (word,), WordsMode.DAILY, day=day, opened_at=now)

    def _saved_rounds(self) -> list[Round]:
        """From the one played last."""
        return [save.game for save in self._saves.unfinished() if isinstance(save.game, Round)]

    def _unfinished(self) -> dict[WordsMode, Round]:
        """The round played last in each mode."""
        rounds = reversed(self._saved_rounds())
        return {each.mode: each for each in rounds if each.language == self.language.code}
