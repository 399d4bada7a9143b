"""What any release stored opens, whole, in this one."""

import json
import shutil
from pathlib import Path

import pytest
from msgspec.structs import asdict

from game.logic.sudoku.level import Level
from game.logic.sudoku.score import Score
from game.logic.trail.progress import Part
from game.storage.folder import DataFolder
from game.storage.player import PlayerFiles, SudokuStatisticsFile, TrailFile, WordsHistory
from game.storage.saves import Saves, from_document, to_document
from game.storage.scores import ScoreFile
from game.storage.settings import SettingsFile
from game.storage.writer import BackgroundWriter

FIXTURES = Path(__file__).parents[1] / "fixtures"
SUDOKU = "saves/game-a1-00000000.json"


@pytest.fixture
def folder(tmp_path):
    folder = DataFolder(shutil.copytree(FIXTURES / "version-1", tmp_path / "data"))
    yield folder
    assert list(folder.problems()) == []


def test_version_1_scores(folder):
    assert ScoreFile(folder, BackgroundWriter()).read() == [
        Score("Ана", 2103, Level.HARD, 300, "14ef7da1b7f9")
    ]


def test_version_1_settings(folder):
    stored = json.loads((folder.path / "settings.json").read_text(encoding="utf-8"))
    del stored["version"]
    assert stored.items() <= asdict(SettingsFile(folder, BackgroundWriter()).read()).items()


def test_version_1_sudoku_with_what_it_has_spent_since(folder):
    saves = Saves(folder, BackgroundWriter())
    save = saves.resume(next(save for save in saves.all() if save.file == SUDOKU))
    game = save.game
    assert (save.name, save.cursor.cell, game.seconds, game.hints_left) == ("Sunday", 3, 90, 1)
    assert (game.board.digits[1], game.board.notes[3]) == (9, {7})
    assert game.redo().board.notes[3] == set()


def test_version_1_sudoku_with_every_kind_of_mark(folder):
    save = folder.read_json("saves/game-c3-00000000.json", from_document)
    game, cursor = save.game, save.cursor
    assert (game.board.notes[1], game.board.corners[3], game.board.colours[4]) == (
        {1, 8, 9},
        {7},
        2,
    )
    assert (game.scored, game.explaining, str(game.day)) == (False, True, "2026-12-24")
    assert (cursor.selection, cursor.pen.value, cursor.checking) == ([3, 4], "corner", True)


def test_version_1_sudoku_statistics(folder):
    attempts = SudokuStatisticsFile(folder, BackgroundWriter()).attempts()
    assert attempts == [(Level.EASY, None), (Level.HARD, 300)]


def test_version_1_words(folder):
    played = next(Saves(folder, BackgroundWriter()).unfinished()).game
    assert (played.answer, played.guesses, played.draft) == ("злато", ("власт",), "зл")


def test_version_1_words_history(folder):
    history = WordsHistory(folder, BackgroundWriter())
    daily, hydra = history.ended().values()
    assert (daily.won, daily.hard, daily.opened_at.date()) == (True, True, daily.day)
    assert (hydra.answers, hydra.over, hydra.won) == (("crane", "apple"), True, False)
    assert history.recent("en") == {"crane", "apple"}


def test_version_1_trail(folder):
    assert TrailFile(folder, BackgroundWriter()).visits() == {
        "rules": (Part.FIND, 2, 1, "", 3, "emerald")
    }


def test_a_sudoku_is_written_with_every_field_of_version_1(folder):
    file = "saves/game-c3-00000000.json"
    stored = json.loads((folder.path / file).read_bytes())
    written = json.loads(json.dumps(to_document(folder.read_json(file, from_document))))
    moves = [["reset-notes"] if move == ["fill-notes"] else move for move in stored["moves"]]
    assert (stored | {"version": 2, "moves": moves}).items() <= written.items()


def test_saving_what_was_loaded_changes_nothing(folder):
    for file in folder.newest_first("saves", ""):
        save = folder.read_json(file, from_document)
        assert from_document(json.loads(json.dumps(to_document(save)))) == save


@pytest.mark.parametrize(
    "damage",
    [
        {"id": "../x"},
        {"id": "a1\n"},
        {"game": "chess"},
        {"moves": [["place", 1]], "done": 0},
        {"moves": [["place", 1, 9, 9]], "done": 0},
        {"moves": [["together", ["fill-notes"]]], "done": 0},
        {"moves": [["together"]], "done": 0},
        {"moves": [["place", 0, 1]], "done": 0},
        {"moves": [["place", 1, True]], "done": 0},
        {"moves": [["fly", 1]], "done": 0},
        {"done": 4},
        {"cursor": 81},
        {"hints_spent": -1},
        {"milliseconds": float("nan")},
        {"puzzle": "." * 81},
        {"level": 3},
    ],
    ids=str,
)
def test_an_impossible_save_is_refused(damage):
    document = json.loads((FIXTURES / "version-1" / SUDOKU).read_text(encoding="utf-8"))
    with pytest.raises(ValueError, match=r"."):
        from_document(document | damage)


def test_a_saves_document_equals_what_is_read_back_from_its_json(folder):
    files = folder.newest_first("saves", "")
    documents = [to_document(folder.read_json(file, from_document)) for file in files]
    assert len(documents) == 4
    assert json.loads(json.dumps(documents)) == documents


def test_version_1_clashes_and_filling_leave_the_very_board_that_they_left_then(folder):
    """The board beside the save is the one that the first release shows for it."""
    shown = json.loads((FIXTURES / "game-d4-board.json").read_bytes())
    save = folder.read_json("saves/game-d4-00000000.json", from_document)
    for board in (save.game.board, from_document(to_document(save)).game.board):
        assert list(board.digits) == shown["digits"]
        assert ["".join(map(str, sorted(notes))) for notes in board.notes] == shown["notes"]


def test_version_2_saves(tmp_path):
    folder = DataFolder(shutil.copytree(FIXTURES / "version-2", tmp_path / "data"))
    saves = Saves(folder, BackgroundWriter())
    lesson, sudoku = map(saves.resume, saves.unfinished())
    assert (lesson.stop, lesson.game.is_riddle) == ("rules", False)
    board = sudoku.game.board
    assert (board.digits[1], board.notes[3], board.notes[9], board.colours[4]) == (
        4,
        {4},
        {5, 7, 8},
        2,
    )
    assert (sudoku.game.done, sudoku.game.redo().board.digits[1]) == (2, 0)
    assert list(folder.problems()) == []


def test_the_files_that_came_with_version_2_saves(tmp_path):
    folder = DataFolder(shutil.copytree(FIXTURES / "version-2", tmp_path / "data"))
    files = PlayerFiles(folder, BackgroundWriter())
    assert files.played_puzzles.scored_game(files.saves.in_progress("e5").game.board.puzzle) == "e5"
    assert files.scores.read() == [Score("Ана", 2103, Level.HARD, 300, "f6")]
    assert files.trail.visits()["rules"].gems == 2
    assert list(folder.problems()) == []
