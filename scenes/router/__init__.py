"""From a route to its scene: the one place that builds screens and hands them their services.

Screens are imported late, which keeps them out of the start-up: by `preload` while the player
looks at the first one, or else as they are opened.
"""

from importlib import import_module

import scenes
from game.engine.context import SceneContext
from game.engine.disk_cache import DiskCache
from game.services.context import ServiceContext
from game.services.lair import LairService
from scenes import routes
from scenes.menu.lair import LairScene
from scenes.router.family import Screens
from scenes.router.menu import MenuRouter
from scenes.router.sudoku import SudokuRouter
from scenes.router.trail import TrailRouter
from scenes.router.words import WordsRouter
from scenes.routes import Route


class Router:
    """Opens the scene that a route names. A game replaces all but the lair; a page is pushed."""

    def __init__(self, context: SceneContext, cache: DiskCache, services: ServiceContext) -> None:
        screens = Screens(context, cache, services, self.go)
        self._sudoku, self._words = SudokuRouter(screens), WordsRouter(screens)
        self._trail = TrailRouter(screens, self._sudoku)
        self._menu = MenuRouter(screens, self._sudoku, self._words, self._trail)
        self.trophy_news = self._menu.trophy_news
        context.push(LairScene(*screens.basics(), LairService(services), self._trail.summary_job))

    def go(self, route: Route) -> None:
        match route:
            case routes.MenuRoute():
                self._menu.open(route)
            case routes.DailyRoute():
                self._menu.open_daily(route)
            case routes.SudokuRoute():
                self._sudoku.open(route)
            case routes.WordsRoute():
                self._words.open(route)
            case routes.TrailRoute():
                self._trail.open(route)

    def preload(self) -> None:
        """Import every screen, and do the slow part of a first Sudoku, lesson and Trail."""
        from pkgutil import walk_packages

        from game.services import lessons, sudoku
        from scenes.widgets.sudoku import kind_pictures

        for module in walk_packages(scenes.__path__, "scenes."):
            import_module(module.name)
        sudoku.preload()
        kind_pictures.preload()
        lessons.preload()
        self._trail.preload()
