"""The longest frame on opening each screen at 1080p, beside a bare cross-fade of two blits."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from game.assets import ASSETS
from game.engine.compositor import FADE_SECONDS
from game.logic.sudoku.level import Level
from scenes import routes
from scenes.app import App
from tools.benchmark.figure import Figure, beside_peer
from tools.benchmark.frames import FRAME, BareFade, timed
from tools.tour import stops
from tools.tour.driver import unseen_app

_RUNS = 5
_MOST_FADES = 10
_FROM_THE_LAIR = (routes.OpenTrail(), routes.PlaySudoku(Level.EASY), routes.PlayWords())


def measure() -> Iterator[Figure]:
    with TemporaryDirectory() as kept:
        _run(kept)
        warm, cold = [], []
        for _ in range(_RUNS):
            warm.append(_run(kept))
            with TemporaryDirectory() as empty:
                cold.append(_run(empty))
    for runs, how, most in ((warm, "", _MOST_FADES), (cold, " with no cache", None)):
        typical = {name: median(run[name] for run in runs if name in run) for name in runs[0]}
        bare = typical.pop("bare")
        slowest = max(typical, key=lambda name: typical[name])
        what = f"the longest frame of {len(typical)} openings at 1080p{how} ({slowest})"
        yield beside_peer(what, typical[slowest], bare, most)
        yield beside_peer(
            f"the median of those openings{how}", median(typical.values()), bare, None
        )


def _run(cache: str) -> dict[str, float]:
    """The times of one process, in which each screen is opened for the first time."""
    command, variables = [sys.executable, "-m", __name__], os.environ | {"ZMEJ_CACHE_DIR": cache}
    return dict(json.loads(subprocess.check_output(command, env=variables, cwd=ASSETS.parent)))


class _Stopwatch:
    """Times each call that changes the top scene, with the frames that show and fade in the new."""

    def __init__(self, app: App) -> None:
        self.times: dict[str, float] = {}
        self.bare_times: list[float] = []
        self._bare = BareFade(app.manager.window.surface)
        self._context, self._frame, self._draw = app.context, app.manager.frame, app.manager.draw
        self._running = False
        calls = (app, "go"), (app.manager, "dispatch"), (app.manager, "frame")
        for owner, name in (*calls, (app.context, "return_to_root")):
            setattr(owner, name, self._watched(getattr(owner, name)))

    def _watched(self, call: Callable[..., None]) -> Callable[..., None]:
        def watched(*arguments: Any) -> None:
            if self._running:
                return call(*arguments)
            self._running, before, start = True, self._context.top, time.perf_counter()
            with self._context.worker.background_paused():  # As the game's loop does.
                call(*arguments)
                if self._context.top not in (before, None):
                    if call != self._frame:
                        self._draw(FRAME)  # In the game it is in the same frame as the call.
                    self._note(before, first_frame=time.perf_counter() - start)
            self._running = False
            return None

        return watched

    def _note(self, before: object, first_frame: float) -> None:
        name = " to ".join(type(scene).__name__ for scene in (before, self._context.top))
        count = 1 + sum(other.startswith(f"{name},") for other in self.times)
        fade = [timed(lambda: self._frame(FRAME)) for _ in range(round(FADE_SECONDS / FRAME))]
        self.times[f"{name}, visit {count}"] = max(first_frame, *fade)
        self.bare_times.append(timed(self._bare.draw))


def _tour_and_report() -> None:
    with unseen_app((1920, 1080)) as app:
        app.manager.start()
        # The game's first second, in which it prepares for the other screens.
        for _ in range(round(1 / FRAME)):
            app.manager.frame(FRAME)
        app.preload()
        stopwatch = _Stopwatch(app)
        for route in _FROM_THE_LAIR:
            app.go(route)
            app.context.worker.wait()
            app.go(routes.OpenLair())
        for _stop in stops(app):
            pass
        print(json.dumps({**stopwatch.times, "bare": median(stopwatch.bare_times)}))


if __name__ == "__main__":
    _tour_and_report()
