import errno
import os
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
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
        self._writers = []

    def start(self):
        """Services as a new run of the game has them: all that they know is on the disk."""
        for earlier in self._writers:
            earlier.finish()
            earlier.raise_any_error()
        # Each has its own, as each window has: one writer keeps only a file's latest write.
        self._writers.append(writer := BackgroundWriter())
        folder = DataFolder(self.path)
        settings = SettingsFile(folder, writer)
        preferences = Preferences(settings.read(), settings.store)
        files = PlayerFiles(folder, writer)
        return ServiceContext(files, preferences, Random(1), lambda: self.now, seeded=True)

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


@pytest.fixture
def refusing(monkeypatch):
    """A context in which the disk has no room for the file of this name."""
    replace = os.replace

    @contextmanager
    def refuse(name):
        def replace_others(source, target):
            if Path(target).name == name:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            replace(source, target)

        with monkeypatch.context() as patch:
            patch.setattr(os, "replace", replace_others)
            yield

    return refuse
