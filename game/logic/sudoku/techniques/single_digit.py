"""Single-digit patterns: two houses that each have two places, or groups of them, for a digit.

One place in each, the inner ends, see each other and cannot both hold it. So one of the outer
ends does, and whatever sees both of those cannot.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations, product
from typing import NamedTuple

from game.logic.sudoku.grid import Cell, House, HouseKind
from game.logic.sudoku.layout import CLASSIC
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.sight import (
    alternating,
    places,
    present,
    seen_by_all,
    shared_houses,
)
from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.techniques.technique import Technique


class _Arm(NamedTuple):
    """A house whose digit is in the inner cells or in the outer ones."""

    house: House
    inner: Sequence[Cell]
    outer: Sequence[Cell]


def skyscrapers(position: Position) -> Iterator[Step]:
    """Two parallel lines whose inner ends are level."""
    for digit, lines in product(CLASSIC.digits, (CLASSIC.rows, CLASSIC.columns)):
        for first, second in combinations(_line_arms(position, digit, lines), 2):
            joint = _joint(first, second, in_box=False)
            # With the outer ends level too, it would be an X-Wing.
            if joint and not _line_through(*first.outer, *second.outer):
                yield from _step(position, Technique.SKYSCRAPER, digit, first, joint, second)


def two_string_kites(position: Position) -> Iterator[Step]:
    """A row and a column whose inner ends share a box."""
    for digit in CLASSIC.digits:
        rows, columns = (
            _line_arms(position, digit, CLASSIC.rows),
            _line_arms(position, digit, CLASSIC.columns),
        )
        for row, column in product(rows, columns):
            if box := _joint(row, column, in_box=True):
                yield from _step(position, Technique.TWO_STRING_KITE, digit, row, box, column)


def empty_rectangles(position: Position) -> Iterator[Step]:
    """A box whose places lie on one row and one column, and a line that leads into one of them."""
    for digit in CLASSIC.digits:
        lines = _line_arms(position, digit, CLASSIC.rows + CLASSIC.columns)
        for box, line in product(_box_arms(position, digit), lines):
            joint = _joint(line, box, in_box=False)
            if joint and set(line.house.cells).isdisjoint(box.house.cells):
                yield from _step(position, Technique.EMPTY_RECTANGLE, digit, line, joint, box)


def _line_arms(position: Position, digit: int, lines: Sequence[House]) -> list[_Arm]:
    return [
        _Arm(line, [inner], [outer])
        for line in lines
        if len(cells := places(position, digit, line.cells)) == 2
        for inner, outer in permutations(cells)
    ]


def _box_arms(position: Position, digit: int) -> Iterator[_Arm]:
    """Boxes whose places lie on two lines that cross: the inner on one, the outer on the other."""
    for box in CLASSIC.boxes:
        cells = places(position, digit, box.cells)
        if len(cells) < 2 or _line_through(*cells):
            continue
        for line in CLASSIC.rows + CLASSIC.columns:
            inner = [cell for cell in cells if cell in line.cells]
            outer = [cell for cell in cells if cell not in inner]
            crossing = HouseKind.COLUMN if line.kind is HouseKind.ROW else HouseKind.ROW
            if inner and any(house.kind is crossing for house in shared_houses(*outer)):
                yield _Arm(box, inner, outer)


def _line_through(*cells: Cell) -> House | None:
    houses = shared_houses(*cells)
    return houses[0] if houses and houses[0].kind is not HouseKind.BOX else None


def _joint(first: _Arm, second: _Arm, *, in_box: bool) -> House | None:
    """The third house, in which the inner ends meet."""
    outer = (*first.outer, *second.outer)
    for house in shared_houses(*first.inner, *second.inner):
        if (house.kind is HouseKind.BOX) == in_box and set(outer).isdisjoint(house.cells):
            return house
    return None


def _step(
    position: Position, technique: Technique, digit: int, first: _Arm, joint: House, second: _Arm
) -> Iterator[Step]:
    inner, outer = {*first.inner, *second.inner}, {*first.outer, *second.outer}
    if remove := present(position, [digit], seen_by_all(outer) - inner):
        ends = (first.outer, first.inner, second.inner, second.outer)
        yield Step(
            technique,
            remove=remove,
            digits=(digit,),
            houses=(first.house, second.house),
            covers=(joint,),
            pattern=present(position, [digit], inner),
            accents=present(position, [digit], outer),
            links=alternating(*(present(position, [digit], end) for end in ends)),
        )
