"""What two related cells say about each other: along a thermometer, across a dot, or by any rule.

No Partner reads `Layout.pairs`, so it serves every rule that has no finder of its own.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from game.logic.sudoku.grid import EMPTY, Cell, House
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.rules import AnyRule
from game.logic.sudoku.rules.dots import Dots
from game.logic.sudoku.rules.rule import Cells, Pair, Partners
from game.logic.sudoku.rules.thermometer import Thermometer
from game.logic.sudoku.techniques.position import (
    Position,
    candidates_in,
    digits_in,
    mask_of,
    places,
)
from game.logic.sudoku.techniques.step import Candidate, Step
from game.logic.sudoku.techniques.sums import Bound
from game.logic.sudoku.techniques.technique import Technique

_LONGEST_RUN = 9
"""In empty cells."""


class Run(IntEnum):
    """The two arguments that a run of dots makes, as a step's `variant`."""

    NOT_IN_THIS_CELL = 0
    """With one of the `digits` in one cell, the run would have to repeat a digit."""
    REQUIRED_DIGIT = 1
    """Every way to fill the run uses the digit, which so goes from the cells that see it there."""


class _Side(NamedTuple):
    """A pair as one of its cells sees it."""

    rule: AnyRule
    source: Cell
    target: Cell
    partners: Partners
    """Without the source's own digit, if the two are peers."""


def thermometer_bounds(position: Position) -> Iterator[Step]:
    """Each cell is greater than the least that one nearer the bulb can be, by one for each step.

    From the tip down it is the other way round. A step's first cell sets the bound, its one digit.
    """
    for thermometer in _thermometers(position.layout):
        options = tuple([position.options(cell) for cell in thermometer.cells])
        for bound, furthest, lost in _out_of_order(options):
            losing = {
                cell: mask for cell, mask in zip(thermometer.cells, lost, strict=True) if mask
            }
            source, digit = _nearest_source(options, bound, furthest, lost)
            step = _step(position, Technique.THERMOMETER_BOUNDS, thermometer.cells[source], losing)
            yield step._replace(
                digits=(digit,),
                accents=tuple(accent for accent in step.accents if accent.digit == digit),
                rules=(thermometer,),
                variant=bound,
            )


def no_partners(position: Position) -> Iterator[Step]:
    """A candidate that goes with nothing in the other cell. The fewest options there come first.

    A step's `cells` are that other cell, whose options are its `digits`, and the one that loses.
    """
    found = _unpartnered(position, _sides(position.layout)[0])
    for side, lost in sorted(found, key=lambda item: position.options(item[0].source).bit_count()):
        step = _step(position, Technique.NO_PARTNER, side.source, {side.target: lost})
        yield step._replace(rules=(side.rule,))


def missing_dots(position: Position) -> Iterator[Step]:
    """A candidate that would need a dot where there is none, whatever its neighbour holds."""
    losing: dict[tuple[AnyRule, Cell], dict[Cell, int]] = defaultdict(dict)
    for side, lost in _unpartnered(position, _sides(position.layout)[1]):
        losing[side.rule, side.source][side.target] = lost
    for rule, source in sorted(losing, key=lambda key: position.options(key[1]).bit_count()):
        step = _step(position, Technique.MISSING_DOT, source, losing[rule, source])
        yield step._replace(rules=(rule,))


def dot_runs(position: Position) -> Iterator[Step]:
    """Empty cells of one house that dots join can be filled in few ways, since none may repeat."""
    for dots, house, joins in _dotted_houses(position.layout):
        for cells in _runs(position, joins):
            links = tuple(
                (cells.index(pair.first), cells.index(pair.second), pair.partners)
                for pair in joins
                if pair.first in cells and pair.second in cells
            )
            if ways := _ways(tuple([position.masks[cell] for cell in cells]), links):
                step = Step(Technique.DOT_RUN, houses=(house,), rules=(dots,), cells=cells)
                yield from _run_steps(position, step, ways)


def _step(position: Position, technique: Technique, source: Cell, losing: dict[Cell, int]) -> Step:
    """The step in which one cell takes the digits of these masks from other cells."""
    digits = digits_in(position.options(source))
    remove = tuple(Candidate(c, digit) for c in sorted(losing) for digit in digits_in(losing[c]))
    theirs = candidates_in(position, position.layout.digits, losing)
    return Step(
        technique,
        remove=remove,
        digits=digits,
        pattern=tuple(candidate for candidate in theirs if candidate not in remove),
        accents=candidates_in(position, digits, [source]),
        witnesses=() if position.grid[source] == EMPTY else (source,),
        cells=(source, *losing),
    )


@lru_cache(maxsize=4)
def _thermometers(layout: Layout) -> list[Thermometer]:
    return layout.rules_of(Thermometer)


