"""The gamepads that are plugged in, with sticks and triggers read as buttons."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from game.engine.actions import Aim, Device, LetGo, Stick
from game.engine.aiming import AimedStick
from game.engine.bindings import RIGHT_STICK_PREFIX

_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_BACK: "select",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "ls",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "rs",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "lb",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rb",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "dpad-up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "dpad-down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "dpad-left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "dpad-right",
}
_TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "lt", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "rt"}
STICK_PREFIX = "stick-"
"""Begins the names of the left stick's ways, which always move, and cannot be bound."""
_STICKS = {
    STICK_PREFIX: (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY),
    RIGHT_STICK_PREFIX: (pygame.CONTROLLER_AXIS_RIGHTX, pygame.CONTROLLER_AXIS_RIGHTY),
}
_AXES = {Stick.LEFT: _STICKS[STICK_PREFIX], Stick.RIGHT: _STICKS[RIGHT_STICK_PREFIX]}
_REACH = 32767

# Far above any drift, and far enough apart that a trembling thumb is one press.
_PRESSED, _RELEASED = 0.55 * _REACH, 0.4 * _REACH

_VENDORS = {"4c05": Device.PLAYSTATION, "7e05": Device.NINTENDO}
_BRANDS = {
    Device.PLAYSTATION: ("playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"),
    Device.NINTENDO: ("nintendo", "switch", "joy-con"),
}


class ButtonChange(NamedTuple):
    """A pad's button, trigger or stick direction going down or up."""

    pad: int
    button: str
    down: bool


class StickChange(NamedTuple):
    """A stick that aims somewhere new, or is let go."""

    pad: int
    stick: Stick
    action: Aim | LetGo


class _Pad:
    def __init__(self, index: int) -> None:
        # SDL closes a pad when its last reference goes, and its events stop.
        self.controller = controller.Controller(index)
        self.joystick = self.controller.as_joystick()
        self.device = _family(self.joystick.get_guid(), self.controller.name or "")
        self.axes: dict[int, int] = {}
        self.tilted: set[str] = set()
        self.sticks = {stick: AimedStick() for stick in Stick}

    def tilt(self, axis: int, value: int) -> set[str]:
        """The triggers and the one way of each stick that count as held after this motion."""
        self.axes[axis] = value
        triggers = {name: self.axes.get(each, 0) for each, name in _TRIGGERS.items()}
        held = self._past_threshold(triggers)
        for prefix, axes in _STICKS.items():
            x, y = (self.axes.get(each, 0) for each in axes)
            ways = {"left": -x, "right": x, "up": -y, "down": y}
            stick = {prefix + way: amount for way, amount in ways.items()}
            # A diagonal goes on the way that it began, or else the way that it leans more.
            if leaning := self._past_threshold(stick):
                held.add(max((way in self.tilted, stick[way], way) for way in leaning)[-1])
        return held

    def _past_threshold(self, amounts: dict[str, int]) -> set[str]:
        return {
            name
            for name, amount in amounts.items()
            if amount > (_RELEASED if name in self.tilted else _PRESSED)
        }


class Pads:
    """Opens gamepads as they are plugged in, and turns their events into button changes."""

    def __init__(self) -> None:
        self._pads: dict[int, _Pad] = {}

    def start(self) -> None:
        """Begin to listen. Pads that are already there arrive as newly plugged in."""
        with suppress(pygame.error):
            controller.init()
            for index in range(controller.get_count()):
                self.plug(index)

    def stop(self) -> None:
        # pygame.quit() leaves this module believing that it is still started.
        self._pads.clear()
        controller.quit()

    def plug(self, index: int) -> None:
        with suppress(pygame.error):
            pad = _Pad(index)
            self._pads.setdefault(pad.joystick.get_instance_id(), pad)

    def unplug(self, pad_id: int) -> bool:
        return self._pads.pop(pad_id, None) is not None

    def device(self, pad_id: int) -> Device:
        return self._pads[pad_id].device

    def changes(self, event: Event) -> Iterator[ButtonChange]:
        pad = self._pads.get(event.instance_id)
        if pad is None:
            return
        if event.type == pygame.CONTROLLERAXISMOTION:
            before, pad.tilted = pad.tilted, pad.tilt(event.axis, event.value)
            for name in sorted(before ^ pad.tilted, key=lambda each: each in pad.tilted):
                yield ButtonChange(event.instance_id, name, name in pad.tilted)
        elif event.button in _BUTTONS:
            down = event.type == pygame.CONTROLLERBUTTONDOWN
            yield ButtonChange(event.instance_id, _BUTTONS[event.button], down)

    def aims(self, event: Event) -> Iterator[StickChange]:
        """What this event does to the sticks, read as pointers."""
        pad = self._pads.get(event.instance_id)
        if pad is None or event.type != pygame.CONTROLLERAXISMOTION:
            return
        for stick, (x, y) in _AXES.items():
            if event.axis in (x, y):
                move = pad.sticks[stick].move_x if event.axis == x else pad.sticks[stick].move_y
                for action in move(event.value / _REACH):
                    yield StickChange(event.instance_id, stick, action)

    def elapse(self, seconds: float) -> Iterator[StickChange]:
        for pad_id, pad in self._pads.items():
            for stick, aimed in pad.sticks.items():
                yield from (StickChange(pad_id, stick, each) for each in aimed.elapse(seconds))

    def rumble(self, pad_id: int, strength: float, seconds: float) -> None:
        if pad := self._pads.get(pad_id):
            with suppress(pygame.error):
                pad.controller.rumble(strength, strength / 2, round(seconds * 1000))


def _family(guid: str, name: str) -> Device:
    for device, brands in _BRANDS.items():
        if any(brand in name.lower() for brand in brands):
            return device
    return _VENDORS.get(guid[8:12], Device.XBOX)
