"""Buttons for the mouse. The keyboard and the pad reach the same commands directly."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine.actions import Action, Intent
from game.engine.canvas import Align, Canvas
from game.engine.fonts import BUTTON
from game.engine.theme import Colour
from game.engine.view import FrozenRect, centred, columns, cut_top, frozen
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


class Button(NamedTuple):
    """A button in a row of them, and the command that a click on it sends."""

    label: str
    intent: Intent
    lit: bool = False
    dim: bool = False


Buttons = tuple[tuple[Button, ...], ...]


def draw_buttons(
    canvas: Canvas, area: Rect, rows: Buttons, handle: Callable[[Action], None]
) -> None:
    canvas.part(_draw_buttons, frozen(area), rows, handle)


def _draw_buttons(
    canvas: Canvas, box: FrozenRect, rows: Buttons, handle: Callable[[Action], None]
) -> None:
    gap, area = canvas.view.px(6), Rect(box)
    height = (area.height + gap) // len(rows) - gap
    for row in rows:
        strip, area = cut_top(area, height, gap)
        for button, place in zip(row, columns(strip, len(row), gap), strict=True):
            press = partial(handle, button.intent)
            draw_button(canvas, place, button.label, press, lit=button.lit, dim=button.dim)
