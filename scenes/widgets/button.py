"""Buttons for the mouse. The keyboard and the pad reach the same commands directly."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import Rect

from game.engine.actions import Action, Intent
from game.engine.canvas import Align, Canvas
from game.engine.fonts import BUTTON, Face, Style
from game.engine.narration import Role
from game.engine.theme import Colour
from game.engine.view import FrozenRect, centred, columns, cut_top, frozen, tiles
from scenes.widgets import icons

_ICON_SHARE, _LARGEST_ICON = 0.43, 48
_UNDER_ICON = Style(Face.MEDIUM, 18)


def draw_button(
    canvas: Canvas,
    area: Rect,
    label: str,
    click: Callable[[], object],
    *,
    lit: bool = False,
    dim: bool = False,
    icon: str = "",
) -> None:
    theme, words, style = canvas.theme, canvas.view.inset(area, 5, 0), BUTTON
    canvas.box(area, theme.accent if lit else theme.panel, 10, None if lit else theme.edge)
    ink = theme.on_accent if lit else theme.quiet if dim else theme.text
    if icon:
        side = min(canvas.view.px(_LARGEST_ICON), round(area.height * _ICON_SHARE))
        line = canvas.view.px(_UNDER_ICON.size + 6)
        picture, words = cut_top(centred((area.width - 4, side + line), area.center), side, 2)
        colours = "" if dim else icons.COLOURED.get(icon, "")
        canvas.figure(colours + icons.stroke(icon, ink, 8), centred((side, side), picture.center))
        style = _UNDER_ICON
    with canvas.spoken_as(Role.EXTRA):
        canvas.text(label, words, style, ink, Align.CENTRE)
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
    icon: str = ""


Buttons = tuple[tuple[Button, ...], ...]


def draw_buttons(
    canvas: Canvas, area: Rect, rows: Buttons, handle: Callable[[Action], None]
) -> None:
    canvas.part(_draw_buttons, frozen(area), rows, handle)


def draw_tools(
    canvas: Canvas, area: Rect, tools: Sequence[Button], handle: Callable[[Action], None]
) -> None:
    """Draw buttons in up to three rows, or in one if the area is a strip."""
    across = len(tools) if is_strip(area) else ceil(len(tools) / 3)
    rows = tuple(tuple(tools[first : first + across]) for first in range(0, len(tools), across))
    draw_buttons(canvas, area, rows, handle)


def is_strip(area: Rect) -> bool:
    return area.width > 4 * area.height


def _draw_buttons(
    canvas: Canvas, box: FrozenRect, rows: Buttons, handle: Callable[[Action], None]
) -> None:
    gap = canvas.view.px(6)
    for row, strip in zip(rows, tiles(Rect(box), 1, len(rows), gap), strict=True):
        for button, place in zip(row, columns(strip, len(row), gap), strict=True):
            press = partial(handle, button.intent)
            label, _intent, lit, dim, icon = button
            draw_button(canvas, place, label, press, lit=lit, dim=dim, icon=icon)
