"""The names of a pattern's parts, in their cells where they hide no digit, or on the frame."""

from collections.abc import Iterable, Iterator, Sequence

import pygame
from pygame import Rect, Surface

from game.engine.canvas import Align, Canvas, text_line
from game.engine.fonts import Face, Font, Fonts
from game.engine.theme import Colour
from game.logic.sudoku.grid import Cell
from game.wording.parts import Part
from scenes.widgets.sudoku.areas import BoardGeometry

_FONT_SIZES = (18, 14)
"""In layout units. The smaller is for a cell with no room for the larger."""
_LEAST_FONT = 9
"""In pixels."""


def draw_labels(
    canvas: Canvas,
    place: BoardGeometry,
    parts: Iterable[Part],
    written: Iterable[Rect],
    kept_clear: Sequence[Rect] = (),
) -> None:
    """Label each cell of each part, clear of the `written` areas, and each line on the frame.

    Of the places left for a label, the one that covers fewest of `kept_clear` is taken.
    """
    taken = list(written)
    for part in parts:
        if part.is_house:
            _label_line(canvas, place, part)
            continue
        for cell in part.cells:
            # The picture has the words beside it, so a label gives way and a digit never does.
            choices = _choices(canvas, place, part.name, cell)
            if free := [(font, spot) for font, spot in choices if spot.collidelist(taken) < 0]:
                font, spot = min(free, key=lambda each: len(each[1].collidelistall(kept_clear)))
                taken.append(spot)
                _draw_label(canvas, part, font, spot)


def _draw_label(canvas: Canvas, part: Part, font: Font, spot: Rect) -> None:
    canvas.box(spot, canvas.theme.ink, radius=4)
    ink = canvas.theme.accent if part.is_accent else canvas.theme.paper
    # Text is centred by its capitals, which leaves no room for a descender.
    canvas.text(part.name, spot.move(0, -round(font.pixels / 14)), font, ink, Align.CENTRE)


def _label_line(canvas: Canvas, place: BoardGeometry, part: Part) -> None:
    """Name a column below its end, or a row beside its end, where the frame has no coordinates."""
    theme, line = canvas.theme, place.cell(part.cells[0]).union(place.cell(part.cells[-1]))
    font, (length, height) = _fitting(canvas, place, part.name, place.frame)
    if line.height > line.width:
        badge = Rect(0, 0, length, height).move_to(midtop=line.midbottom).move(0, 1)
        canvas.box(badge, theme.paper, radius=4)
        canvas.text(part.name, badge, font, theme.ink, Align.CENTRE)
    else:
        badge = Rect(0, 0, height, length).move_to(midleft=line.midright).move(1, 0)
        canvas.box(badge, theme.paper, radius=4)
        word = canvas.picture(_paint_downwards, canvas.fonts, part.name, font, theme.ink)
        canvas.put(word, word.get_rect(center=badge.center).topleft)


def _paint_downwards(fonts: Fonts, text: str, font: Font, colour: Colour) -> Surface:
    return pygame.transform.rotate(text_line(fonts, text, font, colour), -90)


def _choices(
    canvas: Canvas, place: BoardGeometry, name: str, cell: Cell
) -> Iterator[tuple[Font, Rect]]:
    """The ways to label a cell, the clearest first."""
    for units in _FONT_SIZES:
        font, size = _fitting(canvas, place, name, canvas.view.px(units))
        yield from ((font, spot) for spot in _spots_inside(place, cell, size))
        yield from ((font, spot) for spot in _spots_on_edges(place, cell, size))


def _fitting(
    canvas: Canvas, place: BoardGeometry, name: str, most_pixels: int
) -> tuple[Font, tuple[int, int]]:
    """The largest font in which the name fits across a cell, and the size of its label."""
    for pixels in range(max(most_pixels, _LEAST_FONT), _LEAST_FONT - 1, -1):
        font = Font(Face.BOLD, pixels)
        width = canvas.fonts.width(name, font) + pixels // 3
        if width <= place.size - 4:
            break
    return font, (max(width, pixels), pixels + max(3, round(pixels / 5.5)))


def _spots_inside(place: BoardGeometry, cell: Cell, size: tuple[int, int]) -> Iterator[Rect]:
    room, label = place.cell(cell).inflate(-4, -4), Rect((0, 0), size)
    for top in (room.top, room.bottom - label.height, room.centery - label.height // 2):
        for left in (room.centerx - label.width // 2, room.right - label.width, room.left):
            yield label.move(left, top)


def _spots_on_edges(place: BoardGeometry, cell: Cell, size: tuple[int, int]) -> Iterator[Rect]:
    """For a cell that is full of candidates: across its upper or its lower edge."""
    area = place.cell(cell)
    for shift in range(-size[1] // 2, size[1] // 2):
        for y in (area.top - shift, area.bottom + shift):
            for x in (area.centerx, area.left + size[0] // 2, area.right - size[0] // 2):
                yield Rect((0, 0), size).move_to(center=(x, y))
