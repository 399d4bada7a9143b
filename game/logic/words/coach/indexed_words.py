"""The coach's words: which of them may still be the answer, and which it may play."""

from collections.abc import Collection, Iterable, Sequence

import numpy as np

from game.logic.words.coach.patterns import (
    Indices,
    all_marks,
    patterns_of,
    spell,
    to_pattern,
)
from game.logic.words.coach.strategy import Vocabulary
from game.logic.words.hard_mode import Difficulty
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
        self._ends = {
            Vocabulary.EVERYDAY: len(everyday),
            Vocabulary.ACCEPTED: len(everyday) + len(rare),
        }
        self._tiers = np.split(np.arange(len(self.words)), list(self._ends.values()))
        # A row for each place, so that one place of many words is read in a single run.
        self._letters = np.ascontiguousarray(self.spellings.T)

    def spelt(self, indices: Indices) -> tuple[str, ...]:
        return tuple(self.words[index] for index in indices.tolist())

    def possible(self, clues: Sequence[Clue]) -> Indices:
        """The everyday words that fit the clues, or failing those, the rarer ones."""
        for words in self._tiers:
            for clue in dict.fromkeys(clues):
                words = self._fitting(clue, words)
            if len(words):
                return words
        raise NoWordFits

    def playable(self, vocabulary: Vocabulary, answers: Indices) -> Indices:
        """The words of the vocabulary, and any of these answers that it lacks."""
        end = self._ends[vocabulary]
        return np.concatenate([np.arange(end), answers[answers >= end]])

    def allowed(self, difficulty: Difficulty, clue: Clue, words: Indices) -> Indices:
        """Those of the words that the difficulty allows after the clue."""
        match difficulty:
            case Difficulty.NORMAL:
                return words
            case Difficulty.HARD:
                return self._using_found_letters(clue, words)
            case Difficulty.STRICT:
                return self._fitting(clue, words)

    def _fitting(self, clue: Clue, words: Indices) -> Indices:
        fits = patterns_of(clue.guess, self.spellings[words]) == to_pattern(clue.marks)
        return words[np.flatnonzero(fits)]

    def _using_found_letters(self, clue: Clue, words: Indices) -> Indices:
        pairs = list(zip(map(ord, clue.guess), clue.marks, strict=True))
        for place, (letter, mark) in enumerate(pairs):
            if mark is Mark.POSITIONED:
                words = words[self._letters[place].take(words) == letter]
        revealed = [letter for letter, mark in pairs if mark is not Mark.INCORRECT]
        for letter in {letter for letter, mark in pairs if mark is Mark.GUESSED}:
            copies = (self._letters.take(words, axis=1) == letter).sum(axis=0, dtype=np.uint8)
            words = words[copies >= revealed.count(letter)]
        return words
