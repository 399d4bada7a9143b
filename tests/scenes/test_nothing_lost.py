"""A full disk, damaged files, a second window and a fault in the game."""

import errno
import json
import os
import shutil
import subprocess
import sys
from datetime import datetime
from pathlib import Path

import pygame
import pytest

from game.assets import ASSETS
from game.launch import DirectStart, Launch
from game.logic.saved_game import SavedGame
from game.logic.sudoku.board import Note
from game.logic.sudoku.level import Level
from game.storage.folder import COPIES, DataFolder, ProblemKind
from game.storage.player import PlayerFiles
from game.storage.settings import SettingsFile
from game.storage.writer import BackgroundWriter
from scenes import routes
from scenes import start as start_module
from scenes.sudoku.scene import SudokuScene
from tests.support.sudoku import empty_cells, fill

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


@pytest.mark.parametrize("name", JSON_FILES)
@pytest.mark.parametrize("stride", [37, pytest.param(1, marks=pytest.mark.slow)])
def test_a_file_cut_short_or_wrongly_typed_is_kept_aside_and_its_copy_returns(data, name, stride):
    whole, good = everything_in(DataFolder(data)), (data / name).read_bytes().rstrip()
    cuts = [good[:length] for length in range(len(good))]
    retyped = [json.dumps(each).encode() for each in wrongly_typed(json.loads(good))]
    for damaged in [*cuts[::stride], *retyped[:: stride // 4 + 1]]:
        (data / name).write_bytes(damaged)
        folder = DataFolder(data)
        assert everything_in(folder) == whole, damaged
        assert [problem.kind for problem in folder.problems()] == [ProblemKind.RESTORED], damaged
        aside = data / f"{name}.damaged-1"
        assert aside.read_bytes() == damaged
        aside.unlink()


def test_impossible_moves_are_found_in_the_lair_and_the_last_good_game_continues(sudoku, start):
    fill(sudoku, leave=40)
    board = sudoku.scene.session.game.board
    sudoku.close()
    (path,) = (sudoku.data_dir / "saves").iterdir()
    save = json.loads(path.read_text(encoding="utf-8"))
    path.write_text(json.dumps(save | {"moves": [*save["moves"], save["moves"][-1]]}))
    player = start()
    player.wait(1)
    player.choose("Continue")
    assert player.sees("its last good copy is back")
    assert player.scene.session.game.board == board


class Disk:
    def __init__(self, monkeypatch, code):
        self.refuses, fsync = False, os.fsync

        def unless_refusing(descriptor):
            if self.refuses:
                raise OSError(code, os.strerror(code))
            fsync(descriptor)

        monkeypatch.setattr(os, "fsync", unless_refusing)


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS], ids=["full", "read-only"])
def test_when_the_disk_refuses_the_player_is_told_once_and_saving_resumes(
    sudoku, start, monkeypatch, code
):
    disk, told = Disk(monkeypatch, code), []
    monkeypatch.setattr(sudoku.context, "notify", told.append)
    sudoku.press("h", "ctrl+o", "escape")
    (path,) = (sudoku.data_dir / "saves").iterdir()
    disk.refuses = True
    fill(sudoku)
    sudoku.type("Ana")
    sudoku.press("return", "escape")
    sudoku.app.go(routes.PlayWords())
    sudoku.type("boo")
    sudoku.wait(20)
    sudoku.context.return_to_root()
    sudoku.wait()
    sudoku.choose("Continue")
    assert sudoku.scene.session.round.draft == "boo"
    assert len(told) == 1
    assert os.strerror(code) in told[0]
    assert len(json.loads(path.read_text(encoding="utf-8"))["moves"]) == 1

    disk.refuses = False
    for _ in range(2):
        sudoku.wait(3)
        sudoku.press("ctrl+o", "escape")
    sudoku.press("ctrl+o")
    files = PlayerFiles(DataFolder(sudoku.data_dir), BackgroundWriter())
    assert [score.name for score in files.scores.read()] == ["Ana"]
    assert files.sudoku_statistics.attempts()[0].seconds is not None
    assert [save.game.draft for save in files.saves.all()] == ["boo"]


