"""What a scene draws on.

A scene describes its whole screen every frame, from its state alone. The canvas paints
nothing: it lists pictures with their places, and the compositor repaints only where that
list differs from the last one. What can be clicked is listed as it is drawn, so the two
cannot disagree. While speech is on, so is what each text and widget says.
"""

import os
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from enum import Enum
from functools import wraps
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeAlias, TypeVarTuple

import pygame
from pygame import Rect, Surface

from game.assets import ASSETS
from game.engine import shapes, svg
from game.engine.actions import Point
from game.engine.disk_cache import DiskCache
from game.engine.fonts import Face, Font, Fonts, Style, split_at_tiles, tile_size
from game.engine.narration import Phrase, Role
from game.engine.surface_cache import SurfaceCache
from game.engine.theme import Colour, Theme
from game.engine.view import View
from game.engine.worker import Worker

Arguments = TypeVarTuple("Arguments")
Rest = ParamSpec("Rest")

Item: TypeAlias = tuple[Surface, tuple[int, int, int, int], int]
"""A picture, the area that it covers, and its opacity from 0 to 255."""

PaintCall: TypeAlias = tuple[Any, ...]
"""A function that paints a picture, followed by its arguments."""

_MOST_CORES = 4
LEADING = 1.32
_DIMMING_TILE = 384
_TILE_TINT = "24"
"""The opacity of the ink that fills a letter's tile, as the last two digits of a colour."""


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
    only_blocks: bool = False


class DragArea(NamedTuple):
    """An area in which a finger's drag is no swipe."""

    area: Rect
    row_height: int | None
    """The rows of a list that follows the finger. With None the finger drags as a mouse does."""


class TextRun(NamedTuple):
    """A line of text as it stands on the screen."""

    text: str
    shown: str
    """The text as it is drawn, which may be cut short."""
    font: Font
    colour: Colour
    item: Item


class Canvas:
    """One frame's list of pictures, text and hotspots, and the methods that add to it."""

    def __init__(
        self,
        view: View,
        theme: Theme,
        fonts: Fonts,
        surfaces: SurfaceCache,
        disk: DiskCache,
        *,
        speaks: bool = False,
    ) -> None:
        self.speaks = speaks
        """Whether speech is on. Words that take work to find need be found only then."""
        self.phrases: list[Phrase] = []
        self.view = view
        self.theme = theme
        self.fonts = fonts
        self.items: list[Item] = []
        self.hotspots: list[Hotspot] = []
        self.drag_areas: list[DragArea] = []
        self.text_runs: list[TextRun] = []
        self.surfaces = surfaces
        self._disk = disk
        self.camera = (0, 0)
        """Where a scene has scrolled to, so that what only slid need not be repainted."""
        self._parts: dict[Hashable, list[list[Any]]] = {}
        self._earlier_parts = self._parts

    def begin_frame(self) -> None:
        self.items, self.hotspots, self.text_runs, self.phrases = [], [], [], []
        self.drag_areas = []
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
        lists: tuple[list[Any], ...] = (self.items, self.hotspots, self.text_runs, self.phrases)
        if part is None:
            starts = [len(each) for each in lists]
            draw(self, *arguments)
            part = [each[start:] for each, start in zip(lists, starts, strict=True)]
        else:
            for each, listed in zip(lists, part, strict=True):
                each += listed
        self._parts[key] = part

    def part_in(
        self, theme: Theme, draw: Callable[["Canvas", *Arguments], None], *arguments: *Arguments
    ) -> None:
        """A `part` that is drawn in another theme than the screen's."""
        self.part(Canvas._draw_in, theme, draw, arguments)

    def _draw_in(self, theme: Theme, draw: Callable[..., None], arguments: tuple[Any, ...]) -> None:
        other = Canvas(self.view, theme, self.fonts, self.surfaces, self._disk)
        other.items, other.hotspots, other.text_runs = self.items, self.hotspots, self.text_runs
        draw(other, *arguments)

    def say(self, role: Role, *texts: str) -> None:
        """Describe something that is not written, such as a picture or a cell's place."""
        if self.speaks and (text := ", ".join(filter(None, texts))):
            self.phrases.append(Phrase(role, text))

    def spoken_as(self, role: Role | None) -> AbstractContextManager[None]:
        """Make one phrase of the texts drawn in this block. With None they are not spoken."""
        return self._joining_phrases(role) if self.speaks else nullcontext()

    def choice(self, *, focused: bool) -> AbstractContextManager[None]:
        """Mark what is drawn in this block as one thing that can take the focus."""
        return self.spoken_as(Role.FOCUS if focused else Role.EXTRA)

    @contextmanager
    def _joining_phrases(self, role: Role | None) -> Iterator[None]:
        start = len(self.phrases)
        yield
        texts = [phrase.text for phrase in self.phrases[start:]]
        del self.phrases[start:]
        if role:
            self.say(role, *texts)

    def picture(self, paint: Callable[[*Arguments], Surface], *arguments: *Arguments) -> Surface:
        """`paint(*arguments)`, painted once and remembered."""
        return self.surfaces.get(paint, *arguments)

    def stored_picture(
        self, paint: Callable[[*Arguments], Surface], *arguments: *Arguments
    ) -> Surface:
        """A `picture` that is slow to paint, and so is also kept on disk for later runs."""
        return self.surfaces.get(self._disk.picture, paint, *arguments)

    def has_stored(self, call: PaintCall) -> bool:
        """Whether a stored picture is in memory. Asking keeps it there for longer."""
        return self.surfaces.has(self._disk.picture, *call)

    def fetch_all(self, calls: Iterable[PaintCall]) -> None:
        """Have several stored pictures ready, reading or painting them on every core.

        SDL traces, and files are read and checked, without Python's lock.
        """
        missing = [call for call in calls if not self.has_stored(call)]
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
        """List a picture with its top left corner here. All other drawing ends in this call."""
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
        """The drawing of this name in `assets/art`, stretched over the area."""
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
        """Have a click in the area call `click`, and the pointer over it `hover`."""
        self.hotspots.append(Hotspot(area, click, hover))

    def block_clicks(self, area: Rect) -> None:
        """Keep clicks in this area from reaching what was drawn beneath."""
        self.hotspots.append(Hotspot(area, lambda: None, None, only_blocks=True))

    def drag_area(self, area: Rect, row_height: int | None = None) -> None:
        """Let a finger drag here as a mouse does, or scroll rows. A `part` does not keep this."""
        self.drag_areas.append(DragArea(area, row_height))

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
        """One line, with its capitals midway up the area. Returns the width that it took.

        The first line in the titles' typeface is spoken as the screen's name.
        """
        if self.speaks:
            is_title = style.face is Face.TITLE and not self._has_name()
            self.say(Role.NAME if is_title else Role.TEXT, text)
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
        with self.spoken_as(None):
            for line in self.fonts.wrap(text, self.font(style), area.width):
                self.text(line, row, style, colour, align)
                row.y += row.height
        self.say(Role.TEXT, text.strip())
        return row.top

    def _has_name(self) -> bool:
        return any(phrase.role is Role.NAME for phrase in self.phrases)


