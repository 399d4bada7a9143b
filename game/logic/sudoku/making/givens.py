"""Choosing the givens with which a level's techniques finish a grid, and no easier level's do."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import chain, count
from random import Random

from game.logic.sudoku.grid import EMPTY, Grid, House
from game.logic.sudoku.layout import Layout, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.making.deduction import deduced, is_filled, level_below, with_digits
from game.logic.sudoku.making.recipes import Recipe
from game.logic.sudoku.rules.rule import Cells
from game.logic.sudoku.solver import SearchStopped, solutions
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Candidate

_MOST_GUESSES = 500
"""Far more than a puzzle takes that Hard's techniques finish."""

_BLUR = 3
"""How much chance counts in spreading the givens, beside the counts of those nearby."""

_SPARE_GIVENS = 0.5
"""How far past the most givens allowed it is worth going, as a share of them."""


class GivensChooser:
    """Adds givens wherever the techniques end, and then takes back those that became spare.

    An *orbit* is the cells that are given together or not at all: one, or two opposite ones.
    """

    def __init__(
        self, layout: Layout, solution: Grid, level: Level, recipe: Recipe, rng: Random
    ) -> None:
        self._layout, self._solution, self._level, self._rng = layout, solution, level, rng
        self._fewest, self._most = recipe.fewest_givens, recipe.most_givens
        cells, symmetric = layout.cells, recipe.symmetric
        self._orbits = sorted(
            {tuple(sorted({cell, cells[-1 - cell]})) if symmetric else (cell,) for cell in cells}
        )
        self._start = self._reached(Position.of(Puzzle.blank(layout)), [])

    def puzzle(self) -> Puzzle | None:
        """A puzzle with as many givens as the recipe asks for, or None if this try misses."""
        enough = self._enough(self._spread())
        if enough is None:
            return None
        few = (orbits for orbits in self._ever_fewer(enough) if _count(orbits) <= self._most)
        return next(filter(self._needs_level, map(self._puzzle, few)), None)

    def _spread(self) -> list[Cells]:
        """The fewest givens allowed, each in houses that have few of the earlier ones."""
        houses_of = self._layout.houses_of
        chosen: list[Cells] = []
        held: Counter[House] = Counter()

        def crowding(orbit: Cells) -> float:
            """A crowded box shows more than a crowded line."""
            row, column, box = houses_of[orbit[0]][:3]
            return held[row] + held[column] + 2 * held[box] + _BLUR * self._rng.random()

        while _count(chosen) < self._fewest:
            free = [orbit for orbit in self._orbits if orbit not in chosen]
            chosen.append(min(free, key=crowding))
            held.update(house for cell in chosen[-1] for house in houses_of[cell])
        return chosen

    def _enough(self, chosen: list[Cells]) -> list[Cells] | None:
        """These orbits and more, until the techniques finish. None if that takes too many."""
        position = self._reached(self._start, chosen) if chosen else self._start
        while not is_filled(position):
            if _count(chosen) >= self._most + int(self._most * _SPARE_GIVENS):
                return None
            chosen = [*chosen, max(self._orbits, key=partial(self._doubt, position))]
            position = self._reached(position, chosen[-1:])
        return chosen

    def _doubt(self, position: Position, orbit: Cells) -> float:
        """How many candidates the cells have left. Chance breaks ties, and near ties."""
        return sum(position.masks[cell].bit_count() for cell in orbit) * (2 + self._rng.random())

    def _ever_fewer(self, chosen: list[Cells]) -> Iterator[list[Cells]]:
        """The orbits, and again each time without one more that follows from the others."""
        yield (kept := chosen)
        for orbit in chosen:
            others = [other for other in kept if other != orbit]
            if _count(others) < self._fewest:
                continue
            # Once its cells are filled again, the rest follows as it did before.
            if is_filled(self._reached(self._start, others, goal=orbit), orbit):
                yield (kept := others)

    def _reached(self, start: Position, orbits: list[Cells], goal: Cells = ()) -> Position:
        """Where the level's techniques get with these orbits given."""
        given = (Candidate(cell, self._solution[cell]) for cell in chain(*orbits))
        position = with_digits(start, given)
        if self._level is Level.HARD and not self._layout.sums:
            # Hard's patterns are slow to search in vain. Unless there are sums, the solver is
            # much quicker to tell that they cannot finish.
            position = deduced(position, Level.MEDIUM, goal)
            if is_filled(position, goal) or not _is_soon_proved(position):
                return position
        return deduced(position, self._level, goal)

    def _needs_level(self, puzzle: Puzzle) -> bool:
        easier = level_below(self._level)
        return easier is self._level or not is_filled(deduced(Position.of(puzzle), easier))

    def _puzzle(self, orbits: list[Cells]) -> Puzzle:
        given = set(chain(*orbits))
        givens = tuple(d if cell in given else EMPTY for cell, d in enumerate(self._solution))
        return Puzzle(self._layout, givens, self._solution)


def _is_soon_proved(position: Position) -> bool:
    """Whether a short search shows that there is one solution."""
    puzzle, guesses = Puzzle(position.layout, position.grid), count()
    try:
        return len(solutions(puzzle, should_stop=lambda: next(guesses) > _MOST_GUESSES)) == 1
    except SearchStopped:
        return False


def _count(orbits: Iterable[Cells]) -> int:
    return sum(map(len, orbits))
