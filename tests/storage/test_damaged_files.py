"""Each of the player's JSON files comes back from its last good copy, however it is damaged."""

import json
import shutil
from pathlib import Path
from types import NoneType

import pytest

from game.storage.folder import COPIES, DataFolder, ProblemKind
from game.storage.player import PlayerFiles
from game.storage.settings import SettingsFile
from game.storage.writer import BackgroundWriter

FIXTURES = Path(__file__).parents[1] / "fixtures" / "version-1"
LATER_FIXTURES = FIXTURES.with_name("version-3")
LATER_FILES = {
    "collections.json": (),
    "last-win.json": ("solution", "rating", "history", "usual"),
    "mastery.json": ("reviewed", "seconds", "kind"),
    "words-ratings.json": (),
}
"""Those that the first release did not have, each with its fields that may be null."""
JSON_FILES = sorted(path.relative_to(FIXTURES).as_posix() for path in FIXTURES.rglob("*.json"))


def everything_in(folder):
    writer = BackgroundWriter()
    files = PlayerFiles(folder, writer)
    return (
        SettingsFile(folder, writer).read(),
        sorted(map(files.saves.resume, files.saves.all()), key=lambda save: save.file),
        files.sudoku_statistics.attempts(),
        files.words_history.ended(),
        files.words_history.recent("en"),
        files.words_history.ratings(),
        files.trail.visits(),
        files.collections.entries(),
        files.last_win.read(),
        [each for each in files.mastery.read().values() if each.results],
    )


@pytest.fixture
def data(tmp_path):
    """A player's folder, each file of which has its last good copy."""
    for folder in (tmp_path / "data", tmp_path / "data" / COPIES):
        shutil.copytree(FIXTURES, folder)
        for name in LATER_FILES:
            shutil.copy(LATER_FIXTURES / name, folder)
    return tmp_path / "data"


def wrongly_typed(document, nullable=()):
    """The document with one value at a time, at any depth, turned into another type."""
    if isinstance(document, dict | list):
        for key in document if isinstance(document, dict) else range(len(document)):
            value = document[key]
            others = (None, 1.5, "x" if type(value) is not str else 7)
            right = (type(value), NoneType) if key in nullable else (type(value),)
            wrongs = [each for each in others if type(each) not in right]
            for wrong in (*wrongs, *wrongly_typed(value, nullable)):
                changed = document.copy()
                changed[key] = wrong
                yield changed


def test_the_sample_folder_has_settings_records_and_saves():
    assert {"settings.json", "trail.json"} < set(JSON_FILES)
    assert any(name.startswith("saves/") for name in JSON_FILES)


@pytest.mark.parametrize("name", [*JSON_FILES, *LATER_FILES])
@pytest.mark.parametrize("stride", [37, pytest.param(1, marks=pytest.mark.slow)])
def test_a_file_cut_short_or_wrongly_typed_is_kept_aside_and_its_copy_returns(data, name, stride):
    whole, good = everything_in(DataFolder(data)), (data / name).read_bytes().rstrip()
    assert all(whole)
    cuts = [good[:length] for length in range(len(good))]
    # One wrong setting is reset alone, which test_settings_file.py checks.
    nullable = LATER_FILES.get(name, ())
    wrong = [] if name == "settings.json" else wrongly_typed(json.loads(good), nullable)
    retyped = [json.dumps(each).encode() for each in wrong]
    for damaged in [*cuts[::stride], *retyped[:: stride // 4 + 1]]:
        (data / name).write_bytes(damaged)
        folder = DataFolder(data)
        assert everything_in(folder) == whole, damaged
        assert [problem.kind for problem in folder.problems()] == [ProblemKind.RESTORED], damaged
        aside = data / f"{name}.damaged-1"
        assert aside.read_bytes() == damaged
        aside.unlink()
