"""The coach's words: which of them may still be the answer, and which it may play."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from game.logic.words.coach.patterns import PATTERN, Indices, Marker, patterns_of, spell
from game.logic.words.marks import Clue, Mark


class NoWordFits(Exception):
    """The clues rule out every word of both lists."""


class Lexicon:
    """A word is known by its index. Everyday words come first, and avoided ones last."""

    def __init__(
        self, answers: Iterable[str], guesses: Iterable[str], avoided: Collection[str]
    ) -> None:
        everyday = set(answers)
        others = [word for word in dict.fromkeys(guesses) if word not in everyday]
        rare = sorted(word for word in others if word not in avoided)
        unwelcome = sorted(word for word in others if word in avoided)
        self.words = (*sorted(everyday), *rare, *unwelcome)
        self.spellings = spell(self.words)
        self._welcome = len(everyday) + len(rare)
        self._tiers = np.split(np.arange(len(self.words)), [len(everyday), self._welcome])
        self._letters = np.ascontiguousarray(self.spellings.T)

    @cached_property
    def marker(self) -> Marker:
        return Marker(self.spellings)

    def named(self, indices: Indices) -> tuple[str, ...]:
        return tuple(self.words[index] for index in indices.tolist())

    def possible(self, clues: Sequence[Clue]) -> Indices:
        """The everyday words that fit the clues, or failing those, the rarer ones."""
        for words in self._tiers:
            for guess, shown in dict.fromkeys(clues):
                words = words[patterns_of(guess, self.spellings[words]) == PATTERN[shown]]
            if len(words):
                return words
        raise NoWordFits

    def playable(self, answers: Indices, obeying: Iterable[Clue]) -> Indices:
        """What hard mode allows after these clues. An avoided word has to be in `answers`."""
        allowed = np.arange(len(self.words)) < self._welcome
        allowed[answers] = True
        for clue in obeying:
            allowed &= self._obey(clue)
        return np.flatnonzero(allowed)

    def _obey(self, clue: Clue) -> NDArray[np.bool_]:
        """The rule of `hard_mode`, for every word at once."""
        obey = np.ones(len(self.words), dtype=np.bool_)
        pairs = list(zip(map(ord, clue.guess), clue.marks, strict=True))
        for place, (letter, mark) in enumerate(pairs):
            if mark is Mark.POSITIONED:
                obey &= self._letters[place] == letter
        revealed = Counter(letter for letter, mark in pairs if mark is not Mark.INCORRECT)
        for letter, times in revealed.items():
            obey &= (self._letters == letter).sum(axis=0, dtype=np.uint8) >= times
        return obey
