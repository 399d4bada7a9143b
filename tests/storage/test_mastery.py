import shutil
from datetime import date
from pathlib import Path

import pytest

from game.logic.sudoku.kind import Kind
from game.logic.sudoku.mastery import Mastery, Result
from game.logic.sudoku.techniques.technique import Technique
from game.storage.folder import COPIES, DataFolder
from game.storage.mastery import MasteryFile
from game.storage.writer import BackgroundWriter

FIXTURE = Path(__file__).parents[1] / "fixtures" / "version-3" / "mastery.json"
DAY = date(2026, 3, 1)
STORED = Mastery(Technique.X_WING, (Result("0a1b2c3d4e5f", DAY, 42.5, 2, 1, Kind.KILLER),), 1, DAY)


def test_a_stored_mastery_opens_whole(tmp_path):
    shutil.copy(FIXTURE, tmp_path)
    assert MasteryFile(DataFolder(tmp_path), BackgroundWriter()).read()[Technique.X_WING] == STORED


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ('"stage": 1', '"stage": 7'),
        ("42.5", "0"),
        ("2026-03-01", "soon"),
        ("killer", "x"),
        ("]", ""),
    ],
)
def test_a_damaged_file_is_kept_aside_and_its_copy_returns(tmp_path, good, bad):
    (tmp_path / COPIES).mkdir()
    shutil.copy(FIXTURE, tmp_path / COPIES)
    damaged = FIXTURE.read_text(encoding="utf-8").replace(good, bad)
    (tmp_path / FIXTURE.name).write_text(damaged, encoding="utf-8")
    folder = DataFolder(tmp_path)
    assert MasteryFile(folder, BackgroundWriter()).read()[Technique.X_WING] == STORED
    assert len(list(folder.problems())) == 1
