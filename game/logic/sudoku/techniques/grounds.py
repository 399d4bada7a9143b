"""What a step rests on: the candidates that must be gone, and the cells that must be filled.

An answer may name more than is needed, which only makes an explanation longer. It cannot make one
wrong, since `shortcuts` has every step found again in the position in which it is shown.
"""

from collections.abc import Iterable, Iterator
from itertools import chain, product
from typing import TypeAlias

from game.logic.sudoku.grid import EMPTY, Cell, House
from game.logic.sudoku.rules.thermometer import Thermometer
from game.logic.sudoku.techniques.links import houses_along
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.relations import pairs_from
from game.logic.sudoku.techniques.step import Candidate, Step
from game.logic.sudoku.techniques.technique import FISH, Technique

Fact: TypeAlias = tuple[Cell, int]
"""That a cell does not hold a digit or, with `EMPTY` for the digit, that it is filled."""

_ON_DIGITS_ALONE = (
    Technique.FULL_HOUSE,
    Technique.LAST_CELL,
    Technique.CAGE_SUM,
    Technique.INNIE_OR_OUTIE,
    Technique.WIDE_INNIE_OR_OUTIE,
)
_ON_PLACES_OUTSIDE_COVERS = (
    Technique.POINTING,
    Technique.CLAIMING,
    *FISH,
)
_ON_PLACES_OUTSIDE_PATTERN = (
    Technique.HIDDEN_SINGLE,
    Technique.HIDDEN_PAIR,
    Technique.HIDDEN_TRIPLE,
    Technique.HIDDEN_QUAD,
    Technique.COMMON_PEER,
)
_ON_OTHER_DIGITS = (
    Technique.NAKED_SINGLE,
    Technique.NAKED_PAIR,
    Technique.NAKED_TRIPLE,
    Technique.NAKED_QUAD,
    Technique.PEER_SET,
)
_ON_WHOLE_CELLS = (Technique.XY_WING, Technique.XYZ_WING, Technique.ALS_XZ)
_ON_ONE_OTHER_CELL = (Technique.NO_PARTNER, Technique.MISSING_DOT, Technique.THERMOMETER_BOUNDS)


def facts_from(position: Position, step: Step) -> Iterator[Fact]:
    """What is known after the step, and was not before it."""
    yield from step.remove
    for cell, digit in step.place:
        yield cell, EMPTY
        yield from ((cell, other) for other in position.candidates(cell) if other != digit)
        peers = position.layout.peers[cell]
        yield from ((peer, digit) for peer in peers if position.has(peer, digit))


def depends_on_removal(step: Step) -> bool:
    """Whether the step's removals have different grounds, so that each must be asked about."""
    return step.technique in _ON_ONE_OTHER_CELL


def grounds(position: Position, step: Step, fact: Fact) -> Iterable[Fact]:
    """The facts from which a step, found in this position, draws one of its own."""
    layout, technique = position.layout, step.technique
    marked = {candidate.cell for candidate in step.pattern + step.accents}
    if technique in _ON_ONE_OTHER_CELL:
        return product(step.cells[:1], _digits_allowing(position, step, Candidate(*fact)))
    if technique in _ON_PLACES_OUTSIDE_PATTERN:
        return _places(step.houses, step.digits, but=marked)
    if technique in _ON_PLACES_OUTSIDE_COVERS:
        return _places(step.houses, step.digits, but=_cells_of(step.covers))
    if technique in _ON_OTHER_DIGITS:
        return product(marked, set(layout.digits).difference(step.digits))
    if technique in _ON_WHOLE_CELLS:
        return product(marked, layout.digits)
    if technique is Technique.UNIQUE_RECTANGLE:
        return chain(product(marked, layout.digits), _places(step.houses, step.digits[:1]))
    if technique is Technique.BUG_PLUS_ONE:
        return product(layout.cells, (EMPTY, *layout.digits))
    if step.links:
        return _grounds_of_links(position, step)
    ruled = (cell for rule in step.rules for cell in rule.cells_on(layout.side))
    filled = product(_cells_of(step.houses).union(ruled, step.witnesses), [EMPTY])
    if technique in _ON_DIGITS_ALONE:
        return filled
    return chain(filled, product(step.cells + step.counterparts, layout.digits))


def _cells_of(houses: Iterable[House]) -> set[Cell]:
    return set().union(*[house.cells for house in houses])


def _places(
    houses: Iterable[House], digits: Iterable[int], but: Iterable[Cell] = ()
) -> Iterable[Fact]:
    return product(_cells_of(houses).difference(but), digits)


def _digits_allowing(position: Position, step: Step, lost: Candidate) -> list[int]:
    """The digits that the step's first cell must lack for this candidate to go."""
    source, digits = step.cells[0], list(position.layout.digits)
    if isinstance(rule := step.rules[0], Thermometer):
        rise = rule.cells.index(lost.cell) - rule.cells.index(source)
        return [
            d for d in digits if (d + rise <= lost.digit if rise > 0 else d + rise >= lost.digit)
        ]
    for _rule, pair in pairs_from(position.layout)[source]:
        if pair.second == lost.cell:
            digits = [digit for digit in digits if pair.allows(digit, lost.digit)]
    is_peer = source in position.layout.peers[lost.cell]
    return [digit for digit in digits if not (is_peer and digit == lost.digit)]


def _grounds_of_links(position: Position, step: Step) -> Iterator[Fact]:
    """A weak link holds in any position. A strong one needs a cell or a house with no third way."""
    digits = position.layout.digits
    for link in step.links:
        if link.strong and link.start[0].digit != link.end[0].digit:
            yield from product([link.start[0].cell], digits)
        elif link.strong:
            yield from _places(houses_along(position, [link]), [link.start[0].digit])
    if step.technique is Technique.CELL_FORCING_CHAIN:
        yield from product([step.accents[0].cell], digits)
    elif step.technique is Technique.HOUSE_FORCING_CHAIN:
        yield from _places(step.houses, step.digits)
