"""Painting a canvas's list onto the window: only what changed, and fading between screens."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.engine.actions import Point
from game.engine.canvas import Item
from game.engine.damage import damaged_areas

FADE_SECONDS = 0.2
_SWAPPED_ROWS = 16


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

    def start_over(self) -> None:
        """The window's pixels are no longer the ones that were painted."""
        self._painted, self._arriving, self._fade_left = None, None, 0.0

    def cross_fade(self) -> None:
        """Blend from what the window shows into the frames to come."""
        self._fade_left = FADE_SECONDS

    def paint(self, window: Surface, items: list[Item], camera: Point, seconds: float) -> bool:
        """Bring the window up to date, and say whether any pixel of it changed."""
        if not self.fading:
            return self._repaint(window, items, camera)
        if self._arriving is None:
            self._arriving = self._paint_aside(window, items, camera)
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

    def _paint_aside(self, window: Surface, items: list[Item], camera: Point) -> Surface:
        """The items on a surface of their own, with the window as it was.

        They are painted on the window and swapped out of it, because SDL packs a picture
        anew whenever it is blitted to another surface than the last time.
        """
        if self._spare is None or self._spare.size != window.size:
            self._spare = Surface(window.size, 0, window)
        self._spare.set_alpha(None)
        self._spare.blit(window)
        self._repaint(window, items, camera)
        _swap(window, self._spare)
        return self._spare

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
            target.set_clip(patch)
            touching = [items[index] for index in patch.collidelistall(areas)]
            for picture, area, opacity in _from_the_floor(touching, patch):
                if opacity == 255:
                    target.blit(picture, area)
                else:
                    _blit_faded(target, picture, area, opacity)
        target.set_clip(None)
        return True


def _from_the_floor(items: list[Item], patch: Rect) -> list[Item]:
    """Whatever lies under a solid picture that fills the patch would not show."""
    for index in range(len(items) - 1, 0, -1):
        picture, area, opacity = items[index]
        if opacity == 255 and Rect(area).contains(patch) and _is_solid(picture):
            return items[index:]
    return items


def _is_solid(picture: Surface) -> bool:
    return not picture.get_masks()[3]


def _blit_faded(target: Surface, picture: Surface, area: Sequence[int], opacity: int) -> None:
    picture.set_alpha(opacity)
    target.blit(picture, area)
    picture.set_alpha(None if _is_solid(picture) else 255)


def _swap(one: Surface, other: Surface) -> None:
    """A few rows at a time, which spares the memory of a third screen."""
    held = Surface((one.width, _SWAPPED_ROWS), 0, one)
    for top in range(0, one.height, _SWAPPED_ROWS):
        rows = held.get_rect(top=top)
        held.blit(one, (0, 0), rows)
        one.blit(other, rows, rows)
        other.blit(held, rows)
