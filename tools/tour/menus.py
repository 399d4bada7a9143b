"""The lair, and the pages that open from it."""

from collections.abc import Iterator

from game.engine.actions import Command, Direction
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
