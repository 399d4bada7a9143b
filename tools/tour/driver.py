"""Playing the game from a script, without a display."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from game.engine.actions import Action, Command, Digit, Typed
from game.launch import Launch
from game.logic.sudoku.layout import CLASSIC
from game.logic.sudoku.solver import solve
from scenes.app import App
from scenes.start import Startup
from scenes.sudoku.scene import SudokuScene
from scenes.words.scene import WordsScene


@contextmanager
def unseen_app(size: tuple[int, int], language: str = "en", **settings: Any) -> Iterator[App]:
    """The game in a window of this size that no one sees, with an empty data folder."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    with TemporaryDirectory() as folder:
        app = App(Startup(Launch(data_dir=Path(folder), seed=7, language=language)))
        try:
            app.context.preferences.change(**settings)
            app.manager.window.resize(size)
            yield app
        finally:
            app.close()


class Driver:
    def __init__(self, app: App) -> None:
        self.app = app

    def do(self, *actions: Action) -> None:
        for action in actions:
            self.app.manager.dispatch(action)

    def wait(self, seconds: float) -> None:
        """Time passes at a stroke, and any cross-fade with it."""
        self.app.manager.frame(seconds)
        while self.app.context.worker.wait():
            self.app.manager.frame(0)
        self.app.manager.skip_fade()

    def guess(self, word: str) -> None:
        self.do(*map(Typed, word), Command.SUBMIT)

    def go_to(self, cell: int) -> None:
        self.sudoku.board_input.cursor = self.sudoku.board_input.cursor.at(cell)

    def fill(self, leave: int) -> None:
        """Enter the right digit in all but this many of the cells that lack it."""
        scene = self.sudoku
        solution = solve(scene.game.board.puzzle)
        unsolved = [
            cell for cell in CLASSIC.cells if scene.game.board.digits[cell] != solution[cell]
        ]
        for cell in unsolved[: len(unsolved) - leave]:
            self.go_to(cell)
            self.do(Digit(solution[cell]))

    @property
    def sudoku(self) -> SudokuScene:
        scene = self.app.context.visible[0]
        assert isinstance(scene, SudokuScene)
        return scene

    @property
    def words(self) -> WordsScene:
        scene = self.app.context.visible[0]
        assert isinstance(scene, WordsScene)
        return scene
