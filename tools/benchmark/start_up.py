"""From starting the process to its first frame, beside a bare pygame window."""

import subprocess
import sys
import time
from collections.abc import Iterator
from statistics import median
from tempfile import TemporaryDirectory

from game.assets import ASSETS
from tools.benchmark.display import virtual_display
from tools.benchmark.figure import Figure, beside_peer

RUNS = 15

_BARE = """
import os, pygame
pygame.init()
window = pygame.Window("bare", (1280, 800), resizable=True)
window.get_surface().fill("#171226")
window.flip()
os.write(1, b"frame\\n")
os._exit(0)
"""

# The game itself, but for a line printed after each frame that it shows.
_ZMEJ = """
import os, pygame
class Window(pygame.Window):
    def flip(self):
        super().flip()
        os.write(1, b"frame\\n")
pygame.Window = Window
import main
main.main([])
"""


def measure() -> Iterator[Figure]:
    with virtual_display(1920, 1080) as environment, TemporaryDirectory() as data:
        environment["ZMEJ_DATA_DIR"] = data
        runs = [
            (*_frame_times(_BARE, 1, environment), *_frame_times(_ZMEJ, 2, environment))
            for _ in range(RUNS + 1)
        ]
    bare, first, second = map(median, zip(*runs[1:], strict=True))
    yield beside_peer("first frame, a title card", first, bare, 1.5)
    yield beside_peer("first frame of the lair, which takes input", second, bare, None)


def lair_times(*data_folders: str) -> list[float]:
    """Until the lair's first frame, with each of these as the player's folder."""
    with virtual_display(1920, 1080) as environment:
        runs = [
            [
                _frame_times(_ZMEJ, 2, environment | {"ZMEJ_DATA_DIR": data})[1]
                for data in data_folders
            ]
            for _ in range(RUNS)
        ]
    return list(map(median, zip(*runs, strict=True)))


def _frame_times(script: str, count: int, environment: dict[str, str]) -> list[float]:
    start, times = time.perf_counter(), []
    command = [sys.executable, "-c", script]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, env=environment, cwd=ASSETS.parent
    ) as process:
        assert process.stdout
        for _ in range(count):
            if not process.stdout.readline():
                raise RuntimeError("the window closed before it showed its frames")
            times.append(time.perf_counter() - start)
        process.kill()
    return times
