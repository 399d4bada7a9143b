"""One round of Words, in any mode: its answers and the guesses made at them."""

from collections.abc import Collection, Container
from dataclasses import dataclass, replace
from datetime import date, datetime
from typing import NamedTuple, Self

from game.logic.languages import LANGUAGES
from game.logic.words.answers import trickster_answer
from game.logic.words.hard_mode import Demand, broken_demands
from game.logic.words.marks import Clue, Mark
from game.logic.words.mode import WordsMode


class RefusedGuess(Exception):
    """Raised for a guess that is not played. It costs nothing."""


class RoundOver(RefusedGuess):
    """Raised for a guess after the round has ended."""


class TooShort(RefusedGuess):
    """Raised for a guess that does not fill its row."""


class UnknownWord(RefusedGuess):
    """Raised for a guess that is not in the list."""


class RepeatedGuess(RefusedGuess):
    """Raised for a guess that has been played already, and so can show nothing new."""


class AgainstHardMode(RefusedGuess):
    """Raised for a guess that breaks a demand of hard mode."""

    def __init__(self, demand: Demand) -> None:
        self.demand = demand


class WordLists(NamedTuple):
    """The words that a round may hide, and those that it accepts as guesses."""

    answers: Collection[str]
    accepted: Container[str]


@dataclass(frozen=True, slots=True)
class Round:
    """One round of Words: its answers, the guesses so far, and the row being typed."""

    id: str
    language: str
    answers: tuple[str, ...]
    """One for each board. The Trickster's is the word that it holds for now."""
    mode: WordsMode = WordsMode.FREE
    guesses: tuple[str, ...] = ()
    draft: str = ""
    """The letters typed so far in the current row."""
    hard: bool = False
    assisted: bool = False
    given_up: bool = False
    day: date | None = None
    """The date, if this is a daily word."""
    opened_at: datetime | None = None
    """For a daily: the local time, with its offset from UTC."""

    @property
    def answer(self) -> str:
        return self.answers[0]

    @property
    def length(self) -> int:
        return len(self.answer)

    @property
    def won(self) -> bool:
        return all(answer in self.guesses for answer in self.answers)

    @property
    def over(self) -> bool:
        return self.won or self.given_up or len(self.guesses) == self.mode.guesses

    @property
    def begun(self) -> bool:
        return bool(self.guesses or self.draft)

    @property
    def cursor(self) -> tuple[int, int] | None:
        """The row and column that the next letter goes to, if there is room for one."""
        if self.over or len(self.draft) == self.length:
            return None
        return len(self.guesses), len(self.draft)

    @property
    def may_ask_coach(self) -> bool:
        return self.mode is WordsMode.FREE and not self.over

    @property
    def may_change_hard(self) -> bool:
        return self.mode.may_be_hard and not self.guesses

    @property
    def hardest_board(self) -> int:
        """An unsolved board, or else the one that was solved last."""
        boards = range(self.mode.boards)
        return max(boards, key=lambda board: (not self.solved(board), len(self.clues(board))))

    def solved(self, board: int) -> bool:
        return self.answers[board] in self.guesses

    def solving_row(self, board: int) -> int | None:
        return self.guesses.index(self.answers[board]) if self.solved(board) else None

    def up_to(self, rows: int) -> Self:
        """The round with only its first guesses."""
        return replace(self, guesses=self.guesses[:rows])

    def clue(self, board: int, row: int) -> Clue | None:
        """What a guess showed on a board, or None if it is unplayed or the board was solved."""
        answer = self.answers[board]
        if row >= len(self.guesses) or answer in self.guesses[:row]:
            return None
        return Clue.of(answer, self.guesses[row])

    def clues(self, board: int = 0) -> tuple[Clue, ...]:
        return tuple(filter(None, (self.clue(board, row) for row in range(len(self.guesses)))))

    def best_marks(self, board: int = 0) -> dict[str, Mark]:
        """The best mark that each letter has had on a board. Empty once the board is solved."""
        best: dict[str, Mark] = {}
        for clue in () if self.solved(board) else self.clues(board):
            for letter, mark in zip(clue.guess, clue.marks, strict=True):
                best[letter] = max(mark, best.get(letter, mark))
        return best

    def with_hard(self, hard: bool) -> Self:
        return replace(self, hard=hard) if self.may_change_hard else self

    def assist(self) -> Self:
        return replace(self, assisted=True)

    def give_up(self) -> Self:
        return replace(self, given_up=True, draft="")

    def type(self, letter: str) -> Self:
        return replace(self, draft=self.draft + letter) if self.cursor else self

    def delete(self) -> Self:
        return replace(self, draft=self.draft[:-1])

    def submit(self, lists: WordLists) -> Self:
        guess, answers = self.draft, self.answers
        if self.over:
            raise RoundOver
        if len(guess) < self.length:
            raise TooShort
        # A saved round stays winnable even if its answer has since left the lists.
        if guess not in lists.accepted and guess not in answers:
            raise UnknownWord
        if guess in self.guesses:
            raise RepeatedGuess
        if self.hard and (demand := next(broken_demands(self.clues(), guess), None)):
            raise AgainstHardMode(demand)
        if self.mode is WordsMode.TRICKSTER:
            answers = (trickster_answer(lists.answers, self.answer, self.clues(), guess),)
        return replace(self, answers=answers, guesses=(*self.guesses, guess), draft="")


def is_possible(played: Round) -> bool:
    """Whether a stored round could have been played, whatever the word lists now hold."""
    return _is_spelt_right(played) and _keeps_to_its_mode(played) and not _ran_past_its_win(played)


def _is_spelt_right(played: Round) -> bool:
    words, language = (*played.answers, *played.guesses), LANGUAGES.get(played.language)
    return (
        language is not None
        and set("".join(words) + played.draft) <= set(language.alphabet)
        and all(len(word) == language.word_length for word in words)
        and len(played.draft) <= language.word_length
    )


def _keeps_to_its_mode(played: Round) -> bool:
    mode, count = played.mode, len(played.guesses)
    return (
        len(played.answers) == mode.boards
        and count <= (mode.guesses or count)
        and (mode.may_be_hard or not played.hard)
        and (mode is WordsMode.DAILY) == (played.day is not None)
        and (played.opened_at is None or played.opened_at.tzinfo is not None)
    )


def _ran_past_its_win(played: Round) -> bool:
    return played.up_to(len(played.guesses) - 1).won
