"""Putting the game together, running it, and closing it."""

from pathlib import Path
from random import Random

from game.engine.actions import Dropped, Pasted
from game.engine.canvas import Canvas
from game.engine.manager import SceneManager
from game.language import _
from game.launch import DirectStart, Launch
from game.logic.sudoku.level import Level
from game.logic.words.mode import WordsMode
from game.storage.player import PlayerFiles
from game.wording.files import problem_sentence
from scenes.keymap import DEFAULT_BINDINGS
from scenes.screens import Screens
from scenes.start import Startup
from scenes.widgets.backdrop.backdrop import BackdropArt
from scenes.widgets.hud import Hud

_RETRY_SECONDS = 3


class App:
    def __init__(self, startup: Startup) -> None:
        self._folder, self._writer = startup.folder, startup.writer
        self._retry_at = 0.0
        self.manager = SceneManager(
            startup.window, startup.preferences, DEFAULT_BINDINGS, self, startup.cache
        )
        self.context = self.manager.context
        self._hud = Hud(self.context, self.manager.dispatch)

        files = PlayerFiles(self._folder, self._writer)
        self._saves = files.saves
        self.screens = Screens(
            self.context, BackdropArt.load(startup.cache), files, Random(startup.launch.seed)
        )
        self.screens.open_lair()
        self._go_straight_in(startup.launch)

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
            self.screens.sudoku.importer.read_file(Path(brought.path))
        elif not self._accept_challenge(brought.text, hard=False):
            self.screens.sudoku.importer.read(brought.text)

    def _go_straight_in(self, launch: Launch) -> None:
        match launch.play:
            case DirectStart.WORDS if launch.code:
                self._accept_challenge(launch.code, launch.hard)
            case DirectStart.WORDS:
                self.screens.words.new(launch.words_mode or WordsMode.FREE, hard=launch.hard)
            case DirectStart.SUDOKU if launch.puzzle is not None:
                self.screens.sudoku.importer.read(launch.puzzle)
            case DirectStart.SUDOKU:
                self.screens.sudoku.new(launch.level or Level.MEDIUM)
            case DirectStart.CONTINUE if last := next(self._saves.unfinished(), None):
                self.screens.resume(last)
            case DirectStart.CONTINUE:
                self.context.notify(_("There is no unfinished game to continue."))

    def _accept_challenge(self, text: str, hard: bool) -> bool:
        from game.logic.words.challenge import DamagedCode, decode, find_code

        try:
            challenge = find_code(text) or decode(text)
        except DamagedCode:
            return False
        self.screens.words.accept_challenge(*challenge, hard=hard)
        return True
