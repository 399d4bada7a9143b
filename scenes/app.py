"""Putting the game together, running it, and closing it."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from random import Random

from game.engine.actions import Dropped, Pasted
from game.engine.canvas import Canvas
from game.engine.manager import SceneManager
from game.launch import DirectStart, Launch
from game.logic.sudoku.level import Level
from game.logic.words.mode import WordsMode
from game.services.context import ServiceContext, local_now
from game.storage.player import PlayerFiles
from game.wording.files import problem_sentence
from scenes import routes
from scenes.keymap import DEFAULT_BINDINGS
from scenes.router import Router
from scenes.routes import Route
from scenes.start import Startup
from scenes.widgets.backdrop.backdrop import BackdropArt
from scenes.widgets.hud import Hud

_RETRY_SECONDS = 3


class App:
    """The whole game: the engine, the player's files, the services and the router, joined."""

    def __init__(self, startup: Startup, now: Callable[[], datetime] = local_now) -> None:
        self._folder, self._writer = startup.folder, startup.writer
        self._retry_at = 0.0
        self.manager = SceneManager(
            startup.window, startup.preferences, DEFAULT_BINDINGS, self, startup.cache
        )
        self.context = self.manager.context
        self._hud = Hud(self.context, self.manager.dispatch)

        files, rng = PlayerFiles(self._folder, self._writer), Random(startup.launch.seed)
        self.services = ServiceContext(files, startup.preferences, rng, now)
        self.go = Router(self.context, BackdropArt.load(startup.cache), self.services).go
        if route := _first_route(startup.launch):
            self.go(route)

    def run(self) -> None:
        try:
            self.manager.start()
            self.manager.run()
        finally:
            self.save()

    def save(self) -> None:
        """Leave every scene, which keeps its game, and wait for the disk."""
        try:
            self.context.quit()
            width, height = self.manager.window.windowed_size
            self.context.preferences.change(window_width=width, window_height=height)
        finally:
            # Twice: an ended game's autosave goes only once its score has been written.
            for _attempt in range(2):
                self._writer.finish()
                self._writer.retry()
            self._writer.finish()
        if problems := [problem_sentence(each, closing=True) for each in self._folder.problems()]:
            self.manager.window.alert(*problems)
        self._writer.raise_any_error()

    def close(self) -> None:
        self.save()
        self.manager.close()

    def each_frame(self) -> None:
        """Look after the files."""
        self._writer.raise_any_error()
        if self.context.clock.now >= self._retry_at:
            self._retry_at = self.context.clock.now + _RETRY_SECONDS
            self._writer.retry()
        # Once the window is closing, they are left for `save` to tell.
        for problem in self._folder.problems() if self.context.scenes else ():
            self.context.notify(problem_sentence(problem))

    def draw_over(self, canvas: Canvas) -> None:
        self._hud.draw(canvas)

    def receive(self, brought: Pasted | Dropped) -> None:
        if isinstance(brought, Dropped):
            self.go(routes.ImportPuzzles(Path(brought.path)))
        else:
            self.go(routes.OpenPasted(brought.text))


def _first_route(launch: Launch) -> Route | None:
    """Where the command line asks to go, past the lair."""
    match launch.play:
        case DirectStart.WORDS if launch.code:
            return routes.OpenPasted(launch.code, launch.hard)
        case DirectStart.WORDS:
            return routes.PlayWords(launch.words_mode or WordsMode.FREE, launch.hard)
        case DirectStart.SUDOKU if launch.puzzle is not None:
            return routes.ImportPuzzles(launch.puzzle)
        case DirectStart.SUDOKU:
            return routes.PlaySudoku(launch.level or Level.MEDIUM)
        case DirectStart.CONTINUE:
            return routes.ResumeGame()
    return None
