"""The lair, and the pages that open from it."""

from collections.abc import Iterator

from game.engine.actions import Command, Digit, Direction, Pasted, Typed
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level
from game.logic.words.mode import WordsMode
from scenes import routes
from scenes.routes import Topic
from tools.tour.driver import Driver


def welcome(driver: Driver) -> Iterator[str]:
    driver.go(routes.OpenWelcome())
    yield "welcome"
    driver.do(Direction.DOWN, Direction.DOWN, Command.CONFIRM)
    yield "welcome-level"
    driver.do(Direction.UP, Command.CONFIRM, Command.CONFIRM)
    yield "welcome-first-digit"
    for digit in (3, 2, 4, 2):
        driver.do(Digit(digit), Command.CONFIRM)
    yield "welcome-rule-known"
    driver.do(Direction.RIGHT, Command.CONFIRM)
    yield "welcome-after-sudoku"
    driver.do(Direction.UP, Command.CONFIRM, Command.BACK)
    yield "welcome-after-words"


def first_visit(driver: Driver) -> Iterator[str]:
    driver.wait(0.1)
    yield "lair-first"
    driver.do(Command.BACK)
    yield "quit"
    driver.do(Command.BACK)
    driver.go(routes.OpenLoad())
    yield "load-empty"


def pages(driver: Driver) -> Iterator[str]:
    yield "lair"
    _save_a_few_games(driver)
    driver.go(routes.OpenLoad())
    yield "load"
    driver.do(Command.NEXT_PAGE)
    yield "load-next-page"
    driver.do(Command.ERASE)
    yield "delete-save"
    driver.go(routes.OpenLair())
    driver.go(routes.OpenSettings())
    yield "settings"
    driver.go(routes.OpenBoardSettings())
    yield "board-settings"
    driver.go(routes.OpenControls())
    yield "keys"
    driver.do(Direction.RIGHT, Direction.UP)
    yield "buttons"
    driver.go(routes.OpenAbout())
    for topic in Topic:
        yield f"about-{topic.name.lower()}"
        driver.do(Command.NEXT_PAGE)


def _save_a_few_games(driver: Driver) -> None:
    for kind, leave in ((Kind.JIGSAW, 30), (Kind.TINY, 3), (Kind.KILLER, 60), (Kind.CLASSIC, 35)):
        driver.go(routes.PractiseSudoku(Level.EASY, kind=kind))
        driver.fill(leave)
    driver.sudoku.save_as("Sunday morning")
    for mode in (WordsMode.HYDRA2, WordsMode.FREE):
        driver.go(routes.PlayWords(mode, language="en"))
        driver.guess("stare")
        driver.guess("cloud")
    driver.go(routes.OpenLair())


def quitting_unsaved(driver: Driver) -> Iterator[str]:
    folder = driver.app.services.files.folder
    original = folder.path
    (blocked := original / "a-file").touch()
    folder.path = blocked
    driver.go(routes.PlayWords())
    driver.do(Typed("a"))
    driver.go(routes.Quit())
    driver.wait(0)
    driver.app.context.dismiss_notice()
    yield "quit-unsaved"
    driver.do(Direction.DOWN, Command.CONFIRM)
    yield "save-elsewhere"
    driver.do(Direction.DOWN, Direction.DOWN, Command.CONFIRM, Pasted(str(original)))
    yield "save-elsewhere-path"
    driver.do(Command.SUBMIT)
    yield "saved-elsewhere"
