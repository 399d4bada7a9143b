"""A tour of every screen, without a display. The screenshots and the layout tests follow it."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from game.engine.actions import Action, Command, Digit, Direction, Typed
from game.language import spoken
from game.launch import Launch
from game.logic.sudoku.grid import CELLS, EMPTY, PEERS
from game.logic.sudoku.level import Level
from game.logic.sudoku.solver import solve
from game.storage import word_lists
from scenes.about.scene import Topic
from scenes.app import App
from scenes.start import Opening
from scenes.sudoku.scene import SudokuScene
from scenes.words.scene import WordsScene

SIZES = ((800, 600), (1280, 800), (1920, 1080), (3440, 1440), (3840, 2160), (800, 1280))


@contextmanager
def unseen_app(size: tuple[int, int], language: str = "en", **settings: Any) -> Iterator[App]:
    """The game in a window of this size that no one sees, with an empty data folder."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    with TemporaryDirectory() as folder:
        app = App(Opening(Launch(data_dir=Path(folder), seed=7, language=language)))
        try:
            app.stage.preferences.change(**settings)
            app.manager.window.resize(size)
            yield app
        finally:
            app.close()


class Tour:
    def __init__(self, app: App) -> None:
        self.app = app

    def stops(self) -> Iterator[str]:
        """The name of each screen, while it is showing."""
        legs: tuple[Callable[[], Iterator[str]], ...] = (self._lair, self._words, self._sudoku)
        for leg in (*legs, self._pages):
            for name in leg():
                self.wait(0.3)
                yield name
            self.app.stage.unwind()

    def do(self, *actions: Action) -> None:
        for action in actions:
            self.app.manager.dispatch(action)

    def wait(self, seconds: float) -> None:
        """Time passes at a stroke, and any cross-fade with it."""
        self.app.manager.frame(seconds)
        self.app.manager.skip_fade()

    def guess(self, word: str) -> None:
        self.do(*map(Typed, word), Command.SUBMIT)

    def fill(self, leave: int) -> None:
        """Enter the right digit in all but this many of the cells that lack it."""
        scene = self.sudoku
        solution = solve(scene.game.board.givens)
        unsolved = [cell for cell in CELLS if scene.game.board.digits[cell] != solution[cell]]
        for cell in unsolved[: len(unsolved) - leave]:
            scene.cursor = cell
            self.do(Digit(solution[cell]))

    @property
    def sudoku(self) -> SudokuScene:
        scene = self.app.stage.visible[0]
        assert isinstance(scene, SudokuScene)
        return scene

    @property
    def words(self) -> WordsScene:
        scene = self.app.stage.visible[0]
        assert isinstance(scene, WordsScene)
        return scene

    def _lair(self) -> Iterator[str]:
        yield "lair-first"
        self.do(Command.BACK)
        yield "quit"
        self.do(Command.BACK)
        self.app.screens.choose_sudoku()
        yield "new-sudoku"
        self.do(Command.BACK)
        self.app.screens.open_load()
        yield "load-empty"

    def _words(self) -> Iterator[str]:
        self.app.screens.new_words()
        yield "words-start"
        answer = self.words.round.answer
        others = (word for word in word_lists.answers(spoken()) if word != answer)
        near = sorted(others, key=lambda word: -len(set(word) & set(answer)))
        for word in (near[400], near[90], near[3]):
            self.guess(word)
        self.wait(2)
        self.do(*map(Typed, answer[:3]))
        yield "words"
        self.do(Command.SUBMIT)
        self.wait(0.3)
        yield "words-refused"
        self.do(Command.PAUSE)
        self.wait(1)
        yield "words-paused"
        self.do(Command.BACK)
        self.guess(answer[3:])
        self.wait(1)
        self.wait(0.8)
        yield "words-won"

    def _sudoku(self) -> Iterator[str]:
        self.app.screens.new_sudoku(Level.MEDIUM)
        yield "sudoku-start"
        scene = self.sudoku
        scene.update(252)
        self.fill(leave=38)
        digits = scene.game.board.digits
        empty = [cell for cell in CELLS if digits[cell] == EMPTY]
        for scene.cursor in empty[:7]:
            seen = {digits[peer] for peer in PEERS[scene.cursor]}
            self.do(*(Digit(digit, as_note=True) for digit in range(1, 10) if digit not in seen))
        self.do(Command.HINT)
        yield "sudoku-hint"
        scene.cursor = empty[-3]
        self.do(Digit(max(scene.game.board.givens[peer] for peer in PEERS[scene.cursor])))
        yield "sudoku"
        self.do(Command.UNDO, Command.CONFIRM, Direction.UP)
        self.wait(2)
        yield "sudoku-picker"
        self.do(Command.BACK, Command.PAUSE)
        self.wait(1)
        yield "sudoku-paused"
        self.do(Command.BACK, Command.SAVE)
        yield "save"
        self.do(Command.SUBMIT)
        self.app.stage.dismiss_notice()
        self.fill(leave=0)
        self.wait(1)
        self.wait(1)
        yield "sudoku-won"
        self.do(*map(Typed, "Ана Marija"), Command.SUBMIT)
        yield "high-scores"
        self.app.screens.new_sudoku(Level.HARD)
        self.fill(leave=50)

    def _pages(self) -> Iterator[str]:
        screens = self.app.screens
        yield "lair"
        screens.open_load()
        yield "load"
        self.do(Command.ERASE)
        yield "delete-save"
        self.app.stage.unwind()
        screens.open_settings()
        yield "settings"
        screens.open_controls()
        yield "keys"
        self.do(Command.NEXT_PAGE, Direction.UP)
        yield "buttons"
        screens.open_about()
        for topic in Topic:
            yield f"about-{topic.name.lower()}"
            self.do(Command.NEXT_PAGE)
