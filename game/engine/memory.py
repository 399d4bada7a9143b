"""Memory: freed pictures go back to the system, and the collector stays out of frames."""

import gc
import sys
from contextlib import suppress

_M_MMAP_THRESHOLD = -3
_LARGE_BYTES = 128 * 1024
_OBJECTS_BETWEEN_COLLECTIONS = 3000


def return_large_blocks() -> None:
    """glibc learns to keep large freed blocks for itself, unless it is given a fixed size."""
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):
            import ctypes

            ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)


def calm_the_collector() -> None:
    """What start-up made lives for good, and what a frame makes is gone by the next.

    Neither is worth a walk, but one frame makes enough objects to start one at the usual limit.
    """
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)


def thaw() -> None:
    """Let the collector have what start-up made, once the game is closed."""
    gc.unfreeze()
