"""A tour of every screen. The screenshots and the layout tests follow it."""

from collections.abc import Iterable, Iterator

from scenes import routes
from scenes.app import App
from tools.tour import days, hoard, menus, pad, report, story, sudoku, trail, words
from tools.tour.driver import Driver

SIZES = ((800, 600), (1280, 800), (1920, 1080), (3440, 1440), (3840, 2160), (800, 1280))

_PARTS = (
    menus.welcome,
    menus.first_visit,
    words.play,
    words.modes,
    words.choices,
    words.guided,
    sudoku.play,
    sudoku.practice,
    sudoku.chains,
    sudoku.boards,
    pad.wheels,
    report.report,
    trail.walk,
    trail.other_kinds,
    trail.regions,
    story.story,
    trail.side_paths,
    sudoku.own_puzzles,
    days.results,
    days.lair,
    hoard.shelves,
    menus.pages,
    menus.quitting_unsaved,
)


PARTS = {f"{part.__module__.rpartition('.')[2]}.{part.__name__}": part for part in _PARTS}
"""By names such as `words.play`."""


def stops(app: App, parts: Iterable[str] = PARTS) -> Iterator[str]:
    """The name of each screen in these parts of the tour, while it is showing."""
    driver = Driver(app)
    for part in map(PARTS.__getitem__, parts):
        for name in part(driver):
            driver.wait(0.3)
            yield name
        app.go(routes.OpenLair())
