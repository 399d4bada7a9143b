"""Keys and buttons as they look on the player's own keyboard or pad."""

import sys
from typing import NamedTuple

from pygame import Rect

from game.engine.actions import Device
from game.engine.canvas import Align, Canvas
from game.engine.fonts import Face, Style
from game.engine.theme import CAVE_QUIET, CAVE_TEXT, INK, Theme
from game.engine.view import centred
from scenes.widgets import icons

_STYLE = Style(Face.BOLD, 18)
_HEIGHT = 30
_KEYCAP = Theme().panel

_ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}
_KEYS = {
    **_ARROWS,
    "return": "Enter",
    "escape": "Esc",
    "page up": "PgUp",
    "page down": "PgDn",
    "ctrl": "Cmd" if sys.platform == "darwin" else "Ctrl",
}
_SHAPES = {"a": icons.CROSS, "b": icons.RING, "x": icons.SQUARE, "y": icons.TRIANGLE}
_SHOULDERS = ("lb", "rb", "lt", "rt", "ls", "rs", "select", "start")
_BUTTONS = {
    device: dict(zip(_SHOULDERS, labels, strict=True))
    for device, labels in {
        Device.XBOX: ("LB", "RB", "LT", "RT", "LS", "RS", "View", "Start"),
        Device.PLAYSTATION: ("L1", "R1", "L2", "R2", "L3", "R3", "Share", "Options"),
        Device.NINTENDO: ("L", "R", "ZL", "ZR", "LS", "RS", "−", "+"),
    }.items()
}


def pad_device(last_used: Device) -> Device:
    """The pad to show when a pad must be shown."""
    return last_used if last_used.is_pad else Device.XBOX


class ControlGlyph(NamedTuple):
    """The picture of a key or of a pad's button."""

    control: str
    device: Device

    @property
    def label(self) -> str:
        if not self.device.is_pad:
            return "+".join(_KEYS.get(part, part.title()) for part in self.control.split("+"))
        arrow = _ARROWS.get(self.control.removeprefix("dpad-"))
        return arrow or _BUTTONS[self.device].get(self.control, self.control.upper())

    def width(self, canvas: Canvas) -> int:
        height, label = canvas.view.text_px(_HEIGHT), self.label
        return height if len(label) == 1 else canvas.text_width(label, _STYLE) + height * 2 // 3

    def draw(self, canvas: Canvas, area: Rect, align: Align = Align.LEFT) -> Rect:
        """Draw it in the area, and return the place that it took."""
        place = centred((self.width(canvas), canvas.view.text_px(_HEIGHT)), area.center)
        place.left = area.left + round((area.width - place.width) * align.value)
        if self.device.is_pad:
            canvas.box(place, CAVE_TEXT, radius=_HEIGHT, edge=_KEYCAP, line=1)
        else:
            canvas.box(place, _KEYCAP, radius=6, edge=CAVE_QUIET)
        if self.device is Device.PLAYSTATION and self.control in _SHAPES:
            canvas.figure(icons.stroke(_SHAPES[self.control], INK), canvas.view.inset(place, 5, 5))
        else:
            ink = INK if self.device.is_pad else CAVE_TEXT
            canvas.text(self.label, place, _STYLE, ink, Align.CENTRE)
        return place
