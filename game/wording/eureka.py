"""Eureka notation, in which experts write chains: `=` is a strong link, and `-` a weak one."""

from collections.abc import Iterable, Sequence

from game.language import _
from game.logic.sudoku.branches import Group
from game.logic.sudoku.grid import symbol
from game.logic.sudoku.layout import CLASSIC, Layout
from game.logic.sudoku.techniques.step import Candidate
from game.wording.places import cell_name


def term(groups: Sequence[Group], layout: Layout) -> str:
    """One group, or the two ends of a strong link. For example: (4=6)r2c8, or (4)r2c8=r5c8."""
    digits = dict.fromkeys(symbol(group[0].digit) for group in groups)
    places = dict.fromkeys(_place(group, layout) for group in groups)
    return f"({'='.join(digits)}){'='.join(places)}"


def removals(removed: Iterable[Candidate], layout: Layout) -> str:
    """For example: => r2c3<>4."""
    return "=> " + ", ".join(f"{cell_name(cell, layout)}<>{symbol(d)}" for cell, d in removed)


def line(cases: Iterable[Iterable[str]], ending: str) -> str:
    """The terms of each case, and then what is removed."""
    return f"{' || '.join(' - '.join(terms) for terms in cases)} {ending}".strip()


def _place(group: Group, layout: Layout) -> str:
    """For example: r7c12, for two cells. Past nine lines, that would be one cell."""
    rows, columns = (
        "".join(dict.fromkeys(str(line_of(each.cell) + 1) for each in group))
        for line_of in (layout.row_of, layout.column_of)
    )
    if layout.side <= CLASSIC.side and 1 in (len(rows), len(columns)):
        return _("r{row}c{column}").format(row=rows, column=columns)
    return ",".join(cell_name(each.cell, layout) for each in group)
