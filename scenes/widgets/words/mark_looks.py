"""How each mark looks at rest: the blank tiles of boards and keys, and the legend."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.engine import shapes
from game.engine.actions import Point
from game.engine.canvas import Canvas, figure
from game.engine.fonts import SMALL
from game.engine.theme import CAVE_TEXT, NIGHT, Colour, Theme
from game.engine.view import cut_left, cut_top
from game.language import _
from game.logic.words.marks import Mark
from scenes.widgets import icons
from scenes.widgets.words.tile_styles import STYLES, tile_markup

_VEIL = NIGHT + "90"


class TileLook(NamedTuple):
    """The colours of a tile, and the mark whose sign it carries."""

    fill: Colour
    ink: Colour
    edge: Colour | None = None
    """A tile with an edge lies flat, and one without stands out."""
    mark: Mark | None = None
    style: str = ""
    """The name of its shape and ornament. Any that is not in `STYLES` is the plain tile."""


def marked_look(theme: Theme, mark: Mark) -> TileLook:
    if mark is Mark.INCORRECT:
        return TileLook(theme.incorrect, theme.on_incorrect, mark=mark)
    fill = theme.positioned if mark is Mark.POSITIONED else theme.guessed
    return TileLook(fill, theme.on_mark, mark=mark)


def paint_tile(size: Point, look: TileLook) -> Surface:
    """A blank tile. A marked one carries a sign too: a diamond, a ring or a small cross."""
    side = min(size)
    radius, line, lip = round(side * 0.16), max(1, round(side * 0.03)), round(side * 0.05)
    if style := STYLES.get(look.style):
        tile = figure(tile_markup(style, look.fill, look.ink, look.edge), size)
    elif look.edge:
        tile = shapes.box(size, look.fill, radius, look.edge, line)
    else:
        tile = shapes.box(size, shapes.blend(look.fill, "#000000", 0.35), radius, None, 0)
        tile.blit(shapes.box((size[0], size[1] - lip), look.fill, radius, None, 0))
    if look.mark is not None:
        sign_side, margin = max(1, round(side * 0.21)), round(side * 0.07)
        tile.blit(
            figure(mark_sign(look.mark, look.ink), (sign_side, sign_side)),
            (size[0] - sign_side - margin, margin),
        )
    return tile


def paint_chip(size: Point, look: TileLook) -> Surface:
    """A tile too small for a letter, which its mark's sign fills."""
    chip, side = shapes.box(size, look.fill, min(size) // 5, None, 0), max(1, min(size) * 4 // 5)
    if look.mark is not None:
        sign = figure(mark_sign(look.mark, look.ink), (side, side))
        chip.blit(sign, sign.get_rect(center=chip.get_rect().center))
    return chip


def mark_sign(mark: Mark, ink: Colour) -> str:
    return {
        Mark.POSITIONED: icons.filled(icons.DIAMOND, ink),
        Mark.GUESSED: icons.stroke(icons.RING, ink, 20),
        Mark.INCORRECT: f'<g opacity=".55">{icons.stroke(icons.CROSS, ink, 16)}</g>',
    }[mark]


def draw_veil(canvas: Canvas, tile: Rect) -> None:
    """Darken a tile or a key, while others are spoken of."""
    canvas.box(tile, _VEIL, _radius(canvas, tile))


def draw_ring(canvas: Canvas, tile: Rect, colour: Colour = CAVE_TEXT) -> None:
    """Point at a tile or a key. A dark line parts the ring from a tile of its own colour."""
    view, radius = canvas.view, _radius(canvas, tile)
    canvas.box(view.inset(tile, -2, -2), None, radius + 2, NIGHT, line=4)
    canvas.box(view.inset(tile, -4, -4), None, radius + 4, colour, line=3)


def _radius(canvas: Canvas, tile: Rect) -> float:
    return min(tile.size) * 0.16 / canvas.view.unit


def mark_meanings() -> dict[Mark, str]:
    return {
        Mark.POSITIONED: _("In the right place"),
        Mark.GUESSED: _("Elsewhere in the word"),
        Mark.INCORRECT: _("Not in the word"),
    }


def draw_legend(canvas: Canvas, area: Rect, ink: Colour) -> None:
    height = area.height // len(Mark)
    side = max(1, min(canvas.view.px(36), height - canvas.view.px(5)))
    for mark, meaning in mark_meanings().items():
        row, area = cut_top(area, height)
        swatch, words = cut_left(row, side, canvas.view.px(12))
        tile = canvas.picture(paint_tile, (side, side), marked_look(canvas.theme, mark))
        canvas.put_centred(tile, swatch.center)
        with canvas.spoken_as(None):
            canvas.text(meaning, words, SMALL, ink)
