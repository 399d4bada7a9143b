"""Cell and house forcing chains, the last resort.

A cell holds one of its candidates, and a house has a digit in one of its places. If a chain leads
from each of these options to the same removal, that removal is certain. Every branch is a plain
chain over the links that the position already has: nothing is filled in to see what happens.

A step has the options in `accents`. Its links run branch after branch, each from its option to the
removed candidate.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from game.logic.sudoku.grid import House
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.techniques.links import (
    Chain,
    Graph,
    all_links,
    candidates_along,
    consequences,
    digits_of,
    exclusions,
    links_along,
    open_candidates,
    options_in,
    places_in,
    single,
    with_rules,
)
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Candidate, Link, Step
from game.logic.sudoku.techniques.technique import Technique

_FEWEST_OPTIONS = 3
"""Two branches are one alternating inference chain."""


class _Choice(NamedTuple):
    """Candidates of which one must be true."""

    options: list[Candidate]
    houses: tuple[House, ...] = ()


class _Proof(NamedTuple):
    choice: _Choice
    removed: Candidate
    branches: list[Chain]


def cell_forcing_chains(position: Position) -> Iterator[Step]:
    choices = [_Choice(options_in(position, cell)) for cell in position.layout.cells]
    return _steps(Technique.CELL_FORCING_CHAIN, position, choices)


def house_forcing_chains(position: Position) -> Iterator[Step]:
    choices = [
        _Choice(places_in(position, house, digit), (house,))
        for house in position.layout.houses
        for digit in position.layout.digits
    ]
    return _steps(Technique.HOUSE_FORCING_CHAIN, position, choices)


def _steps(technique: Technique, position: Position, choices: list[_Choice]) -> Iterator[Step]:
    concluded = set()
    for proof in sorted(_proofs(position, choices), key=lambda p: sum(map(len, p.branches))):
        if proof.removed not in concluded:
            concluded.add(proof.removed)
            yield with_rules(position.layout, _step(technique, proof))


def _proofs(position: Position, choices: list[_Choice]) -> Iterator[_Proof]:
    graph, still_open = all_links(position), open_candidates(position)

    @cache
    def ruled_out_by(option: Candidate) -> dict[Candidate, Chain]:
        return _ruled_out(position.layout, graph, option, still_open)

    for choice in choices:
        if len(choice.options) >= _FEWEST_OPTIONS:
            outcomes = [ruled_out_by(option) for option in choice.options]
            for removed in sorted(still_open.difference(choice.options).intersection(*outcomes)):
                branches = [outcome[removed] for outcome in outcomes]
                # A branch through the removed candidate holds a plain chain that removes it.
                if not any(single(removed) in branch for branch in branches):
                    yield _Proof(choice, removed, branches)


def _ruled_out(
    layout: Layout, graph: Graph, option: Candidate, still_open: frozenset[Candidate]
) -> dict[Candidate, Chain]:
    """What is false if the option is true, each with the shortest chain that excludes it."""
    ruled_out: dict[Candidate, Chain] = {}
    remaining, excluded_by = set(still_open), exclusions(layout)
    for chains in consequences(graph, single(option), assumed=True):
        for chain in chains:
            for other in remaining & excluded_by(chain[-1]):
                remaining.remove(other)
                ruled_out[other] = chain
    return ruled_out


def _step(technique: Technique, proof: _Proof) -> Step:
    options = tuple(proof.choice.options)
    links: list[Link] = []
    for branch in proof.branches:
        links += links_along(branch)
        links.append(Link(tuple(sorted(branch[-1])), (proof.removed,), strong=False))
    along = candidates_along(node for branch in proof.branches for node in branch)
    return Step(
        technique,
        remove=(proof.removed,),
        digits=digits_of(options),
        houses=proof.choice.houses,
        pattern=tuple(candidate for candidate in along if candidate not in options),
        accents=options,
        links=tuple(links),
    )
