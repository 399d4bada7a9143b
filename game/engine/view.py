"""The window's shape, and the unit that every layout is measured in."""

from typing import NamedTuple, TypeAlias

from pygame import FRect, Rect

# The least room, in units, that a wide layout and a tall one may count on.
_WIDE = (1100, 800)
_TALL = (740, 1240)
_WIDEST_CONTENT = 1420
_TALLEST_CONTENT = 1400
_BAR = 44

FrozenRect: TypeAlias = tuple[int, int, int, int]
"""A rectangle that can be hashed, so that a picture can be remembered by it."""


class View(NamedTuple):
    """The window's size in pixels, and the conversion of layout units to pixels."""

    width: int
    height: int
    unit: float
    """Pixels to a unit: 1 in a window of 1280 by 800."""
    tall: bool
    text_scale: float

    @classmethod
    def of(cls, size: tuple[int, int], large_text: bool = False) -> "View":
        wide, tall = (min(size[0] / width, size[1] / height) for width, height in (_WIDE, _TALL))
        return cls(*size, max(wide, tall), tall > wide, 1.2 if large_text else 1.0)

    def px(self, units: float) -> int:
        return round(units * self.unit)

    def text_px(self, units: float) -> int:
        """Pixels for a length that grows with the text."""
        return round(units * self.unit * self.text_scale)

    def line(self, units: float) -> int:
        """Pixels for a line's thickness, which never vanishes."""
        return max(1, self.px(units))

    def inset(self, rect: Rect, x: float, y: float) -> Rect:
        return rect.inflate(-2 * self.px(x), -2 * self.px(y))

    @property
    def rect(self) -> Rect:
        return Rect(0, 0, self.width, self.height)

    @property
    def bar(self) -> Rect:
        """Where the prompts are."""
        return Rect(0, self.height - self.px(_BAR), self.width, self.px(_BAR))

    @property
    def content(self) -> Rect:
        """The room above the bar, drawn in from the far sides of a very long window."""
        width = min(self.width, self.px(_WIDEST_CONTENT))
        height = min(self.bar.top, self.px(_TALLEST_CONTENT))
        return Rect((self.width - width) // 2, self.bar.top - height, width, height)


def columns(area: Rect, count: int, gap: int = 0) -> list[Rect]:
    """Equal parts of the area, side by side."""
    edges = [area.left + round(index * (area.width + gap) / count) for index in range(count + 1)]
    return [
        Rect(edges[i], area.top, edges[i + 1] - edges[i] - gap, area.height) for i in range(count)
    ]


def tiles(area: Rect, across: int, down: int, gap: int = 0) -> list[Rect]:
    """Equal parts of the area, in reading order."""
    rows = columns(Rect(area.top, 0, area.height, 0), down, gap)
    strips = (Rect(area.left, row.left, area.width, row.width) for row in rows)
    return [tile for strip in strips for tile in columns(strip, across, gap)]


def cut_top(area: Rect, height: int, gap: int = 0) -> tuple[Rect, Rect]:
    """A strip from the top of the area, and what is left of it."""
    rest = Rect(area.left, area.top + height + gap, area.width, area.height - height - gap)
    return Rect(area.left, area.top, area.width, height), rest


def cut_left(area: Rect, width: int, gap: int = 0) -> tuple[Rect, Rect]:
    rest = Rect(area.left + width + gap, area.top, area.width - width - gap, area.height)
    return Rect(area.left, area.top, width, area.height), rest


def centred(size: tuple[int, int], centre: tuple[float, float]) -> Rect:
    return Rect(round(centre[0] - size[0] / 2), round(centre[1] - size[1] / 2), *size)


def square_in(area: Rect, share: float = 1.0) -> Rect:
    """The largest square in the middle of the area, or this share of its side."""
    side = round(min(area.size) * share)
    return centred((side, side), area.center)


def merge_into(areas: list[Rect], added: Rect) -> None:
    """Add an area to a list in which none overlap, growing it over any that it touches."""
    while (index := added.collidelist(areas)) >= 0:
        added = added.union(areas.pop(index))
    if added:
        areas.append(added)


def frozen(area: Rect | FRect) -> FrozenRect:
    left, top = round(area.left), round(area.top)
    return left, top, max(1, round(area.right) - left), max(1, round(area.bottom) - top)
