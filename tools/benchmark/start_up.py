"""From starting the process until a screen has answered a key, beside a bare pygame window."""

import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from game.assets import ASSETS
from tools.benchmark.display import virtual_display
from tools.benchmark.figure import Figure, beside_peer

RUNS = 15
_MOST_TIMES = 1.8
_STARTS = {
    "the lair": ((), "Down"),
    "a Sudoku board": (("play", "sudoku"), "Down"),
    "a Words board": (("play", "words"), "a"),
}
"""The arguments, and a key that changes the screen."""

_BARE = """
import os, pygame
pygame.init()
window = pygame.Window("bare", (1280, 800), resizable=True)
window.get_surface().fill("#171226")
window.flip()
os.write(1, b"frame\\n")
os._exit(0)
"""

# The game itself. It prints a line once a screen is shown with no fade left, and another
# once it has shown the frame that follows a key. Then it quits.
_ZMEJ = """
import os, main
from game.engine import tuning
tuning.tune_for_start_up()
from game.engine.actions import Direction, Typed
from game.engine import manager

class Watched(manager.SceneManager):
    shown = pressed = False

    def dispatch(self, action):
        super().dispatch(action)
        self.pressed |= isinstance(action, Direction | Typed)

    def draw(self, seconds):
        super().draw(seconds)
        if not self._compositor.fading and (self.pressed or not self.shown):
            self.shown = True
            os.write(1, b"frame\\n")
            if self.pressed:
                self.context.quit()

manager.SceneManager = Watched
main.main()
"""


def measure() -> Iterator[Figure]:
    with _desktop() as time_start, TemporaryDirectory() as kept:

        def time_game(name: str, cache: str | None) -> float:
            # The platform's folders are moved, so that the game finds them as a player's does.
            with TemporaryDirectory() as new:
                _skip_the_welcome(Path(new) / "zmej")
                folders = {"XDG_DATA_HOME": new, "XDG_CACHE_HOME": cache or new}
                return time_start(_ZMEJ, *_STARTS[name], **folders)

        warm = [partial(time_game, name, kept) for name in _STARTS]
        cold = [partial(time_game, name, None) for name in _STARTS]
        bare, *times = _medians([partial(time_start, _BARE), *warm, *cold])
    for name, seconds in zip(_STARTS, times, strict=False):
        yield beside_peer(f"{name} is shown and has answered a key", seconds, bare, _MOST_TIMES)
    for name, seconds in zip(_STARTS, times[len(warm) :], strict=True):
        yield beside_peer(f"the same for {name}, with no cache", seconds, bare, None)


def lair_times(*data_folders: str) -> list[float]:
    """Until the lair has answered a key, with each of these as the player's folder."""
    with _desktop() as time_start, TemporaryDirectory() as cache:
        lair = partial(time_start, _ZMEJ, *_STARTS["the lair"], ZMEJ_CACHE_DIR=cache)
        return _medians([partial(lair, ZMEJ_DATA_DIR=data) for data in data_folders])


def _skip_the_welcome(data_folder: Path) -> None:
    data_folder.mkdir()
    (data_folder / "settings.json").write_text('{"version": 1, "welcomed": true}', encoding="utf-8")


def _medians(timings: Sequence[Callable[[], float]]) -> list[float]:
    """Each is taken in turn, over and over. The first round only fills the caches."""
    rounds = [[timing() for timing in timings] for _ in range(RUNS + 1)]
    return list(map(median, zip(*rounds[1:], strict=True)))


@contextmanager
def _desktop() -> Iterator[Callable[..., float]]:
    """Gives a function that times a script until its frame, or until its answer to a key."""
    with (
        virtual_display(1920, 1080) as display,
        subprocess.Popen(["xdotool", "-"], stdin=subprocess.PIPE, env=display, bufsize=0) as keys,
    ):

        def time_start(
            script: str, arguments: Sequence[str] = (), key: str = "", **variables: str
        ) -> float:
            inherited = {k: v for k, v in display.items() if not k.startswith("ZMEJ_")}
            command, start = [sys.executable, "-c", script, *arguments], time.perf_counter()
            with subprocess.Popen(
                command, stdout=subprocess.PIPE, env=inherited | variables, cwd=ASSETS.parent
            ) as process:
                assert process.stdout
                assert keys.stdin
                shown = process.stdout.readline()
                if key:
                    keys.stdin.write(f"key --delay 0 {key}\n".encode())
                    shown = process.stdout.readline()
                if not shown:
                    raise RuntimeError("the window closed before it showed its frames")
                return time.perf_counter() - start

        yield time_start
