"""Starting rounds of Words."""

from datetime import date

from game.content import word_lists
from game.language import current_language
from game.logic.languages import LANGUAGES, Language
from game.logic.words.answers import choose_answers
from game.logic.words.challenge import Challenge, encode
from game.logic.words.hard_mode import Difficulty
from game.logic.words.mode import LENGTHS, STANDARD_LENGTH, WordsMode
from game.logic.words.round import Round, Setup, TooShort, UnknownWord
from game.services.context import ServiceContext
from game.services.words_session import WordsSession
from game.storage.saves import daily_round_id, new_game_id


class WordsService:
    """Starts rounds of every mode, length and language, and remembers which were chosen."""

    def __init__(self, context: ServiceContext) -> None:
        self._context = context
        self._saves = context.files.saves
        self._history = context.files.words_history

    @property
    def language(self) -> Language:
        """The language of new rounds: the one chosen last, or else the interface's."""
        return LANGUAGES[self._context.preferences.settings.words_language or current_language()]

    def choose_language(self, language: str) -> None:
        self._context.preferences.change(words_language=language)

    @property
    def length(self) -> int:
        """The length of word that was chosen last."""
        return self._context.preferences.settings.words_length

    def choose_length(self, length: int) -> None:
        self._context.preferences.change(words_length=length)

    @property
    def mode(self) -> WordsMode:
        """The mode that was chosen last."""
        return WordsMode(self._context.preferences.settings.words_mode)

    def choose_mode(self, mode: WordsMode) -> None:
        self._context.preferences.change(words_mode=mode.value)

    @property
    def difficulty(self) -> Difficulty:
        """The difficulty of new rounds."""
        settings = self._context.preferences.settings
        hard = settings.hard_mode
        return Difficulty.of(hard=hard, strict=hard and settings.strict_mode)

    def choose_difficulty(self, difficulty: Difficulty) -> None:
        self._context.preferences.change(
            hard_mode=difficulty is not Difficulty.NORMAL,
            strict_mode=difficulty is Difficulty.STRICT,
        )

    def today(self) -> date:
        return self._context.today()

    def new_round(
        self,
        mode: WordsMode,
        *,
        difficulty: Difficulty | None = None,
        length: int = STANDARD_LENGTH,
        language: str | None = None,
    ) -> WordsSession:
        """A round with words that were not dealt lately. The daily is today's, as it stands."""
        if mode is WordsMode.DAILY:
            return self.daily(self.today(), language, difficulty=difficulty)
        language = language or self.language.code
        pool, recent = word_lists.answers(language, length), self._history.recent(language, length)
        answers = choose_answers(pool, mode.boards, recent, self._context.rng)
        played = Round(new_game_id(), language, answers, mode)
        self._history.add_recent(played)
        return self._start(played, difficulty)

    def resume_or_new(
        self, mode: WordsMode, length: int = STANDARD_LENGTH, language: str | None = None
    ) -> WordsSession:
        """The round in progress in this mode, length and language, or else a new one."""
        played = self.unfinished().get(Setup(mode, length, language or self.language.code))
        if played is None or mode is WordsMode.DAILY:
            return self.new_round(mode, length=length, language=language)
        return self._start(played, None)

    def daily(
        self, day: date, language: str | None = None, *, difficulty: Difficulty | None = None
    ) -> WordsSession:
        return self._start(self._daily_round(day, language or self.language.code), difficulty)

    def challenge(
        self, challenge: Challenge, *, difficulty: Difficulty | None = None
    ) -> WordsSession:
        """A round with a friend's word, which their lists may have and these may not."""
        language, word = challenge
        return self._start(Round(new_game_id(), language, (word,), WordsMode.CHALLENGE), difficulty)

    def challenge_code(self, word: str) -> str:
        """The code that sets this word for a friend. Raises TooShort or UnknownWord."""
        language, word = self.language, word.lower()
        if len(word) < min(LENGTHS):
            raise TooShort
        if (
            len(word) not in LENGTHS
            or word not in word_lists.lists(language.code, len(word)).accepted
        ):
            raise UnknownWord
        return encode(language.code, word)

    def resume(self, played: Round) -> WordsSession:
        return WordsSession(self._context, played)

    def unfinished(self) -> dict[Setup, Round]:
        """The round played last in each mode, length and language, from the latest of them."""
        rounds: dict[Setup, Round] = {}
        for played in self._saved_rounds():
            rounds.setdefault(played.setup, played)
        return rounds

    def dailies(self) -> dict[date, Round]:
        """The daily rounds that were opened in the chosen language, ended or not."""
        rounds, language = (*self._saved_rounds(), *self._history.ended().values()), self.language
        return {each.day: each for each in rounds if each.day and each.language == language.code}

    def _start(self, played: Round, difficulty: Difficulty | None) -> WordsSession:
        return self.resume(played.with_difficulty(difficulty or self.difficulty))

    def _daily_round(self, day: date, language: str) -> Round:
        """That day's round: the finished one, or else the saved one, or else a new one."""
        round_id = daily_round_id(language, day)
        if ended := self._history.ended().get(round_id):
            return ended
        save = self._saves.in_progress(round_id)
        if save and isinstance(save.game, Round):
            return save.game
        word, now = word_lists.daily_word(language, day), self._context.now()
        return Round(round_id, language, (word,), WordsMode.DAILY, day=day, opened_at=now)

    def _saved_rounds(self) -> list[Round]:
        """The rounds in progress, from the one played last."""
        return [save.game for save in self._saves.unfinished() if isinstance(save.game, Round)]
