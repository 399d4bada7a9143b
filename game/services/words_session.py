"""A round of Words in progress, and all that follows from a guess in it."""

from typing import TYPE_CHECKING

from game.content import word_lists
from game.logic.days.plays import Play
from game.logic.languages import LANGUAGES
from game.logic.saved_game import SavedGame
from game.logic.words import hints
from game.logic.words.coach.report import Report, Suggestion
from game.logic.words.coach.strategy import Strategy, Vocabulary
from game.logic.words.hard_mode import Difficulty
from game.logic.words.mode import WordsMode
from game.logic.words.remarks import Remark, remark_on
from game.logic.words.round import HintKind, Round
from game.services.context import ServiceContext
from game.storage.saves import daily_round_id

if TYPE_CHECKING:
    from game.logic.words.coach.coach import Coach


class GuessEntry:
    """A round into which a guess is being typed."""

    def __init__(self, played: Round) -> None:
        self.round = played
        self.language = LANGUAGES[played.language]
        self._lists = word_lists.lists(played.language, played.length)
        self._filling: tuple[tuple[str, ...], ...] | None = None
        """The answers and guesses that stood when the known letters were asked for."""

    @property
    def is_filling(self) -> bool:
        """Whether the letters known to be in place type themselves in this row."""
        return self._filling == (self.round.answers, self.round.guesses)

    def fill_known(self) -> bool:
        """Have each known letter typed as the row reaches it, or stop that. Says if it could."""
        known = hints.known_letters(self.round)[1]
        if self.is_filling:
            self._filling = None
        elif any(place >= len(self.round.draft) for place in known):
            self._filling = (self.round.answers, self.round.guesses)
            self._set_round(self._with_known(self.round))
        else:
            return False
        return True

    def type_key(self, character: str, position: str | None = None) -> bool:
        """Add the letter that a key stands for, and say whether there was one, and room for it."""
        letter = self.language.letter_typed(character, position)
        if not (letter and self.round.cursor):
            return False
        self._set_round(self._with_known(self.round.type(letter)))
        return True

    def erase(self) -> bool:
        """Take back the last letter typed, with those that followed it by themselves.

        Says whether there was one.
        """
        if not self.round.draft:
            return False
        played, known = self.round, self._known()
        while played.draft and known.get(len(played.draft) - 1) == played.draft[-1]:
            played = played.delete()
        if not played.draft:
            played, self._filling = self.round, None
        self._set_round(played.delete())
        return True

    def clear_row(self) -> bool:
        """Take back every letter typed, and say whether there were any."""
        if not (self.round.draft or self.is_filling):
            return False
        self._filling = None
        self._set_round(self.round.clear_row())
        return True

    def _known(self) -> dict[int, str]:
        return hints.known_letters(self.round)[1] if self.is_filling else {}

    def _with_known(self, played: Round) -> Round:
        known = self._known()
        while played.cursor and len(played.draft) in known:
            played = played.type(known[len(played.draft)])
        return played

    def _set_round(self, played: Round) -> None:
        self.round = played


class WordsSession(GuessEntry):
    """One round of Words in progress: its guesses, hints, autosave and history."""

    def __init__(self, context: ServiceContext, played: Round) -> None:
        super().__init__(played)
        self._context = context
        self._answers = word_lists.answers(played.language, played.length)
        self._saved = False
        self._counted = False

    def meaning(self, board: int) -> str | None:
        """The meaning of a board's answer, if it is known."""
        return word_lists.meaning(self.round.language, self.round.answers[board])

    def remark(self) -> Remark | None:
        """What there is to say of the latest guess, or of the round's end."""
        return remark_on(self.round, self._answers)

    def next_mode(self) -> WordsMode:
        """The mode of one more round. A daily leads to the new one, if midnight has passed."""
        played, today = self.round, self._context.today()
        opened = played.opened_at.date() if played.opened_at else played.day
        if opened and opened < today:
            ended = self._context.files.words_history.ended()
            if daily_round_id(played.language, today) not in ended:
                return WordsMode.DAILY
        return played.mode.again

    def submit(self) -> None:
        """Play the letters typed as a guess. Raises RefusedGuess, which costs no turn."""
        self._set_round(self.round.submit(self._lists))

    def give_up(self) -> None:
        self._set_round(self.round.give_up())

    def choose_difficulty(self, difficulty: Difficulty) -> None:
        self._set_round(self.round.with_difficulty(difficulty))

    def leave_hard_mode(self) -> None:
        self._set_round(self.round.leave_hard_mode())

    def next_hint(self, shown: Round) -> HintKind:
        """What the next step of help tells. `shown` is this round, as far as it can be seen."""
        has_meaning = bool(self.meaning(hints.helped_board(shown)))
        return hints.next_kind(shown, has_meaning=has_meaning)

    def take_hint(self, kind: HintKind) -> None:
        """Add a hint to the round, which marks it as assisted."""
        self._set_round(self.round.assist(hints.hint_of(kind, self.round, self._answers)))

    def counts_left(self, shown: Round) -> list[int]:
        """How many words fit each board, or 0 if it is solved. A friend may set any word."""
        pool = self._answers
        if shown.mode is WordsMode.CHALLENGE:
            pool = word_lists.guesses(shown.language, shown.length)
            if shown.answer not in pool:
                pool = (*pool, shown.answer)
        return [hints.count_left(shown, board, pool) for board in range(shown.mode.boards)]

    def hinted_meaning(self, shown: Round) -> str | None:
        """The meaning that a hint gave, without the word itself."""
        board = hints.helped_board(shown)
        meaning = self.meaning(board) if hints.given(shown, HintKind.MEANING) else None
        return meaning and hints.without_word(meaning, shown.answers[board])

    def autosave(self) -> None:
        """Make this the round that Continue opens or, once it is over, record the result."""
        files, played = self._context.files, self.round
        if played.day and (played.over or (played.begun and not self._counted)):
            self._counted = True
            files.days.record(played.id, Play.of_round(played))
        if self.round.over:
            files.words_history.record(self.round)
            files.saves.remove_autosave(self.round)
        else:
            files.saves.autosave(SavedGame(self.round, self._context.wall_time()))
        if not self._saved:
            self._saved = True
            files.saves.remove_untouched_soon(except_id=self.round.id)

    def leave(self) -> None:
        """Every change is saved already. A round that was never touched leaves no save."""
        if not (self.round.begun or self.round.assisted or self.round.over):
            self._context.files.saves.remove_autosave(self.round)

    def _set_round(self, played: Round) -> None:
        self.round = played
        self.autosave()


def suggest_guess(played: Round) -> Suggestion:
    """The coach's next guess. This is slow, and can run on another thread."""
    return _coach_for(played).suggest(played.clues(hints.helped_board(played)))


def review_round(played: Round, board: int) -> Report:
    """The coach's verdict on each guess at a board. This is slow, and can run on another thread."""
    guesses = [clue.guess for clue in played.clues(board)]
    return _coach_for(played).review(played.answers[board], guesses)


def _coach_for(played: Round) -> "Coach":
    # Imported on the thread that asks, so that no frame waits for numpy.
    from game.content.coaches import coach_for

    strategy = Strategy(Vocabulary.EVERYDAY, played.difficulty, played.limit)
    return coach_for(played.language, played.length, strategy, played.answers)
