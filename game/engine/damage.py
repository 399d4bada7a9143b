"""Where two frames differ, found from their lists of pictures without looking at a pixel."""

from pygame import Rect

from game.engine.actions import Point
from game.engine.canvas import Item
from game.engine.view import merge_into

_MOST_AREAS = 64


def damaged_areas(before: list[Item], after: list[Item], whole: Rect, slide: Point) -> list[Rect]:
    """What must be painted again, once the pixels of `before` have been slid along."""
    bare = _laid_bare(whole, slide)
    if bare:
        before = _slid(before, slide)
    changed = set(before).symmetric_difference(after)
    if not _alike_without(changed, before, after):
        changed |= _out_of_turn(before, after)
        if not _alike_without(changed, before, after):
            return [whole]  # An item is listed more often in one than in the other.
    kept, areas = whole.clip(whole.move(slide)), list[Rect]()
    for _picture, area, _opacity in changed:
        merge_into(areas, kept.clip(area))
    return bare + (areas if len(areas) <= _MOST_AREAS else [areas[0].unionall(areas)])


def _laid_bare(whole: Rect, slide: Point) -> list[Rect]:
    dx, dy = slide
    across = Rect(0 if dx > 0 else whole.width + dx, 0, abs(dx), whole.height)
    down = Rect(0, 0 if dy > 0 else whole.height + dy, whole.width, abs(dy))
    return [strip.clip(whole) for strip in (across, down) if strip]


def _slid(items: list[Item], slide: Point) -> list[Item]:
    dx, dy = slide
    return [(picture, (x + dx, y + dy, w, h), opacity) for picture, (x, y, w, h), opacity in items]


def _alike_without(changed: set[Item], before: list[Item], after: list[Item]) -> bool:
    return [i for i in before if i not in changed] == [i for i in after if i not in changed]


def _out_of_turn(before: list[Item], after: list[Item]) -> set[Item]:
    """The items that now come after one that they used to come before."""
    turns, latest, late = {item: turn for turn, item in enumerate(before)}, -1, set()
    for item in after:
        turn = turns.get(item, latest)
        if turn < latest:
            late.add(item)
        latest = max(latest, turn)
    return late
