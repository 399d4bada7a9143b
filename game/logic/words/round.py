"""One round of Words: an answer and the guesses made at it."""

from collections.abc import Container
from dataclasses import dataclass, replace
from typing import Self

from game.logic.words.marks import WORD_LENGTH, Mark, marks

GUESSES = 6


class Refusal(Exception):
    """A guess that is not played, and costs nothing."""


class RoundOver(Refusal):
    pass


class TooShort(Refusal):
    pass


class UnknownWord(Refusal):
    pass


@dataclass(frozen=True, slots=True)
class Round:
    id: str
    language: str
    answer: str
    guesses: tuple[str, ...] = ()
    draft: str = ""
    """The letters typed so far in the current row."""

    @property
    def won(self) -> bool:
        return self.answer in self.guesses

    @property
    def over(self) -> bool:
        return self.won or len(self.guesses) == GUESSES

    @property
    def begun(self) -> bool:
        return bool(self.guesses or self.draft)

    @property
    def cursor(self) -> tuple[int, int] | None:
        """The row and column that the next letter goes to, if there is room for one."""
        if self.over or len(self.draft) == WORD_LENGTH:
            return None
        return len(self.guesses), len(self.draft)

    def marks(self, row: int) -> tuple[Mark, ...]:
        return marks(self.answer, self.guesses[row])

    def best_marks(self, rows: int = GUESSES) -> dict[str, Mark]:
        """The best mark that each letter has had in the first `rows` guesses."""
        best: dict[str, Mark] = {}
        for guess in self.guesses[:rows]:
            for letter, mark in zip(guess, marks(self.answer, guess), strict=True):
                best[letter] = max(mark, best.get(letter, mark))
        return best

    def type(self, letter: str) -> Self:
        return replace(self, draft=self.draft + letter) if self.cursor else self

    def delete(self) -> Self:
        return replace(self, draft=self.draft[:-1])

    def submit(self, accepted: Container[str]) -> Self:
        if self.over:
            raise RoundOver
        if len(self.draft) < WORD_LENGTH:
            raise TooShort
        # A saved round stays winnable even if its answer has since left the lists.
        if self.draft not in accepted and self.draft != self.answer:
            raise UnknownWord
        return replace(self, guesses=(*self.guesses, self.draft), draft="")
