"""The words that still fit a board's clues, found without numpy and quickly enough for a frame."""

import re
from collections.abc import Iterable
from functools import lru_cache, reduce

from game.logic.words.marks import Clue, Mark


def words_left(pool: tuple[str, ...], clues: Iterable[Clue]) -> tuple[str, ...]:
    """The words of the pool that would have given all of these clues."""
    return reduce(_fitting, clues, pool)


@lru_cache(maxsize=128)
def _fitting(words: tuple[str, ...], clue: Clue) -> tuple[str, ...]:
    likely = filter(_sieve(clue).match, words)
    repeats_a_letter = len(set(clue.guess)) < len(clue.guess)
    return tuple(filter(clue.allows, likely) if repeats_a_letter else likely)


def _sieve(clue: Clue) -> re.Pattern[str]:
    """A pattern that every fitting word matches, and no other unless the guess repeats a letter.

    Matching it is several times quicker than marking a word.
    """
    pairs, present = zip(*clue, strict=True), set(clue.found)
    absent = "".join(sorted(set(clue.guess) - present))
    places = (
        letter if mark is Mark.POSITIONED else f"[^{letter}{absent}]" for letter, mark in pairs
    )
    return re.compile("".join((*(f"(?=.*{letter})" for letter in sorted(present)), *places)))
