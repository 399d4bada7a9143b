"""Hard mode: a guess must use what earlier guesses have revealed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from game.logic.words.marks import Clue, Mark


class MustStay(NamedTuple):
    """A demand of hard mode: this letter stays in this place."""

    letter: str
    place: int
    """Counted from 0."""


class MustAppear(NamedTuple):
    """A demand of hard mode: the guess has this letter at least so many times."""

    letter: str
    times: int


Demand: TypeAlias = MustStay | MustAppear


def broken_demands(clues: Sequence[Clue], guess: str) -> Iterator[Demand]:
    """The demands that a guess breaks. It may reuse an INCORRECT letter, or leave a GUESSED one."""
    revealed: Counter[str] = Counter()
    for clue in clues:
        pairs = list(zip(clue.guess, clue.marks, strict=True))
        revealed |= Counter(letter for letter, mark in pairs if mark is not Mark.INCORRECT)
        for place, (letter, mark) in enumerate(pairs):
            if mark is Mark.POSITIONED and guess[place] != letter:
                yield MustStay(letter, place)
    for letter, times in revealed.items():
        if guess.count(letter) < times:
            yield MustAppear(letter, times)
