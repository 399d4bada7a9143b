"""What a scene draws on.

A scene describes its whole screen every frame, from its state alone. The canvas paints
nothing: it lists pictures with their places, and the compositor repaints only where that
list differs from the last one. What can be clicked is listed as it is drawn, so the two
cannot disagree.
"""

import os
from collections.abc import Callable, Hashable, Iterable
from enum import Enum
from typing import Any, NamedTuple, TypeAlias, TypeVarTuple

import pygame
from pygame import Rect, Surface

from game.assets import ASSETS
from game.engine import shapes, svg
from game.engine.actions import Point
from game.engine.disk_cache import DiskCache
from game.engine.fonts import Font, Fonts, Style
from game.engine.surface_cache import SurfaceCache
from game.engine.theme import Colour, Theme
from game.engine.view import View
from game.engine.worker import Worker

Arguments = TypeVarTuple("Arguments")

Item: TypeAlias = tuple[Surface, tuple[int, int, int, int], int]
"""A picture, the area that it covers, and its opacity from 0 to 255."""

PaintCall: TypeAlias = tuple[Any, ...]
"""A function that paints a picture, followed by its arguments."""

_MOST_CORES = 4
LEADING = 1.32
_DIMMING_TILE = 384


class Align(Enum):
    """Where a line of text stands across its area."""

    LEFT = 0.0
    CENTRE = 0.5
    RIGHT = 1.0


class Hotspot(NamedTuple):
    """An area of the screen, and what a click or the pointer does there."""

    area: Rect
    click: Callable[[], object]
    hover: Callable[[], object] | None


class TextRun(NamedTuple):
    """A line of text as it stands on the screen."""

    text: str
    shown: str
    """The same, unless it had to be cut short."""
    font: Font
    colour: Colour
    item: Item


