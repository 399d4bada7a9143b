"""The Words riddles of the Trail: a few scored guesses, and one right reply."""

from collections import defaultdict
from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from game.logic.words.marks import Clue, Mark, marks
from game.logic.words.round import Round


class RiddleKind(Enum):
    """What a riddle asks for."""

    LAST_WORD = "last-word"
    """The clues leave one word."""
    DOUBLES = "doubles"
    """The same, where the marks on a repeated letter decide it."""
    TWINS = "twins"
    """The clue leaves a few near-twins, and one of the options tells them all apart."""


class Riddle(NamedTuple):
    """Some scored guesses, and the one word that is the right reply to them."""

    kind: RiddleKind
    clues: tuple[Clue, ...]
    answer: str
    """The word that is left or, among twins, the option to play."""
    twins: tuple[str, ...] = ()
    """The everyday words that the clue leaves."""
    options: tuple[str, ...] = ()

    def is_solved_by(self, word: str) -> bool:
        return word == self.answer

    def as_round(self, language: str, *, solved: bool = False) -> Round:
        """A round in which the clues have been played and, if it is solved, the answer."""
        guesses = [clue.guess for clue in self.clues] + [self.answer] * solved
        return Round("", language, (self.answer,), guesses=tuple(guesses))

    def answer_on_twins(self) -> list[Clue]:
        """How each twin would mark the answer."""
        return [Clue.of(twin, self.answer) for twin in self.twins]


def confused_twins(twins: Iterable[str], guess: str) -> tuple[str, ...]:
    """The largest group of twins that mark the guess alike. Empty if it tells them all apart."""
    alike: dict[tuple[Mark, ...], list[str]] = defaultdict(list)
    for twin in twins:
        alike[marks(twin, guess)].append(twin)
    most = max(alike.values(), key=len)
    return tuple(most) if len(most) > 1 else ()


def repeated_letters(word: str) -> set[str]:
    return {letter for letter in word if word.count(letter) > 1}
