import json
from pathlib import Path

import pytest
from msgspec.structs import replace

from game.settings import Settings
from game.storage.folder import DataFolder, Problem, ProblemKind
from game.storage.player import PlayerFiles
from game.storage.settings import SettingsFile
from game.storage.writer import BackgroundWriter

SAMPLE = Path(__file__).parents[1] / "fixtures" / "version-1" / "settings.json"


def folder_with(path, **changes):
    (path / "settings.json").write_text(json.dumps(json.loads(SAMPLE.read_bytes()) | changes))
    return DataFolder(path)


def read(folder):
    return SettingsFile(folder, BackgroundWriter()).read()


@pytest.mark.parametrize(
    ("name", "odd"),
    [
        *((name, None) for name in Settings.__struct_fields__),
        ("theme", "purple"),
        ("theme", "\ud800"),
        ("language", "tlh"),
        ("effects_volume", 11),
        ("window_width", float("nan")),
        ("large_text", "yes"),
    ],
    ids=ascii,
)
def test_an_odd_value_resets_that_setting_alone_and_is_named(tmp_path, name, odd):
    whole, folder = read(folder_with(tmp_path)), folder_with(tmp_path, **{name: odd})
    assert read(folder) == replace(whole, **{name: getattr(Settings(), name)})
    assert list(folder.problems()) == [Problem(ProblemKind.BAD_VALUES, "settings.json", name)]


def test_an_odd_binding_costs_no_other(tmp_path):
    assert read(folder_with(tmp_path, keys={"hint": "g", "undo": 7})).keys == {"hint": "g"}


def test_settings_from_a_newer_version_do_not_count_as_an_unsaved_game(tmp_path):
    folder, writer = folder_with(tmp_path, version=2), BackgroundWriter()
    SettingsFile(folder, writer).store({"muted": True})
    assert PlayerFiles(folder, writer).write_everything() == []
    assert json.loads((tmp_path / "settings.json").read_bytes())["version"] == 2
