"""Painting a canvas's list onto the window: only what changed, and fading between screens."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.engine.actions import Point
from game.engine.canvas import Item
from game.engine.theme import NIGHT
from game.engine.view import merge_into

FADE_SECONDS = 0.2
_MOST_PATCHES = 64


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
        if items == self._painted:
            return False
        bare = self._follow(target, camera)
        patches = bare + _patches(self._painted, items, target.get_rect(), bare)
        areas = [Rect(item[1]) for item in items]
        for patch in patches:
            target.set_clip(patch)
            touching = patch.collidelistall(areas)
            # Whatever lies under a solid picture that fills the patch would not show.
            filling = (i for i in reversed(touching) if areas[i].contains(patch))
            floor = next(
                (i for i in filling if items[i][2] == 255 and _is_solid(items[i][0])), None
            )
            if floor is None:
                target.fill(NIGHT)
            else:
                touching = touching[touching.index(floor) :]
            for index in touching:
                picture, area, opacity = items[index]
                if opacity == 255:
                    target.blit(picture, area)
                else:
                    _blit_faded(target, picture, area, opacity)
        target.set_clip(None)
        self._painted = items
        return True

    def _follow(self, target: Surface, camera: Point) -> list[Rect]:
        """Slide what is painted along with the camera. Returns the strips that this lays bare."""
        dx, dy = self._camera[0] - camera[0], self._camera[1] - camera[1]
        self._camera = camera
        if self._painted is None or not (dx or dy):
            return []
        target.scroll(dx, dy)
        self._painted = [
            (picture, (x + dx, y + dy, width, height), opacity)
            for picture, (x, y, width, height), opacity in self._painted
        ]
        whole = target.get_rect()
        across = Rect(0 if dx > 0 else whole.width + dx, 0, abs(dx), whole.height)
        down = Rect(0, 0 if dy > 0 else whole.height + dy, whole.width, abs(dy))
        return [strip.clip(whole) for strip in (across, down) if strip]


def _is_solid(picture: Surface) -> bool:
    return not picture.get_masks()[3]


def _blit_faded(target: Surface, picture: Surface, area: Sequence[int], opacity: int) -> None:
    picture.set_alpha(opacity)
    target.blit(picture, area)
    picture.set_alpha(None if _is_solid(picture) else 255)


def _patches(
    before: list[Item] | None, after: list[Item], whole: Rect, bare: list[Rect]
) -> list[Rect]:
    """Areas that do not overlap, and cover every item that came or went outside the bare ones."""
    if before is None:
        return [whole]
    changed = set(before).symmetric_difference(after)
    if [i for i in before if i not in changed] != [i for i in after if i not in changed]:
        return [whole]  # The same items, in another order.
    patches: list[Rect] = []
    for _picture, area, _opacity in changed:
        patch = whole.clip(area)
        if not (bare and any(strip.contains(patch) for strip in bare)):
            merge_into(patches, patch)
    return patches if len(patches) <= _MOST_PATCHES else [patches[0].unionall(patches)]
