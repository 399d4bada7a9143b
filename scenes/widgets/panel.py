"""The rounded panel that dialogs, pages and cards stand on."""

from pygame import Rect

from game.engine.actions import Point
from game.engine.canvas import Align, Canvas
from game.engine.fonts import HEADING
from game.engine.theme import NIGHT
from game.engine.view import centred, cut_top

VEIL = NIGHT + "c0"
_PADDING = 22
_TITLE_HEIGHT = 54


def draw_panel(canvas: Canvas, area: Rect) -> Rect:
    """Returns the room inside it."""
    canvas.box(area, canvas.theme.panel, radius=20, edge=canvas.theme.edge, line=2)
    return canvas.view.inset(area, _PADDING, _PADDING)


def draw_panel_around(canvas: Canvas, inner_size: Point, centre: Point) -> Rect:
    """A panel with this much room inside it, as far as the window allows."""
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
