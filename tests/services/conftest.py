from datetime import datetime
from random import Random

import pytest

from game.logic.sudoku.solver import solve
from game.services.context import ServiceContext
from game.services.lair import LairService
from game.settings import Preferences
from game.storage.folder import DataFolder
from game.storage.player import PlayerFiles
from game.storage.settings import SettingsFile
from game.storage.writer import BackgroundWriter


class Home:
    """A player's data folder and clock, with no window."""

    def __init__(self, path):
        self.path = path
        self.now = datetime.fromisoformat("2026-05-01T10:00+02:00")
        self._writer = BackgroundWriter()

    def start(self):
        """Services as a new run of the game has them: all that they know is on the disk."""
        self._writer.finish()
        self._writer.raise_any_error()
        folder = DataFolder(self.path)
        settings = SettingsFile(folder, self._writer)
        preferences = Preferences(settings.read(), settings.store)
        files = PlayerFiles(folder, self._writer)
        return ServiceContext(files, preferences, Random(1), lambda: self.now)

    def last_game(self):
        context = self.start()
        preview = LairService(context).last_game()
        return preview and context.files.saves.resume(preview)


@pytest.fixture
def home(tmp_path):
    home = Home(tmp_path / "data")
    yield home
    home.start()


@pytest.fixture
def fill():
    def write_the_solution(session, leave=0):
        solution = solve(session.board.puzzle)
        cells = [c for c, digit in enumerate(session.board.digits) if digit != solution[c]]
        for cell in cells[: len(cells) - leave]:
            session.cursor = session.cursor.at(cell)
            session.write(solution[cell])

    return write_the_solution