@lru_cache(maxsize=4096)
def _out_of_order(options: tuple[int, ...]) -> list[tuple[Bound, int, tuple[int, ...]]]:
    """Each bound that removes something: the index that sets it, and the losses."""
    if not all(options):
        return []
    found = []
    for source, mask in enumerate(options):
        least, most = digits_in(mask)[0], digits_in(mask)[-1]
        too_small = [
            other & (1 << least + index - source) - 1 if index > source else 0
            for index, other in enumerate(options)
        ]
        too_great = [
            other & -1 << max(most + index - source + 1, 0) if index < source else 0
            for index, other in enumerate(options)
        ]
        for bound, lost in ((Bound.AT_LEAST, too_small), (Bound.AT_MOST, too_great)):
            # A cell that would lose everything shows a mistake, which is not for a step to tell.
            if any(lost) and all(gone != own for gone, own in zip(lost, options, strict=True)):
                found.append((bound, source, tuple(lost)))
    return sorted(found, key=lambda item: -sum(map(int.bit_count, item[2])))


def _nearest_source(
    options: tuple[int, ...], bound: Bound, source: int, lost: tuple[int, ...]
) -> tuple[int, int]:
    """The index and digit of the cell that sets as tight a bound, nearest to those that lose."""
    way, end = (1, 0) if bound is Bound.AT_LEAST else (-1, -1)
    limits = [digits_in(mask)[end] for mask in options]
    index = source + way
    while not lost[index]:
        if way * (limits[index] - limits[source]) >= abs(index - source):
            source = index
        index += way
    return source, limits[source]


@lru_cache(maxsize=4)
def _sides(layout: Layout) -> tuple[list[_Side], list[_Side]]:
    """Both sides of each pair: those for No Partner, and those of the missing dots."""
    undotted = {pair for dots in layout.rules_of(Dots) for pair in dots.undotted_pairs(layout.side)}
    sides: tuple[list[_Side], list[_Side]] = [], []
    for rule, pair in layout.pairs:
        if not isinstance(rule, Thermometer):
            for source, target, partners in (pair, pair.flipped()):
                allowed = _unequal(partners) if target in layout.peers[source] else partners
                sides[pair in undotted].append(_Side(rule, source, target, allowed))
    return sides


@lru_cache(maxsize=64)
def _unequal(partners: Partners) -> Partners:
    return tuple(mask & ~(1 << digit) for digit, mask in enumerate(partners))


def _unpartnered(position: Position, sides: Iterable[_Side]) -> Iterator[tuple[_Side, int]]:
    """The sides whose target loses candidates, with the mask of those."""
    masks, grid = position.masks, position.grid
    for side in sides:
        if own := masks[side.target]:
            options = masks[side.source] or 1 << grid[side.source]
            if (lost := own & ~_partners_of_any(side.partners, options)) and lost != own:
                yield side, lost


@lru_cache(maxsize=4096)
def _partners_of_any(partners: Partners, options: int) -> int:
    return mask_of(other for digit in digits_in(options) for other in digits_in(partners[digit]))


@lru_cache(maxsize=4)
def _dotted_houses(layout: Layout) -> list[tuple[Dots, House, list[Pair]]]:
    """Each house with the dots that join two of its cells."""
    found = []
    for dots in layout.rules_of(Dots):
        pairs = [*dots.white_pairs(layout.side), *dots.black_pairs(layout.side)]
        for house in layout.boxes_first:
            joins = [p for p in pairs if p.first in house.cells and p.second in house.cells]
            found.append((dots, house, joins))
    return found


def _runs(position: Position, joins: list[Pair]) -> Iterator[Cells]:
    """The sets of empty cells that hang together, each cell after one that it is joined to."""
    neighbours = defaultdict(list)
    for first, second, _partners in joins:
        if position.masks[first] and position.masks[second]:
            neighbours[first].append(second)
            neighbours[second].append(first)
    while neighbours:
        run = [min(neighbours)]
        for cell in run:
            run += sorted(set(neighbours.pop(cell)).difference(run))
        if len(run) <= _LONGEST_RUN:
            yield tuple(run)


@lru_cache(maxsize=4096)
def _ways(
    masks: tuple[int, ...], links: tuple[tuple[int, int, Partners], ...]
) -> list[tuple[int, ...]]:
    """Each way to give the cells different digits that suit the links between their indices."""
    ways: list[tuple[int, ...]] = [()]
    for index, mask in enumerate(masks):
        closed = [link for link in links if max(link[:2]) == index]
        longer = ((*way, digit) for way in ways for digit in digits_in(mask) if digit not in way)
        ways = [w for w in longer if all(partners[w[a]] >> w[b] & 1 for a, b, partners in closed)]
    return ways


def _run_steps(position: Position, step: Step, ways: list[tuple[int, ...]]) -> Iterator[Step]:
    fitting = dict(zip(step.cells, map(set, zip(*ways, strict=True)), strict=True))
    step = step._replace(combinations=tuple(ways))
    for cell in step.cells:
        if digits := tuple(d for d in position.candidates(cell) if d not in fitting[cell]):
            yield step._replace(
                remove=candidates_in(position, digits, [cell]),
                digits=digits,
                pattern=tuple(Candidate(c, d) for c in sorted(fitting) for d in sorted(fitting[c])),
                variant=Run.NOT_IN_THIS_CELL,
            )
    for digit in sorted(set(ways[0]).intersection(*ways)):
        holders = places(position, digit, step.cells)
        if remove := candidates_in(position, [digit], position.layout.seen_by_all(holders)):
            yield step._replace(
                remove=remove,
                digits=(digit,),
                pattern=candidates_in(position, [digit], holders),
                variant=Run.REQUIRED_DIGIT,
            )
