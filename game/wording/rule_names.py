"""A special rule as part of a sentence about a step, and the sorts of house."""

from typing import assert_never

from game.language import _, pgettext
from game.logic.sudoku.grid import HouseKind
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.rules import AnyRule
from game.logic.sudoku.rules.arrow import Arrow
from game.logic.sudoku.rules.cage import Cage
from game.logic.sudoku.rules.chess_moves import KingMove, KnightMove
from game.logic.sudoku.rules.dots import Dot, Dots
from game.logic.sudoku.rules.extra_houses import Diagonal, Window
from game.logic.sudoku.rules.thermometer import Thermometer
from game.logic.sudoku.techniques.step import Candidate
from game.wording.places import cell_name, one_of


def rule_name(rule: AnyRule, layout: Layout) -> str:
    """For example: the cage of 17 at r1c2."""
    cell = cell_name(next(iter(rule.cells_on(layout.side)), 0), layout)
    match rule:
        case Diagonal():
            return _("a diagonal")
        case Window():
            return _("a window")
        case KnightMove():
            return _("a knight's move")
        case KingMove():
            return _("a king's move")
        case Cage(total=None):
            return _("the cage at {cell}").format(cell=cell)
        case Cage(total=total):
            return _("the cage of {total} at {cell}").format(total=total, cell=cell)
        case Thermometer():
            return _("the thermometer from {cell}").format(cell=cell)
        case Dots():
            return _("the dots")
        case Arrow():
            return _("the arrow from {cell}").format(cell=cell)
        case _:
            assert_never(rule)


def dot_name(dots: Dots, own: Candidate, other: Candidate) -> str:
    """What lies between the cells of two candidates that clash. For example: a white dot."""
    dot = broken_dot(dots, own, other)
    if dot is None:
        return _("no dot between them")
    return _("a white dot") if dot[1] else _("a black dot")


def broken_dot(dots: Dots, own: Candidate, other: Candidate) -> tuple[Dot, bool] | None:
    """The dot between two candidates that clash, and whether it is white. An edge may have two."""
    ends = sorted([own.cell, other.cell])
    for dot in dots.white:
        if [dot.first, dot.second] == ends and abs(own.digit - other.digit) != dot.value:
            return dot, True
    return next(((dot, False) for dot in dots.black if [dot.first, dot.second] == ends), None)


def house_sorts(layout: Layout) -> str:
    """For example: row, column or box."""
    names = {
        HouseKind.ROW: pgettext("seen by", "row"),
        HouseKind.COLUMN: pgettext("seen by", "column"),
        HouseKind.BOX: pgettext("seen by", "box"),
        HouseKind.REGION: pgettext("seen by", "region"),
        HouseKind.DIAGONAL: pgettext("seen by", "diagonal"),
        HouseKind.WINDOW: pgettext("seen by", "window"),
    }
    return one_of([names[kind] for kind in dict.fromkeys(house.kind for house in layout.houses)])
