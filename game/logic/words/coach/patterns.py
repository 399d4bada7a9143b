"""The marks of many guesses against many answers at once.

A pattern is five marks as one byte, in base 3. The marks that one letter of a guess gets
depend only on where the guess has that letter and where the answer has it. So a guess is
taken apart into its letters, each with its places, of which a whole list has a few hundred
different ones. Those parts are scored against the answers, and a pattern is a sum of five.

The work is done in blocks, so that no single call keeps another thread waiting.
"""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.logic.languages import ENGLISH
from game.logic.words.marks import Mark, marks

Spellings: TypeAlias = NDArray[np.uint32]
"""A row of code points for each word."""
Patterns: TypeAlias = NDArray[np.uint8]
Indices: TypeAlias = NDArray[np.intp]

WORD_LENGTH = ENGLISH.word_length
MARKS = tuple(product(Mark, repeat=WORD_LENGTH))
"""The marks that each pattern stands for."""
PATTERN = {shown: pattern for pattern, shown in enumerate(MARKS)}
WIN = PATTERN[(Mark.POSITIONED,) * WORD_LENGTH]

_PLACE_SETS = 2**WORD_LENGTH
_BLOCK = 64
_MOST_COMPARED_IN_PAIRS = 96


def spell(words: Sequence[str]) -> Spellings:
    text = "".join(words).encode("utf-32-le")
    return np.frombuffer(text, dtype="<u4").reshape(-1, WORD_LENGTH)


class Marker:
    """Marks one list of guesses against any answers."""

    def __init__(self, guesses: Spellings) -> None:
        parts = np.zeros((WORD_LENGTH, len(guesses)), dtype=np.intp)
        for place, letters in enumerate(guesses.T):
            places = _places_of(letters, guesses)
            # A repeated letter is one part. Its later copies are empty parts, worth nothing.
            # The first copy is the one with no bit set below its own.
            is_first = places % 2**place == 0
            parts[place] = (letters * _PLACE_SETS + places) * is_first
        distinct = np.flatnonzero(np.bincount(parts.ravel()))
        self._letters, self._places = np.divmod(distinct, _PLACE_SETS)
        self._parts = [distinct.searchsorted(row) for row in parts]

    def patterns(self, answers: Spellings) -> Patterns:
        """A row for each answer and a column for each guess."""
        table = np.empty((len(answers), len(self._parts[0])), dtype=np.uint8)
        for start in range(0, len(answers), _BLOCK):
            block = slice(start, start + _BLOCK)
            found = _places_of(self._letters[:, None], answers[block])
            scores = _part_scores()[self._places[:, None], found]
            table[block] = np.transpose(sum(scores.take(part, axis=0) for part in self._parts))
        return table


def patterns_of(guess: str, answers: Spellings) -> Patterns:
    """The pattern of one guess, which need not be in a list, against each answer."""
    patterns = np.zeros(len(answers), dtype=np.uint8)
    for letter in set(guess):
        places = sum(1 << place for place, other in enumerate(guess) if other == letter)
        patterns += _part_scores()[places].take(_places_of(ord(letter), answers))
    return patterns


def group_counts(table: Patterns) -> NDArray[np.uint8]:
    """How many different patterns each column holds."""
    answers, guesses = table.shape
    if answers <= _MOST_COMPARED_IN_PAIRS:
        # A row adds a group wherever it differs from every row above it.
        counts = np.ones(guesses, dtype=np.uint8)
        for row in range(1, answers):
            counts += (table[:row] != table[row]).all(axis=0)
        return counts
    seen = np.zeros(len(MARKS) * guesses, dtype=np.uint8)
    starts = np.arange(guesses) * len(MARKS)
    for patterns in table:
        seen[starts + patterns] = 1
    return np.asarray(seen.reshape(guesses, -1).sum(axis=1, dtype=np.uint8))


def _places_of(letters: NDArray[np.integer] | int, words: Spellings) -> Patterns:
    """Where each word has the letter, as a bit for each place."""
    bits = [(words[:, place] == letters) * np.uint8(1 << place) for place in range(WORD_LENGTH)]
    return np.asarray(sum(bits))


@cache
def _part_scores() -> Patterns:
    """The pattern for a letter's places in the guess (row) and in the answer (column)."""

    def word(places: int, filler: str) -> str:
        return "".join("x" if places >> place & 1 else filler for place in range(WORD_LENGTH))

    guesses = [word(places, "-") for places in range(_PLACE_SETS)]
    answers = [word(places, "+") for places in range(_PLACE_SETS)]
    scores = [[PATTERN[marks(answer, guess)] for answer in answers] for guess in guesses]
    return np.array(scores, dtype=np.uint8)
