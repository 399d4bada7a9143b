"""Keys and buttons as they look on the player's own keyboard or pad."""

import sys
from typing import NamedTuple

from pygame import Rect

from game.engine.actions import Device, Intent, Stick
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import Face, Style
from game.engine.narration import Role
from game.engine.theme import CAVE_QUIET, CAVE_TEXT, INK, Theme
from game.engine.view import centred, cut_left
from game.language import _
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
_PLACES = {Device.XBOX: "ybax", Device.NINTENDO: "xaby"}
"""The four buttons, clockwise from the top."""
_SHOULDERS = ("lb", "rb", "lt", "rt", "ls", "rs", "select", "start")
_BUTTONS = {
    device: dict(zip(_SHOULDERS, labels, strict=True))
    for device, labels in {
        Device.XBOX: ("LB", "RB", "LT", "RT", "LS", "RS", "View", "Start"),
        Device.PLAYSTATION: ("L1", "R1", "L2", "R2", "L3", "R3", "Share", "Options"),
        Device.NINTENDO: ("L", "R", "ZL", "ZR", "LS", "RS", "−", "+"),
    }.items()
}

_STICKS = {Stick.LEFT.value: "LS", Stick.RIGHT.value: "RS"}
_ALL_WAYS = "M50 4 66 26H34ZM96 50 74 66V34ZM50 96 34 74H66ZM4 50 26 34V66ZM50 36a14 14 0 1 0 .1 0Z"


def pad_device(last_used: Device) -> Device:
    """The pad to show when a pad must be shown."""
    return last_used if last_used.is_pad else Device.XBOX


class ControlGlyph(NamedTuple):
    """The picture of a key or of a pad's button."""

    control: str
    device: Device
    by_place: bool = False
    """Whether a lettered button is shown by its place, since its letter would pass for a digit."""

    @property
    def label(self) -> str:
        if not self.device.is_pad:
            return "+".join(_KEYS.get(part, part.title()) for part in self.control.split("+"))
        if "+" in self.control:
            return "+".join(part.label for part in self._parts)
        if self.control in _STICKS:
            return _STICKS[self.control]
        if self.control.startswith("rs-"):
            return "RS" + _ARROWS.get(self.control.removeprefix("rs-"), "")
        arrow = _ARROWS.get(self.control.removeprefix("dpad-"))
        return arrow or _BUTTONS[self.device].get(self.control, self.control.upper())

    @property
    def _parts(self) -> list["ControlGlyph"]:
        return [self._replace(control=part) for part in self.control.split("+")]

    @property
    def spoken(self) -> str:
        """Its name in words that any voice can say."""
        ways = {"up": _("Up"), "down": _("Down"), "left": _("Left"), "right": _("Right")}
        kind, _dash, way = self.control.partition("-")
        if not self.device.is_pad:
            names = {**ways, ".": _("Full stop"), ",": _("Comma"), "return": _KEYS["return"]}
            return " ".join(names.get(part, part.title()) for part in self.control.split("+"))
        if "+" in self.control:
            return ", ".join(part.spoken for part in self._parts)
        if self.control in _STICKS:
            return _("Left stick") if self.control == Stick.LEFT.value else _("Right stick")
        if self.control in ("ls", "rs"):
            return _("Press the left stick") if kind == "ls" else _("Press the right stick")
        if way in ways:
            return ", ".join((_("Right stick") if kind == "rs" else _("D-pad"), ways[way]))
        if self.device is Device.PLAYSTATION and self.control in _SHAPES:
            shapes = (_("Cross"), _("Circle"), _("Square"), _("Triangle"))
            return dict(zip(_SHAPES, shapes, strict=True))[self.control]
        return self.label

    def width(self, canvas: Canvas) -> int:
        height, label = canvas.view.text_px(_HEIGHT), self.label
        margins = height * (4 if self.control in _STICKS else 2) // 3
        return height if len(label) == 1 else canvas.text_width(label, _STYLE) + margins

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
        elif self.by_place and self.device.is_pad and self.control in _SHAPES:
            canvas.figure(_four_buttons(_PLACES[self.device].index(self.control)), place)
        else:
            ink = INK if self.device.is_pad else CAVE_TEXT
            words = place
            if self.control in _STICKS:
                ways = canvas.view.inset(place.move_to(width=place.height), 4, 4)
                canvas.figure(icons.filled(_ALL_WAYS, ink), ways)
                words = cut_left(place, place.height * 2 // 3)[1]
            with canvas.spoken_as(None):
                canvas.text(self.label, words, _STYLE, ink, Align.CENTRE)
        if canvas.speaks:
            canvas.say(Role.TEXT, self.spoken)
        return place


def glyph_of(context: SceneContext, intent: Intent, device: Device) -> ControlGlyph | None:
    """The first key or button of this device that gives the command on the top scene, if any."""
    mode = context.scenes[-1].mode
    controls = context.bindings.controls_in(mode, intent, device.is_pad)
    return ControlGlyph(controls[0], device, bool(mode.digit_letters)) if controls else None


def _four_buttons(pressed: int) -> str:
    return "".join(
        f'<circle cx="{x}" cy="{y}" r="{13 if index == pressed else 9}" stroke="{INK}"'
        f' stroke-width="4" fill="{INK if index == pressed else "none"}"/>'
        for index, (x, y) in enumerate(((50, 24), (76, 50), (50, 76), (24, 50)))
    )
