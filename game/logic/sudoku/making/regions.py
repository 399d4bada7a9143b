"""Bending the boxes into a jigsaw's regions, which look the same upside down."""

from random import Random

from game.logic.sudoku.layout import CLASSIC
from game.logic.sudoku.making.areas import Area, around, is_joined, opposite, outline

_LONGEST_OUTLINE = 16
"""A box has an outline of 12 cell sides, and a row one of 20."""
_MOST_CELLS_FROM_ONE_BOX = 7

_BOXES = tuple(frozenset(box.cells) for box in CLASSIC.boxes)
_OUTER_BANDS = (frozenset().union(*_BOXES[:3]), frozenset().union(*_BOXES[::3]))
"""The top row of boxes and the left column. Their opposites need no check of their own."""


def bent_regions(rng: Random) -> list[Area]:
    """Nine regions, made from the boxes by trading cells until they are unlike those."""
    regions = list(_BOXES)
    while _are_like_boxes(regions):
        regions = _after_trade(regions, rng) or regions
    return regions


def _are_like_boxes(regions: list[Area]) -> bool:
    """Whether a region is nearly a box, or three of them make up a row or a column of boxes."""
    if any(len(region & box) > _MOST_CELLS_FROM_ONE_BOX for region in regions for box in _BOXES):
        return True
    return any(all(each <= band or not each & band for each in regions) for band in _OUTER_BANDS)


def _after_trade(regions: list[Area], rng: Random) -> list[Area] | None:
    """The regions after two trade a cell, and their opposites too. None if a shape is spoilt."""
    first, second = rng.sample(range(len(regions)), 2)
    given = sorted(regions[first] & around(regions[second]))
    taken = sorted(regions[second] & around(regions[first]))
    if not given:
        return None
    traded = frozenset([rng.choice(given), rng.choice(taken)])
    after = list(regions)
    for index in (first, second):
        after[index] ^= traded
        after[-1 - index] ^= opposite(traded)
    changed = (after[first], after[second])
    is_sound = sum(map(len, after)) == len(frozenset().union(*after)) == len(CLASSIC.cells)
    return after if is_sound and all(map(_is_good_region, changed)) else None


def _is_good_region(area: Area) -> bool:
    return len(area) == CLASSIC.side and outline(area) <= _LONGEST_OUTLINE and is_joined(area)
