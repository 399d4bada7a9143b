"""The search for the guess that finds all the remaining answers in the fewest guesses.

A guess splits the answers into groups by their marks, and each group is the same problem
again. Of n answers, one at best is found by the next guess and the others by the one after,
so a group costs at least 2n - 1. A guess that makes more groups therefore has a lower floor
under its cost. The search tries the few guesses with the lowest floors, and drops each as
soon as it cannot beat the best so far.

Words that differ in one letter can be tried in any order at the same cost, and no floor cuts
that short. So the search has a budget of positions, after which it tries one guess in each.
"""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.logic.words.coach.indexed_words import IndexedWords
from game.logic.words.coach.patterns import Indices, Marker, Patterns, group_counts
from game.logic.words.coach.strategy import Strategy
from game.logic.words.hard_mode import Difficulty
from game.logic.words.marks import Clue

BREADTH = 12
"""How many guesses are tried in each position."""

_LOSS = 10_000
"""The cost of an answer that is not found in time. No saving of guesses makes up for it."""
_UNLIMITED = 10**12
_COST_OF_PICKING = 8
"""Picking out columns is slow, and pays only when it keeps fewer than one in this many."""


class _Position(NamedTuple):
    answers: Indices
    """As rows of the search's table."""
    rows_left: int
    guesses: Indices
    """The words that may be played, as columns of the table in ascending order."""


class _Choice(NamedTuple):
    """A guess with its cost. The lesser is the better: cheaper, able to win, more everyday."""

    cost: int
    """The guesses that it takes to find each of the answers, added up."""
    cannot_win: bool
    guess: int


class Search:
    """The search for one guess. It holds a large table of marks, so it is not kept."""

    def __init__(
        self, indexed: IndexedWords, clues: Sequence[Clue], strategy: Strategy, budget: int
    ) -> None:
        self._words = indexed
        self._difficulty = strategy.difficulty
        self._budget = budget
        self._breadth = BREADTH
        answers = indexed.possible(clues)
        guesses = indexed.playable(strategy.vocabulary, answers)
        for clue in clues:
            guesses = indexed.allowed(strategy.difficulty, clue, guesses)
        self._table = Marker(indexed.spellings[guesses]).patterns(indexed.spellings[answers])
        self._word_of_column = guesses
        self._column_of_word = np.zeros(len(indexed.words), dtype=np.intp)
        self._column_of_word[guesses] = np.arange(len(guesses))
        self._column_of_row = self._column_of_word[answers]
        rows_left = strategy.limit - len(clues) if strategy.limit else _UNLIMITED
        self._start = _Position(np.arange(len(answers)), rows_left, np.arange(len(guesses)))

    def best_guess(self) -> str:
        budget = self._budget
        best = self._best(self._start, _UNLIMITED)
        # In hard mode the guesses that make the most groups may all walk into a family such as
        # FOUND, HOUND, MOUND, where no other letters may be tested.
        if best.cost >= _LOSS and self._difficulty is not Difficulty.NORMAL and self._budget > 0:
            self._breadth, self._budget = 2 * BREADTH, budget
            wider = self._best(self._start, best.cost)
            best = wider if wider.cost < best.cost else best
        return self._spelt(best.guess)

    def quick_guess(self) -> str:
        """The guess that makes the most groups, without looking further."""
        return self._spelt(self._shortlist(self._start)[0].guess)

    def _spelt(self, column: int) -> str:
        return self._words.words[int(self._word_of_column[column])]

    def _best(self, position: _Position, limit: int) -> _Choice:
        """The best choice if it costs less than `limit`, or else one that costs `limit`."""
        if perfect := self._perfect_guess(position):
            return perfect
        best = _Choice(limit, cannot_win=False, guess=-1)
        self._budget -= 1
        for estimate in self._shortlist(position):
            if estimate < best:
                # A guess that would win a tie must be costed exactly at `best.cost` too.
                wins_a_tie = estimate._replace(cost=best.cost) < best
                cost = self._cost(position, estimate.guess, best.cost + wins_a_tie)
                best = min(best, estimate._replace(cost=cost))
            if self._budget <= 0 and position is not self._start:
                break
        return best

    def _perfect_guess(self, position: _Position) -> _Choice | None:
        """A possible answer that tells all the others apart, which nothing can beat."""
        count = len(position.answers)
        if count > len(self._words.all_marks):
            return None
        guesses = self._column_of_row[position.answers]
        splits = self._table[position.answers, guesses[:, None]]
        for guess, patterns in zip(guesses, splits, strict=True):
            if len(set(patterns.tolist())) == count:
                return _Choice(_least_cost(count, position.rows_left), False, int(guess))
        return None

    def _shortlist(self, position: _Position) -> list[_Choice]:
        """The guesses that make the most groups, each with the least that it could cost.

        All n answers pay for the guess, and a group of s then costs at least 2s - 1. That adds up
        to 3n less the guess's merit: one for each group, and one more if it can win.
        """
        answers = self._column_of_row[position.answers]
        guesses = position.guesses
        groups = self._group_counts(position)
        can_win = np.zeros(len(guesses), dtype=np.int16)
        can_win[guesses.searchsorted(answers)] = 1
        # With one row left, only a possible answer is worth playing.
        merit = (groups + can_win) * (can_win if position.rows_left == 1 else 1)
        # The highest merit first, and of equals those that can win.
        chosen = np.argsort(-(2 * merit + can_win), kind="stable")[: self._breadth]
        return [
            _Choice(3 * len(answers) - int(merit[at]), not can_win[at], int(guesses[at]))
            for at in chosen
            if merit[at] > 1
        ]

    def _group_counts(self, position: _Position) -> Patterns:
        rows, guesses = position.answers, position.guesses
        if len(guesses) * _COST_OF_PICKING < len(self._word_of_column):
            return group_counts(self._table[rows[:, None], guesses])
        # Picking every row would copy the whole table.
        table = self._table if len(rows) == len(self._table) else self._table[rows]
        return group_counts(table)[guesses]

    def _cost(self, position: _Position, guess: int, limit: int) -> int:
        """The guesses needed over all the answers, or at least `limit` if they reach that."""
        patterns = self._table[position.answers, guess]
        sizes = Counter(patterns.tolist())
        del sizes[self._words.win_pattern]
        rows_left = position.rows_left - 1
        cost = len(patterns) + sum(_least_cost(size, rows_left) for size in sizes.values())
        if rows_left == 0:
            cost += _LOSS * sizes.total()
        for pattern, size in sizes.most_common():
            # Two answers always cost their floor.
            if cost >= limit or size <= 2:
                break
            guesses = position.guesses
            if self._difficulty is not Difficulty.NORMAL:
                clue = Clue(self._spelt(guess), self._words.all_marks[pattern])
                allowed = self._words.allowed(self._difficulty, clue, self._word_of_column[guesses])
                guesses = self._column_of_word[allowed]
            group = _Position(position.answers[patterns == pattern], rows_left, guesses)
            cost -= _least_cost(size, rows_left)
            cost += self._best(group, limit - cost).cost
        return cost


def _least_cost(answers: int, rows_left: int) -> int:
    """The least that this many answers can cost."""
    lost = answers - 1 if rows_left == 1 else 0
    return 2 * answers - 1 + _LOSS * lost
