"""The lair, and the pages that open from it."""

from collections.abc import Iterator

from game.engine.actions import Command, Direction
from scenes.menu.about import Topic
from tools.tour.driver import Driver


def first_visit(driver: Driver) -> Iterator[str]:
    yield "lair-first"
    driver.do(Command.BACK)
    yield "quit"
    driver.do(Command.BACK)
    driver.app.screens.open_load()
    yield "load-empty"


def pages(driver: Driver) -> Iterator[str]:
    screens = driver.app.screens
    yield "lair"
    screens.open_load()
    yield "load"
    driver.do(Command.ERASE)
    yield "delete-save"
    driver.app.context.return_to_root()
    screens.open_settings()
    yield "settings"
    screens.open_controls()
    yield "keys"
    driver.do(Command.NEXT_PAGE, Direction.UP)
    yield "buttons"
    screens.open_about()
    for topic in Topic:
        yield f"about-{topic.name.lower()}"
        driver.do(Command.NEXT_PAGE)
