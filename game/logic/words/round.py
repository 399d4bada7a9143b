"""One round of Words, in any mode: its answers and the guesses made at them."""

from collections.abc import Collection, Container
from dataclasses import dataclass, replace
from datetime import date, datetime
from enum import Enum
from typing import NamedTuple, Self

from game.logic.languages import LANGUAGES
from game.logic.words.answers import trickster_answer
from game.logic.words.hard_mode import Demand, Difficulty
from game.logic.words.marks import Clue, Mark
from game.logic.words.mode import LENGTHS, STANDARD_LENGTH, WordsMode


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
    """Raised for a guess that breaks a demand of hard or strict mode."""

    def __init__(self, demand: Demand) -> None:
        self.demand = demand


class WordLists(NamedTuple):
    """The words that a round may hide, and those that it accepts as guesses."""

    answers: Collection[str]
    accepted: Container[str]


class HintKind(Enum):
    """What a hint tells, from the least to the most."""

    COUNT = "count"
    LETTER = "letter"
    MEANING = "meaning"
    GUESS = "guess"


class Hint(NamedTuple):
    """One step of help that was given. What it says is worked out from the round."""

    kind: HintKind
    board: int = 0
    at: int = 0
    """The place of a letter, or the row for which a guess was suggested. Both count from 0."""


class Setup(NamedTuple):
    """What is chosen for a round before its words are dealt. Each has its own round in progress."""

    mode: WordsMode
    length: int
    language: str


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
    difficulty: Difficulty = Difficulty.NORMAL
    assisted: bool = False
    hints: tuple[Hint, ...] = ()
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
    def setup(self) -> Setup:
        return Setup(self.mode, self.length, self.language)

    @property
    def limit(self) -> int | None:
        """How many guesses the round allows, or None if it allows any number."""
        return self.mode.guesses(self.length)

    @property
    def hard(self) -> bool:
        """Whether guesses are held to hard mode, as those of a strict round are too."""
        return self.difficulty is not Difficulty.NORMAL

    @property
    def won(self) -> bool:
        return all(answer in self.guesses for answer in self.answers)

    @property
    def over(self) -> bool:
        return self.won or self.given_up or len(self.guesses) == self.limit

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
        """Whether hints are offered. The daily is a fair match, and the Trickster has no word."""
        return self.mode not in (WordsMode.DAILY, WordsMode.TRICKSTER) and not self.over

    @property
    def guesses_to_beat(self) -> int | None:
        """The count to challenge a friend with, who gets one fixed word and no help.

        None unless this round was won on the same terms.
        """
        alike = self.mode.boards == 1 and self.mode is not WordsMode.TRICKSTER
        return len(self.guesses) if alike and self.won and not self.assisted else None

    @property
    def may_choose_difficulty(self) -> bool:
        return self.mode.may_be_hard and not self.guesses and not self.over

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

    def with_difficulty(self, difficulty: Difficulty) -> Self:
        """The round at this difficulty, if it is not too late to choose one."""
        return replace(self, difficulty=difficulty) if self.may_choose_difficulty else self

    def leave_hard_mode(self) -> Self:
        """The round as a normal one, which it stays once it has a guess."""
        return self if self.over else replace(self, difficulty=Difficulty.NORMAL)

    def assist(self, *hints: Hint) -> Self:
        """The round marked as assisted, with these hints added unless it has them."""
        return replace(self, assisted=True, hints=tuple(dict.fromkeys((*self.hints, *hints))))

    def give_up(self) -> Self:
        return replace(self, given_up=True, draft="")

    def type(self, letter: str) -> Self:
        return replace(self, draft=self.draft + letter) if self.cursor else self

    def delete(self) -> Self:
        return replace(self, draft=self.draft[:-1])

    def clear_row(self) -> Self:
        return replace(self, draft="")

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
        if demand := self.difficulty.broken_demand(self.clues(), guess):
            raise AgainstHardMode(demand)
        if self.mode is WordsMode.TRICKSTER:
            answers = (trickster_answer(lists.answers, self.answer, self.clues(), guess),)
        return replace(self, answers=answers, guesses=(*self.guesses, guess), draft="")


def is_possible(played: Round) -> bool:
    """Whether a stored round could have been played, whatever the word lists now hold."""
    return (
        _is_spelt_right(played)
        and _keeps_to_its_mode(played)
        and not _ran_past_its_win(played)
        and all(_could_be_given(hint, played) for hint in played.hints)
    )


def _is_spelt_right(played: Round) -> bool:
    words, language = (*played.answers, *played.guesses), LANGUAGES.get(played.language)
    return (
        language is not None
        and set("".join(words) + played.draft) <= set(language.alphabet)
        and played.length in LENGTHS
        and all(len(word) == played.length for word in words)
        and len(played.draft) <= played.length
    )


def _keeps_to_its_mode(played: Round) -> bool:
    mode, count = played.mode, len(played.guesses)
    return (
        len(played.answers) == mode.boards
        and count <= (played.limit or count)
        and (mode.may_be_hard or not played.hard)
        and (mode is WordsMode.DAILY) == (played.day is not None)
        and (mode is not WordsMode.DAILY or played.length == STANDARD_LENGTH)
        and (played.opened_at is None or played.opened_at.tzinfo is not None)
    )


def _could_be_given(hint: Hint, played: Round) -> bool:
    last = played.length - 1 if hint.kind is HintKind.LETTER else len(played.guesses)
    return played.assisted and 0 <= hint.board < played.mode.boards and 0 <= hint.at <= last


def _ran_past_its_win(played: Round) -> bool:
    return played.up_to(len(played.guesses) - 1).won
