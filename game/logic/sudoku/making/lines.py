"""Drawing thermometers and arrows that fit a full grid, and neither tangle nor zigzag."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from game.logic.sudoku.grid import Grid
from game.logic.sudoku.layout import CLASSIC
from game.logic.sudoku.rules.arrow import Arrow
from game.logic.sudoku.rules.rule import Cells
from game.logic.sudoku.rules.thermometer import Thermometer

_HEADINGS = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))
"""The steps (down, right) to a cell's neighbours, clockwise. The odd ones are diagonal."""

_BEND_COST = 0.6
_SLANT_COST = 0.25
"""What a bend and a diagonal step take from a line's worth, which is its length in cells."""


class _Line(NamedTuple):
    cells: Cells
    heading: int
    """The index in `_HEADINGS` of its last step."""
    bends: tuple[int, ...] = ()
    """Each in eighths of a turn, clockwise."""
    slants: int = 0
    """How many of its steps are diagonal."""


def random_thermometers(solution: Grid, count: int, longest: int, rng: Random) -> list[Thermometer]:
    """Up to `count` thermometers, of three cells or more."""

    def rises(cells: Cells) -> bool:
        return len(cells) <= longest and solution[cells[-2]] < solution[cells[-1]]

    lines = (line for line in _lines(rises, most_bends=2) if len(line.cells) >= 3)
    return [Thermometer(cells) for cells in _untangled(lines, count, rng)]


def random_arrows(solution: Grid, count: int, longest: int, rng: Random) -> list[Arrow]:
    """Up to `count` arrows, of three cells or more with the circle."""

    def lacking(cells: Cells) -> int:
        return solution[cells[0]] - sum(solution[cell] for cell in cells[1:])

    starts = _lines(lambda cells: len(cells) <= longest and lacking(cells) >= 0, most_bends=1)
    lines = (line for line in starts if len(line.cells) >= 3 and not lacking(line.cells))
    return [Arrow(cells[:1], cells[1:]) for cells in _untangled(lines, count, rng)]


def _lines(fits: Callable[[Cells], bool], most_bends: int) -> Iterator[_Line]:
    """Every smooth line that fits at each step of its way."""
    growing = [_Line((cell,), heading) for cell in CLASSIC.cells for heading in range(8)]
    while growing:
        line = growing.pop()
        yield line
        for bend in _next_bends(line, most_bends):
            if (longer := _extended(line, bend)) and fits(longer.cells):
                growing.append(longer)


def _next_bends(line: _Line, most_bends: int) -> Sequence[int]:
    """A line bends to one side only, and at right angles only along rows and columns."""
    if len(line.cells) == 1 or len(line.bends) == most_bends:
        return (0,)
    bends = (0, -1, 1) if line.heading % 2 else (0, -1, 1, -2, 2)
    return [bend for bend in bends if bend * sum(line.bends) >= 0]


def _extended(line: _Line, bend: int) -> _Line | None:
    """The line with one more step, or None at the edge of the grid."""
    heading = (line.heading + bend) % len(_HEADINGS)
    down, right = _HEADINGS[heading]
    row, column = CLASSIC.row_of(line.cells[-1]) + down, CLASSIC.column_of(line.cells[-1]) + right
    if not (0 <= row < CLASSIC.side and 0 <= column < CLASSIC.side):
        return None
    cells = (*line.cells, CLASSIC.cell_at(row, column))
    bends = (*line.bends, bend) if bend else line.bends
    return _Line(cells, heading, bends, line.slants + heading % 2)


def _untangled(lines: Iterable[_Line], count: int, rng: Random) -> list[Cells]:
    """Up to `count` lines that keep clear of each other, the long and straight ones first."""

    def worth(line: _Line) -> float:
        flaws = _BEND_COST * len(line.bends) + _SLANT_COST * line.slants
        return len(line.cells) - flaws + rng.random()

    chosen: list[Cells] = []
    taken: set[tuple[int, int]] = set()
    for line in sorted(lines, key=worth, reverse=True):
        if len(chosen) < count and taken.isdisjoint(room := _room_for(line.cells)):
            chosen.append(line.cells)
            taken |= room
    return chosen


def _room_for(cells: Cells) -> set[tuple[int, int]]:
    """The points that a line keeps for itself, as (row, column) in half cells.

    Those are the middles of its cells and the corners of its bulb or circle. A diagonal step also
    keeps the corner that it passes, and the sides that meet there, so that none runs beside it.
    """
    middles = [(2 * CLASSIC.row_of(cell), 2 * CLASSIC.column_of(cell)) for cell in cells]
    room = {*middles, *_moved(middles[0], _HEADINGS[1::2])}
    for start, end in pairwise(middles):
        if start[0] != end[0] and start[1] != end[1]:
            corner = (start[0] + end[0]) // 2, (start[1] + end[1]) // 2
            room |= {corner, *_moved(corner, _HEADINGS[::2])}
    return room


def _moved(point: tuple[int, int], steps: Iterable[tuple[int, int]]) -> list[tuple[int, int]]:
    return [(point[0] + down, point[1] + right) for down, right in steps]
