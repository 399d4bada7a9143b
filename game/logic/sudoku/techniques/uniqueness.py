"""Patterns that would give the puzzle a second solution, and so cannot come about.

The corners of a rectangle cannot all end up with the same two digits if those could be swapped.
They could if each house has two neighbouring corners or none, no special rule bears on a corner,
and none is a given. The corners here are all still empty, so the argument holds from any position
on the way to the solution.
"""

from collections.abc import Iterator
from enum import IntEnum
from itertools import combinations, permutations
from typing import NamedTuple

from game.logic.sudoku.grid import EMPTY, Cell
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.techniques.position import (
    Position,
    candidates_in,
    cells_with,
    places,
)
from game.logic.sudoku.techniques.relations import cells_under_rules
from game.logic.sudoku.techniques.step import Candidate, Step
from game.logic.sudoku.techniques.technique import Technique


class RectangleType(IntEnum):
    """The `variant` of a unique rectangle, by its customary number."""

    ONE_CORNER = 1
    ONE_EXTRA_DIGIT = 2
    SUBSET = 3
    LOCKED_DIGIT = 4


class _Rectangle(NamedTuple):
    digits: tuple[int, ...]
    corners: tuple[Cell, ...]
    roof: tuple[Cell, ...]
    """The corners that have other candidates too."""
    extras: frozenset[int]
    """Those other candidates."""

    def step(self, position: Position, kind: RectangleType, remove: tuple[Candidate, ...]) -> Step:
        pattern = candidates_in(position, self.digits, self.corners)
        return Step(
            Technique.UNIQUE_RECTANGLE,
            remove=remove,
            digits=self.digits,
            pattern=tuple(candidate for candidate in pattern if candidate not in remove),
            accents=candidates_in(position, self.extras, self.roof),
            variant=kind,
        )


def unique_rectangles(position: Position) -> Iterator[Step]:
    rectangles = sorted(set(_rectangles(position)))
    for argument in (_one_corner, _one_extra_digit, _locked_digit, _subset):
        for rectangle in rectangles:
            yield from (step for step in argument(position, rectangle) if step.remove)


def bug_plus_one(position: Position) -> Iterator[Step]:
    """With two candidates in each cell and two places in each house, solutions come in pairs.

    Taking the other candidate in every cell turns one into another, unless a special rule
    bears on one of them. So if a single candidate stands in the way of that pattern, it is true.
    """
    layout = position.layout
    pairs, triples = cells_with(position, 2), cells_with(position, 3)
    if len(triples) != 1 or len(pairs) + 1 != position.grid.count(EMPTY):
        return
    if not cells_under_rules(layout).isdisjoint(pairs + triples):
        return
    (cell,) = triples
    for digit in position.candidates(cell):
        extra = (Candidate(cell, digit),)
        without = position.after(Step(Technique.BUG_PLUS_ONE, remove=extra))
        counts = (
            len(places(without, d, house.cells)) for house in layout.houses for d in layout.digits
        )
        if all(count in (0, 2) for count in counts):
            yield Step(
                Technique.BUG_PLUS_ONE,
                place=extra,
                digits=(digit,),
                houses=layout.houses_of[cell],
                pattern=candidates_in(without, layout.digits, [cell]),
                accents=extra,
            )


def _rectangles(position: Position) -> Iterator[_Rectangle]:
    """Rectangles that could swap, whose corners share two digits, which are all that two have."""
    for first, second in combinations(cells_with(position, 2), 2):
        pair = position.masks[first]
        if position.masks[second] != pair:
            continue
        digits = position.candidates(first)
        for corners in _corners_through(position.layout, first, second):
            shared = all(position.masks[cell] & pair == pair for cell in corners)
            if shared and _can_swap(position.layout, corners):
                roof = tuple(cell for cell in corners if position.masks[cell] != pair)
                in_roof = frozenset(digit for cell in roof for digit in position.candidates(cell))
                if roof:
                    yield _Rectangle(digits, corners, roof, in_roof.difference(digits))


def _can_swap(layout: Layout, corners: tuple[Cell, ...]) -> bool:
    top_left, top_right, bottom_left, bottom_right = corners
    return cells_under_rules(layout).isdisjoint(corners) and all(
        (top_left in house.cells) + (bottom_right in house.cells)
        == (top_right in house.cells) + (bottom_left in house.cells)
        == 1
        for corner in corners
        for house in layout.houses_of[corner]
    )


def _corners_through(layout: Layout, first: Cell, second: Cell) -> Iterator[tuple[Cell, ...]]:
    """The corners of each rectangle that has these two cells among them."""

    def line_pairs(one: int, other: int) -> list[tuple[int, int]]:
        others = range(layout.side) if one == other else [other]
        return [(one, line) for line in others if line != one]

    for rows in line_pairs(layout.row_of(first), layout.row_of(second)):
        for columns in line_pairs(layout.column_of(first), layout.column_of(second)):
            yield tuple(sorted(layout.cell_at(row, column) for row in rows for column in columns))


def _one_corner(position: Position, rectangle: _Rectangle) -> Iterator[Step]:
    """Only one corner has other candidates, so it holds one of those."""
    if len(rectangle.roof) == 1:
        remove = candidates_in(position, rectangle.digits, rectangle.roof)
        yield rectangle.step(position, RectangleType.ONE_CORNER, remove)


def _one_extra_digit(position: Position, rectangle: _Rectangle) -> Iterator[Step]:
    """Two corners have the same one extra digit, so one of them holds it."""
    if len(rectangle.roof) == 2 and len(rectangle.extras) == 1:
        remove = candidates_in(
            position, rectangle.extras, position.layout.seen_by_all(rectangle.roof)
        )
        yield rectangle.step(position, RectangleType.ONE_EXTRA_DIGIT, remove)


def _locked_digit(position: Position, rectangle: _Rectangle) -> Iterator[Step]:
    """One of the two digits must be in the roof, so the other cannot be."""
    if len(rectangle.roof) != 2:
        return
    for house in position.layout.shared_houses(*rectangle.roof):
        for locked, other in permutations(rectangle.digits):
            if tuple(places(position, locked, house.cells)) == rectangle.roof:
                remove = candidates_in(position, [other], rectangle.roof)
                step = rectangle.step(position, RectangleType.LOCKED_DIGIT, remove)
                yield step._replace(digits=(locked, other), houses=(house,), accents=())


def _subset(position: Position, rectangle: _Rectangle) -> Iterator[Step]:
    """The roof holds one of its extra digits, and so acts as one cell of a naked subset."""
    if len(rectangle.roof) != 2 or len(rectangle.extras) == 1:
        return
    for house in position.layout.shared_houses(*rectangle.roof):
        others = {cell for cell in house.cells if position.masks[cell]} - set(rectangle.roof)
        for size in (1, 2, 3):
            for partners in combinations(sorted(others), size):
                joined = candidates_in(position, position.layout.digits, partners)
                digits = rectangle.extras | {candidate.digit for candidate in joined}
                if len(digits) == size + 1 and digits.isdisjoint(rectangle.digits):
                    remove = candidates_in(position, digits, others.difference(partners))
                    step = rectangle.step(position, RectangleType.SUBSET, remove)
                    yield step._replace(houses=(house,), accents=step.accents + joined)
