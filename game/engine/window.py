"""The window: opening it, and going between fullscreen and the size that it had."""

import os
import sys
from contextlib import suppress

import pygame

from game.engine.tuning import quiet_stderr

SMALLEST = (480, 360)
# Points on each side, for a title bar or a taskbar, which the desktop's size does not leave out.
_DESKTOP_MARGIN = 48
_INVISIBLE_DRIVERS = ("offscreen", "dummy", "evdev")


class NoDisplay(Exception):
    """Raised when there is no screen to open a window on."""


class Window:
    """The game's one window, with its size, icon and fullscreen state."""

    def __init__(self, title: str, size: tuple[int, int], fullscreen: bool) -> None:
        _start_video()
        width, height = (
            max(least, min(wanted, room - 2 * _DESKTOP_MARGIN))
            for least, wanted, room in zip(SMALLEST, size, _desktop_in_points(), strict=True)
        )
        self._window = pygame.Window(title, (width, height), resizable=True, allow_high_dpi=True)
        self._window.minimum_size = SMALLEST
        self._fullscreen = False
        self._size_before_fullscreen = (width, height)
        self.set_fullscreen(fullscreen)
        # Pictures are converted to the format of the first surface that a window gives out.
        self._window.get_surface()

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def windowed_size(self) -> tuple[int, int]:
        """The size in the desktop's points, of which a dense screen has fewer than pixels."""
        return self._size_before_fullscreen if self._fullscreen else self._window.size

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen == self._fullscreen:
            return
        self._fullscreen = fullscreen
        if fullscreen:
            self._size_before_fullscreen = self._window.size
            self._window.set_fullscreen(desktop=True)
        else:
            self._window.set_windowed()

    def resize(self, size: tuple[int, int]) -> None:
        self._window.minimum_size = (min(size[0], SMALLEST[0]), min(size[1], SMALLEST[1]))
        self._window.size = size

    def show_icon(self, icon: pygame.Surface) -> None:
        self._window.set_icon(icon)

    @property
    def scale(self) -> float:
        """Pixels to one of the desktop's points."""
        return self.surface.width / self._window.size[0]

    def to_pixels(self, point: tuple[int, int]) -> tuple[int, int]:
        return round(point[0] * self.scale), round(point[1] * self.scale)

    def present(self) -> None:
        self._window.flip()

    def alert(self, *sentences: str) -> None:
        """Say this on standard error, and in a system dialog for a player who has no terminal.

        Neither needs anything of the game to be working.
        """
        print("zmej:", *sentences, file=sys.stderr)
        if pygame.display.get_driver() not in _INVISIBLE_DRIVERS:
            self._window.hide()
            with suppress(pygame.error):
                pygame.display.message_box("Zmej", "\n".join(sentences), message_type="error")

    def close(self) -> None:
        self._window.destroy()


def _desktop_in_points() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    if pygame.display.get_driver() != "windows":
        return width, height
    # Here SDL gives the desktop in pixels, and only a window tells how many make a point.
    probe = pygame.Window(size=SMALLEST, hidden=True, allow_high_dpi=True)
    scale = probe.get_surface().width / probe.size[0]
    probe.destroy()
    return round(width / scale), round(height / scale)


def _start_video() -> None:
    try:
        with quiet_stderr():
            pygame.display.init()
    except pygame.error as error:
        raise NoDisplay from error
    # With no display SDL falls back on a driver that shows nothing, and the game seems to hang.
    driver = pygame.display.get_driver()
    if driver in _INVISIBLE_DRIVERS and driver not in os.environ.get("SDL_VIDEODRIVER", ""):
        raise NoDisplay
