"""What the fuzzer has found, and the documented limits."""

import json
from datetime import datetime
from itertools import combinations, islice
from pathlib import Path

import pytest

from game.content import bank
from game.logic.saved_game import SavedGame
from game.logic.sudoku import game as sudoku_game
from game.logic.sudoku.board import Note
from game.logic.sudoku.game import Game
from game.logic.sudoku.grid import to_line
from game.logic.sudoku.layout import Layout, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.rules.chess_moves import KingMove, KnightMove
from game.logic.sudoku.rules.dots import Dots
from game.logic.sudoku.rules.extra_houses import Diagonal
from game.logic.sudoku.rules.fpuzzles_keys import MOST_SHAPES
from game.logic.sudoku.rules.thermometer import Thermometer
from game.storage.folder import MAX_FILE_BYTES, DataFolder, ProblemKind
from game.storage.player import PlayerFiles
from game.storage.save_format import from_document, to_document
from game.storage.settings import SettingsFile
from game.storage.sudoku_format import MAX_MOVES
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


KILLER = json.loads((FIXTURES / "version-3/saves/auto-c1.json").read_text(encoding="utf-8"))
UNPROVED = KILLER | {"solution": None, "practice": True, "moves": [], "done": 0}


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        ({"side": 10**9}, "<= 16"),
        ({"side": 6}, "outside the grid|different digits"),
        ({"solution": "1" * 81}, "does not fit"),
        ({"practice": False}, "impossible game"),
        ({"regions": [[0, 1]]}, "9 cells"),
        ({"rules": [{"rule": "sandwich"}]}, "Invalid value"),
        ({"rules": [{"rule": "cage", "cells": [81]}]}, "outside the grid"),
        ({"rules": [{"rule": "cage", "cells": [0]}] * 600}, "too many rules"),
        ({"rules": [{"rule": "dots", "black": [[0, 1, 2]] * 600}]}, "too many rules"),
        ({"rules": [{"rule": "arrow", "circle": [0] * 200, "shaft": [1]}]}, "too long"),
        ({"rules": [{"rule": "thermometer", "cells": list(range(10))}]}, "different digits"),
        ({"moves": [["fly"]] * 30_000}, "too many moves"),
        ({"moves": [["together", *[["fly"]] * 30_000]]}, "too many moves"),
        ({"moves": [["place", 0, 10]]}, "impossible move"),
        ({"selected": [81]}, "cursor"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_save_of_a_variant_is_refused_for_its_fault(damage, reason):
    assert from_document(UNPROVED)
    with pytest.raises(ValueError, match=reason):
        from_document(UNPROVED | damage)


def test_the_most_rules_that_a_link_may_bring_are_saved_with_the_latest_moves():
    lines = islice(combinations(range(40), 16), MOST_SHAPES)
    laws = (Diagonal(rising=True), Diagonal(rising=False), KnightMove(), KingMove(), Dots())
    puzzle = Puzzle.blank(Layout.of(16, rules=[*map(Thermometer, lines), *laws]))
    game = Game.start("a1", Level.MASTER, puzzle, [Note(cell, 1) for cell in range(99)])
    document = to_document(SavedGame(game.as_practice(), datetime(2026, 1, 1)))
    loaded = from_document(json.loads(json.dumps(document))).game
    assert (loaded.board, loaded.moves) == (game.board, game.moves[-32:])


def test_a_classic_save_is_searched_only_so_far(monkeypatch):
    monkeypatch.setattr(sudoku_game, "_MOST_QUICK_GUESSES", 0)
    sudoku_game._search.cache_clear()
    hard = to_line(bank.base_puzzles(Level.MASTER)[0].givens)
    with pytest.raises(ValueError, match="impossible game"):
        from_document(SAVE | {"puzzle": hard, "moves": [], "done": 0})
    sudoku_game._search.cache_clear()
