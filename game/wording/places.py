"""Cells, houses and lists of digits, as parts of a sentence."""

from collections.abc import Iterable, Sequence

from game.language import _
from game.logic.sudoku.grid import Cell, House, HouseKind
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.techniques.step import Candidate


def cell_name(cell: Cell, layout: Layout) -> str:
    """For example: row 4, column 7."""
    return _("row {row}, column {column}").format(
        row=layout.row_of(cell) + 1, column=layout.column_of(cell) + 1
    )


def house_name(house: House) -> str:
    """For example: box 5."""
    name = {
        HouseKind.ROW: _("row {number}"),
        HouseKind.COLUMN: _("column {number}"),
        HouseKind.BOX: _("box {number}"),
    }[house.kind]
    return name.format(number=house.number)


def box_name(cell: Cell, layout: Layout) -> str:
    """The name of the box that the cell lies in."""
    return house_name(layout.boxes[layout.box_of(cell)])


def house_names(houses: Sequence[House]) -> str:
    """For example: rows 2, 5 and 8; or row 2 and box 7."""
    if len(houses) == 1 or len({house.kind for house in houses}) > 1:
        return _all_of([house_name(house) for house in houses])
    names = {
        HouseKind.ROW: _("rows {numbers}"),
        HouseKind.COLUMN: _("columns {numbers}"),
        HouseKind.BOX: _("boxes {numbers}"),
    }[houses[0].kind]
    return names.format(numbers=digit_list(house.number for house in houses))


def digit_list(digits: Iterable[int]) -> str:
    """For example: 2, 5 and 8."""
    return _all_of([str(digit) for digit in sorted(set(digits))])


def digit_choice(digits: Iterable[int]) -> str:
    """For example: 2, 5 or 8."""
    return _joined([str(digit) for digit in sorted(set(digits))], _("{others} or {last}"))


def removal_sentence(removed: Sequence[Candidate], layout: Layout) -> str:
    """For example: So row 4, column 7 cannot be 2 or 5."""
    cells = sorted({candidate.cell for candidate in removed})
    digits = {candidate.digit for candidate in removed}
    if len(cells) == 1:
        return _("So {cell} cannot be {digits}.").format(
            cell=cell_name(cells[0], layout), digits=digit_choice(digits)
        )
    if len(cells) == 2 and len(removed) == 2 * len(digits):
        return _("So {first} and {second} cannot be {digits}.").format(
            first=cell_name(cells[0], layout),
            second=cell_name(cells[1], layout),
            digits=digit_choice(digits),
        )
    return _("So {digits} must go from the cells marked with a slash.").format(
        digits=digit_list(digits)
    )


def _all_of(items: Sequence[str]) -> str:
    return _joined(items, _("{others} and {last}"))


def _joined(items: Sequence[str], ending: str) -> str:
    *others, last = items
    return ending.format(others=", ".join(others), last=last) if others else last
