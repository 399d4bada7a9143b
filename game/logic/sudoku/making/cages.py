"""Covering a full grid with compact cages, which look the same upside down."""

from collections.abc import Iterable
from itertools import combinations
from random import Random

from game.logic.sudoku.grid import EMPTY, Grid
from game.logic.sudoku.layout import CLASSIC, Layout, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.making.areas import Area, around, is_joined, opposite, outline
from game.logic.sudoku.making.deduction import deduced, is_filled, level_below
from game.logic.sudoku.rules.cage import Cage
from game.logic.sudoku.techniques.position import Position

_LONGEST = 3
"""How many rows or columns a cage may span."""
_BLUR = 5
"""How many cell sides chance may add to an outline, when the shortest is chosen."""
_MOST_CHANGES = 12


class CageMaker:
    """Draws cages of up to `largest` cells on one full grid."""

    def __init__(self, solution: Grid, largest: int, rng: Random) -> None:
        self._solution, self._largest, self._rng = solution, largest, rng

    def any_cages(self) -> list[Cage]:
        return self._cages(self._random_areas())

    def sufficient_cages(self, level: Level) -> list[Cage] | None:
        """Cages from which this level's techniques, and no easier ones, fill an empty grid.

        Where the techniques end, a cell moves to another cage. If easier ones finish, two cages
        become one. None if a few such changes do not get there.
        """
        areas = self._random_areas()
        unsolved = self._unsolved(areas, level)
        for _change in range(_MOST_CHANGES):
            if unsolved == frozenset():
                return self._cages(areas)
            changes = _unions(areas) if unsolved is None else _extensions(areas, unsolved)
            changed = self._after_one_of(changes, areas)
            if changed is None:
                return None
            left = self._unsolved(changed, level)
            if unsolved is None or len(left or ()) <= len(unsolved):
                areas, unsolved = changed, left
        return None

    def _unsolved(self, areas: list[Area], level: Level) -> Area | None:
        """The cells that the level's techniques leave empty. None if easier ones leave none."""
        blank = Position.of(Puzzle.blank(Layout.of(CLASSIC.side, rules=self._cages(areas))))
        easier = deduced(blank, level_below(level))
        if is_filled(easier):
            return None
        return frozenset(c for c, digit in enumerate(deduced(easier, level).grid) if digit == EMPTY)

    def _random_areas(self) -> list[Area]:
        while True:
            if areas := self._without_lone_cells(self._grown_areas()):
                return areas

    def _grown_areas(self) -> list[Area]:
        """Areas of random sizes, each grown over the cells that the earlier ones left free."""
        areas: list[Area] = []
        free = frozenset(CLASSIC.cells)
        while free:
            starts = [frozenset([cell]) for cell in sorted(free)]
            # A cell with few free neighbours goes first, or it would be left alone.
            area = min(starts, key=lambda start: len(around(start) & free) + self._rng.random())
            # Two cells are the likeliest size, and the largest is the least likely.
            size = round(self._rng.triangular(1.5, self._largest + 0.5, 2))
            for _cell in range(1, size):
                larger = (area | {cell} for cell in sorted(around(area) & free))
                area = next(iter(self._best_first(larger)), area)
            areas += {area, opposite(area)}
            free -= area | opposite(area)
        return sorted(areas, key=min)

    def _after_one_of(self, changes: Iterable[Area], areas: list[Area]) -> list[Area] | None:
        """The areas after one of these new ones took its cells from the others, if any can."""
        for new in self._best_first(changes):
            carved = _carved(areas, new)
            if all(map(is_joined, carved)) and (after := self._without_lone_cells(carved)):
                return after
        return None

    def _without_lone_cells(self, areas: list[Area]) -> list[Area] | None:
        """The areas after each single cell joined a neighbour: it would be a given in disguise."""
        while lone := next((area for area in areas if len(area) == 1), None):
            unions = self._best_first(area | lone for area in areas if around(lone) & area)
            if not unions:
                return None
            areas = _carved(areas, unions[0])
        return areas

    def _best_first(self, areas: Iterable[Area]) -> list[Area]:
        """Those that can be cages. Chance blurs the order, in which compact ones come first."""
        fitting = filter(self._fits, map(_closed, areas))
        return sorted(fitting, key=lambda area: outline(area) + _BLUR * self._rng.random())

    def _fits(self, area: Area) -> bool:
        """Whether the area is small and short, and neither it nor its opposite repeats a digit."""
        spans = (len(set(map(line_of, area))) for line_of in (CLASSIC.row_of, CLASSIC.column_of))
        digits = ({self._solution[cell] for cell in each} for each in (area, opposite(area)))
        return (
            len(area) <= self._largest
            and max(spans) <= _LONGEST
            and all(len(each) == len(area) for each in digits)
        )

    def _cages(self, areas: list[Area]) -> list[Cage]:
        return [Cage(tuple(sorted(area)), sum(self._solution[c] for c in area)) for area in areas]


def _unions(areas: list[Area]) -> list[Area]:
    return [first | second for first, second in combinations(areas, 2) if around(first) & second]


def _extensions(areas: list[Area], cells: Area) -> list[Area]:
    """Each area with one more cell, which is among these."""
    return [area | {cell} for area in areas for cell in sorted(around(area) & cells)]


def _closed(area: Area) -> Area:
    """The area, together with its opposite if the two overlap."""
    return area if area.isdisjoint(opposite(area)) else area | opposite(area)


def _carved(areas: list[Area], new: Area) -> list[Area]:
    """The areas with a new one and its opposite, and without the cells that those take."""
    added = {new, opposite(new)}
    return sorted(added.union(filter(None, (area.difference(*added) for area in areas))), key=min)
