"""The depth-first search for solutions.

A constraint that has ended a branch is likely to end a wrong guess soon again, so the search
guesses where the dead ends have been. Its first guesses were made before it knew that, so it starts
again whenever the count of dead ends has doubled.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import islice
from operator import itemgetter
from typing import TypeAlias

from game.logic.sudoku.grid import EMPTY, Grid
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.solver.cover import cover_of, tightest
from game.logic.sudoku.solver.narrowing import DEAD_END, EVERY_BIT, checks_of
from game.logic.sudoku.solver.sums import single_bits

ShouldStop: TypeAlias = Callable[[], bool]
"""Asked before each guess and each round of checks. True ends the search with SearchStopped."""

# Both are counts of dead ends.
_FIRST_ATTEMPT = 64
_RANKING_INTERVAL = 32


class NoSolution(Exception):
    """Raised when no grid completes the givens."""


class SeveralSolutions(Exception):
    """Raised when more than one grid completes the givens."""


class SearchStopped(Exception):
    """Raised when a search is told to stop before it has its answer."""


def solutions(puzzle: Puzzle, limit: int = 2, should_stop: ShouldStop | None = None) -> list[Grid]:
    """Up to `limit` ways to complete the puzzle. Raises SearchStopped."""
    cover = cover_of(puzzle.layout)
    state, field_width = cover.everything, puzzle.layout.side + 1
    for cell, digit in enumerate(puzzle.givens):
        if digit != EMPTY:
            bit = cell * field_width + digit - 1
            if not (state >> bit) & 1:
                return []
            _cell, _digit, survivors = cover.candidates[bit] or cover.candidate(bit)
            state &= survivors
    return list(islice(_Search(puzzle, should_stop).solutions(state), limit))


def solve(puzzle: Puzzle, should_stop: ShouldStop | None = None) -> Grid:
    """The one way to complete the puzzle. Raises NoSolution, SeveralSolutions or SearchStopped."""
    found = solutions(puzzle, should_stop=should_stop)
    if not found:
        raise NoSolution
    if len(found) > 1:
        raise SeveralSolutions
    return found[0]


class _StartAgain(Exception):
    """Raised when an attempt has met all the dead ends that it is allowed."""


class _Search:
    """The search on one puzzle, and what its branches learn from each other."""

    def __init__(self, puzzle: Puzzle, should_stop: ShouldStop | None) -> None:
        self._layout, self._side = puzzle.layout, puzzle.layout.side
        self._cover = cover_of(puzzle.layout)
        self._checks = checks_of(puzzle.layout)
        self._should_stop = should_stop
        # Never undone: a branch that reaches a solution has overwritten what others left.
        self._digits = list(puzzle.givens)
        self._dead_ends = 0
        self._start_again_at = _FIRST_ATTEMPT
        # How many dead ends each constraint has caused, by the lowest bit of its field.
        self._blame: defaultdict[int, float] = defaultdict(float)
        self._most_blamed: list[tuple[int, float]] = []

    def solutions(self, state: int) -> Iterator[Grid]:
        found: set[Grid] = set()
        while True:
            with suppress(_StartAgain):
                for grid in self._explore(state, checked=None):
                    if grid not in found:
                        found.add(grid)
                        yield grid
                return
            self._checks = checks_of(self._layout, with_implied_sums=True)

    def _explore(self, state: int, checked: int | None) -> Iterator[Grid]:
        """Place every forced candidate, then try each candidate of one constraint.

        `checked` is the options as the checks last saw them on this branch.
        """
        candidates, digits, side = self._cover.candidates, self._digits, self._side
        all_guards, options_start = self._cover.guards, self._cover.options_start
        while True:
            guards = state & all_guards
            ones = guards >> side
            lowered = state - ones
            if impossible := guards ^ (lowered & guards):
                self._note_dead_end([impossible.bit_length() - 1 - side])
                return
            rest = state & lowered
            if singles := guards ^ ((rest - ones) & guards):
                # A guard less its field's lowest bit is a mask of the bits between them.
                forced = state & (singles - (singles >> side))
                while forced:
                    bit = forced.bit_length() - 1
                    cell, digit, survivors = candidates[bit] or self._cover.candidate(bit)
                    digits[cell] = digit
                    state &= survivors
                    forced &= survivors
            elif self._checks and (options := state >> options_start) != checked:
                state, checked = state & self._survivors_of_checks(options, checked), options
                if state == DEAD_END:
                    return
            else:
                break
        if not guards:
            yield tuple(digits)
            return
        self._stop_if_asked()
        start = self._most_promising(state)
        if start is None:
            start = tightest(rest, guards, ones).bit_length() - 1 - side
        for choice in single_bits(state >> start & (1 << side) - 1):
            bit = start + choice.bit_length() - 1
            cell, digit, survivors = candidates[bit] or self._cover.candidate(bit)
            digits[cell] = digit
            yield from self._explore(state & survivors, checked)

    def _survivors_of_checks(self, options: int, checked: int | None) -> int:
        """The bits that stay after the checks on the cells whose options have changed."""
        self._stop_if_asked()
        changed = EVERY_BIT if checked is None else options ^ checked
        survivors = EVERY_BIT
        for cells, fields, survivors_of in self._checks:
            if changed & fields:
                survivors &= survivors_of(options & fields)
                if survivors == DEAD_END:
                    self._note_dead_end([cell * (self._side + 1) for cell in cells])
                    break
                options &= survivors >> self._cover.options_start
        return survivors

    def _stop_if_asked(self) -> None:
        if self._should_stop and self._should_stop():
            raise SearchStopped

    def _note_dead_end(self, constraints: list[int]) -> None:
        for start in constraints:
            self._blame[start] += 1 / len(constraints)
        self._dead_ends += 1
        if self._dead_ends < _RANKING_INTERVAL or self._dead_ends % _RANKING_INTERVAL == 0:
            self._most_blamed = sorted(self._blame.items(), key=itemgetter(1), reverse=True)
        if self._dead_ends == self._start_again_at:
            self._start_again_at *= 2
            raise _StartAgain

    def _most_promising(self, state: int) -> int | None:
        """The open constraint with the most blame for the square of its count of candidates."""
        best, best_start, field = 0.0, None, (1 << self._side) - 1
        for start, blame in self._most_blamed:
            # An open constraint has at least two candidates.
            if blame <= 4 * best:
                break
            if (count := (state >> start & field).bit_count()) and blame > best * count * count:
                best, best_start = blame / (count * count), start
        return best_start
