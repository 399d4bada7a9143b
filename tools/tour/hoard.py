"""The Hoard: each shelf, a purchase, and the trophies."""

from collections.abc import Iterator
from datetime import date

from game.engine.actions import Command, Direction
from game.logic.hoard.trophies import Trophy
from scenes import routes
from tools.tour.driver import Driver


def shelves(driver: Driver) -> Iterator[str]:
    files = driver.app.services.files.hoard
    for day in range(1, 8):
        files.record_drill(date(2026, 5, day), 2)
    for trophy in list(Trophy)[::2]:
        files.record_trophy(trophy.value, date(2026, 9, 28))
    driver.go(routes.OpenHoard())
    driver.do(Direction.RIGHT, Direction.RIGHT)
    yield "hoard-boards"
    driver.do(Command.NEXT_PAGE, Direction.DOWN, Direction.RIGHT, Direction.RIGHT)
    yield "hoard-tiles"
    driver.do(Command.NEXT_PAGE, Direction.RIGHT, Command.CONFIRM)
    yield "hoard-buy"
    driver.do(Direction.UP, Command.CONFIRM, Direction.DOWN, Direction.RIGHT)
    yield "hoard-treasures"
    driver.do(Command.NEXT_PAGE, Direction.RIGHT, Direction.UP)
    yield "hoard-dragon"
    driver.do(Direction.RIGHT, *[Direction.DOWN] * 3, Direction.RIGHT, Direction.RIGHT)
    yield "hoard-trophies"
