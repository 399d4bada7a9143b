"""Quitting with a data folder that cannot be written."""

import re
import signal
import tempfile
from pathlib import Path

import pygame
import pytest

from game.engine.actions import Typed
from game.engine.manager import SceneManager
from game.launch import DirectStart, Launch
from scenes import routes
from scenes import start as start_module
from tests.support.sudoku import fill
from tests.support.words import read_rows


@pytest.fixture
def blocked(tmp_path):
    """A file in the data folder's place, which stops even root."""
    (tmp_path / "data").touch()
    return tmp_path / "data"


@pytest.fixture
def home(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture
def unsaved(blocked, start):
    player = start(data_dir=blocked, play=DirectStart.WORDS)
    player.type("boo")
    return player


def close_window(player):
    player.send(pygame.WINDOWCLOSE)
    player.send(pygame.QUIT)
    player.wait()
    player.wait(10)  # Until the notice has gone.


def choose_quit(player):
    player.go(routes.OpenLair())
    player.choose("Quit")


def press_escape(player):
    player.go(routes.OpenLair())
    player.press("escape")


def folder_in_the_command(player):
    player.choose("Copy the command")
    return Path(re.fullmatch('zmej --data-dir "(.*)"', pygame.scrap.get_text())[1])


@pytest.mark.parametrize("leave", [close_window, choose_quit, press_escape])
def test_the_player_is_told_before_quitting(unsaved, leave):
    leave(unsaved)
    assert unsaved.sees("Not saved")
    assert not unsaved.sees("Your games are saved")


def test_cancelling_goes_back_to_the_game(unsaved):
    close_window(unsaved)
    unsaved.choose("Cancel")
    unsaved.type("k")
    assert read_rows(unsaved) == ([], "book")


def test_the_player_may_quit_without_saving(unsaved):
    close_window(unsaved)
    unsaved.click("Quit without saving")
    assert unsaved.top is None


def test_trying_again_quits_only_once_the_game_is_written(unsaved, blocked, start):
    close_window(unsaved)
    unsaved.choose("Try again")
    assert unsaved.sees("Not saved")
    blocked.unlink()
    unsaved.choose("Try again")
    assert unsaved.top is None
    assert read_rows(start(data_dir=blocked, play=DirectStart.CONTINUE)) == ([], "boo")


def test_what_a_pad_saves_in_the_home_folder_opens_with_the_command_shown(unsaved, home, start):
    pad = unsaved.plug_pad()
    close_window(unsaved)
    for label in ("Save elsewhere", "Home folder"):
        unsaved.choose_by_pad(pad, label)
    assert unsaved.sees("--data-dir")
    folder = folder_in_the_command(unsaved)
    assert folder.parent == home
    assert read_rows(start(data_dir=folder, play=DirectStart.CONTINUE)) == ([], "boo")


def test_after_a_place_that_fails_the_mouse_can_choose_another(unsaved, home, monkeypatch):
    home.touch()
    monkeypatch.setattr(tempfile, "tempdir", str(home.parent))
    close_window(unsaved)
    unsaved.click("Save elsewhere")
    unsaved.click("Home folder")
    assert unsaved.sees("Nothing can be saved in")
    unsaved.wait(20)
    unsaved.click("Temporary folder")
    assert list(folder_in_the_command(unsaved).glob("saves/auto-*.json"))


def test_a_typed_folder_gets_the_older_files_as_well_as_the_new(sudoku, tmp_path, start):
    fill(sudoku)
    sudoku.type("Ana")
    sudoku.press("return")
    sudoku.score_rows()
    (sudoku.data_dir / "saves").rmdir()
    (sudoku.data_dir / "saves").touch()
    sudoku.go(routes.PlayWords())
    sudoku.type("boo")
    close_window(sudoku)
    sudoku.choose_each("Save elsewhere", "Another folder")
    sudoku.type(str(tmp_path / "stick"))
    sudoku.press("return")
    (folder,) = (tmp_path / "stick").iterdir()
    player = start(data_dir=folder, play=DirectStart.CONTINUE)
    assert read_rows(player) == ([], "boo")
    assert [name for name, *_ in player.score_rows()] == ["Ana"]


def test_a_win_beside_newer_scores_is_saved_and_enters_them_on_a_later_start(sudoku, start):
    sudoku.data_dir.mkdir(exist_ok=True)
    (scores := sudoku.data_dir / "scores.txt").write_text("# Zmej high scores, version 9\n")
    fill(sudoku)
    close_window(sudoku)
    assert sudoku.top is None
    sudoku.close()
    scores.unlink()
    assert [name for name, *_ in start().score_rows()] == ["Player"]


SIGNALS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGINT", "SIGHUP")]


def run_until(number, data_dir, monkeypatch):
    def play(manager):
        manager.dispatch(Typed("a"))
        signal.raise_signal(number)
        manager.frame(0)
        assert not manager.context.scenes

    # A shell may have started the tests with some of these ignored.
    default = signal.default_int_handler if number == signal.SIGINT else signal.SIG_DFL
    before = signal.signal(number, default)
    monkeypatch.setattr(SceneManager, "run", play)
    launch = Launch(DirectStart.WORDS, data_dir=data_dir, language="en", mute=True)
    try:
        return start_module.run(launch)
    finally:
        signal.signal(number, before)
        pygame.quit()


@pytest.mark.parametrize("number", SIGNALS, ids=lambda number: number.name)
def test_a_signal_says_what_is_unsaved_and_exits_with_3(number, blocked, monkeypatch, capsys):
    assert run_until(number, blocked, monkeypatch) == 3
    assert capsys.readouterr().err.startswith(f"zmej: Not everything is saved in {blocked}")


def test_a_signal_is_silent_when_everything_is_saved(tmp_path, monkeypatch, capsys):
    assert run_until(signal.SIGTERM, tmp_path / "data", monkeypatch) == 0
    assert capsys.readouterr().err == ""
