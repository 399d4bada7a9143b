"""A round of Words in progress, and all that follows from a guess in it."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.content import word_lists
from game.logic.languages import LANGUAGES
from game.logic.saved_game import SavedGame
from game.logic.words.coach.report import Report, Suggestion
from game.logic.words.mode import WordsMode
from game.logic.words.round import Round
from game.services.context import ServiceContext
from game.storage.saves import daily_round_id

if TYPE_CHECKING:
    from game.logic.words.coach.coach import Coach


class GuessEntry:
    """A round into which a guess is being typed."""

    def __init__(self, played: Round) -> None:
        self.round = played
        self.language = LANGUAGES[played.language]
        self._lists = word_lists.lists(played.language)

    def type_key(self, character: str, position: str | None = None) -> bool:
        """Add the letter that a key stands for, and say whether there was one, and room for it."""
        letter = self.language.letter_typed(character, position)
        if not (letter and self.round.cursor):
            return False
        self._set_round(self.round.type(letter))
        return True

    def erase(self) -> bool:
        """Take back the last letter, and say whether there was one."""
        if not self.round.draft:
            return False
        self._set_round(self.round.delete())
        return True

    def _set_round(self, played: Round) -> None:
        self.round = played


class WordsSession(GuessEntry):
    """One round of Words in progress: its guesses, the coach's help, autosave and history."""

    def __init__(self, context: ServiceContext, played: Round) -> None:
        super().__init__(played)
        self._context = context
        self._saved = False

    @property
    def meaning(self) -> tuple[str, str] | None:
        """The answer that was solved last, or not at all, and its meaning if that is known."""
        word = self.round.answers[self.round.hardest_board]
        sense = word_lists.meaning(self.round.language, word)
        return (word, sense) if sense else None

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

    def toggle_hard(self) -> None:
        self._set_round(self.round.with_hard(not self.round.hard))

    def ask_coach(self) -> Callable[[], Suggestion]:
        """Mark the round as assisted. Returns the coach's search, for another thread."""
        self._set_round(self.round.assist())
        return partial(suggest_guess, self.round)

    def autosave(self) -> None:
        """Make this the round that Continue opens or, once it is over, record the result."""
        files = self._context.files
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
    return _coach_for(played).suggest(played.clues())


def review_round(played: Round, board: int) -> Report:
    """The coach's verdict on each guess at a board. This is slow, and can run on another thread."""
    guesses = [clue.guess for clue in played.clues(board)]
    return _coach_for(played).review(played.answers[board], guesses)


def _coach_for(played: Round) -> "Coach":
    # Imported on the thread that asks, so that no frame waits for numpy.
    from game.content.coaches import coach_for

    return coach_for(played.language, played.hard, played.answers)
