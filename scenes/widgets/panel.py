"""What frames a screen: rounded panels, its heading, and rows of large figures."""

from collections.abc import Mapping

from pygame import Rect

from game.engine.actions import Point
from game.engine.canvas import Align, Canvas
from game.engine.fonts import BODY, HEADING, LARGE, SMALL, TITLE
from game.engine.theme import CAVE_QUIET, GOLD, NIGHT, TITLE_SHADOW
from game.engine.view import centred, columns, cut_top

DIMMING = NIGHT + "c0"
_PADDING = 22
_TITLE_HEIGHT = 54


def draw_panel(canvas: Canvas, area: Rect) -> Rect:
    """Draw a panel, and return the room inside it."""
    canvas.box(area, canvas.theme.panel, radius=20, edge=canvas.theme.edge, line=2)
    return canvas.view.inset(area, _PADDING, _PADDING)


def draw_panel_around(canvas: Canvas, inner_size: Point, centre: Point) -> Rect:
    """Draw a panel with this much room inside it, as far as the window allows."""
    view = canvas.view
    room = view.inset(view.content, 8, 8)
    panel = view.inset(centred(inner_size, centre), -_PADDING, -_PADDING)
    return draw_panel(canvas, panel.clamp(room).clip(room))


def draw_titled_panel(canvas: Canvas, title: str, inner_size: Point, centre: Point) -> Rect:
    title_height = canvas.view.text_px(_TITLE_HEIGHT)
    size = (inner_size[0], inner_size[1] + title_height)
    heading, inside = cut_top(draw_panel_around(canvas, size, centre), title_height)
    heading.y -= canvas.view.px(6)
    canvas.text(title, heading, HEADING, canvas.theme.heading, Align.CENTRE)
    return inside


def draw_heading(canvas: Canvas, area: Rect, title: str, subtitle: str) -> None:
    above, below = cut_top(area, area.height * 5 // 8)
    canvas.text(title, above, TITLE, GOLD, shadow=TITLE_SHADOW)
    canvas.text(subtitle, below, BODY, CAVE_QUIET)


_HEIGHT = 80


def draw_numbers(canvas: Canvas, area: Rect, figures: Mapping[str, object]) -> Rect:
    """Draw captioned numbers along the top of the area, and return the rest of it."""
    view, theme = canvas.view, canvas.theme
    row, rest = cut_top(area, view.px(_HEIGHT), view.px(8))
    for caption, place in zip(figures, columns(row, len(figures), view.px(8)), strict=True):
        canvas.box(place, theme.raised, radius=12)
        above, below = cut_top(view.inset(place, 6, 7), view.px(39))
        canvas.text(str(figures[caption]), above, LARGE, theme.text, Align.CENTRE)
        canvas.text(caption, below, SMALL, theme.quiet, Align.CENTRE)
    return rest
