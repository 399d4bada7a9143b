"""The Words riddles of the Trail: a few scored guesses, and one right reply."""

from collections import defaultdict
from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from game.logic.words.marks import Clue, Mark, marks


class RiddleKind(Enum):
    LAST_WORD = "last-word"
    """The clues leave one word."""
    DOUBLES = "doubles"
    """The same, where the marks on a repeated letter decide it."""
    TWINS = "twins"
    """The clue leaves a few near-twins, and one of the options tells them all apart."""


class Riddle(NamedTuple):
    kind: RiddleKind
    clues: tuple[Clue, ...]
    answer: str
    """The word that is left or, among twins, the option to play."""
    twins: tuple[str, ...] = ()
    """The everyday words that the clue leaves."""
    options: tuple[str, ...] = ()


def confused_twins(twins: Iterable[str], guess: str) -> tuple[str, ...]:
    """The most twins that give the guess the same marks. None, if it tells them all apart."""
    alike: dict[tuple[Mark, ...], list[str]] = defaultdict(list)
    for twin in twins:
        alike[marks(twin, guess)].append(twin)
    most = max(alike.values(), key=len)
    return tuple(most) if len(most) > 1 else ()


def repeated_letters(word: str) -> set[str]:
    return {letter for letter in word if word.count(letter) > 1}
