"""Frames while something slow is worked out behind them, in the game's own loop at 1080p."""

import time
from collections.abc import Iterator
from random import Random

from game.content import bank, word_lists
from game.engine.manager import FRAME_SECONDS
from game.logic.sudoku.explain import move_for
from game.logic.sudoku.level import Level
from game.logic.sudoku.techniques.engine import solve_path
from scenes import routes
from scenes.app import App
from scenes.keymap import GameCommand
from tools.benchmark.figure import Figure
from tools.tour.driver import Driver, unseen_app

_GAMES = 20


def measure() -> Iterator[Figure]:
    with unseen_app((1920, 1080)) as app:
        app.manager.start()
        driver, gaps, rng = Driver(app), [], Random(1)
        for _ in range(_GAMES):
            puzzle = bank.new_puzzle(Level.MASTER, rng)
            path = solve_path(puzzle)
            assert path.hardest
            app.go(routes.PractiseSudoku(Level.MASTER, puzzle))
            for step in path.steps[: path.steps.index(path.hardest)]:
                driver.sudoku.make_move(move_for(step))
            driver.wait(2)
            driver.wait(2)
            driver.do(GameCommand.EXPLAIN)
            gaps += frames_while_thinking(app)
        yield dropped("explaining the hardest step of Master puzzles", gaps)
        gaps = []
        for _ in range(_GAMES):
            app.go(routes.PlayWords())
            for word in (*rng.sample(word_lists.guesses("en"), 3), driver.words.round.answer):
                driver.guess(word)
            app.go(routes.OpenCoach(driver.words.round))
            # The screen's own first frame, which traces its art, is a figure of its own.
            app.manager.frame(FRAME_SECONDS)
            gaps += frames_while_thinking(app)
        yield dropped("the coach reviews a round", gaps)


def frames_while_thinking(app: App) -> list[float]:
    """For each frame, the time from when it was due to when it was shown."""
    late, due = [], time.perf_counter()
    while app.context.worker.busy:
        app.manager.frame(FRAME_SECONDS)
        late.append(time.perf_counter() - due)
        due = max(due + FRAME_SECONDS, time.perf_counter())
        time.sleep(max(0.0, due - time.perf_counter()))
    return late


def dropped(what: str, frames: list[float]) -> Figure:
    count = sum(seconds > FRAME_SECONDS for seconds in frames)
    measured = f"{count} of {len(frames)}; the slowest took {max(frames) * 1000:.1f} ms"
    return Figure(f"frames dropped while {what}", measured, "none", count == 0)
