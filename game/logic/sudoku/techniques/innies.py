"""Innies and outies: every house adds up to the same number, which is 45 on a 9x9.

Take away its digits and the cages that lie wholly in it, and the rest is the total of the cells
left over, the innies. If cages cover those too, that gives the total of their cells outside the
house, the outies. One such cell is known at once, and a few make a hidden cage.

A step has the houses in `houses`, the cages that it counts in `rules`, and the innies or outies in
`cells`.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from game.logic.sudoku.grid import EMPTY, Grid, House
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.rules.rule import Sum, cells_a_step_apart
from game.logic.sudoku.techniques.position import Position, bits_of, cells_in, mask_of
from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.techniques.sums import (
    OpenSum,
    has_misfits,
    last_digit,
    misfits,
    open_sums,
    open_sums_in,
)
from game.logic.sudoku.techniques.technique import Technique

_MOST_CELLS = 4
"""In a hidden cage."""
_MOST_LINES = 4
_MOST_BOXES = 3


class _Area(NamedTuple):
    """Houses that do not overlap, taken together."""

    houses: tuple[House, ...]
    bits: int


class _Cage(NamedTuple):
    open_sum: OpenSum
    bits: int
    """Its empty cells."""


class _HiddenCage(NamedTuple):
    rest: Sum
    houses: tuple[House, ...]
    counted: list[_Cage]

    def step(self, technique: Technique) -> Step:
        return Step(
            technique,
            houses=self.houses,
            rules=tuple(cage.open_sum.rule for cage in self.counted),
            cells=self.rest.cells,
            total=self.rest.total,
        )


def single_cells(position: Position, *, wide: bool) -> Iterator[Step]:
    """The only innie, or the only outie, of one house or, if `wide`, of several."""
    technique = Technique.WIDE_INNIE_OR_OUTIE if wide else Technique.INNIE_OR_OUTIE
    for hidden in _hidden_cages(position, wide):
        if len(hidden.rest.cells) == 1:
            yield from last_digit(position, hidden.rest, hidden.step(technique))


def hidden_cages(position: Position, *, wide: bool) -> Iterator[Step]:
    """Candidates with which a few innies, or outies, cannot make their total."""
    technique = Technique.WIDE_HIDDEN_CAGE if wide else Technique.HIDDEN_CAGE
    for hidden in _hidden_cages(position, wide):
        if len(hidden.rest.cells) > 1 and has_misfits(position, hidden.rest):
            yield from misfits(position, hidden.rest, hidden.step(technique))


def house_total(layout: Layout) -> int:
    return sum(layout.digits)


def _hidden_cages(position: Position, wide: bool) -> list[_HiddenCage]:
    """Those of the fewest cells first."""
    if not any(each.is_plain for each in open_sums(position)):
        return []
    return _in_grid(position.layout, position.grid, wide)


# They do not depend on the candidates, so they last until the next digit is placed.
@lru_cache(maxsize=4)
def _in_grid(layout: Layout, grid: Grid, wide: bool) -> list[_HiddenCage]:
    largest_first = reversed(open_sums_in(layout, grid))
    cages = [_Cage(each, bits_of(each.rest.cells)) for each in largest_first if each.is_plain]
    empty = mask_of(cell for cell in layout.cells if grid[cell] == EMPTY)
    found: dict[Sum, _HiddenCage] = {}
    for area in _areas(layout, wide):
        for bits, counted in _innies_and_outies(area.bits & empty, cages):
            if 0 < bits.bit_count() <= _MOST_CELLS:
                made = sum([grid[cell] for house in area.houses for cell in house.cells])
                made += sum([cage.open_sum.rest.total for cage in counted])
                short = house_total(layout) * len(area.houses) - made
                cells = cells_in(bits)
                rest = Sum(cells, (1,) * len(cells), short if bits & area.bits else -short)
                found.setdefault(rest, _HiddenCage(rest, area.houses, counted))
    return sorted(found.values(), key=lambda hidden: len(hidden.rest.cells))


def _innies_and_outies(area: int, cages: list[_Cage]) -> Iterator[tuple[int, list[_Cage]]]:
    """The bits of each, with the cages that leave them, for the bits of an area's empty cells.

    Of cages that overlap, the first is counted.
    """
    covered, whole, crossing = 0, [], []
    for cage in cages:
        if cage.bits & ~area:
            if cage.bits & area:
                crossing.append(cage)
        elif not cage.bits & covered:
            whole.append(cage)
            covered |= cage.bits
    if whole:
        yield area & ~covered, whole
    counted = whole.copy()
    for cage in crossing:
        if not cage.bits & covered:
            counted.append(cage)
            covered |= cage.bits
    if not area & ~covered:
        yield covered & ~area, counted


def _areas(layout: Layout, wide: bool) -> list[_Area]:
    if wide:
        return _wide_areas(layout.without_rules)
    return [_Area((house,), bits_of(house.cells)) for house in layout.boxes_first]


@lru_cache(maxsize=4)
def _wide_areas(layout: Layout) -> list[_Area]:
    """Neighbouring rows, columns or boxes, the fewest first. They do not depend on the rules."""
    groups = [
        lines[start : start + count]
        for count in range(2, min(_MOST_LINES, layout.side - 1) + 1)
        for lines in (layout.rows, layout.columns)
        for start in range(layout.side - count + 1)
    ]
    touching = {
        frozenset(map(layout.box_of, neighbours))
        for neighbours in cells_a_step_apart(layout.side, [(0, 1), (1, 0)])
    }
    groups += [
        boxes
        for count in range(2, _MOST_BOXES + 1)
        for boxes in combinations(layout.boxes, count)
        if sum(frozenset(two) in touching for two in combinations(boxes, 2)) >= count - 1
    ]
    return [
        _Area(houses, sum(bits_of(house.cells) for house in houses))
        for houses in sorted(groups, key=len)
    ]
