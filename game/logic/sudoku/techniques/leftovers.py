"""The law of leftovers: some lines, and as many regions, hold the same digits.

So the cells of the lines that lie outside the regions hold the same digits as the cells of the
regions that lie outside the lines. A step has the lines in `houses` and the regions in `covers`.
Its `counterparts` are the leftovers that say something about the others, its `cells`.
"""

from collections.abc import Iterator
from enum import IntEnum
from functools import lru_cache

from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.layout import Layout
from game.logic.sudoku.techniques.position import (
    Position,
    bits_of,
    candidates_in,
    cells_in,
    digits_in,
    places,
)
from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.techniques.technique import Technique

_MOST_CELLS = 4
"""On each side."""


class Leftover(IntEnum):
    """The two arguments from leftovers, as a step's `variant`."""

    ABSENT = 0
    """The counterparts cannot hold the `digits`, so the cells cannot either."""
    PRESENT = 1
    """A counterpart holds the digit, so one of the cells does."""


def leftovers(position: Position) -> Iterator[Step]:
    if position.layout.regions is None:
        return
    for step in _leftover_cells(position.layout.without_rules):
        yield from _absent(position, step)
        yield from _present(position, step)


def _absent(position: Position, step: Step) -> Iterator[Step]:
    possible = own = 0
    for cell, counterpart in zip(step.cells, step.counterparts, strict=True):
        own |= position.masks[cell]
        possible |= position.options(counterpart)
    if digits := digits_in(own & ~possible):
        yield step._replace(
            remove=candidates_in(position, digits, step.cells),
            digits=digits,
            pattern=candidates_in(position, digits_in(possible), step.cells),
            accents=candidates_in(position, digits_in(possible), step.counterparts),
            witnesses=tuple(cell for cell in step.counterparts if position.grid[cell] != EMPTY),
            variant=Leftover.ABSENT,
        )


def _present(position: Position, step: Step) -> Iterator[Step]:
    grid = position.grid
    for witness in step.counterparts:
        digit = grid[witness]
        if digit == EMPTY or any(grid[cell] == digit for cell in step.cells):
            continue
        holders = places(position, digit, step.cells)
        seeing = position.layout.seen_by_all(holders) if holders else ()
        if remove := candidates_in(position, [digit], seeing):
            yield step._replace(
                remove=remove,
                digits=(digit,),
                pattern=candidates_in(position, [digit], holders),
                witnesses=(witness,),
                variant=Leftover.PRESENT,
            )


@lru_cache(maxsize=4)
def _leftover_cells(layout: Layout) -> list[Step]:
    """The outline of a step for each side of each set of leftovers, the fewest cells first."""
    found: dict[tuple[int, int], Step] = {}
    # The leftovers of one line are locked candidates.
    for count in range(2, min(len(layout.boxes), layout.side - 2) + 1):
        for lines in (layout.rows, layout.columns):
            for start in range(layout.side - count + 1):
                band = lines[start : start + count]
                in_band = sum(bits_of(line.cells) for line in band)
                shared = {box: (bits_of(box.cells) & in_band).bit_count() for box in layout.boxes}
                nearest = sorted(shared, key=shared.__getitem__, reverse=True)[:count]
                regions = tuple(box for box in layout.boxes if box in nearest)
                in_regions = sum(bits_of(region.cells) for region in regions)
                sides = in_band & ~in_regions, in_regions & ~in_band
                if 0 < sides[0].bit_count() <= _MOST_CELLS:
                    for own, other in (sides, sides[::-1]):
                        step = Step(
                            Technique.LEFTOVERS,
                            houses=band,
                            covers=regions,
                            cells=cells_in(own),
                            counterparts=cells_in(other),
                        )
                        found.setdefault((own, other), step)
    return sorted(found.values(), key=lambda step: len(step.cells))
