"""The coach's words: which of them may still be the answer, and which it may play."""

from collections.abc import Collection, Iterable, Sequence
from functools import cached_property

import numpy as np

from game.logic.words.coach.patterns import (
    Indices,
    Marker,
    all_marks,
    patterns_of,
    spell,
    to_pattern,
)
from game.logic.words.marks import Clue, Mark


class NoWordFits(Exception):
    """Raised when the clues rule out every word of both lists."""


class IndexedWords:
    """Both lists as arrays, in which a word is an index: everyday ones first, avoided ones last."""

    def __init__(
        self, answers: Iterable[str], guesses: Iterable[str], avoided: Collection[str]
    ) -> None:
        everyday = set(answers)
        others = [word for word in dict.fromkeys(guesses) if word not in everyday]
        rare = sorted(word for word in others if word not in avoided)
        last_resort = sorted(word for word in others if word in avoided)
        self.words = (*sorted(everyday), *rare, *last_resort)
        self.spellings = spell(self.words)
        self.all_marks = all_marks(self.spellings.shape[1])
        self.win_pattern = len(self.all_marks) - 1
        self._first_avoided = len(everyday) + len(rare)
        self._tiers = np.split(np.arange(len(self.words)), [len(everyday), self._first_avoided])
        # A row for each place, so that one place of many words is read in a single run.
        self._letters = np.ascontiguousarray(self.spellings.T)

    @cached_property
    def marker(self) -> Marker:
        return Marker(self.spellings)

    def spelt(self, indices: Indices) -> tuple[str, ...]:
        return tuple(self.words[index] for index in indices.tolist())

    def possible(self, clues: Sequence[Clue]) -> Indices:
        """The everyday words that fit the clues, or failing those, the rarer ones."""
        for words in self._tiers:
            for guess, shown in dict.fromkeys(clues):
                words = words[patterns_of(guess, self.spellings[words]) == to_pattern(shown)]
            if len(words):
                return words
        raise NoWordFits

    def playable(self, answers: Indices) -> Indices:
        """The words that are not avoided, and any avoided ones among these answers."""
        return np.concatenate(
            [np.arange(self._first_avoided), answers[answers >= self._first_avoided]]
        )

    def allowed_in_hard_mode(self, clue: Clue, words: Indices) -> Indices:
        """Those of the words that hard mode allows after the clue."""
        pairs = list(zip(map(ord, clue.guess), clue.marks, strict=True))
        for place, (letter, mark) in enumerate(pairs):
            if mark is Mark.POSITIONED:
                words = words[self._letters[place].take(words) == letter]
        revealed = [letter for letter, mark in pairs if mark is not Mark.INCORRECT]
        for letter in {letter for letter, mark in pairs if mark is Mark.GUESSED}:
            copies = (self._letters.take(words, axis=1) == letter).sum(axis=0, dtype=np.uint8)
            words = words[copies >= revealed.count(letter)]
        return words
