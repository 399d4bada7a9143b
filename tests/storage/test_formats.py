"""What any release stored opens, whole, in this one."""

import json
import shutil
from pathlib import Path
from typing import get_args

import pytest
from msgspec.structs import asdict

from game.logic.sudoku.board import Strike
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level
from game.logic.sudoku.rules import AnyRule
from game.logic.sudoku.score import Score
from game.logic.trail.progress import Part
from game.logic.words.hard_mode import Difficulty
from game.logic.words.round import Round
from game.storage.folder import DataFolder
from game.storage.player import PlayerFiles, SudokuStatisticsFile, TrailFile, WordsHistory
from game.storage.save_format import from_document, to_document
from game.storage.saves import Saves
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
        {2},
    )
    assert (game.scored, game.explaining, str(game.day)) == (False, True, "2026-12-24")
    assert (cursor.selection, cursor.pen.value, cursor.checking) == ([3, 4], "corner", True)


def test_version_1_sudoku_statistics(folder):
    attempts = SudokuStatisticsFile(folder, BackgroundWriter()).attempts()
    assert attempts == [(Level.EASY, None, Kind.CLASSIC), (Level.HARD, 300, Kind.CLASSIC)]


def test_version_1_words(folder):
    played = next(Saves(folder, BackgroundWriter()).unfinished()).game
    assert (played.answer, played.guesses, played.draft) == ("злато", ("власт",), "зл")


def test_version_1_words_history(folder):
    history = WordsHistory(folder, BackgroundWriter())
    daily, hydra = history.ended().values()
    assert (daily.won, daily.hard, daily.opened_at.date()) == (True, True, daily.day)
    assert (hydra.answers, hydra.over, hydra.won) == (("crane", "apple"), True, False)
    assert history.recent("en") == ("crane", "apple")


def test_version_1_trail(folder):
    assert TrailFile(folder, BackgroundWriter()).visits() == {
        "rules": (Part.FIND, 2, 1, "", 3, "emerald")
    }


def test_a_sudoku_is_written_with_every_field_of_version_1(folder):
    file = "saves/game-c3-00000000.json"
    stored = json.loads((folder.path / file).read_bytes())
    written = json.loads(json.dumps(to_document(folder.read_json(file, from_document))))
    moves = [["reset-notes"] if move == ["fill-notes"] else move for move in stored["moves"]]
    assert (stored | {"version": 3, "moves": moves}).items() <= written.items()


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
        {2},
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


def test_version_2_words_history_holds_other_lengths_and_a_strict_round(tmp_path):
    folder = DataFolder(shutil.copytree(FIXTURES / "version-2", tmp_path / "data"))
    history = WordsHistory(folder, BackgroundWriter())
    strict, hydra = history.ended().values()
    assert (strict.length, strict.difficulty, strict.won) == (8, Difficulty.STRICT, True)
    assert hydra.answers == ("змеј", "зима")
    assert (history.recent("en"), history.recent("en", 8)) == (("crane",), ("treasure",))
    assert list(folder.problems()) == []


def test_a_version_1_history_keeps_its_rounds_and_takes_a_longer_word_as_version_2(folder):
    files = PlayerFiles(folder, BackgroundWriter())
    files.words_history.record(Round("f3", "en", ("dragon",), guesses=("dragon",)))
    files.write_everything()
    stored = json.loads((folder.path / "words-history.json").read_bytes())
    assert (stored["version"], list(stored["records"])) == (2, ["dd20261224656e", "e4", "f3"])


@pytest.fixture
def version_3(tmp_path):
    folder = DataFolder(shutil.copytree(FIXTURES / "version-3", tmp_path / "data"))
    files = PlayerFiles(folder, BackgroundWriter())
    yield files
    assert files.write_everything() == list(folder.problems()) == []


def test_version_3_save_of_a_killer_with_a_struck_combination(version_3):
    game = version_3.saves.resume(version_3.saves.in_progress("c1")).game
    assert (game.kind, game.level, game.seconds, game.scored) == (Kind.KILLER, Level.HARD, 61, True)
    assert game.board.digits[40] == game.board.puzzle.solution[40] == 1
    assert game.board.strikes == {Strike((11, 12), (1, 9))}


def test_version_3_save_of_an_unproved_puzzle_with_every_sort_of_rule(version_3):
    save = version_3.saves.resume(version_3.saves.in_progress("c2"))
    game, layout = save.game, save.game.board.layout
    assert (game.kind, game.proved, game.board.digits[save.cursor.cell]) == (None, False, 12)
    assert (layout.box_height, layout.box_width) == (4, 3)
    assert set(map(type, layout.rules)) == set(get_args(AnyRule))
    assert game.board.puzzle.credits == ("Сѐ", "Ана", "All of them.")


def test_version_3_save_with_colours_and_filters(version_3):
    save = version_3.saves.resume(version_3.saves.in_progress("c2"))
    board = save.game.board
    assert (board.digits[1], board.notes[0], board.colours[0]) == (11, {11}, {1, 2})
    assert (board.note_colours, board.notes[5], board.colours[5]) == ({(0, 11, 3)}, set(), set())
    assert (save.cursor.pinned, save.cursor.pairs) == (11, True)


def test_version_3_save_of_a_strict_round_of_six_letters(version_3):
    played = version_3.saves.in_progress("c3").game
    assert (played.answer, played.draft, played.difficulty) == ("пламен", "пл", Difficulty.STRICT)


def test_version_3_settings_of_words(version_3):
    settings = SettingsFile(version_3.folder, BackgroundWriter()).read()
    chosen = (settings.words_mode, settings.words_length, settings.words_language)
    assert (chosen, settings.strict_mode) == (("trickster", 7, "mk"), True)


def test_version_3_settings_of_the_board(version_3):
    settings = SettingsFile(version_3.folder, BackgroundWriter()).read()
    assert not (settings.mark_clashes or settings.highlight_houses or settings.highlight_digits)
    assert (settings.remove_notes, settings.centre_notes, settings.digit_first) == (
        False,
        True,
        True,
    )


@pytest.mark.parametrize("line", range(3), ids=["version 2", "version 1", "oldest moves left out"])
def test_a_random_game_of_an_earlier_release_replays_to_the_board_that_it_gave_there(line):
    lines = (FIXTURES / "random-games.jsonl").read_text(encoding="utf-8").splitlines()
    played = json.loads(lines[line])
    board, expected = from_document(played["save"]).game.board, played["board"]
    assert list(board.digits) == expected.pop("digits")
    assert {part: list(map(sorted, getattr(board, part))) for part in expected} == expected


def test_the_files_that_came_with_version_3_saves(version_3):
    scores = {score.game_id: score.kind for score in version_3.scores.read()}
    assert scores == {"c3": Kind.TINY, "f6": Kind.CLASSIC, "c4": Kind.GIANT}
    assert version_3.sudoku_statistics.attempts() == [
        (Level.HARD, None, Kind.KILLER),
        (Level.EASY, 20, Kind.TINY),
    ]
    killer = version_3.saves.in_progress("c1").game.board.puzzle
    assert version_3.played_puzzles.scored_game(killer) == "c1"
    settings = SettingsFile(version_3.folder, BackgroundWriter()).read()
    assert (settings.sudoku_kind, settings.sudoku_level) == ("killer", "hard")
