"""A chain as a person follows it: what is true or false in turn, and for what reason."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from game.logic.sudoku.grid import House
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.rules import AnyRule
from game.logic.sudoku.techniques.links import places_in
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.relations import rules_between
from game.logic.sudoku.techniques.step import Candidate, Link, Step
from game.logic.sudoku.techniques.technique import Technique

PLAIN_CHAINS = (Technique.X_CHAIN, Technique.XY_CHAIN, Technique.AIC)
FORCING_CHAINS = (Technique.CELL_FORCING_CHAIN, Technique.HOUSE_FORCING_CHAIN)

Group: TypeAlias = tuple[Candidate, ...]
"""One candidate, or several places of one digit."""


class Claim(NamedTuple):
    """That a digit is in one of some cells, or in none of them."""

    on: bool
    group: Group


class Conflict(NamedTuple):
    """Why a true candidate or group makes another false."""

    true: Group
    false: Group
    source: House | AnyRule | None
    """None where both are in one cell."""


def branches(step: Step) -> list[list[Claim]]:
    """One branch for a plain chain, or one for each case. Each begins with what is supposed."""
    if step.technique in PLAIN_CHAINS:
        return [_claims(step.links)]
    return list(map(_claims, _cases(step))) if step.technique in FORCING_CHAINS else []


def _cases(step: Step) -> Iterator[Sequence[Link]]:
    start = 0
    for count, link in enumerate(step.links, start=1):
        if link.end == step.remove:
            yield step.links[start:count]
            start = count


def _claims(links: Sequence[Link]) -> list[Claim]:
    supposed = Claim(not links[0].strong, links[0].start)
    return [supposed, *(Claim(link.strong, link.end) for link in links)]


def house_with_only(position: Position, first: Group, second: Group) -> House | None:
    """The house in which a digit has just these places. None for the two candidates of a cell."""
    both = sorted(first + second)
    cell, digit = both[0]
    houses = position.layout.houses_of[cell]
    return next((h for h in houses if sorted(places_in(position, h, digit)) == both), None)


def conflicts(layout: Layout, true: Group, false: Group) -> list[Conflict]:
    """One reason for the whole of both groups if there is one, or else one for each candidate."""
    cells = {candidate.cell for candidate in true + false}
    if len(cells) == 1:
        return [Conflict(true, false, None)]
    if true[0].digit == false[0].digit and (houses := layout.shared_houses(*cells)):
        return [Conflict(true, false, houses[0])]
    if len(true) == len(false) == 1:
        return [Conflict(true, false, rules_between(layout, [(true[0], false[0])])[0])]
    return [each for own in true for other in false for each in conflicts(layout, (own,), (other,))]
