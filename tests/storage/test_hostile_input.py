"""What the fuzzer has found, and the documented limits."""

import json
from pathlib import Path

import pytest

from game.storage.folder import MAX_FILE_BYTES, DataFolder, ProblemKind
from game.storage.player import PlayerFiles
from game.storage.saves import MAX_MOVES, from_document
from game.storage.settings import SettingsFile
from game.storage.writer import BackgroundWriter
from tools.fuzz_targets import TARGETS

FIXTURES = Path(__file__).parents[1] / "fixtures"
SAVE = json.loads((FIXTURES / "version-1/saves/game-a1-00000000.json").read_text(encoding="utf-8"))


def test_no_parser_fails_on_any_fixture_or_on_anything_that_the_fuzzer_found():
    inputs = [path for path in FIXTURES.rglob("*") if path.is_file()]
    assert inputs
    for path in inputs:
        for target in TARGETS.values():
            target(path.read_bytes())


def test_a_save_with_too_many_moves_is_refused_before_any_is_replayed():
    with pytest.raises(ValueError, match=f"length <= {MAX_MOVES}"):
        from_document(SAVE | {"moves": [["fly"]] * (MAX_MOVES + 1)})


def test_a_file_over_the_size_limit_is_kept_aside_unread(tmp_path):
    with (tmp_path / "trail.json").open("wb") as file:
        file.truncate(MAX_FILE_BYTES + 1)
    folder = DataFolder(tmp_path)
    assert PlayerFiles(folder, BackgroundWriter()).trail.visits() == {}
    assert [problem.kind for problem in folder.problems()] == [ProblemKind.DAMAGED]


@pytest.mark.parametrize(
    "setting",
    ['"window_width": 1' + "0" * 30, '"keys": {"hint": "\\u0000"}', '"trail_stop": "\\ud800"'],
)
def test_an_impossible_setting_is_refused(tmp_path, setting):
    (tmp_path / "settings.json").write_text(f'{{"version": 1, {setting}}}')
    folder = DataFolder(tmp_path)
    assert SettingsFile(folder, BackgroundWriter()).read().window_width == 1280
    assert [problem.kind for problem in folder.problems()] == [ProblemKind.BAD_VALUES]
