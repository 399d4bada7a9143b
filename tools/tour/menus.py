"""The lair, and the pages that open from it."""

from collections.abc import Iterator

from game.engine.actions import Command, Direction, Pasted, Typed
from scenes import routes
from scenes.routes import Topic
from tools.tour.driver import Driver


def first_visit(driver: Driver) -> Iterator[str]:
    yield "lair-first"
    driver.do(Command.BACK)
    yield "quit"
    driver.do(Command.BACK)
    driver.go(routes.OpenLoad())
    yield "load-empty"


def pages(driver: Driver) -> Iterator[str]:
    yield "lair"
    driver.go(routes.OpenLoad())
    yield "load"
    driver.do(Command.ERASE)
    yield "delete-save"
    driver.go(routes.OpenLair())
    driver.go(routes.OpenSettings())
    yield "settings"
    driver.go(routes.OpenControls())
    yield "keys"
    driver.do(Direction.RIGHT, Direction.UP)
    yield "buttons"
    driver.go(routes.OpenAbout())
    for topic in Topic:
        yield f"about-{topic.name.lower()}"
        driver.do(Command.NEXT_PAGE)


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
