"""A full disk, damaged files, a second window and a fault in the game."""

import errno
import json
import os
from datetime import datetime

import pygame
import pytest

from game.engine.manager import SceneManager
from game.launch import DirectStart, Launch
from game.logic.saved_game import SavedGame
from game.logic.sudoku.board import Note
from game.logic.sudoku.level import Level
from game.storage.folder import DataFolder
from game.storage.player import PlayerFiles
from game.storage.writer import BackgroundWriter
from scenes import routes
from scenes import start as start_module
from tests.support.sudoku import (
    empty_cells,
    fill,
    hints_left,
    read_board,
    timer,
)
from tests.support.words import (
    read_rows,
)


def test_impossible_moves_are_found_in_the_lair_and_the_last_good_game_continues(sudoku, start):
    fill(sudoku, leave=40)
    board, moves = read_board(sudoku), sudoku.autosave["moves"]
    sudoku.quit_and_edit_autosave(moves=[*moves, moves[-1]])
    player = start()
    player.wait(1)
    player.choose("Continue")
    assert player.sees("its last good copy is back")
    assert read_board(player) == board


class Disk:
    """While `refuses` is set, every write fails with this error code."""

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
    sudoku.go(routes.PlayWords())
    sudoku.type("boo")
    sudoku.wait(20)
    sudoku.press("escape")
    sudoku.choose("Back to the lair")
    sudoku.choose("Continue")
    assert read_rows(sudoku) == ([], "boo")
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


def test_one_game_continued_in_two_windows_keeps_the_moves_of_both(sudoku):
    cell, writer = empty_cells(sudoku)[0], BackgroundWriter()
    sudoku.press("h", "ctrl+o", "escape", "escape")
    assert sudoku.autosave_path  # Waits for the write: Windows reads no file as it is replaced.
    elsewhere = PlayerFiles(DataFolder(sudoku.data_dir), writer).saves
    save = elsewhere.resume(next(elsewhere.unfinished()))
    theirs = save.game.with_moves_done(0).make_move(Note(cell, 3))
    elsewhere.autosave(SavedGame(theirs, datetime.now()))
    writer.finish()
    sudoku.press("escape", "h")
    ours = read_board(sudoku)
    sudoku.close()
    boards = [elsewhere.resume(save).game.board for save in elsewhere.all()]
    assert ours.digits in [board.digits for board in boards]
    assert theirs.board in boards


@pytest.mark.parametrize("name", ["a\tb\r\nc", "../../x", "=1+1", "🐉🔥", "Ж" * 10_000, "\x00"])
def test_a_pasted_name_harms_no_file_path_or_screen(sudoku, name):
    pygame.scrap.put_text(name.replace("\x00", "\x01"))
    sudoku.press("ctrl+s", "ctrl+v", "return")
    fill(sudoku)
    sudoku.press("ctrl+v", "return")
    assert sudoku.top == "HighScoresScene"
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
    def play_and_fail(manager):
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, key=pygame.K_h, scancode=pygame.KSCAN_H, mod=0))
        for _second in range(12):
            manager.frame(1)
        raise ZeroDivisionError("a fault in the game")

    with monkeypatch.context() as patch:
        patch.setattr(SceneManager, "run", play_and_fail)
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
    player = start(play=DirectStart.CONTINUE)
    assert (hints_left(player), timer(player)) == (2, "0:12")


def test_a_file_that_fails_only_as_the_game_closes_is_shown_in_a_box(tmp_path, monkeypatch, capsys):
    def resize_and_fill_the_disk(manager):
        manager.window.resize((900, 700))
        manager.frame(0)
        monkeypatch.setattr(pygame.display, "get_driver", lambda: "windows")
        Disk(monkeypatch, errno.ENOSPC).refuses = True

    shown = []
    monkeypatch.setattr(pygame.display, "message_box", lambda _title, text, **_: shown.append(text))
    monkeypatch.setattr(SceneManager, "run", resize_and_fill_the_disk)
    start_module.run(Launch(data_dir=tmp_path / "data", language="en", mute=True))
    assert "could not be written" in shown[0]
    assert "play on" not in shown[0]
    assert "could not be written" in capsys.readouterr().err
