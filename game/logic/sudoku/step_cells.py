"""The cells that a picture of a step has to show, beyond those that the step lists itself."""

from collections.abc import Iterable, Iterator
from itertools import combinations, product

from game.logic.sudoku.grid import EMPTY, Cell, House
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.rules.rule import Cells
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Candidate, Step
from game.logic.sudoku.techniques.technique import Technique


def cells_of(candidates: Iterable[Candidate]) -> Cells:
    """The cells of these candidates, each once, in reading order."""
    return tuple(sorted({candidate.cell for candidate in candidates}))


def cells_of_houses(houses: Iterable[House]) -> set[Cell]:
    return {cell for house in houses for cell in house.cells}


def cells_of_rules(layout: Layout, step: Step) -> set[Cell]:
    """The cells of the step's cages, lines and windows. Dots and chess moves count for none."""
    side = layout.side
    each_rule = (r.cells_on(side) for r in step.rules if any(r.groups(side)) or any(r.sums(side)))
    return {cell for own in each_rule if len(own) < len(layout.cells) for cell in own}


def cells_concerned(layout: Layout, step: Step) -> set[Cell]:
    linked = (end for link in step.links for end in link.start + link.end)
    marked = (candidate.cell for candidate in (*step.remove, *step.pattern, *step.accents, *linked))
    areas = cells_of_houses(step.houses + step.covers) | cells_of_rules(layout, step)
    return areas.union(marked, step.cells, step.counterparts, step.witnesses)


def blocked_gaps(position: Position, step: Step) -> list[Cell]:
    """The other empty cells in the house of a hidden single."""
    if step.technique is not Technique.HIDDEN_SINGLE or not step.pattern:
        return []
    others = cells_of_houses(step.houses) - {step.pattern[0].cell}
    return sorted(cell for cell in others if position.grid[cell] == EMPTY)


def unusual_sights(position: Position, step: Step) -> list[tuple[Cell, Cell]]:
    """The pairs of cells that must see each other for the step, and share no row, column or box.

    A step with links shows those instead.
    """
    plain_peers = position.layout.without_rules.peers
    pairs = () if step.links else _sights(position, step)
    return list(dict.fromkeys((a, b) for a, b in pairs if a != b and b not in plain_peers[a]))


def _sights(position: Position, step: Step) -> Iterator[tuple[Cell, Cell]]:
    layout = position.layout
    match step.technique:
        case Technique.HIDDEN_SINGLE:
            for gap in blocked_gaps(position, step):
                if layout.without_rules.peers[gap].isdisjoint(step.witnesses):
                    yield from [(c, gap) for c in step.witnesses if c in layout.peers[gap]][:1]
        case Technique.NAKED_SINGLE:
            yield from product(step.witnesses, [single.cell for single in step.pattern])
        case Technique.COMMON_PEER:
            yield from ((lost.cell, own.cell) for lost, own in product(step.remove, step.pattern))
        case Technique.PEER_SET:
            if step.cells and not layout.shared_houses(*step.cells):
                yield from combinations(step.cells, 2)
            yield from _sights_of_removals(layout, step)
        case _:
            lit = cells_of_houses(step.houses + step.covers) | cells_of_rules(layout, step)
            yield from (two for two in _sights_of_removals(layout, step) if not lit.issuperset(two))


def _sights_of_removals(layout: Layout, step: Step) -> Iterator[tuple[Cell, Cell]]:
    for lost, own in product(step.remove, step.pattern):
        if lost.digit == own.digit and lost.cell in layout.peers[own.cell]:
            yield own.cell, lost.cell
