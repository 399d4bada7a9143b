"""What the three marks mean."""

from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.fonts import SMALL
from game.engine.theme import Colour
from game.engine.view import cut_left, cut_top
from game.language import _
from game.logic.words.marks import Mark
from scenes.widgets.tile import marked_look, paint_tile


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
