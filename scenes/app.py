"""Putting the game together, running it, and closing it."""

from pathlib import Path
from random import Random

from game.engine.actions import Dropped, Pasted
from game.engine.canvas import Canvas
from game.engine.manager import SceneManager
from game.language import _
from game.launch import Launch, Play
from game.logic.sudoku.level import Level
from game.logic.words.mode import WordsMode
from game.storage.player import PlayerFiles
from game.wording.files import problem_sentence
from scenes.screens import Screens
from scenes.start import Opening
from scenes.widgets.chrome import Chrome
from scenes.widgets.den import Art

_RETRY_SECONDS = 3


class App:
    def __init__(self, opening: Opening) -> None:
        self._folder, self._scribe = opening.folder, opening.scribe
        self._retry_at = 0.0
        self.manager = SceneManager(opening.window, opening.preferences, host=self)
        self.stage = self.manager.stage
        self._chrome = Chrome(self.stage, self.manager.dispatch)

        files = PlayerFiles(self._folder, self._scribe)
        self._saves = files.saves
        self.screens = Screens(self.stage, Art.load(), files, Random(opening.launch.seed))
        self.screens.open_lair()
        self._go_straight_in(opening.launch)

    def run(self) -> None:
        try:
            self.manager.start()
            self.manager.run()
        finally:
            self.save()

    def save(self) -> None:
        """Leave every scene, which keeps its game, and wait for the disk."""
        try:
            self.stage.quit()
            width, height = self.manager.window.windowed_size
            self.stage.preferences.change(window_width=width, window_height=height)
        finally:
            # Twice: an ended game's autosave goes only once its score has been written.
            for _attempt in range(2):
                self._scribe.finish()
                self._scribe.retry()
            self._scribe.finish()
        if problems := [problem_sentence(each, closing=True) for each in self._folder.problems()]:
            self.manager.window.alert(*problems)
        self._scribe.raise_any_error()

    def close(self) -> None:
        self.save()
        self.manager.close()

    def each_frame(self) -> None:
        """Look after the files."""
        self._scribe.raise_any_error()
        if self.stage.clock.now >= self._retry_at:
            self._retry_at = self.stage.clock.now + _RETRY_SECONDS
            self._scribe.retry()
        # Once the window is closing, they are left for `save` to tell.
        for problem in self._folder.problems() if self.stage.scenes else ():
            self.stage.notify(problem_sentence(problem))

    def draw_over(self, canvas: Canvas) -> None:
        self._chrome.draw(canvas)

    def receive(self, brought: Pasted | Dropped) -> None:
        if isinstance(brought, Dropped):
            self.screens.sudoku.importer.read_file(Path(brought.path))
        elif not self._accept_challenge(brought.text, hard=False):
            self.screens.sudoku.importer.read(brought.text)

    def _go_straight_in(self, launch: Launch) -> None:
        match launch.play:
            case Play.WORDS if launch.code:
                self._accept_challenge(launch.code, launch.hard)
            case Play.WORDS:
                self.screens.words.new(launch.words_mode or WordsMode.FREE, hard=launch.hard)
            case Play.SUDOKU if launch.puzzle is not None:
                self.screens.sudoku.importer.read(launch.puzzle)
            case Play.SUDOKU:
                self.screens.sudoku.new(launch.level or Level.MEDIUM)
            case Play.CONTINUE if last := next(self._saves.unfinished(), None):
                self.screens.resume(last)
            case Play.CONTINUE:
                self.stage.notify(_("There is no unfinished game to continue."))

    def _accept_challenge(self, text: str, hard: bool) -> bool:
        from game.logic.words.challenge import DamagedCode, decode, find_code

        try:
            challenge = find_code(text) or decode(text)
        except DamagedCode:
            return False
        self.screens.words.accept_challenge(*challenge, hard=hard)
        return True
