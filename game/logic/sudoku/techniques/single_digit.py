"""Single-digit patterns: two houses that each have two places, or groups of them, for a digit.

One place in each, the inner ends, see each other and cannot both hold it. So one of the outer
ends does, and whatever sees both of those cannot.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations, product
from typing import NamedTuple

from game.logic.sudoku.grid import Cell, House, HouseKind
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.techniques.position import (
    Position,
    bits_of,
    boards,
    candidates_in,
    cells_in,
    places,
)
from game.logic.sudoku.techniques.relations import rules_between
from game.logic.sudoku.techniques.step import Step, alternating
from game.logic.sudoku.techniques.technique import Technique

_LINES = (HouseKind.ROW, HouseKind.COLUMN)


class _SplitHouse(NamedTuple):
    """A house whose digit is in the inner cells or in the outer ones."""

    house: House
    inner: Sequence[Cell]
    outer: Sequence[Cell]


def skyscrapers(position: Position) -> Iterator[Step]:
    """Two parallel lines whose inner ends are level."""
    layout = position.layout
    for digit, lines in product(layout.digits, (layout.rows, layout.columns)):
        for first, second in combinations(_split_lines(position, digit, lines), 2):
            joining = _joining_house(layout, first, second, in_box=False)
            # With the outer ends level too, it would be an X-Wing.
            if joining and not _line_through(layout, *first.outer, *second.outer):
                yield from _step(position, Technique.SKYSCRAPER, digit, first, joining, second)


def two_string_kites(position: Position) -> Iterator[Step]:
    """A row and a column whose inner ends share a box, or any house but a third line."""
    layout = position.layout
    for digit in layout.digits:
        rows, columns = (
            _split_lines(position, digit, layout.rows),
            _split_lines(position, digit, layout.columns),
        )
        for row, column in product(rows, columns):
            if box := _joining_house(layout, row, column, in_box=True):
                yield from _step(position, Technique.TWO_STRING_KITE, digit, row, box, column)


def empty_rectangles(position: Position) -> Iterator[Step]:
    """A box whose places lie on one row and one column, and a line that leads into one of them."""
    layout = position.layout
    for digit in layout.digits:
        lines = _split_lines(position, digit, layout.rows + layout.columns)
        for box, line in product(_split_boxes(position, digit) if lines else (), lines):
            joining = _joining_house(layout, line, box, in_box=False)
            if joining and set(line.house.cells).isdisjoint(box.house.cells):
                yield from _step(position, Technique.EMPTY_RECTANGLE, digit, line, joining, box)


def _split_lines(position: Position, digit: int, lines: Sequence[House]) -> list[_SplitHouse]:
    board = boards(position)[digit]
    return [
        _SplitHouse(line, [inner], [outer])
        for line in lines
        if (bits := board & bits_of(line.cells)).bit_count() == 2
        for inner, outer in permutations(cells_in(bits))
    ]


def _split_boxes(position: Position, digit: int) -> Iterator[_SplitHouse]:
    """Boxes whose places lie on two lines that cross: the inner on one, the outer on the other."""
    layout = position.layout
    for box in layout.boxes:
        cells = places(position, digit, box.cells)
        if len(cells) < 2 or _line_through(layout, *cells):
            continue
        rows = [layout.rows[row] for row in sorted(set(map(layout.row_of, cells)))]
        columns = [layout.columns[column] for column in sorted(set(map(layout.column_of, cells)))]
        for line in rows + columns:
            inner = [cell for cell in cells if cell in line.cells]
            outer = [cell for cell in cells if cell not in inner]
            crossing = HouseKind.COLUMN if line.kind is HouseKind.ROW else HouseKind.ROW
            if any(house.kind is crossing for house in layout.shared_houses(*outer)):
                yield _SplitHouse(box, inner, outer)


def _line_through(layout: Layout, *cells: Cell) -> House | None:
    houses = layout.shared_houses(*cells)
    return houses[0] if houses and houses[0].kind in _LINES else None


def _joining_house(
    layout: Layout, first: _SplitHouse, second: _SplitHouse, *, in_box: bool
) -> House | None:
    """The third house, in which the inner ends meet."""
    if second.inner[0] not in layout.peers[first.inner[0]]:
        return None
    outer = (*first.outer, *second.outer)
    for house in layout.shared_houses(*first.inner, *second.inner):
        if (house.kind not in _LINES) == in_box and set(outer).isdisjoint(house.cells):
            return house
    return None


def _step(
    position: Position,
    technique: Technique,
    digit: int,
    first: _SplitHouse,
    joining: House,
    second: _SplitHouse,
) -> Iterator[Step]:
    inner, outer = {*first.inner, *second.inner}, {*first.outer, *second.outer}
    if remove := candidates_in(position, [digit], position.layout.seen_by_all(outer) - inner):
        ends = (first.outer, first.inner, second.inner, second.outer)
        accents = candidates_in(position, [digit], outer)
        yield Step(
            technique,
            remove=remove,
            digits=(digit,),
            houses=(first.house, second.house),
            covers=(joining,),
            pattern=candidates_in(position, [digit], inner),
            accents=accents,
            rules=rules_between(position.layout, product(remove, accents)),
            links=alternating(*(candidates_in(position, [digit], end) for end in ends)),
        )
