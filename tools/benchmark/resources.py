"""Processor time at rest, and memory over many games and resizes. Read from Linux's /proc."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from game.assets import ASSETS
from game.engine.actions import Command
from game.logic.sudoku.level import Level
from scenes import routes
from tools.benchmark.display import virtual_display
from tools.benchmark.figure import Figure
from tools.tour import PARTS, stops
from tools.tour.driver import Driver, unseen_app

_REST_AFTER, _REST_FOR = 31, 30
_FLAT_MIB = 3


def measure_rest() -> Iterator[Figure]:
    what = "a Sudoku board from 30 s after the last input"
    muted = _share_at_rest(muted=True)
    loud, with_music = _share_at_rest(music_volume=0), _share_at_rest()
    yield Figure(f"{what}, muted", f"{muted:.2%} of a core", "at most 0.4%", muted <= 0.004)
    yield Figure(f"{what}, with sound on and no music", f"{loud:.2%} of a core")
    yield Figure(f"{what}, with music", f"{with_music:.2%} of a core")


def _share_at_rest(**settings: object) -> float:
    with virtual_display(1920, 1080) as environment, TemporaryDirectory() as data:
        Path(data, "settings.json").write_text(json.dumps({"version": 1, **settings}), "utf-8")
        command = [sys.executable, "main.py", "play", "sudoku", "--data-dir", data]
        with subprocess.Popen(command, env=environment, cwd=ASSETS.parent) as game:
            time.sleep(_REST_AFTER)
            before = _processor_seconds(game.pid)
            time.sleep(_REST_FOR)
            share = (_processor_seconds(game.pid) - before) / _REST_FOR
            game.kill()
    return share


def measure_memory() -> Iterator[Figure]:
    with virtual_display(2560, 1440) as environment, TemporaryDirectory() as cache:
        command, environment["ZMEJ_CACHE_DIR"] = [sys.executable, "-m", __name__], cache
        outputs = [
            subprocess.check_output(command, env=environment, cwd=ASSETS.parent) for _ in range(2)
        ]
    (cold, *_), (warm, *pairs) = (map(float, output.split()) for output in outputs)
    for how, peak in (("", warm), (" with no cache", cold)):
        yield Figure(f"peak memory at 1080p{how}", f"{peak:.0f} MiB", "under 120 MiB", peak < 120)
    for what, early, late in zip(("games", "resizes"), pairs[::2], pairs[1::2], strict=True):
        measured = f"{early:.0f} MiB in the first half, {late:.0f} MiB in the second"
        flat = late - early < _FLAT_MIB
        yield Figure(f"most memory over 100 {what}", measured, f"within {_FLAT_MIB} MiB", flat)


def _play_and_report() -> None:
    """Runs in a process of its own, which holds nothing but the game."""
    with unseen_app((1920, 1080)) as app:
        app.manager.start()
        app.preload()
        driver = Driver(app)
        for _stop in stops(app, [part for part in PARTS if part != "words.play"]):
            app.manager.frame(0.1)
        games, resizes = [], []
        for _ in range(50):
            app.go(routes.PlaySudoku(Level.EASY))
            app.manager.frame(0.1)
            driver.fill(leave=0)
            games.append(_watch(driver))
            driver.do(Command.SUBMIT)
            app.go(routes.PlayWords())
            driver.guess(driver.words.round.answer)
            games.append(_watch(driver))
        for step in range(100):
            app.manager.window.resize((1920 - step % 50 * 16, 1080 - step % 50 * 7))
            resizes.append(_watch(driver, frames=2))
        halves = (max(half) for run in (games, resizes) for half in (run[:50], run[50:]))
        print(_mebibytes("VmHWM"), *halves)


def _watch(driver: Driver, frames: int = 20) -> float:
    for _ in range(frames):
        driver.app.manager.frame(0.12)
    return _mebibytes("VmRSS")


def _mebibytes(field: str) -> float:
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024


def _processor_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


if __name__ == "__main__":
    _play_and_report()
