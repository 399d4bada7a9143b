"""A tour of every screen. The screenshots and the layout tests follow it."""

from collections.abc import Iterator

from scenes import routes
from scenes.app import App
from tools.tour import menus, sudoku, trail, words
from tools.tour.driver import Driver

SIZES = ((800, 600), (1280, 800), (1920, 1080), (3440, 1440), (3840, 2160), (800, 1280))

_PARTS = (
    menus.first_visit,
    words.play,
    words.modes,
    sudoku.play,
    sudoku.practice,
    trail.walk,
    sudoku.own_puzzles,
    menus.pages,
    menus.quitting_unsaved,
)


def stops(app: App, *, coach: bool = True) -> Iterator[str]:
    """The name of each screen, while it is showing. The first part of Words visits the coach."""
    driver = Driver(app)
    for part in (each for each in _PARTS if coach or each is not words.play):
        for name in part(driver):
            driver.wait(0.3)
            yield name
        app.go(routes.OpenLair())
