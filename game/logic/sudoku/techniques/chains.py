"""X-chains, XY-chains and alternating inference chains.

A chain that begins and ends with a strong link shows that one of its two ends is true, so whatever
both ends rule out is false. The three techniques differ only in the links that they may use.
A loop needs no rule of its own: cut at any weak link, it is such a chain.
"""

from collections.abc import Iterator
from itertools import zip_longest

from game.logic.sudoku.techniques.links import (
    Chain,
    Graph,
    all_links,
    candidates_along,
    cell_links,
    consequences,
    digits_of,
    exclusions,
    house_links,
    houses_along,
    links_along,
    open_candidates,
    with_rule_links,
    with_rules,
)
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Candidate, Step
from game.logic.sudoku.techniques.technique import Technique

# Anything shorter is locked candidates or a naked pair.
_FEWEST_NODES = {Technique.X_CHAIN: 4, Technique.XY_CHAIN: 6, Technique.AIC: 4}


def x_chains(position: Position) -> Iterator[Step]:
    """Chains on one digit."""
    graph = with_rule_links(position, house_links(position, grouped=True), one_digit=True)
    return _steps(Technique.X_CHAIN, position, graph)


def xy_chains(position: Position) -> Iterator[Step]:
    """Chains through cells of two candidates, with the same digit at both ends."""
    graph = Graph(cell_links(position).strong, house_links(position, grouped=False).weak)
    return _steps(Technique.XY_CHAIN, position, with_rule_links(position, graph))


def alternating_inference_chains(position: Position) -> Iterator[Step]:
    """Chains of any links."""
    return _steps(Technique.AIC, position, all_links(position))


def _steps(technique: Technique, position: Position, graph: Graph) -> Iterator[Step]:
    still_open, excluded_by = open_candidates(position), exclusions(position.layout)
    concluded = set()
    for chains in _by_length(graph):
        found = [
            (chain, removed)
            for chain in chains
            if (removed := excluded_by(chain[0]) & excluded_by(chain[-1]) & still_open)
            and _qualifies(technique, chain)
        ]
        for chain, removed in sorted(found, key=_plainest):
            if removed not in concluded:
                concluded.add(removed)
                yield _step(technique, position, chain, removed)


def _by_length(graph: Graph) -> Iterator[list[Chain]]:
    """The chains from every start, a length at a time, so that long ones are built last."""
    searches = [consequences(graph, start, assumed=False) for start in graph.strong]
    for layers in zip_longest(*searches):
        yield [chain for layer in layers if layer for chain in layer]


def _qualifies(technique: Technique, chain: Chain) -> bool:
    # A chain that meets itself holds a shorter one.
    if len(chain) < _FEWEST_NODES[technique] or len(set(chain)) < len(chain):
        return False
    return technique is Technique.AIC or digits_of(chain[0]) == digits_of(chain[-1])


def _plainest(found: tuple[Chain, frozenset[Candidate]]) -> tuple[int, int]:
    """Among chains of one length: the fewest candidates to follow, then the most removed."""
    chain, removed = found
    return sum(map(len, chain)), -len(removed)


def _step(
    technique: Technique, position: Position, chain: Chain, removed: frozenset[Candidate]
) -> Step:
    links = links_along(chain)
    ends = candidates_along([chain[0], chain[-1]])
    everything = candidates_along(chain)
    step = Step(
        technique,
        remove=tuple(sorted(removed)),
        digits=digits_of(everything),
        houses=houses_along(position, links),
        pattern=tuple(candidate for candidate in everything if candidate not in ends),
        accents=ends,
        links=links,
    )
    return with_rules(position.layout, step, ends)