def unspoken(
    draw: Callable[Concatenate[Canvas, Rest], None],
) -> Callable[Concatenate[Canvas, Rest], None]:
    """Mark a function whose texts are part of a picture, as a board's digits are, and not words."""

    @wraps(draw)
    def draw_silently(canvas: Canvas, /, *arguments: Rest.args, **named: Rest.kwargs) -> None:
        with canvas.spoken_as(None):
            draw(canvas, *arguments, **named)

    return draw_silently


def figure(markup: str, size: Point) -> Surface:
    return svg.draw(f'<g transform="scale({size[0] / 100} {size[1] / 100})">{markup}</g>', size)


def text_line(fonts: Fonts, text: str, font: Font, colour: Colour) -> Surface:
    """The text, padded so that the middle of the picture is the middle of its capitals."""
    plain, *rest = pieces = split_at_tiles(text)
    if not rest:
        return _plain_line(fonts, plain, font, colour)
    pictures = [
        (_letter_tile if index % 2 else _plain_line)(fonts, piece, font, colour)
        for index, piece in enumerate(pieces)
    ]
    line = shapes.clear((sum(p.width for p in pictures), max(p.height for p in pictures)))
    left = 0
    for picture in pictures:
        line.blit(picture, (left, (line.height - picture.height) // 2))
        left += picture.width
    return line


def _letter_tile(fonts: Fonts, letter: str, font: Font, colour: Colour) -> Surface:
    """A letter in a small frame. It is all in the text's colour, and so suits any ground."""
    side, margin = tile_size(font)
    tile = shapes.clear((side + 2 * margin, side))
    radius, edge = round(side * 0.18), max(1, round(side * 0.05))
    tile.blit(shapes.box((side, side), colour[:7] + _TILE_TINT, radius, None, 0), (margin, 0))
    tile.blit(shapes.box((side, side), None, radius, colour, edge), (margin, 0))
    written = _plain_line(fonts, letter, Font(Face.BOLD, round(font.pixels * 0.88)), colour)
    tile.blit(written, written.get_rect(center=tile.get_rect().center))
    return tile


def _plain_line(fonts: Fonts, text: str, font: Font, colour: Colour) -> Surface:
    opened = fonts.open(font)
    if not fonts.width(text, font):
        return shapes.clear((0, 0))
    written = opened.render(text, True, colour)
    above = opened.get_ascent() - (fonts.capital_height(font) + 1) // 2
    half = max(above, written.height - above)
    line = shapes.clear((written.width, 2 * half))
    line.blit(written, (0, half - above))
    return line


def _art(name: str, size: Point) -> Surface:
    return svg.load(ASSETS / "art" / f"{name}.svg", size)
