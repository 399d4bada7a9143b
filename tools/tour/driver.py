"""Playing the game from a script, without a display."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from game.content.story import story
from game.engine.actions import Action, Command, Device, Digit, Direction, Typed
from game.launch import Launch
from game.logic.sudoku.solver import solve
from game.services.sudoku_session import SudokuSession
from game.services.words_session import WordsSession
from scenes.app import App, Startup
from scenes.sudoku.scene import SudokuScene
from scenes.trail.exercise import ExerciseScene
from scenes.words.scene import WordsScene

_NOW = datetime(2026, 9, 28, 12, tzinfo=UTC)
"""So that every tour has the same dailies. This day's name is among the longest."""


@contextmanager
def unseen_app(size: tuple[int, int], language: str = "en", **settings: Any) -> Iterator[App]:
    """The game in a window of this size that no one sees, with an empty data folder."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    with TemporaryDirectory() as folder:
        app = App(
            Startup(Launch(data_dir=Path(folder), seed=7, language=language)), now=lambda: _NOW
        )
        try:
            # The story would stand in the way of whoever has come for another screen.
            seen = tuple(episode.name for episode in story().episodes)
            app.context.preferences.change(story_seen=seen, **settings)
            app.manager.window.resize(size)
            yield app
        finally:
            app.close()


class Driver:
    """Plays a game by sending it actions. It reads the answers from the sessions."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.go = app.go

    def do(self, *actions: Action) -> None:
        for action in actions:
            self.app.manager.dispatch(action)

    def wait(self, seconds: float) -> None:
        """Let this much time pass in one frame, and end any cross-fade."""
        self.app.manager.frame(seconds)
        while self.app.context.worker.wait():
            self.app.manager.frame(0)
        self.app.manager.skip_fade()

    @contextmanager
    def holding(self, device: Device) -> Iterator[None]:
        """Have the screens drawn as they are for this device."""
        self.app.manager.input.device = device
        try:
            yield
        finally:
            self.app.manager.input.device = Device.KEYBOARD

    def guess(self, word: str) -> None:
        self.do(*map(Typed, word), Command.SUBMIT)

    def select(self, cell: int) -> None:
        """Move the cursor to a cell, on whichever screen has a Sudoku board."""
        scene = self.app.context.top
        assert isinstance(scene, SudokuScene | ExerciseScene)
        here, layout = scene.session.cursor.cell, scene.session.board.layout
        down = (layout.row_of(cell) - layout.row_of(here)) % layout.side
        right = (layout.column_of(cell) - layout.column_of(here)) % layout.side
        self.do(*[Direction.DOWN] * down, *[Direction.RIGHT] * right)

    def fill(self, leave: int) -> None:
        """Enter the right digit in all but this many of the cells that lack it."""
        session = self.sudoku
        solution = solve(session.board.puzzle)
        unsolved = [
            cell
            for cell in session.board.layout.cells
            if session.board.digits[cell] != solution[cell]
        ]
        for cell in unsolved[: len(unsolved) - leave]:
            self.select(cell)
            if cell == unsolved[-1]:
                # No player is quicker than the disk, so a win has only its own files to write.
                self.app.services.files.write_everything()
            self.do(Digit(solution[cell]))

    @property
    def sudoku(self) -> SudokuSession:
        scene = self.app.context.visible[0]
        assert isinstance(scene, SudokuScene)
        return scene.session

    @property
    def words(self) -> WordsSession:
        scene = self.app.context.visible[0]
        assert isinstance(scene, WordsScene)
        return scene.session
