"""Cells, houses and lists of digits, as parts of a sentence."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from itertools import groupby

from game.language import _, ngettext
from game.logic.sudoku.grid import Cell, House, HouseKind, symbol
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.techniques.step import Candidate, Step

_SHORTEST_SPAN = 4


def cell_name(cell: Cell, layout: Layout) -> str:
    """The short name that Sudoku books use. For example: r4c7, for row 4, column 7."""
    return _("r{row}c{column}").format(
        row=layout.row_of(cell) + 1, column=layout.column_of(cell) + 1
    )


def line_tags(index: int) -> tuple[str, str]:
    """A row and a column as they stand in a cell's name. For example: r4 and c4."""
    return _("r{row}").format(row=index + 1), _("c{column}").format(column=index + 1)


def cell_in_full(cell: Cell, layout: Layout) -> str:
    """For example: row 4, column 7."""
    return _("row {row}, column {column}").format(
        row=layout.row_of(cell) + 1, column=layout.column_of(cell) + 1
    )


def cell_names(cells: Iterable[Cell], layout: Layout) -> str:
    """In reading order. For example: r1c9, r6c4 and r6c5."""
    return all_of([cell_name(cell, layout) for cell in sorted(set(cells))])


def cell_choice(cells: Iterable[Cell], layout: Layout) -> str:
    """In reading order. For example: r1c9, r6c4 or r6c5."""
    return one_of([cell_name(cell, layout) for cell in sorted(set(cells))])


def house_name(house: House) -> str:
    """For example: box 5."""
    if house.kind is HouseKind.DIAGONAL:
        return _("the falling diagonal") if 0 in house.cells else _("the rising diagonal")
    name = {
        HouseKind.ROW: _("row {number}"),
        HouseKind.COLUMN: _("column {number}"),
        HouseKind.BOX: _("box {number}"),
        HouseKind.REGION: _("region {number}"),
        HouseKind.WINDOW: _("window {number}"),
    }[house.kind]
    return name.format(number=house.number)


def box_name(cell: Cell, layout: Layout) -> str:
    """The name of the box that the cell lies in."""
    return house_name(layout.house_around(cell))


def house_names(houses: Sequence[House]) -> str:
    """For example: rows 2, 5 and 8; or row 2 and box 7."""
    if len(houses) == 1 or len({house.kind for house in houses}) > 1:
        return all_of([house_name(house) for house in houses])
    if houses[0].kind is HouseKind.DIAGONAL:
        return _("both diagonals")
    names = {
        HouseKind.ROW: _("rows {numbers}"),
        HouseKind.COLUMN: _("columns {numbers}"),
        HouseKind.BOX: _("boxes {numbers}"),
        HouseKind.REGION: _("regions {numbers}"),
        HouseKind.WINDOW: _("windows {numbers}"),
    }[houses[0].kind]
    return names.format(numbers=all_of([str(n) for n in sorted({h.number for h in houses})]))


def digit_list(digits: Iterable[int]) -> str:
    """For example: 2, 5 and 8."""
    return all_of([symbol(digit) for digit in sorted(set(digits))])


def digit_choice(digits: Iterable[int]) -> str:
    """For example: 2, 5 or 8."""
    return one_of([symbol(digit) for digit in sorted(set(digits))])


def digit_span(digits: Iterable[int]) -> str:
    """A choice of digits with its long runs cut short. For example: 1 or 5 to 9."""
    return number_span(digits, symbol)


def number_span(numbers: Iterable[int], written: Callable[[int], str] = str) -> str:
    """The same for sums, which stay numbers on a board whose digits go on in letters."""
    parts = []
    for _offset, numbered in groupby(
        enumerate(sorted(set(numbers))), lambda each: each[1] - each[0]
    ):
        run = [written(number) for _index, number in numbered]
        is_long = len(run) >= _SHORTEST_SPAN
        parts += [_("{first} to {last}").format(first=run[0], last=run[-1])] if is_long else run
    return one_of(parts)


def one_of(items: Sequence[str]) -> str:
    return _joined(items, _("{others} or {last}"))


def removed_digits(step: Step) -> str:
    return digit_span(candidate.digit for candidate in step.remove)


def removal_sentence(removed: Sequence[Candidate], layout: Layout) -> str:
    return _("So {losses}.").format(losses=losses_of(removed, layout))


def losses_of(removed: Sequence[Candidate], layout: Layout) -> str:
    """For example: r4c7 and r4c8 cannot be 2; r5c1 cannot be 2 or 5"""
    losers = defaultdict(list)
    for cell, digits in digits_by_cell(removed).items():
        losers[digits].append(cell)
    losses = (
        ngettext("{cells} cannot be {digits}", "{cells} cannot be {digits}", len(cells)).format(
            cells=cell_names(cells, layout), digits=digit_span(digits)
        )
        for digits, cells in losers.items()
    )
    return "; ".join(losses)


def digits_by_cell(candidates: Iterable[Candidate]) -> dict[Cell, tuple[int, ...]]:
    """The digits that these candidates have in each cell, with both in order."""
    return {
        cell: tuple(each.digit for each in group)
        for cell, group in groupby(sorted(set(candidates)), lambda each: each.cell)
    }


def all_of(items: Sequence[str]) -> str:
    return _joined(items, _("{others} and {last}"))


def all_of_lists(items: Sequence[str]) -> str:
    """A list of items that have an "and" of their own."""
    return _joined(items, _("{others}, and {last}"))


def one_of_lists(items: Sequence[str]) -> str:
    """A choice of items that have an "or" of their own."""
    return _joined(items, _("{others}, or {last}"))


def _joined(items: Sequence[str], ending: str) -> str:
    *others, last = items
    return ending.format(others=", ".join(others), last=last) if others else last
