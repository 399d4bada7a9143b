"""The Trail's story: its episodes, each trial with its opponent, and the ending."""

from collections.abc import Iterator

from game.engine.actions import Command, Digit
from game.logic.sudoku.game import solution_of
from game.logic.sudoku.grid import EMPTY
from game.logic.trail.twists import STOLEN_DIGIT
from scenes import routes
from scenes.keymap import GameCommand
from scenes.sudoku.menus import Tool
from scenes.trail.ending import EndingScene
from scenes.trail.episode import EpisodeScene
from tools.tour.driver import Driver

_TRIALS = ("village-trial", "forest-trial", "ruins-trial", "snow-trial", "peak-trial", "dragon")


def story(driver: Driver) -> Iterator[str]:
    preferences = driver.app.context.preferences
    before = preferences.settings
    preferences.change(story_seen=(), trail_stop="")
    driver.go(routes.OpenTrail())
    driver.wait(0.1)
    driver.do(*[Command.CONFIRM] * 3)
    yield "story-opening"
    for name in _TRIALS:
        preferences.change(trail_stop=name)
        driver.go(routes.OpenTrail())
        driver.wait(0.1)
        _skip_episodes(driver)
        yield f"story-map-{name}"
        driver.do(*[Command.CONFIRM] * 4)
        yield f"story-twist-{name}"
        _skip_episodes(driver)
        yield f"story-{name}"
        if name == "snow-trial":
            driver.do(Tool.FILL_NOTES)
            yield "story-notes-under-snow"
            driver.do(GameCommand.EXPLAIN)
            driver.wait(0.1)
            driver.do(GameCommand.EXPLAIN)
            yield "story-explanation"
            driver.do(Command.BACK, GameCommand.RULES)
            yield "story-rules"
            driver.do(Command.BACK)
        for share in (0.55, 0.2) if name == "dragon" else (0.8,):
            _play_until(driver, share)
            for _second in range(3):
                driver.wait(0.9)
            yield f"story-{name}-{round(share * 100)}"
        _play_until(driver, 0)
        driver.do(Command.CONFIRM)
        _skip_episodes(driver)
    assert isinstance(driver.app.context.top, EndingScene)
    for part in ("storm", "fire", "thaw", "dance"):
        driver.wait(0.9)
        driver.wait(0.9)
        yield f"story-ending-{part}"
        driver.do(Command.CONFIRM)
    yield "story-ending-title"
    driver.go(routes.OpenTrail())
    driver.do(GameCommand.DRILL_ONE)
    yield "story-chapters"
    preferences.change(story_seen=before.story_seen, trail_stop=before.trail_stop)


def _skip_episodes(driver: Driver) -> None:
    while isinstance(driver.app.context.top, EpisodeScene):
        driver.do(Command.BACK)


def _play_until(driver: Driver, share_left: float) -> None:
    """Enter right digits, wherever the twist lets them in, until this share of them is left."""
    session = driver.sudoku
    solution = solution_of(session.board.puzzle)
    cells = sorted(session.board.layout.cells, key=lambda cell: solution[cell] == STOLEN_DIGIT)
    goal = round(session.board.givens.count(EMPTY) * share_left)
    for cell in cells * len(cells):
        if session.board.digits[cell] == EMPTY and session.board.digits.count(EMPTY) > goal:
            driver.select(cell)
            driver.do(Digit(solution[cell]))