class Canvas:
    """One frame's list of pictures, text and hotspots, and the methods that add to it."""

    def __init__(
        self, view: View, theme: Theme, fonts: Fonts, surfaces: SurfaceCache, disk: DiskCache
    ) -> None:
        self.view = view
        self.theme = theme
        self.fonts = fonts
        self.items: list[Item] = []
        self.hotspots: list[Hotspot] = []
        self.text_runs: list[TextRun] = []
        self.surfaces = surfaces
        self._disk = disk
        self.camera = (0, 0)
        """Where a scene has scrolled to, so that what only slid need not be repainted."""
        self._parts: dict[Hashable, tuple[list[Item], list[Hotspot], list[TextRun]]] = {}
        self._earlier_parts = self._parts

    def begin_frame(self) -> None:
        self.items, self.hotspots, self.text_runs = [], [], []
        self.camera = (0, 0)
        self._earlier_parts, self._parts = self._parts, {}

    def release(self) -> None:
        """Let go of every picture. A scene that has been left may still refer to its canvas."""
        self.begin_frame()
        self._earlier_parts = {}

    def part(self, draw: Callable[["Canvas", *Arguments], None], *arguments: *Arguments) -> None:
        """Call `draw(canvas, *arguments)`, or reuse what the same call listed in the last frame."""
        key = (draw, arguments)
        part = self._earlier_parts.get(key)
        if part is None:
            items, hotspots, text_runs = len(self.items), len(self.hotspots), len(self.text_runs)
            draw(self, *arguments)
            part = self.items[items:], self.hotspots[hotspots:], self.text_runs[text_runs:]
        else:
            self.items += part[0]
            self.hotspots += part[1]
            self.text_runs += part[2]
        self._parts[key] = part

    def picture(self, paint: Callable[[*Arguments], Surface], *arguments: *Arguments) -> Surface:
        """`paint(*arguments)`, painted once and remembered."""
        return self.surfaces.get(paint, *arguments)

    def stored_picture(
        self, paint: Callable[[*Arguments], Surface], *arguments: *Arguments
    ) -> Surface:
        """A `picture` that is slow to paint, and so is also kept on disk for later runs."""
        return self.surfaces.get(self._disk.picture, paint, *arguments)

    def fetch_all(self, calls: Iterable[PaintCall]) -> None:
        """Have several stored pictures ready, reading or painting them on every core.

        SDL traces, and files are read and checked, without Python's lock.
        """
        missing = [call for call in calls if not self.surfaces.has(self._disk.picture, *call)]
        shared, worker = iter(missing), Worker()
        for _core in range(min(len(missing), os.cpu_count() or 1, _MOST_CORES)):
            self.fetch_behind(worker, shared)
        worker.wait()
        worker.deliver()

    def fetch_behind(self, worker: Worker, calls: Iterable[PaintCall]) -> None:
        """Have stored pictures read or painted on the worker's thread, for a later frame."""

        def keep(fetched: list[tuple[PaintCall, Surface]]) -> None:
            for call, picture in fetched:
                self.surfaces.keep(picture, self._disk.picture, *call)

        worker.submit(lambda: [(call, self._disk.picture(*call)) for call in calls], keep)

    def put(self, picture: Surface, corner: Point, opacity: float = 1.0) -> None:
        if opacity > 0:
            self.items.append((picture, (*corner, *picture.size), round(opacity * 255)))

    def put_centred(
        self,
        picture: Surface,
        centre: tuple[float, float],
        opacity: float = 1.0,
        scale: tuple[float, float] = (1, 1),
    ) -> None:
        size = (round(picture.width * scale[0]), round(picture.height * scale[1]))
        if min(size) > 0:
            if size != picture.size:
                picture = self.picture(pygame.transform.smoothscale, picture, size)
            corner = (round(centre[0]) - size[0] // 2, round(centre[1]) - size[1] // 2)
            self.put(picture, corner, opacity)

    def box(
        self,
        area: Rect,
        fill: Colour | None,
        radius: float = 0,
        edge: Colour | None = None,
        line: float = 1.5,
        opacity: float = 1.0,
    ) -> None:
        """A rectangle. Its corners' radius and its edge's thickness are in layout units."""
        if area.width > 0 and area.height > 0:
            corners, thickness = self.view.px(radius), self.view.line(line)
            picture = self.picture(shapes.box, area.size, fill, corners, edge, thickness)
            self.put(picture, area.topleft, opacity)

    def art(self, name: str, area: Rect, opacity: float = 1.0) -> None:
        if area.width > 0 and area.height > 0:
            self.put(self.stored_picture(_art, name, area.size), area.topleft, opacity)

    def figure(self, markup: str, area: Rect, opacity: float = 1.0) -> None:
        """SVG elements on a field of 100 by 100, stretched over the area."""
        if area.width > 0 and area.height > 0:
            self.put(self.picture(figure, markup, area.size), area.topleft, opacity)

    def dim(self, colour: Colour) -> None:
        """Dim everything drawn so far, and drop its text from `text_runs`."""
        tile = self.picture(shapes.box, (_DIMMING_TILE, _DIMMING_TILE), colour, 0, None, 0)
        for y in range(0, self.view.height, _DIMMING_TILE):
            for x in range(0, self.view.width, _DIMMING_TILE):
                self.put(tile, (x, y))
        self.text_runs.clear()

    def hotspot(
        self, area: Rect, click: Callable[[], object], hover: Callable[[], object] | None = None
    ) -> None:
        self.hotspots.append(Hotspot(area, click, hover))

    def block_clicks(self, area: Rect) -> None:
        """Keep clicks in this area from reaching what was drawn beneath."""
        self.hotspot(area, lambda: None)

    def font(self, style: Style | Font) -> Font:
        return style if isinstance(style, Font) else Font(style.face, self.view.text_px(style.size))

    def text_width(self, text: str, style: Style | Font) -> int:
        return self.fonts.width(text, self.font(style))

    def line_height(self, style: Style | Font) -> int:
        return round(self.font(style).pixels * LEADING)

    def text(
        self,
        text: str,
        area: Rect,
        style: Style | Font,
        colour: Colour,
        align: Align = Align.LEFT,
        *,
        opacity: float = 1.0,
        shadow: Colour | None = None,
    ) -> Rect:
        """One line, with its capitals midway up the area. Returns the width that it took."""
        shown, font = self.fonts.fit(text, self.font(style), area.width)
        line = self.picture(text_line, self.fonts, shown, font, colour)
        x = area.left + round((area.width - line.width) * align.value)
        y = area.centery - line.height // 2
        if shadow:
            drop = max(1, font.pixels // 32)
            behind = self.picture(text_line, self.fonts, shown, font, shadow)
            self.put(behind, (x + drop, y + 2 * drop), opacity)
        if shown and opacity > 0:
            self.put(line, (x, y), opacity)
            self.text_runs.append(TextRun(text, shown, font, colour, self.items[-1]))
        return Rect(x, area.top, line.width, area.height)

    def paragraph_height(self, text: str, width: int, style: Style | Font) -> int:
        return len(self.fonts.wrap(text, self.font(style), width)) * self.line_height(style)

    def paragraph(
        self, text: str, area: Rect, style: Style | Font, colour: Colour, align: Align = Align.LEFT
    ) -> int:
        """Wrapped text from the top of the area down. Returns the y that it ends at."""
        row = Rect(area.topleft, (area.width, self.line_height(style)))
        for line in self.fonts.wrap(text, self.font(style), area.width):
            self.text(line, row, style, colour, align)
            row.y += row.height
        return row.top


def figure(markup: str, size: Point) -> Surface:
    return svg.draw(f'<g transform="scale({size[0] / 100} {size[1] / 100})">{markup}</g>', size)


def text_line(fonts: Fonts, text: str, font: Font, colour: Colour) -> Surface:
    """The text, padded so that the middle of the picture is the middle of its capitals."""
    opened = fonts.open(font)
    if not text or not opened.size(text)[0]:
        return shapes.clear((0, 0))
    written = opened.render(text, True, colour)
    above = opened.get_ascent() - (fonts.capital_height(font) + 1) // 2
    half = max(above, written.height - above)
    line = shapes.clear((written.width, 2 * half))
    line.blit(written, (0, half - above))
    return line


def _art(name: str, size: Point) -> Surface:
    return svg.load(ASSETS / "art" / f"{name}.svg", size)
