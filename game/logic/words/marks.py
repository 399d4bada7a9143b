"""Scoring a guess against the answer."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple


class Mark(IntEnum):
    """What a guess showed about one letter. A better mark is a greater one."""

    INCORRECT = 0
    GUESSED = 1
    POSITIONED = 2

    @property
    def initial(self) -> str:
        return self.name[0]


def marks(answer: str, guess: str) -> tuple[Mark, ...]:
    """Score two lower-case words of one length.

    Letters in their place are matched first, so that an earlier copy of a letter cannot
    use up the match that belongs to a later one.
    """
    pairs = list(zip(answer, guess, strict=True))
    unused = [wanted for wanted, played in pairs if wanted != played]
    result = []
    for wanted, played in pairs:
        if wanted == played:
            result.append(Mark.POSITIONED)
        elif played in unused:
            unused.remove(played)
            result.append(Mark.GUESSED)
        else:
            result.append(Mark.INCORRECT)
    return tuple(result)


class Clue(NamedTuple):
    """A guess, and what it showed."""

    guess: str
    marks: tuple[Mark, ...]

    @classmethod
    def of(cls, answer: str, guess: str) -> "Clue":
        return cls(guess, marks(answer, guess))

    @property
    def found(self) -> list[str]:
        """The letters that it showed to be in the word, each as often as it was marked."""
        return [letter for letter, mark in zip(*self, strict=True) if mark is not Mark.INCORRECT]

    def allows(self, word: str) -> bool:
        return marks(word, self.guess) == self.marks


_MARKS = {mark.initial: mark for mark in Mark}


def to_initials(marks: Iterable[Mark]) -> str:
    return "".join(mark.initial for mark in marks)


def from_initials(initials: str) -> tuple[Mark, ...]:
    return tuple(_MARKS[initial] for initial in initials)
