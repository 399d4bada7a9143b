"""Fish: a digit that some lines, the bases, confine to as many crossing lines, the covers.

The bases then use the digit up in the covers. A finned fish has stray candidates, its fins, in
one box. Either a fin is true or the fish holds, so it removes only what both would.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from game.logic.sudoku.grid import House
from game.logic.sudoku.techniques.position import Position, candidates_in, places
from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.techniques.subsets import closed_sets
from game.logic.sudoku.techniques.technique import Technique

_PLAIN = {2: Technique.X_WING, 3: Technique.SWORDFISH, 4: Technique.JELLYFISH}
_FINNED = {2: Technique.FINNED_X_WING, 3: Technique.FINNED_SWORDFISH, 4: Technique.FINNED_JELLYFISH}


class _DigitLines(NamedTuple):
    """One digit's candidates, read along the rows or along the columns."""

    digit: int
    lines: tuple[House, ...]
    crossing: tuple[House, ...]
    band: int
    """How many of the crossing lines run through one box."""
    places: dict[int, set[int]]
    """For the index of each line, those of the crossing lines where it has the digit."""


def plain(size: int, position: Position) -> Iterator[Step]:
    for view in _digit_lines(position):
        for bases, covers in closed_sets(view.places, size):
            yield from _step(position, view, bases, covers)


def finned(size: int, position: Position) -> Iterator[Step]:
    """Fish with fins, and sashimi fish: those that would be singles without their fins."""
    for view in _digit_lines(position):
        # With a line of one candidate, the fish is a hidden single and something smaller.
        usable = [line for line, indices in view.places.items() if len(indices) > 1]
        for bases in combinations(usable, size):
            reached = {index for base in bases for index in view.places[base]}
            if size < len(reached) < size + view.band:
                for covers in _covers_leaving_fins(view, reached, size):
                    yield from _step(position, view, bases, covers)


def _digit_lines(position: Position) -> Iterator[_DigitLines]:
    layout = position.layout
    for digit in layout.digits:
        for lines, crossing, band in (
            (layout.rows, layout.columns, layout.box_width),
            (layout.columns, layout.rows, layout.box_height),
        ):
            indices = {
                index: {line.cells.index(cell) for cell in places(position, digit, line.cells)}
                for index, line in enumerate(lines)
            }
            yield _DigitLines(digit, lines, crossing, band, indices)


def _covers_leaving_fins(
    view: _DigitLines, reached: set[int], size: int
) -> Iterator[tuple[int, ...]]:
    """Each choice of covers that leaves out lines of one band only, and keeps another of it."""
    spare = len(reached) - size
    for start in range(0, len(view.crossing), view.band):
        in_band = reached.intersection(range(start, start + view.band))
        if len(in_band) > spare:
            for uncovered in combinations(sorted(in_band), spare):
                yield tuple(sorted(reached.difference(uncovered)))


def _step(
    position: Position, view: _DigitLines, base_lines: tuple[int, ...], cover_lines: tuple[int, ...]
) -> Iterator[Step]:
    """The step that this fish makes, if it removes anything."""
    digit, box_of = view.digit, position.layout.box_of
    bases = tuple(view.lines[index] for index in base_lines)
    covers = tuple(view.crossing[index] for index in cover_lines)
    body = {cell for line in bases for cell in places(position, digit, line.cells)}
    fins = body.difference(*(line.cells for line in covers))
    fin_boxes = {box_of(fin) for fin in fins}
    if len(fin_boxes) > 1:
        return
    covered = {cell for line in covers for cell in places(position, digit, line.cells)}
    # Without fins, every covered cell loses the digit.
    if losing := [cell for cell in covered - body if fin_boxes <= {box_of(cell)}]:
        yield Step(
            (_FINNED if fins else _PLAIN)[len(bases)],
            remove=candidates_in(position, [digit], losing),
            digits=(digit,),
            houses=bases,
            covers=covers,
            pattern=candidates_in(position, [digit], body - fins),
            accents=candidates_in(position, [digit], fins),
        )
