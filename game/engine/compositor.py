"""Painting a canvas's list onto the window: only what changed, and fading between screens."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.engine.actions import Point
from game.engine.canvas import Item
from game.engine.view import merge_into

FADE_SECONDS = 0.2


class Compositor:
    """Keeps the window's pixels equal to a list of items, by repainting what differs."""

    def __init__(self) -> None:
        self._painted: list[Item] | None = None
        self._spare: Surface | None = None
        self._incoming: Surface | None = None
        self._fade_left = 0.0
        self._camera = (0, 0)

    @property
    def fading(self) -> bool:
        return self._fade_left > 0

    def pictures_shown(self) -> set[Surface]:
        return {picture for picture, _area, _opacity in self._painted or ()}

    def invalidate(self) -> None:
        """End any fade, and have the next frame repaint the whole window."""
        self._painted, self._incoming, self._fade_left = None, None, 0.0

    def change_screen(self, *, fade: bool) -> None:
        """Let go of the old screen's pictures, and blend from its pixels into the next frames."""
        self._painted = None
        if fade:
            self._fade_left = FADE_SECONDS

    def spare_for(self, window: Surface) -> Surface:
        """The surface on which a screen is painted while it fades in."""
        if self._spare is None or self._spare.size != window.size:
            self._spare = Surface(window.size, 0, window)
        return self._spare

    def paint(self, window: Surface, items: list[Item], camera: Point, seconds: float) -> bool:
        """Bring the window up to date, and say whether any pixel of it changed."""
        if not self.fading:
            return self._repaint(window, items, camera)
        if self._incoming is None:
            self._incoming, self._painted = self.spare_for(window), None
        self._repaint(self._incoming, items, camera)
        # Each frame closes its share of the remaining distance, so the old screen need
        # not be kept. A slow first frame, as a new screen's art is drawn, must not use
        # up the fade.
        step = min(seconds, FADE_SECONDS / 6)
        opacity = round(255 * step / self._fade_left)
        self._incoming.set_alpha(opacity if opacity < 255 else None)
        window.blit(self._incoming)
        self._fade_left = self._fade_left - step if opacity < 255 else 0.0
        if not self.fading:
            self._incoming = None
        return True

    def _repaint(self, target: Surface, items: list[Item], camera: Point) -> bool:
        before, self._painted = self._painted, items
        slide = (self._camera[0] - camera[0], self._camera[1] - camera[1])
        self._camera, whole = camera, target.get_rect()
        if items == before:
            return False
        if before is None:
            patches = [whole]
        else:
            if any(slide):
                target.scroll(*slide)
            patches = damaged_areas(before, items, whole, slide)
        areas = [Rect(item[1]) for item in items]
        for patch in patches:
            for part, lowest in _visible_parts(patch, items, areas):
                target.set_clip(part)
                for index in part.collidelistall(areas):
                    if index >= lowest:
                        _blit(target, *items[index])
        target.set_clip(None)
        return True


def _visible_parts(patch: Rect, items: list[Item], areas: list[Rect]) -> list[tuple[Rect, int]]:
    """The patch in parts, each with the index of the lowest item that shows in it.

    Where a solid picture fills most of the patch, what lies under it is left out.
    """
    for index in reversed(patch.collidelistall(areas)):
        (picture, _area, opacity), filled = items[index], patch.clip(areas[index])
        if 2 * filled.w * filled.h > patch.w * patch.h and opacity == 255 and _is_solid(picture):
            return [(filled, index), *((border, 0) for border in _borders(patch, filled))]
    return [(patch, 0)]


def _borders(outer: Rect, inner: Rect) -> list[Rect]:
    if outer == inner:
        return []
    above = Rect(outer.left, outer.top, outer.width, inner.top - outer.top)
    below = Rect(outer.left, inner.bottom, outer.width, outer.bottom - inner.bottom)
    left = Rect(outer.left, inner.top, inner.left - outer.left, inner.height)
    right = Rect(inner.right, inner.top, outer.right - inner.right, inner.height)
    return [border for border in (above, below, left, right) if border]


def _is_solid(picture: Surface) -> bool:
    return not picture.get_masks()[3]


def _blit(target: Surface, picture: Surface, area: Sequence[int], opacity: int) -> None:
    if opacity == 255:
        target.blit(picture, area)
    else:
        picture.set_alpha(opacity)
        target.blit(picture, area)
        picture.set_alpha(None if _is_solid(picture) else 255)


_MOST_AREAS = 64


def damaged_areas(before: list[Item], after: list[Item], whole: Rect, slide: Point) -> list[Rect]:
    """What must be painted again, once the pixels of `before` have been slid along."""
    uncovered = _uncovered_by_slide(whole, slide)
    if uncovered:
        before = _slid(before, slide)
    changed = set(before).symmetric_difference(after)
    if not _equal_without(changed, before, after):
        changed |= _reordered(before, after)
        if not _equal_without(changed, before, after):
            return [whole]  # An item is listed more often in one than in the other.
    kept, areas = whole.clip(whole.move(slide)), list[Rect]()
    for _picture, area, _opacity in changed:
        merge_into(areas, kept.clip(area))
    return uncovered + (areas if len(areas) <= _MOST_AREAS else [areas[0].unionall(areas)])


def _uncovered_by_slide(whole: Rect, slide: Point) -> list[Rect]:
    dx, dy = slide
    across = Rect(0 if dx > 0 else whole.width + dx, 0, abs(dx), whole.height)
    down = Rect(0, 0 if dy > 0 else whole.height + dy, whole.width, abs(dy))
    return [strip.clip(whole) for strip in (across, down) if strip]


def _slid(items: list[Item], slide: Point) -> list[Item]:
    dx, dy = slide
    return [(picture, (x + dx, y + dy, w, h), opacity) for picture, (x, y, w, h), opacity in items]


def _equal_without(changed: set[Item], before: list[Item], after: list[Item]) -> bool:
    return [i for i in before if i not in changed] == [i for i in after if i not in changed]


def _reordered(before: list[Item], after: list[Item]) -> set[Item]:
    """The items that now come after one that they used to come before."""
    turns, latest, late = {item: turn for turn, item in enumerate(before)}, -1, set()
    for item in after:
        turn = turns.get(item, latest)
        if turn < latest:
            late.add(item)
        latest = max(latest, turn)
    return late