_OTHER_WINDOW = """
import sys
from datetime import datetime
from pathlib import Path
from game.logic.saved_game import SavedGame
from game.logic.sudoku.level import Level
from game.logic.sudoku.score import Score
from game.logic.words.round import Round
from game.storage.folder import DataFolder
from game.storage.player import PlayerFiles
from game.storage.writer import BackgroundWriter
from game.settings import Preferences
from game.storage.settings import SettingsFile

folder, writer, window = DataFolder(Path(sys.argv[1])), BackgroundWriter(), sys.argv[2]
file = SettingsFile(folder, writer)
files, preferences = PlayerFiles(folder, writer), Preferences(file.read(), file.store)
print(flush=True)
input()
for number in range(25):
    game_id = f"{window}{number}"
    files.scores.enter(Score(window, number, Level.EASY, 1, game_id))
    files.words_history.record(Round(game_id, "en", ("crane",), guesses=("crane",)))
    files.saves.autosave(SavedGame(Round(game_id, "en", ("crane",), draft="c"), datetime.now()))
    preferences.change(**{"player" if window == "a" else "trail_stop": game_id})
    writer.finish()
"""


def test_two_windows_writing_at_once_lose_no_score_statistic_save_or_setting(tmp_path):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": ASSETS.parent}
    windows = [
        subprocess.Popen([sys.executable, "-c", _OTHER_WINDOW, tmp_path, n], **pipes) for n in "ab"
    ]
    for window in windows:
        window.stdout.readline()
    for window in windows:
        window.stdin.write(b"\n")
        window.stdin.flush()
    for window in windows:
        window.communicate()
    folder = DataFolder(tmp_path)
    files, settings = (
        PlayerFiles(folder, BackgroundWriter()),
        SettingsFile(folder, BackgroundWriter()).read(),
    )
    kept = (files.scores.read(), files.words_history.ended(), files.saves.all())
    assert list(map(len, kept)) == [50, 50, 50]
    assert (settings.player, settings.trail_stop) == ("a24", "b24")


def test_one_game_continued_in_two_windows_keeps_the_moves_of_both(sudoku):
    cell, writer = empty_cells(sudoku)[0], BackgroundWriter()
    sudoku.press("h", "ctrl+o", "escape", "escape")
    elsewhere = PlayerFiles(DataFolder(sudoku.data_dir), writer).saves
    theirs = sudoku.scene.session.game.with_moves_done(0).make_move(Note(cell, 3))
    elsewhere.autosave(SavedGame(theirs, datetime.now()))
    writer.finish()
    sudoku.press("escape", "h")
    ours = sudoku.scene.session.game
    sudoku.close()
    boards = [elsewhere.resume(save).game.board for save in elsewhere.all()]
    assert ours.board in boards
    assert theirs.board in boards


@pytest.mark.parametrize("name", ["a\tb\r\nc", "../../x", "=1+1", "🐉🔥", "Ж" * 10_000, "\x00"])
def test_a_pasted_name_harms_no_file_path_or_screen(sudoku, name):
    pygame.scrap.put_text(name.replace("\x00", "\x01"))
    sudoku.press("ctrl+s", "ctrl+v", "return")
    fill(sudoku, leave=0)
    sudoku.press("ctrl+v", "return")
    assert all(sudoku.canvas.view.rect.contains(each.item[1]) for each in sudoku.canvas.text_runs)
    sudoku.close()
    folder = DataFolder(sudoku.data_dir)
    files = PlayerFiles(folder, BackgroundWriter())
    ((score,), (save,)) = files.scores.read(), files.saves.all()
    assert score.name.isprintable()
    assert not score.name.startswith("=")
    assert save.file.startswith("saves/game-")
    assert list(folder.problems()) == []


def test_an_unexpected_error_saves_the_game_writes_a_log_and_says_where(
    tmp_path, start, monkeypatch, capsys
):
    def play_and_fail(scene, _seconds):
        scene.session.hint()
        scene.session.pass_time(12)
        raise ZeroDivisionError("a fault in the game")

    with monkeypatch.context() as patch:
        patch.setattr(SudokuScene, "update", play_and_fail)
        launch = Launch(
            DirectStart.SUDOKU, Level.EASY, data_dir=tmp_path / "data", language="en", mute=True
        )
        assert start_module.run(launch) == start_module.FAULT
    pygame.quit()
    (log,) = (tmp_path / "data").glob("*.log")
    said = capsys.readouterr().err
    assert str(log) in said
    assert "Traceback" not in said
    assert "a fault in the game" in log.read_text(encoding="utf-8")
    game = start(play=DirectStart.CONTINUE).scene.session.game
    assert (game.hints_left, game.seconds) == (2, 12)


def test_a_file_that_fails_only_as_the_game_closes_is_shown_in_a_box(sudoku, monkeypatch, capsys):
    shown = []
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "windows")
    monkeypatch.setattr(pygame.display, "message_box", lambda _title, text, **_: shown.append(text))
    sudoku.app.manager.window.resize((900, 700))
    sudoku.wait()
    Disk(monkeypatch, errno.ENOSPC).refuses = True
    sudoku.close()
    assert "could not be written" in shown[0]
    assert "play on" not in shown[0]
    assert "could not be written" in capsys.readouterr().err
