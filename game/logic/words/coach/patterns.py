"""The marks of many guesses against many answers at once.

A pattern is a row of marks as one number, in base 3. The marks that one letter of a guess gets
depend only on where the guess has that letter and where the answer has it. So a guess is
taken apart into its letters, each with its places, of which a whole list has a few hundred
different ones. Those parts are scored against the answers, and a pattern is their sum.

The work is done in blocks, so that no single call keeps another thread waiting.
"""

from collections.abc import Sequence
from functools import cache, reduce
from itertools import product
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from game.logic.words.marks import Mark

Spellings: TypeAlias = NDArray[np.uint32]
"""A row of code points for each word."""
Patterns: TypeAlias = NDArray[np.uint8 | np.uint16]
"""A byte each for words of up to five letters, and two for longer ones."""
Indices: TypeAlias = NDArray[np.intp]


_BLOCK = 64
_MOST_COMPARED_IN_PAIRS = 96
_MOST_FLAGS = 2**22


def spell(words: Sequence[str]) -> Spellings:
    """The words as an array. Raises ValueError unless they are all of one length."""
    if len(lengths := set(map(len, words))) != 1:
        raise ValueError(f"the words must have one length, not {sorted(lengths)}")
    text = "".join(words).encode("utf-32-le")
    return np.frombuffer(text, dtype="<u4").reshape(len(words), -1)


@cache
def all_marks(length: int) -> tuple[tuple[Mark, ...], ...]:
    """The marks that each pattern stands for. The last is a win."""
    return tuple(product(Mark, repeat=length))


def to_pattern(shown: Sequence[Mark]) -> int:
    return reduce(lambda pattern, mark: pattern * len(Mark) + mark, shown, 0)


class Marker:
    """Marks one list of guesses against any answers."""

    def __init__(self, guesses: Spellings) -> None:
        length = guesses.shape[1]
        parts = np.zeros((length, len(guesses)), dtype=np.intp)
        for place, letters in enumerate(guesses.T):
            places = _places_of(letters, guesses)
            # A repeated letter is one part. Its later copies are empty parts, worth nothing.
            # The first copy is the one with no bit set below its own.
            is_first = places % 2**place == 0
            parts[place] = (letters * 2**length + places) * is_first
        distinct = np.flatnonzero(np.bincount(parts.ravel()))
        self._letters, self._places = np.divmod(distinct, 2**length)
        self._parts = [distinct.searchsorted(row) for row in parts]

    def patterns(self, answers: Spellings) -> Patterns:
        """A row for each answer and a column for each guess."""
        part_scores = _part_scores(answers.shape[1])
        table = np.empty((len(answers), len(self._parts[0])), dtype=part_scores.dtype)
        for start in range(0, len(answers), _BLOCK):
            block = slice(start, start + _BLOCK)
            found = _places_of(self._letters[:, None], answers[block])
            scores = part_scores[self._places[:, None], found]
            table[block] = np.transpose(sum(scores.take(part, axis=0) for part in self._parts))
        return table


def patterns_of(guess: str, answers: Spellings) -> Patterns:
    """The pattern of one guess, which need not be in a list, against each answer."""
    part_scores = _part_scores(len(guess))
    patterns = np.zeros(len(answers), dtype=part_scores.dtype)
    for letter in set(guess):
        places = sum(1 << place for place, other in enumerate(guess) if other == letter)
        patterns += part_scores[places].take(_places_of(ord(letter), answers))
    return patterns


def group_counts(table: Patterns) -> Patterns:
    """How many different patterns each column holds."""
    answers, guesses = table.shape
    if answers <= _MOST_COMPARED_IN_PAIRS:
        # A row adds a group wherever it differs from every row above it.
        counts = np.ones(guesses, dtype=table.dtype)
        for row in range(1, answers):
            counts += (table[:row] != table[row]).all(axis=0)
        return counts
    # Each column gets a flag for every pattern. Long words have many, so few columns go at once.
    kinds = int(table.max()) + 1
    sums = []
    for block in np.array_split(table, kinds * guesses // _MOST_FLAGS + 1, axis=1):
        seen = np.zeros(kinds * block.shape[1], dtype=np.uint8)
        starts = np.arange(block.shape[1]) * kinds
        for patterns in block:
            seen[starts + patterns] = 1
        sums.append(seen.reshape(-1, kinds).sum(axis=1, dtype=table.dtype))
    return np.concatenate(sums)


def _places_of(letters: NDArray[np.integer] | int, words: Spellings) -> Patterns:
    """Where each word has the letter, as a bit for each place."""
    length = words.shape[1]
    bit = np.min_scalar_type(2**length - 1).type
    bits = [(words[:, place] == letters) * bit(1 << place) for place in range(length)]
    return np.asarray(sum(bits))


@cache
def _part_scores(length: int) -> Patterns:
    """The pattern for a letter's places in the guess (row) and in the answer (column)."""
    in_guess, in_answer = np.indices((2**length, 2**length))
    unmatched = sum((in_answer & ~in_guess) >> place & 1 for place in range(length))
    scores = np.zeros_like(in_guess)
    for place in range(length):
        played, wanted = in_guess >> place & 1, in_answer >> place & 1
        guessed = played & ~wanted & (unmatched > 0)
        unmatched = unmatched - guessed
        mark = Mark.POSITIONED * (played & wanted) + Mark.GUESSED * guessed
        scores = scores * len(Mark) + mark
    return np.array(scores, dtype=np.min_scalar_type(len(Mark) ** length - 1))
