"""How each mark looks at rest: the blank tiles of boards and keys, and the legend."""

from typing import NamedTuple

from pygame import Rect, Surface

from game.engine import shapes
from game.engine.actions import Point
from game.engine.canvas import Canvas, figure
from game.engine.fonts import SMALL
from game.engine.theme import Colour, Theme
from game.engine.view import cut_left, cut_top
from game.language import _
from game.logic.words.marks import Mark
from scenes.widgets import icons


class TileLook(NamedTuple):
    """The colours of a tile, and the mark whose sign it carries."""

    fill: Colour
    ink: Colour
    edge: Colour | None = None
    """A tile with an edge lies flat, and one without stands out."""
    mark: Mark | None = None


def marked_look(theme: Theme, mark: Mark) -> TileLook:
    if mark is Mark.INCORRECT:
        return TileLook(theme.incorrect, theme.on_incorrect, mark=mark)
    fill = theme.positioned if mark is Mark.POSITIONED else theme.guessed
    return TileLook(fill, theme.on_mark, mark=mark)


def paint_tile(size: Point, look: TileLook) -> Surface:
    """A blank tile. A marked one carries a sign too: a diamond, a ring or a small cross."""
    side = min(size)
    radius, line, lip = round(side * 0.16), max(1, round(side * 0.03)), round(side * 0.05)
    if look.edge:
        tile = shapes.box(size, look.fill, radius, look.edge, line)
    else:
        tile = shapes.box(size, shapes.blend(look.fill, "#000000", 0.35), radius, None, 0)
        tile.blit(shapes.box((size[0], size[1] - lip), look.fill, radius, None, 0))
    if look.mark is not None:
        sign_side, margin = max(1, round(side * 0.21)), round(side * 0.07)
        tile.blit(
            figure(_sign(look.mark, look.ink), (sign_side, sign_side)),
            (size[0] - sign_side - margin, margin),
        )
    return tile


def paint_chip(size: Point, look: TileLook) -> Surface:
    """A tile too small for a letter, which its mark's sign fills."""
    chip, side = shapes.box(size, look.fill, min(size) // 5, None, 0), max(1, min(size) * 4 // 5)
    if look.mark is not None:
        sign = figure(_sign(look.mark, look.ink), (side, side))
        chip.blit(sign, sign.get_rect(center=chip.get_rect().center))
    return chip


def _sign(mark: Mark, ink: Colour) -> str:
    return {
        Mark.POSITIONED: icons.filled(icons.DIAMOND, ink),
        Mark.GUESSED: icons.stroke(icons.RING, ink, 20),
        Mark.INCORRECT: f'<g opacity=".55">{icons.stroke(icons.CROSS, ink, 16)}</g>',
    }[mark]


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
        canvas.text(meaning, words, SMALL, ink)
