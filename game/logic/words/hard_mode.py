"""Hard and strict mode: what earlier guesses demand of the next one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum
from typing import NamedTuple, TypeAlias

from game.logic.words.marks import Clue, Mark


class Difficulty(Enum):
    """How far a guess is held to the clues before it."""

    NORMAL = "normal"
    HARD = "hard"
    """A guess uses every letter that was found."""
    STRICT = "strict"
    """A guess is a word that could still be the answer."""

    @classmethod
    def of(cls, *, hard: bool, strict: bool) -> "Difficulty":
        """The difficulty that two switches stand for, as files and the command line have them."""
        return cls.STRICT if strict else cls.HARD if hard else cls.NORMAL

    @property
    def next(self) -> "Difficulty":
        """The difficulty after this, and after the last the first."""
        every = list(Difficulty)
        return every[(every.index(self) + 1) % len(every)]

    def broken_demand(self, clues: Sequence[Clue], guess: str) -> "Demand | None":
        """The first demand of this difficulty that a guess breaks."""
        if self is Difficulty.NORMAL:
            return None
        broken = next(broken_demands(clues, guess), None)
        if broken or self is Difficulty.HARD:
            return broken
        return next(_broken_strict_demands(clues, guess), None)


class MustStay(NamedTuple):
    """A demand of hard mode: this letter stays in this place."""

    letter: str
    place: int
    """Counted from 0."""


class MustAppear(NamedTuple):
    """A demand of hard mode: the guess has this letter at least so many times."""

    letter: str
    times: int


class MustMove(NamedTuple):
    """A demand of strict mode: this letter is known not to be in this place."""

    letter: str
    place: int
    """Counted from 0."""


class AtMost(NamedTuple):
    """A demand of strict mode: the guess has this letter no more often. 0 rules it out."""

    letter: str
    times: int


Demand: TypeAlias = MustStay | MustAppear | MustMove | AtMost


def broken_demands(clues: Sequence[Clue], guess: str) -> Iterator[MustStay | MustAppear]:
    """What a guess breaks of hard mode. It may reuse an INCORRECT letter or leave a GUESSED one."""
    revealed: Counter[str] = Counter()
    for clue in clues:
        revealed |= Counter(clue.found)
        for place, (letter, mark) in enumerate(zip(*clue, strict=True)):
            if mark is Mark.POSITIONED and guess[place] != letter:
                yield MustStay(letter, place)
    for letter, times in revealed.items():
        if guess.count(letter) < times:
            yield MustAppear(letter, times)


def _broken_strict_demands(clues: Sequence[Clue], guess: str) -> Iterator[MustMove | AtMost]:
    """What a guess breaks of the demands that strict mode adds to hard mode's."""
    for clue in clues:
        pairs = list(zip(clue.guess, clue.marks, strict=True))
        found = Counter(clue.found)
        for letter, mark in pairs:
            if mark is Mark.INCORRECT and guess.count(letter) > found[letter]:
                yield AtMost(letter, found[letter])
        for place, (letter, mark) in enumerate(pairs):
            if mark is not Mark.POSITIONED and guess[place] == letter:
                yield MustMove(letter, place)
