"""Tables of how a layout's special rules relate its cells."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import permutations

from game.logic.sudoku.grid import Cell
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.rules import AnyRule
from game.logic.sudoku.rules.rule import Pair
from game.logic.sudoku.techniques.step import Candidate


@lru_cache(maxsize=4)
def pairs_from(layout: Layout) -> Mapping[Cell, list[tuple[AnyRule, Pair]]]:
    """For each cell that is in a pair, its pairs, with itself as their first cell."""
    found = defaultdict(list)
    for rule, pair in layout.pairs:
        found[pair.first].append((rule, pair))
        found[pair.second].append((rule, pair.flipped()))
    return dict(found)


@lru_cache(maxsize=4)
def cells_under_rules(layout: Layout) -> frozenset[Cell]:
    """The cells on which something other than their houses has a bearing."""
    return frozenset(pairs_from(layout)).union(
        *(cells for _source, cells in layout.groups[len(layout.houses) :]),
        *(each.cells for _rule, each in layout.sums),
    )


def rules_between(
    layout: Layout, clashing: Iterable[tuple[Candidate, Candidate]]
) -> tuple[AnyRule, ...]:
    """The rules by which these candidates exclude each other, where no row, column or box does."""
    if not layout.rules:
        return ()
    rules = (_rule_between(layout, *two) for two in clashing)
    return tuple(dict.fromkeys(rule for rule in rules if rule is not None))


def _rule_between(layout: Layout, first: Candidate, second: Candidate) -> AnyRule | None:
    if first.digit == second.digit and second.cell in layout.peers[first.cell]:
        return _peers_by_rule(layout).get((first.cell, second.cell))
    for rule, pair in pairs_from(layout).get(first.cell, ()):
        if pair.second == second.cell and not pair.allows(first.digit, second.digit):
            return rule
    return None


@lru_cache(maxsize=4)
def _peers_by_rule(layout: Layout) -> dict[tuple[Cell, Cell], AnyRule]:
    plain = layout.without_rules.peers
    return {
        (first, second): rule
        for rule in layout.rules
        for group in rule.groups(layout.side)
        for first, second in permutations(group, 2)
        if second not in plain[first]
    }
