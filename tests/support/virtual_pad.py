"""A gamepad that exists only inside SDL, so that its events take the same path as a real one's."""

import ctypes
from functools import cache
from math import cos, sin, tau
from pathlib import Path

import pygame

BUTTONS = {
    name: number
    for number, name in enumerate(
        "a b x y select guide start ls rs lb rb up down left right".split()  # noqa: SIM905
    )
}
AXES = {"x": 0, "y": 1, "right-x": 2, "right-y": 3, "lt": 4, "rt": 5}
FULL = 32767
_RIGHT_STICK = {
    "rs-left": ("right-x", -FULL),
    "rs-right": ("right-x", FULL),
    "rs-up": ("right-y", -FULL),
    "rs-down": ("right-y", FULL),
}

_RUMBLE = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16)


class _Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *((name, ctypes.c_uint16) for name in ("version", "type", "axes", "buttons", "hats")),
        *((name, ctypes.c_uint16) for name in ("vendor", "product", "padding")),
        ("button_mask", ctypes.c_uint32),
        ("axis_mask", ctypes.c_uint32),
        ("name", ctypes.c_char_p),
        *((name, ctypes.c_void_p) for name in ("userdata", "update", "set_player_index")),
        ("rumble", _RUMBLE),
        *((name, ctypes.c_void_p) for name in ("rumble_triggers", "set_led", "send_effect")),
    )


@cache
def loaded_sdl():
    """The very copy of SDL that pygame has loaded."""
    package = Path(pygame.__file__).parent
    places = ("../pygame_ce.libs/libSDL2-2*", ".dylibs/libSDL2-2*", "SDL2.dll")
    sdl = ctypes.CDLL(str(next(path for place in places for path in package.glob(place))))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    return sdl


class VirtualPad:
    def __init__(self, pump, name="Virtual pad", vendor=0):
        """`pump` runs one frame of the game."""
        self.rumbles = []
        self.presses = 0
        """Each button pressed counts one, and so does each time that a stick is aimed."""
        self._pump = pump
        self._on_rumble = _RUMBLE(lambda _data, low, _high: self.rumbles.append(low) or 0)
        description = _Description(1, 1, 6, 15, 0, vendor, 1, name=name.encode())
        description.rumble = self._on_rumble
        index = loaded_sdl().SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        self._joystick = ctypes.c_void_p(loaded_sdl().SDL_JoystickOpen(index))
        self.tilt("lt", -FULL)
        self.tilt("rt", -FULL)

    def hold(self, button, down=True):
        if button in ("lt", "rt"):
            self.tilt(button, FULL if down else -FULL)
        elif button in _RIGHT_STICK:
            axis, value = _RIGHT_STICK[button]
            self.tilt(axis, value if down else 0)
        else:
            loaded_sdl().SDL_JoystickSetVirtualButton(self._joystick, BUTTONS[button], int(down))
            self._pump()

    def press(self, *buttons):
        for button in buttons:
            self.presses += 1
            self.hold(button)
            self.hold(button, down=False)

    def tilt(self, axis, value):
        self._set_axis(axis, value)
        self._pump()

    def aim(self, stick, turn, reach=1.0):
        """Hold the "left" or "right" stick this share of a turn clockwise from the top."""
        prefix = "right-" if stick == "right" else ""
        self.presses += reach > 0
        self._set_axis(f"{prefix}x", FULL * reach * sin(turn * tau))
        self.tilt(f"{prefix}y", -FULL * reach * cos(turn * tau))

    def let_go(self, stick):
        self.aim(stick, 0, reach=0)

    def _set_axis(self, axis, value):
        loaded_sdl().SDL_JoystickSetVirtualAxis(
            self._joystick, AXES[axis], ctypes.c_int16(int(value))
        )

    def unplug(self):
        if self._joystick is None:
            return
        own = loaded_sdl().SDL_JoystickInstanceID(self._joystick)
        for index in range(loaded_sdl().SDL_NumJoysticks()):
            if loaded_sdl().SDL_JoystickGetDeviceInstanceID(index) == own:
                loaded_sdl().SDL_JoystickDetachVirtual(index)
        self._joystick = None
        self._pump()
