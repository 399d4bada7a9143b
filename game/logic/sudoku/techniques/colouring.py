"""Colouring: the places of a digit, joined by strong links, take two colours in turn.

One colour is true throughout and the other false. A step has one in `pattern`, one in `accents`.
"""

from collections.abc import Iterator
from enum import IntEnum
from typing import NamedTuple

from game.logic.sudoku.grid import House
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.techniques.links import (
    Links,
    Node,
    candidates_along,
    exclusions,
    house_links,
    houses_along,
    links_along,
    open_candidates,
    with_rules,
)
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Candidate, Link, Step
from game.logic.sudoku.techniques.technique import Technique

_FEWEST_LINKS = 3
"""Anything smaller is locked candidates."""


class Colouring(IntEnum):
    """The two arguments that colouring makes, as a step's `variant`."""

    TRAP = 0
    """A candidate that sees both colours is false."""
    WRAP = 1
    """A colour that stands twice in a house, the step's one cover, is false."""


class _Cluster(NamedTuple):
    colours: tuple[list[Node], list[Node]]
    links: list[Link]


def colourings(position: Position) -> Iterator[Step]:
    clusters = _clusters(house_links(position, grouped=False).strong)
    for cluster in sorted(clusters, key=lambda cluster: len(cluster.links)):
        if len(cluster.links) >= _FEWEST_LINKS:
            yield from _wraps(position, cluster)
            yield from _traps(position, cluster)


def _clusters(strong: Links) -> Iterator[_Cluster]:
    colour_of: dict[Node, int] = {}
    for start in strong:
        if start in colour_of:
            continue
        cluster = _Cluster(([], []), [])
        colour_of[start] = 0
        queue = [start]
        for node in queue:
            cluster.colours[colour_of[node]].append(node)
            for partner in strong[node]:
                if partner not in colour_of:
                    colour_of[partner] = 1 - colour_of[node]
                    cluster.links.extend(links_along((node, partner)))
                    queue.append(partner)
        yield cluster


def _wraps(position: Position, cluster: _Cluster) -> Iterator[Step]:
    for true, false in (cluster.colours, cluster.colours[::-1]):
        if house := _house_with_two(position.layout, false):
            step = _step(position, cluster, true, false)
            yield step._replace(remove=step.accents, covers=(house,), variant=Colouring.WRAP)


def _house_with_two(layout: Layout, colour: list[Node]) -> House | None:
    cells = {cell for cell, _digit in candidates_along(colour)}
    return next(
        (house for house in layout.houses if len(cells.intersection(house.cells)) > 1), None
    )


def _traps(position: Position, cluster: _Cluster) -> Iterator[Step]:
    first, second = cluster.colours
    uncoloured = open_candidates(position).difference(*first, *second)
    if (
        trapped := uncoloured
        & _ruled_out_by(position.layout, first)
        & _ruled_out_by(position.layout, second)
    ):
        step = _step(position, cluster, first, second)
        step = step._replace(remove=tuple(sorted(trapped)), variant=Colouring.TRAP)
        yield with_rules(position.layout, step, step.pattern + step.accents)


def _ruled_out_by(layout: Layout, colour: list[Node]) -> set[Candidate]:
    (_cell, digit), *_others = colour[0]
    excluded_by = exclusions(layout)
    return {other for node in colour for other in excluded_by(node) if other.digit == digit}


def _step(position: Position, cluster: _Cluster, first: list[Node], second: list[Node]) -> Step:
    pattern = candidates_along(first)
    return Step(
        Technique.COLOURING,
        digits=(pattern[0].digit,),
        houses=houses_along(position, cluster.links),
        pattern=pattern,
        accents=tuple(sorted(candidates_along(second))),
        links=tuple(cluster.links),
    )
