"""Buttons for the mouse. The keyboard and the pad reach the same commands directly."""

from collections.abc import Callable

from pygame import Rect

from game.engine.canvas import Align, Canvas
from game.engine.fonts import BUTTON
from game.engine.theme import Colour
from game.engine.view import centred
from scenes.widgets import icons


def draw_button(
    canvas: Canvas,
    area: Rect,
    label: str,
    click: Callable[[], object],
    *,
    lit: bool = False,
    dim: bool = False,
) -> None:
    theme = canvas.theme
    canvas.box(area, theme.accent if lit else theme.panel, 10, None if lit else theme.edge)
    ink = theme.on_accent if lit else theme.quiet if dim else theme.text
    canvas.text(label, canvas.view.inset(area, 5, 0), BUTTON, ink, Align.CENTRE)
    canvas.hotspot(area, click)


def draw_icon_button(
    canvas: Canvas, area: Rect, icon: str, colour: Colour, click: Callable[[], object]
) -> None:
    side = canvas.view.px(22)
    canvas.figure(icons.stroke(icon, colour), centred((side, side), area.center))
    canvas.hotspot(area, click)
