"""What a sum says about its cells. These finders read `Layout.sums`, and know no rule by name.

A step has the sum's empty cells in `cells`. If all of them count once, as in a cage, `total` is
what they have left to make.
"""

from collections import defaultdict
from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from game.logic.sudoku.grid import EMPTY, Cell, Grid
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.rules import AnyRule
from game.logic.sudoku.rules.cage import digit_sets
from game.logic.sudoku.rules.rule import Cells, Sum
from game.logic.sudoku.techniques.fillings import extremes, fillings
from game.logic.sudoku.techniques.position import (
    Position,
    candidates_in,
    digits_in,
    mask_of,
    places,
)
from game.logic.sudoku.techniques.step import Candidate, Step
from game.logic.sudoku.techniques.technique import Technique


class Bound(IntEnum):
    """The `variant` of a step that removes the digits at one end of a cell's range."""

    AT_LEAST = 0
    AT_MOST = 1


class Misfit(IntEnum):
    """The `variant` of a step that holds combinations against candidates."""

    IN_NO_COMBINATION = 0
    """The `digits` go from all the cells."""
    NOT_IN_THIS_CELL = 1
    """With one of the `digits` in one cell, the other cells cannot make the rest."""


class _End(IntEnum):
    """Which of its `extremes` each of the other cells is taken to add."""

    LEAST = 0
    MOST = 1


class OpenSum(NamedTuple):
    """A rule's sum of which some cells are empty."""

    rule: AnyRule
    whole: Sum
    rest: Sum
    """The empty cells, and what they have left to make."""
    filled: Cells
    is_plain: bool
    """Whether each cell counts once."""
    is_cage: bool
    """Whether it is plain, and no digit can repeat in it."""

    def step(self, technique: Technique) -> Step:
        """The part of a step that every technique shares."""
        return Step(
            technique,
            witnesses=self.filled,
            rules=(self.rule,),
            cells=self.rest.cells,
            total=self.rest.total if self.is_plain else None,
        )


def last_cells(position: Position) -> Iterator[Step]:
    """The one empty cell of a sum makes up the difference."""
    for each in open_sums(position):
        if len(each.rest.cells) == 1:
            yield from last_digit(position, each.rest, each.step(Technique.LAST_CELL))


def cage_sums(position: Position) -> Iterator[Step]:
    """A digit that is in no combination for a cage's total. The fewest combinations come first."""
    side, grid, masks = position.layout.side, position.grid, position.masks
    found = []
    for each in open_sums(position):
        cells, _weights, total = each.rest
        if each.is_cage and len(cells) > 1:
            taken = tuple([grid[cell] for cell in each.filled])
            choices, usable = _choices(side, len(cells), total, taken)
            if choices and any(masks[cell] & ~usable for cell in cells):
                found.append((choices, usable, each))
    for choices, usable, each in sorted(found, key=lambda item: len(item[0])):
        yield each.step(Technique.CAGE_SUM)._replace(
            remove=candidates_in(position, _others(side, usable), each.rest.cells),
            digits=digits_in(usable),
            pattern=candidates_in(position, digits_in(usable), each.rest.cells),
            combinations=choices,
        )


def sum_bounds(position: Position) -> Iterator[Step]:
    """A digit that is too great, or too small, even with all the other cells at their limits."""
    for each in open_sums(position):
        cells, weights, total = each.rest
        if not each.is_cage and len(cells) > 1:
            masks = tuple([position.masks[cell] for cell in cells])
            for indices, lost, end in _out_of_bounds(masks, weights, total):
                yield _bound_step(position, each, [cells[index] for index in indices], lost, end)


def combinations_against_candidates(position: Position) -> Iterator[Step]:
    """A candidate that no way of filling a sum uses. The sums of fewest empty cells come first."""
    for each in open_sums(position):
        if len(each.rest.cells) > 1 and has_misfits(position, each.rest):
            yield from misfits(position, each.rest, each.step(Technique.COMBINATIONS))


def required_digits(position: Position) -> Iterator[Step]:
    """A digit that is in every combination goes from the cells that see all its places there."""
    for each in open_sums(position):
        if len(each.rest.cells) > 1 and (found := fillings(position, each.rest)):
            cells, weights, _total = each.rest
            added = [cell for cell, weight in zip(cells, weights, strict=True) if weight > 0]
            for digit in sorted(set(found.combinations[0]).intersection(*found.combinations)):
                holders = places(position, digit, added)
                if remove := candidates_in(position, [digit], position.layout.seen_by_all(holders)):
                    yield each.step(Technique.REQUIRED_DIGIT)._replace(
                        remove=remove,
                        digits=(digit,),
                        pattern=candidates_in(position, [digit], holders),
                        combinations=found.combinations,
                    )


def open_sums(position: Position) -> list[OpenSum]:
    """The sums that have an empty cell, those with the fewest first."""
    return open_sums_in(position.layout, position.grid) if position.layout.sums else []


