"""The cost of drawing each frame of the animations, beside a bare cross-fade of two blits."""

import time
from collections.abc import Callable, Iterator

from pygame import Surface

from game.engine.actions import Command, Typed
from game.engine.compositor import FADE_SECONDS
from game.logic.sudoku.level import Level
from game.logic.words.mode import WordsMode
from scenes import routes
from scenes.app import App
from tools.benchmark.figure import Figure, beside_peer, percentile
from tools.tour.driver import Driver, unseen_app

FRAME = 1 / 60
REPEATS = 8
SIZES = {"1080p": (1920, 1080), "4K": (3840, 2160)}


def measure() -> Iterator[Figure]:
    for label, size in SIZES.items():
        with unseen_app(size) as app:
            app.manager.start()
            bare = BareFade(app.manager.window.surface)
            for name, animation in _ANIMATIONS.items():
                ours: list[float] = []
                peer: list[float] = []
                for _ in range(REPEATS):
                    seconds = animation(app, Driver(app))
                    frames = range(round(seconds / FRAME))
                    ours += [timed(lambda: app.manager.frame(FRAME)) for _ in frames]
                    peer += [timed(bare.draw) for _ in frames]
                what = f"{name} at {label}, 99th percentile frame"
                yield beside_peer(what, percentile(ours, 0.99), percentile(peer, 0.99), 1.5)


class BareFade:
    """The least that a frame of a cross-fade can cost: one opaque blit and one blended."""

    def __init__(self, like: Surface) -> None:
        self._window, self._old, self._new = (like.copy() for _ in range(3))
        self._new.set_alpha(128)

    def draw(self) -> None:
        self._window.blit(self._old)
        self._window.blit(self._new)


def timed(draw: Callable[[], None]) -> float:
    start = time.perf_counter()
    draw()
    return time.perf_counter() - start


def _sudoku_win(app: App, driver: Driver) -> float:
    app.go(routes.PlaySudoku(Level.EASY))
    driver.fill(leave=1)
    _settle(app)
    driver.fill(leave=0)
    return 3


def _words_win(app: App, driver: Driver) -> float:
    app.go(routes.PlayWords())
    driver.do(*map(Typed, driver.words.round.answer))
    _settle(app)
    driver.do(Command.SUBMIT)
    return 3.4


def _lair(app: App, _driver: Driver) -> float:
    app.go(routes.OpenLair())
    app.context.clock.wake()
    _settle(app)
    return 4


def _hydra_guess(app: App, driver: Driver) -> float:
    app.go(routes.PlayWords(WordsMode.HYDRA4))
    driver.do(*map(Typed, driver.words.round.answer))
    _settle(app)
    driver.do(Command.SUBMIT)
    return 1.8


def _trail_walk(app: App, driver: Driver) -> float:
    app.context.preferences.change(trail_stop="")
    app.go(routes.OpenTrail())
    _settle(app)
    driver.do(*[Command.NEXT_PAGE] * 3)
    return 1.6


def _cross_fade(app: App, _driver: Driver) -> float:
    app.go(routes.OpenLair())
    _settle(app)
    app.go(routes.PlaySudoku(Level.EASY))
    app.manager.frame(FRAME)
    return FADE_SECONDS


def _settle(app: App) -> None:
    """A second of play before the animation, which no player is quicker than."""
    for _ in range(60):
        app.manager.frame(FRAME)
        app.context.worker.wait()


_ANIMATIONS = {
    "a Sudoku win": _sudoku_win,
    "a Words win": _words_win,
    "a Hydra guess": _hydra_guess,
    "a walk on the Trail": _trail_walk,
    "the lair": _lair,
    "a cross-fade": _cross_fade,
}
