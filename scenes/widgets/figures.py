"""A row of large numbers with their captions."""

from collections.abc import Mapping

from pygame import Rect

from game.engine.canvas import Align, Canvas
from game.engine.fonts import LARGE, SMALL
from game.engine.view import columns, cut_top

_HEIGHT = 80


def draw_figures(canvas: Canvas, area: Rect, figures: Mapping[str, object]) -> Rect:
    """Along the top of the area. Returns the rest."""
    view, theme = canvas.view, canvas.theme
    row, rest = cut_top(area, view.px(_HEIGHT), view.px(8))
    for caption, place in zip(figures, columns(row, len(figures), view.px(8)), strict=True):
        canvas.box(place, theme.raised, radius=12)
        above, below = cut_top(view.inset(place, 6, 7), view.px(39))
        canvas.text(str(figures[caption]), above, LARGE, theme.text, Align.CENTRE)
        canvas.text(caption, below, SMALL, theme.quiet, Align.CENTRE)
    return rest
