"""Fish: a digit that some lines, the bases, confine to as many crossing lines, the covers.

The bases then use the digit up in the covers. A finned fish has stray candidates, its fins, in
one box. Either a fin is true or the fish holds, so it removes only what both would.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from game.logic.sudoku.grid import House
from game.logic.sudoku.layout import CLASSIC
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.sight import cells_of, places, present
from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.techniques.subsets import closed_sets
from game.logic.sudoku.techniques.technique import Technique

_PLAIN = {2: Technique.X_WING, 3: Technique.SWORDFISH, 4: Technique.JELLYFISH}
_FINNED = {2: Technique.FINNED_X_WING, 3: Technique.FINNED_SWORDFISH, 4: Technique.FINNED_JELLYFISH}
_BANDS = tuple(frozenset(range(start, start + 3)) for start in range(0, CLASSIC.side, 3))


class _Net(NamedTuple):
    """One digit's candidates, read along the rows or along the columns."""

    digit: int
    lines: tuple[House, ...]
    crossing: tuple[House, ...]
    knots: dict[int, set[int]]
    """For the index of each line, those of the crossing lines where it has the digit."""


def plain(size: int, position: Position) -> Iterator[Step]:
    for net in _nets(position):
        for bases, covers in closed_sets(net.knots, size):
            yield from _catch(position, net, bases, covers)


def finned(size: int, position: Position) -> Iterator[Step]:
    """Sashimi fish too: those that would fall apart into singles without their fins."""
    for net in _nets(position):
        # With a line of one candidate, the fish is a hidden single and something smaller.
        usable = [line for line, knots in net.knots.items() if len(knots) > 1]
        for bases in combinations(usable, size):
            reached = {knot for base in bases for knot in net.knots[base]}
            for covers in _covers_leaving_fins(reached, size):
                yield from _catch(position, net, bases, covers)


def _nets(position: Position) -> Iterator[_Net]:
    for digit in CLASSIC.digits:
        for lines, crossing in ((CLASSIC.rows, CLASSIC.columns), (CLASSIC.columns, CLASSIC.rows)):
            knots = {
                index: {line.cells.index(cell) for cell in places(position, digit, line.cells)}
                for index, line in enumerate(lines)
            }
            yield _Net(digit, lines, crossing, knots)


def _covers_leaving_fins(reached: set[int], size: int) -> Iterator[tuple[int, ...]]:
    """The box of the fins has three lines, and one of them must be a cover to lose anything."""
    spare = len(reached) - size
    if spare in (1, 2):
        for band in _BANDS:
            if len(band & reached) > spare:
                for uncovered in combinations(sorted(band & reached), spare):
                    yield tuple(sorted(reached.difference(uncovered)))


def _catch(
    position: Position, net: _Net, base_lines: tuple[int, ...], cover_lines: tuple[int, ...]
) -> Iterator[Step]:
    """The step that this fish makes, if it removes anything."""
    bases = tuple(net.lines[index] for index in base_lines)
    covers = tuple(net.crossing[index] for index in cover_lines)
    body = set(places(position, net.digit, cells_of(bases)))
    covered = set(places(position, net.digit, cells_of(covers)))
    fins = body - covered
    fin_boxes = {CLASSIC.box_of(fin) for fin in fins}
    # Without fins every covered cell loses the digit, and with fins in two boxes none does.
    victims = [cell for cell in covered - body if fin_boxes <= {CLASSIC.box_of(cell)}]
    if victims:
        yield Step(
            (_FINNED if fins else _PLAIN)[len(bases)],
            remove=present(position, [net.digit], victims),
            digits=(net.digit,),
            houses=bases,
            covers=covers,
            pattern=present(position, [net.digit], body - fins),
            accents=present(position, [net.digit], fins),
        )
