"""Painting a canvas's list onto the window: only what changed, and fading between screens."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.engine.actions import Point
from game.engine.canvas import Item
from game.engine.damage import damaged_areas

FADE_SECONDS = 0.2


class Compositor:
    def __init__(self) -> None:
        self._painted: list[Item] | None = None
        self._spare: Surface | None = None
        self._arriving: Surface | None = None
        self._fade_left = 0.0
        self._camera = (0, 0)

    @property
    def fading(self) -> bool:
        return self._fade_left > 0

    def pictures_shown(self) -> set[Surface]:
        return {picture for picture, _area, _opacity in self._painted or ()}

    def start_over(self) -> None:
        """The window's pixels are no longer the ones that were painted."""
        self._painted, self._arriving, self._fade_left = None, None, 0.0

    def change_screen(self, *, fade: bool) -> None:
        """Let go of the old screen's pictures, and blend from its pixels into the next frames."""
        self._painted = None
        if fade:
            self._fade_left = FADE_SECONDS

    def paint(self, window: Surface, items: list[Item], camera: Point, seconds: float) -> bool:
        """Bring the window up to date, and say whether any pixel of it changed."""
        if not self.fading:
            return self._repaint(window, items, camera)
        if self._arriving is None:
            if self._spare is None or self._spare.size != window.size:
                self._spare = Surface(window.size, 0, window)
            self._arriving, self._painted = self._spare, None
        self._repaint(self._arriving, items, camera)
        # Each frame closes its share of the remaining distance, so the old screen need
        # not be kept. A slow first frame, as a new screen's art is drawn, must not use
        # up the fade.
        step = min(seconds, FADE_SECONDS / 6)
        opacity = round(255 * step / self._fade_left)
        self._arriving.set_alpha(opacity if opacity < 255 else None)
        window.blit(self._arriving)
        self._fade_left = self._fade_left - step if opacity < 255 else 0.0
        if not self.fading:
            self._arriving = None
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
            for part, lowest in _parts(patch, items, areas):
                target.set_clip(part)
                for index in part.collidelistall(areas):
                    if index >= lowest:
                        _blit(target, *items[index])
        target.set_clip(None)
        return True


def _parts(patch: Rect, items: list[Item], areas: list[Rect]) -> list[tuple[Rect, int]]:
    """The patch in parts, each with the index of the lowest item that shows in it.

    Where a solid picture fills most of the patch, what lies under it is left out.
    """
    for index in reversed(patch.collidelistall(areas)):
        (picture, _area, opacity), filled = items[index], patch.clip(areas[index])
        if 2 * filled.w * filled.h > patch.w * patch.h and opacity == 255 and _is_solid(picture):
            return [(filled, index), *((rim, 0) for rim in _rims(patch, filled))]
    return [(patch, 0)]


def _rims(outer: Rect, inner: Rect) -> list[Rect]:
    if outer == inner:
        return []
    above = Rect(outer.left, outer.top, outer.width, inner.top - outer.top)
    below = Rect(outer.left, inner.bottom, outer.width, outer.bottom - inner.bottom)
    left = Rect(outer.left, inner.top, inner.left - outer.left, inner.height)
    right = Rect(inner.right, inner.top, outer.right - inner.right, inner.height)
    return [rim for rim in (above, below, left, right) if rim]


def _is_solid(picture: Surface) -> bool:
    return not picture.get_masks()[3]


def _blit(target: Surface, picture: Surface, area: Sequence[int], opacity: int) -> None:
    if opacity == 255:
        target.blit(picture, area)
    else:
        picture.set_alpha(opacity)
        target.blit(picture, area)
        picture.set_alpha(None if _is_solid(picture) else 255)
