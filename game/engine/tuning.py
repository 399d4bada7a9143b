"""Every setting of the whole process: the environment, the collector, malloc and threads.

This module is used before pygame is imported, so it must not import pygame.
"""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from types import ModuleType
from typing import BinaryIO

_ENVIRONMENT = {
    "PYGAME_HIDE_SUPPORT_PROMPT": "1",
    # The coach uses no linear algebra, and numpy would stall frames as it starts threads for it.
    "OPENBLAS_NUM_THREADS": "1",
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    # The game has a keyboard of its own on the screen, which Steam's would cover.
    "SDL_ENABLE_SCREEN_KEYBOARD": "0",
    "SDL_MOUSE_FOCUS_CLICKTHROUGH": "1",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    # Sizes in points, as on macOS. In pixels the window would be half its size at 200% scaling.
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_VIDEO_X11_WMCLASS": "zmej",
    "SDL_VIDEO_WAYLAND_WMCLASS": "zmej",
}
# One frame makes enough objects to start a collection at Python's usual limit.
_OBJECTS_BETWEEN_COLLECTIONS = 3000
# Python's threads take turns. At its usual 5 ms a turn, a frame would wait too long for one.
_TURN_SECONDS = 0.0005
_MALLOC = {
    -3: 128 * 1024,  # M_MMAP_THRESHOLD: unless it is fixed, glibc learns to keep freed pictures.
    -8: 1,  # M_ARENA_MAX: each thread would keep freed memory of its own.
}


def set_environment() -> None:
    """Set the variables that pygame, SDL and numpy read as they load, unless they are set."""
    for name, value in _ENVIRONMENT.items():
        os.environ.setdefault(name, value)


def tune_for_start_up() -> None:
    """Call before pygame is imported. Start-up leaves no garbage, so none is looked for."""
    set_environment()
    gc.disable()
    # pygame finds its default icon through importlib.resources, which is slow to import.
    # This stand-in is the plain equivalent that pygame.pkgdata itself documents.
    pkgdata = ModuleType("pygame.pkgdata")
    pkgdata.__dict__["getResource"] = _open_pygame_file
    sys.modules.setdefault(pkgdata.__name__, pkgdata)


def _open_pygame_file(name: str) -> BinaryIO:
    return Path(sys.modules["pygame"].__path__[0], name).open("rb")


def tune_for_drawing() -> None:
    """Call before the first picture is painted."""
    sys.setswitchinterval(_TURN_SECONDS)
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):
            import ctypes

            for option, value in _MALLOC.items():
                ctypes.CDLL(None).mallopt(option, value)


def tune_for_play() -> None:
    """Call once the first frame is on the screen."""
    gc.freeze()  # What start-up made lives for good, and no collection need walk through it.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    gc.enable()


def tune_for_exit() -> None:
    """Let the collector free what start-up made, since a process may run the game again."""
    gc.unfreeze()


@contextmanager
def quiet_stderr() -> Iterator[None]:
    """Discard standard error, where ALSA and Wayland complain when they find no device."""
    if sys.platform != "linux" or sys.stderr is None:
        yield
        return
    kept, nowhere = os.dup(2), os.open(os.devnull, os.O_WRONLY)
    os.dup2(nowhere, 2)
    try:
        yield
    finally:
        os.dup2(kept, 2)
        os.close(kept)
        os.close(nowhere)
