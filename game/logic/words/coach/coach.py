"""The coach, which suggests a guess, plays a round, and reviews the player's."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import TypeAlias

import numpy as np

from game.logic.words.coach.indexed_words import IndexedWords
from game.logic.words.coach.patterns import Indices, patterns_of
from game.logic.words.coach.report import (
    Appraisal,
    Report,
    Suggestion,
    Turn,
    blamed_clues,
    luck,
    skill,
)
from game.logic.words.coach.search import Search
from game.logic.words.coach.strategy import Strategy
from game.logic.words.marks import Clue, Mark

Openings: TypeAlias = Mapping[tuple[Clue, ...], str]
"""The guess to play after each of these beginnings of a round."""

MOST_SEARCHED_LIVE = 120
"""A search among more answers than this would keep a player waiting."""

# How many positions a search may look at in full: while a player waits, and otherwise.
_LIVE_BUDGET = 200
_BUDGET_PER_ANSWER = 100


class Coach:
    """Suggests guesses, plays rounds and reviews them, for words of any one length.

    Every choice is made from the clues alone. The answer serves only to mark guesses.

    With `openings` the coach is quick: where they have nothing to say about a position too
    large to search live, it takes the guess that makes the most groups. Without them it
    searches every position. It plays an `avoided` word only when nothing else fits the clues.

    The methods raise NoWordFits when the clues rule out every word of both lists.
    """

    def __init__(
        self,
        answers: Iterable[str],
        guesses: Iterable[str],
        strategy: Strategy,
        openings: Openings | None = None,
        avoided: Collection[str] = frozenset(),
    ) -> None:
        self._words = IndexedWords(answers, guesses, avoided)
        self._strategy = strategy
        self._quick = openings is not None
        self._chosen = dict(openings or {})

    def suggest(self, clues: Sequence[Clue]) -> Suggestion:
        left = self._words.possible(clues)
        best = self._appraise(self._choose(tuple(clues)), left)
        return Suggestion(best, self._words.spelt(left))

    def play(self, answer: str) -> tuple[str, ...]:
        """The coach's guesses, up to the answer even if that takes it past its limit."""
        clues: tuple[Clue, ...] = ()
        while not clues or clues[-1].guess != answer:
            clues += (Clue.of(answer, self._choose(clues)),)
        return tuple(clue.guess for clue in clues)

    def review(self, answer: str, guesses: Sequence[str]) -> Report:
        clues = tuple(Clue.of(answer, guess) for guess in guesses)
        turns = tuple(self._turn(clues[:row], clue) for row, clue in enumerate(clues))
        return Report(turns, tuple(Clue.of(answer, guess) for guess in self.play(answer)))

    def _turn(self, earlier: tuple[Clue, ...], clue: Clue) -> Turn:
        before = self._words.possible(earlier)
        after = self._words.possible((*earlier, clue))
        played = self._appraise(clue.guess, before)
        best = self._appraise(self._choose(earlier), before)
        won = all(mark is Mark.POSITIONED for mark in clue.marks)
        return Turn(
            clue,
            self._words.spelt(before),
            self._words.spelt(after),
            played,
            best,
            skill(played, best),
            luck(played, 0 if won else len(after)),
            blamed_clues(earlier, played, best),
        )

    def _choose(self, clues: tuple[Clue, ...]) -> str:
        # Once the rows are used up, a repeated clue changes nothing.
        rows = self._strategy.limit or 0
        clues = (*clues[:rows], *dict.fromkeys(clues[rows:]))
        if clues not in self._chosen:
            self._chosen[clues] = self._search(clues)
        return self._chosen[clues]

    def _search(self, clues: tuple[Clue, ...]) -> str:
        left = self._words.possible(clues)
        if len(left) <= 2:
            return self._words.spelt(left)[0]
        budget = _LIVE_BUDGET if self._quick else _BUDGET_PER_ANSWER * len(left)
        search = Search(self._words, clues, self._strategy, budget)
        too_many = self._quick and len(left) > MOST_SEARCHED_LIVE
        return search.quick_guess() if too_many else search.best_guess()

    def _appraise(self, guess: str, answers: Indices) -> Appraisal:
        patterns = patterns_of(guess, self._words.spellings[answers])
        sizes = filter(None, np.bincount(patterns).tolist())
        return Appraisal(
            guess, tuple(sorted(sizes, reverse=True)), self._words.win_pattern in patterns
        )
