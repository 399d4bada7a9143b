"""The named parts of a pattern, such as a pivot or a fin, which words and picture share."""

from collections.abc import Iterable
from typing import NamedTuple

from game.language import pgettext
from game.logic.sudoku.grid import Cell
from game.logic.sudoku.layout import CLASSIC, Layout
from game.logic.sudoku.rules.rule import Cells
from game.logic.sudoku.step_cells import cells_of, cells_of_houses
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.techniques.technique import FISH, Technique


class Part(NamedTuple):
    """Some cells of a pattern, and what each of them is called."""

    name: str
    cells: Cells
    is_accent: bool = False
    """Whether it stands apart from the rest, as a fin or a pivot does."""
    is_house: bool = False
    """Whether the name is that of all its cells together, as with a fish's base."""


def parts(step: Step, position: Position) -> list[Part]:
    """The parts of a whole step. Most of the simpler techniques have none."""
    accents = set(cells_of(step.accents))
    named = [
        Part(name, own, is_accent=not accents.isdisjoint(own))
        for name, cells in _cells_by_name(step, position).items()
        if (own := tuple(sorted(cells)))
    ]
    return named + _bases_and_covers(step) if step.technique in FISH else named


def set_letters(layout: Layout) -> tuple[str, str]:
    """The names of two locked sets. On a larger grid, A and B are digits."""
    return ("A", "B") if layout.side <= CLASSIC.side else ("P", "Q")


def floor_and_roof(step: Step, position: Position) -> tuple[Cells, Cells]:
    """The corners of a unique rectangle that have only its two digits, and its other corners."""
    corners = cells_of(c for c in step.pattern + step.remove if c.digit in step.digits)
    floor = tuple(cell for cell in corners if len(position.candidates(cell)) == 2)
    return floor, tuple(cell for cell in corners if cell not in floor)


def has_innies(step: Step) -> bool:
    """Whether the cells that some cages leave over lie inside the step's houses."""
    return step.cells[0] in cells_of_houses(step.houses)


def _bases_and_covers(step: Step) -> list[Part]:
    return [
        Part(name, line.cells, is_house=True)
        for name, lines in (
            (pgettext("part", "base"), step.houses),
            (pgettext("part", "cover"), step.covers),
        )
        for line in lines
    ]


def _cells_by_name(step: Step, position: Position) -> dict[str, Iterable[Cell]]:
    pattern, accents = cells_of(step.pattern), cells_of(step.accents)
    match step.technique:
        case fish if fish in FISH:
            return {pgettext("part", "fin"): accents}
        case Technique.SKYSCRAPER:
            return {pgettext("part", "foot"): pattern, pgettext("part", "end"): accents}
        case Technique.TWO_STRING_KITE:
            return {pgettext("part", "knot"): pattern, pgettext("part", "end"): accents}
        case Technique.EMPTY_RECTANGLE:
            along_line, _joint, in_box = step.links
            return {
                pgettext("part", "near"): cells_of(along_line.end),
                pgettext("part", "far"): cells_of(along_line.start),
                pgettext("part", "arm 1"): cells_of(in_box.start),
                pgettext("part", "arm 2"): cells_of(in_box.end),
            }
        case Technique.XY_WING | Technique.XYZ_WING:
            return {pgettext("part", "wing"): pattern, pgettext("part", "pivot"): accents}
        case Technique.W_WING:
            return {pgettext("part", "wing"): pattern, pgettext("part", "bridge"): accents}
        case Technique.UNIQUE_RECTANGLE:
            floor, roof = floor_and_roof(step, position)
            return {
                pgettext("part", "floor"): floor,
                pgettext("part", "roof"): roof,
                pgettext("part", "partner"): set(accents).difference(roof),
            }
        case Technique.ALS_XZ:
            return dict(zip(set_letters(position.layout), (pattern, accents), strict=True))
        case Technique.INNIE_OR_OUTIE | Technique.WIDE_INNIE_OR_OUTIE:
            inside = has_innies(step)
            return {pgettext("part", "innie") if inside else pgettext("part", "outie"): step.cells}
    return {}