# Removals leave the grid as it is, so step after step asks about the same one.
@lru_cache(maxsize=2)
def open_sums_in(layout: Layout, grid: Grid) -> list[OpenSum]:
    """The same for a grid, since they do not depend on the candidates."""
    found = [
        _open_sum(rule, each, tuple([grid[cell] for cell in each.cells]), no_repeats)
        for (rule, each), no_repeats in zip(layout.sums, _without_repeats(layout), strict=True)
    ]
    return sorted(filter(None, found), key=lambda each: len(each.rest.cells))


def last_digit(position: Position, rest: Sum, step: Step) -> Iterator[Step]:
    """The step, made to place the digit that a sum of one cell calls for."""
    (cell,), (weight,), total = rest
    digit, remainder = divmod(total, weight)
    if not remainder and digit in position.candidates(cell):
        single = (Candidate(cell, digit),)
        yield step._replace(place=single, digits=(digit,), pattern=single)


def has_misfits(position: Position, rest: Sum) -> bool:
    """Whether some candidate of these cells is in none of their fillings."""
    found = fillings(position, rest)
    return found is not None and found.masks != tuple([position.masks[c] for c in rest.cells])


def misfits(position: Position, rest: Sum, step: Step) -> Iterator[Step]:
    """The step, made to remove what no filling uses: from all the cells, and then from each."""
    found = fillings(position, rest)
    if found is None:
        return
    fitting = dict(zip(rest.cells, found.masks, strict=True))
    step = step._replace(
        pattern=tuple(Candidate(c, d) for c in sorted(fitting) for d in digits_in(fitting[c])),
        combinations=found.combinations,
    )
    if step.total is not None:
        usable = mask_of(digit for each in found.combinations for digit in each)
        if remove := candidates_in(position, _others(position.layout.side, usable), rest.cells):
            digits = tuple(sorted({candidate.digit for candidate in remove}))
            yield step._replace(remove=remove, digits=digits, variant=Misfit.IN_NO_COMBINATION)
    for cell in sorted(fitting, key=lambda cell: fitting[cell].bit_count()):
        if digits := digits_in(position.masks[cell] & ~fitting[cell]):
            remove = candidates_in(position, digits, [cell])
            yield step._replace(remove=remove, digits=digits, variant=Misfit.NOT_IN_THIS_CELL)


@lru_cache(maxsize=4)
def _without_repeats(layout: Layout) -> list[bool]:
    """For each sum, whether its cells all see each other."""
    return [
        all(second in layout.peers[first] for first, second in combinations(each.cells, 2))
        for _rule, each in layout.sums
    ]


@lru_cache(maxsize=1024)
def _open_sum(
    rule: AnyRule, whole: Sum, digits: tuple[int, ...], no_repeats: bool
) -> OpenSum | None:
    terms = list(zip(whole.cells, whole.weights, digits, strict=True))
    empty = {cell: weight for cell, weight, digit in terms if digit == EMPTY and weight}
    if not empty:
        return None
    total = whole.total - sum(weight * digit for _cell, weight, digit in terms)
    filled = tuple(cell for cell, _weight, digit in terms if digit != EMPTY)
    is_plain = set(whole.weights) == {1}
    rest = Sum(tuple(empty), tuple(empty.values()), total)
    return OpenSum(rule, whole, rest, filled, is_plain, is_cage=is_plain and no_repeats)


@lru_cache(maxsize=4096)
def _choices(
    side: int, count: int, total: int, taken: tuple[int, ...]
) -> tuple[tuple[tuple[int, ...], ...], int]:
    """The combinations without the digits that are taken, and the mask of all their digits."""
    choices = tuple(filter(set(taken).isdisjoint, digit_sets(side, count, total)))
    return choices, mask_of(digit for choice in choices for digit in choice)


def _others(side: int, mask: int) -> list[int]:
    return [digit for digit in range(1, side + 1) if not mask >> digit & 1]


@lru_cache(maxsize=4096)
def _out_of_bounds(
    masks: tuple[int, ...], weights: tuple[int, ...], total: int
) -> list[tuple[list[int], int, _End]]:
    """The indices of cells that lose digits for one reason, those digits' mask, and which end."""
    if not all(masks):
        return []
    limits = list(map(extremes, masks, weights))
    found = []
    for end, direction in ((_End.LEAST, 1), (_End.MOST, -1)):
        room = direction * (total - sum(limit[end] for limit in limits))
        alike = defaultdict(list)
        for index, (mask, weight, limit) in enumerate(zip(masks, weights, limits, strict=True)):
            needs = {digit: direction * (digit * weight - limit[end]) for digit in digits_in(mask)}
            if room >= 0 and (lost := mask_of(d for d in needs if needs[d] > room)):
                alike[lost, weight, limit[end]].append(index)
        found += [(indices, lost, end) for (lost, *_reason), indices in alike.items()]
    return found


def _bound_step(position: Position, each: OpenSum, cells: list[Cell], lost: int, end: _End) -> Step:
    is_added = each.rest.weights[each.rest.cells.index(cells[0])] > 0
    return each.step(Technique.SUM_BOUNDS)._replace(
        remove=candidates_in(position, digits_in(lost), cells),
        digits=digits_in(lost),
        pattern=candidates_in(position, _others(position.layout.side, lost), cells),
        variant=Bound.AT_MOST if is_added == (end is _End.LEAST) else Bound.AT_LEAST,
    )
