"""The graph of strong and weak links between the candidates of a position.

Two nodes are strongly linked if they cannot both be false, and weakly linked if they cannot both
be true. A chain takes the two kinds in turn, so that each node settles the next.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import pairwise, permutations, product
from typing import NamedTuple, TypeAlias

from game.logic.sudoku.grid import Cell, House
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.relations import cells_under_rules, pairs_from, rules_between
from game.logic.sudoku.techniques.step import Candidate, Link, Step

Node: TypeAlias = frozenset[Candidate]
"""One candidate, or a group: a digit's places where a box meets a line, true if any of them is."""

Links: TypeAlias = Mapping[Node, list[Node]]
"""The nodes to which each node is linked."""

Chain: TypeAlias = tuple[Node, ...]

_REMEMBERED_NODES = 4096


class Graph(NamedTuple):
    """The strong and the weak links of a position."""

    strong: Links
    weak: Links


@lru_cache(maxsize=2)
def exclusions(layout: Layout) -> Callable[[Node], frozenset[Candidate]]:
    """A function from a node to the candidates, open or not, that are false if it is true."""

    @lru_cache(maxsize=_REMEMBERED_NODES)
    def excluded_by(node: Node) -> frozenset[Candidate]:
        if len(node) > 1:
            return frozenset.intersection(*(excluded_by(single(member)) for member in node))
        ((cell, digit),) = node
        in_cell = [Candidate(cell, other) for other in layout.digits if other != digit]
        in_peers = [Candidate(peer, digit) for peer in layout.peers[cell]]
        in_pairs = [
            Candidate(pair.second, other)
            for _rule, pair in pairs_from(layout).get(cell, ())
            for other in layout.digits
            if not pair.allows(digit, other)
        ]
        return frozenset(in_cell + in_peers + in_pairs)

    return excluded_by


def options_in(position: Position, cell: Cell) -> list[Candidate]:
    return [Candidate(cell, digit) for digit in position.candidates(cell)]


def places_in(position: Position, house: House, digit: int) -> list[Candidate]:
    return [Candidate(cell, digit) for cell in house.cells if position.has(cell, digit)]


@lru_cache(maxsize=1)
def open_candidates(position: Position) -> frozenset[Candidate]:
    return frozenset(
        option for cell in position.layout.cells for option in options_in(position, cell)
    )


@cache
def single(candidate: Candidate) -> Node:
    return frozenset([candidate])


def cell_links(position: Position) -> Graph:
    """The links between the digits of one cell."""
    strong, weak = defaultdict(list), defaultdict(list)
    for cell in position.layout.cells:
        nodes = [single(option) for option in options_in(position, cell)]
        for start, end in permutations(nodes, 2):
            weak[start].append(end)
            if len(nodes) == 2:
                strong[start].append(end)
    return Graph(dict(strong), dict(weak))


# Technique after technique asks about the same position.
@lru_cache(maxsize=2)
def house_links(position: Position, *, grouped: bool) -> Graph:
    """The links between the places of one digit in one house."""
    layout = position.layout
    strong: dict[Node, list[Node]] = defaultdict(list)
    weak: dict[Node, list[Node]] = defaultdict(list)
    for house in layout.houses:
        for digit in layout.digits:
            places = places_in(position, house, digit)
            nodes = [single(place) for place in places]
            if grouped:
                nodes += _groups(layout, places, house)
            for start, end in permutations(nodes, 2):
                if not start.isdisjoint(end):
                    continue
                if end not in weak[start]:
                    weak[start].append(end)
                if len(start) + len(end) == len(places) and end not in strong[start]:
                    strong[start].append(end)
    return Graph(dict(strong), dict(weak))


def _groups(layout: Layout, places: list[Candidate], house: House) -> list[Node]:
    """The places that lie together where another house crosses this one."""
    by_crossing = defaultdict(list)
    for place in places:
        for crossing in layout.houses_of[place.cell]:
            if crossing is not house:
                by_crossing[crossing].append(place)
    return [frozenset(group) for group in by_crossing.values() if len(group) > 1]


def with_rule_links(position: Position, graph: Graph, *, one_digit: bool = False) -> Graph:
    """The graph with the weak links that the special rules make between different cells."""
    layout = position.layout
    still_open, excluded_by = open_candidates(position), exclusions(layout)
    more = {
        node: [
            single(other)
            for other in sorted(excluded_by(node) & still_open)
            if other.cell != start.cell
            and (other.digit == start.digit or not one_digit)
            and single(other) not in graph.weak.get(node, ())
        ]
        for cell in sorted(cells_under_rules(layout))
        for start in options_in(position, cell)
        for node in [single(start)]
    }
    return Graph(graph.strong, _joined(graph.weak, more)) if more else graph


@lru_cache(maxsize=1)
def all_links(position: Position) -> Graph:
    in_cells, in_houses = cell_links(position), house_links(position, grouped=True)
    strong, weak = map(_joined, in_cells, in_houses)
    return with_rule_links(position, Graph(strong, weak))


def _joined(first: Links, second: Links) -> Links:
    return {node: first.get(node, []) + second.get(node, []) for node in {**first, **second}}


def consequences(graph: Graph, start: Node, *, assumed: bool) -> Iterator[list[Chain]]:
    """The shortest chain to each node that is true if `start` is as assumed.

    Each list holds the chains of one length, and those in the next are two links longer.
    """
    true: set[Node] = {start} if assumed else set()
    false: set[Node] = set() if assumed else {start}
    chains: list[Chain] = [(start,)]
    if not assumed:
        chains = _extended(chains, graph.strong, true)
    while chains:
        yield chains
        chains = _extended(_extended(chains, graph.weak, false), graph.strong, true)


def _extended(chains: list[Chain], links: Links, reached: set[Node]) -> list[Chain]:
    """The chains with one more link, to nodes not yet in `reached`. Adds those to `reached`."""
    longer = []
    for chain in chains:
        for node in links.get(chain[-1], ()):
            if node not in reached:
                reached.add(node)
                longer.append((*chain, node))
    return longer


def links_along(chain: Chain) -> tuple[Link, ...]:
    """The links of a chain that ends on a true node, and so with a strong link."""
    return tuple(
        Link(tuple(sorted(start)), tuple(sorted(end)), strong=(len(chain) - index) % 2 == 0)
        for index, (start, end) in enumerate(pairwise(chain))
    )


def candidates_along(nodes: Iterable[Node]) -> tuple[Candidate, ...]:
    return tuple(dict.fromkeys(candidate for node in nodes for candidate in sorted(node)))


def digits_of(candidates: Iterable[Candidate]) -> tuple[int, ...]:
    return tuple(dict.fromkeys(candidate.digit for candidate in candidates))


def with_rules(layout: Layout, step: Step, ends: Iterable[Candidate] = ()) -> Step:
    """The step with the special rules that make its weak links, and by which its ends remove."""
    weak = [link for link in step.links if not link.strong]
    along = [two for link in weak for two in product(link.start, link.end)]
    return step._replace(rules=rules_between(layout, [*along, *product(step.remove, ends)]))


def houses_along(position: Position, links: Iterable[Link]) -> tuple[House, ...]:
    """For each strong link between cells, a house in which its digit has no other place."""
    houses = []
    for link in links:
        ends = sorted(link.start + link.end)
        cell, digit = ends[0]
        if link.strong:
            proofs = [
                h for h in position.layout.houses_of[cell] if places_in(position, h, digit) == ends
            ]
            houses += proofs[:1]
    return tuple(dict.fromkeys(houses))
