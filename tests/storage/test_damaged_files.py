"""Each of the player's JSON files comes back from its last good copy, however it is damaged."""

import json
import shutil
from pathlib import Path

import pytest

from game.storage.folder import COPIES, DataFolder, ProblemKind
from game.storage.player import PlayerFiles
from game.storage.settings import SettingsFile
from game.storage.writer import BackgroundWriter

FIXTURES = Path(__file__).parents[1] / "fixtures" / "version-1"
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
        files.trail.visits(),
    )


@pytest.fixture
def data(tmp_path):
    """A player's folder, each file of which has its last good copy."""
    shutil.copytree(FIXTURES, tmp_path / "data")
    shutil.copytree(FIXTURES, tmp_path / "data" / COPIES)
    return tmp_path / "data"


def wrongly_typed(document):
    """The document with one value at a time, at any depth, turned into another type."""
    if isinstance(document, dict | list):
        for key in document if isinstance(document, dict) else range(len(document)):
            value = document[key]
            for wrong in (None, 1.5, "x" if type(value) is not str else 7, *wrongly_typed(value)):
                changed = document.copy()
                changed[key] = wrong
                yield changed


def test_the_sample_folder_has_settings_records_and_saves():
    assert {"settings.json", "trail.json"} < set(JSON_FILES)
    assert any(name.startswith("saves/") for name in JSON_FILES)


@pytest.mark.parametrize("name", JSON_FILES)
@pytest.mark.parametrize("stride", [37, pytest.param(1, marks=pytest.mark.slow)])
def test_a_file_cut_short_or_wrongly_typed_is_kept_aside_and_its_copy_returns(data, name, stride):
    whole, good = everything_in(DataFolder(data)), (data / name).read_bytes().rstrip()
    assert all(whole)
    cuts = [good[:length] for length in range(len(good))]
    # One wrong setting is reset alone, which test_settings_file.py checks.
    wrong = [] if name == "settings.json" else wrongly_typed(json.loads(good))
    retyped = [json.dumps(each).encode() for each in wrong]
    for damaged in [*cuts[::stride], *retyped[:: stride // 4 + 1]]:
        (data / name).write_bytes(damaged)
        folder = DataFolder(data)
        assert everything_in(folder) == whole, damaged
        assert [problem.kind for problem in folder.problems()] == [ProblemKind.RESTORED], damaged
        aside = data / f"{name}.damaged-1"
        assert aside.read_bytes() == damaged
        aside.unlink()
