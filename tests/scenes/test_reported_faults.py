"""Faults that players have met in other puzzle games, where no one screen's tests rule them out."""

import os
import shutil
import subprocess
import sys
from dataclasses import replace
from datetime import datetime

import pygame
import pytest

from game.engine.theme import THEMES
from game.engine.window import SMALLEST
from game.launch import DirectStart
from game.logic.saved_game import SavedGame
from game.logic.sudoku.grid import EMPTY
from game.logic.words.marks import Clue, Mark
from game.settings import ThemeName
from scenes import routes
from scenes.menu import about_rules as rules
from tests.support.desktop import CHECKOUT, PATIENCE_SECONDS, eventually
from tests.support.sudoku import empty_cells, fill, write

NAME = "Ѓорѓи Iıİi"


def test_one_undo_empties_a_cell_given_the_same_digit_twice_and_it_can_be_edited(sudoku):
    cell = empty_cells(sudoku)[0]
    write(sudoku, cell, 4)
    sudoku.press("4", "ctrl+z")
    assert sudoku.scene.session.game.board.digits[cell] == EMPTY
    sudoku.press("7")
    assert sudoku.scene.session.game.board.digits[cell] == 7


def test_a_win_with_no_hints_left_after_twenty_minutes_has_a_positive_score(sudoku):
    sudoku.press("h", "h", "h")
    sudoku.scene.update(1200)
    fill(sudoku)
    sudoku.press("return")
    row = (sudoku.data_dir / "scores.txt").read_text(encoding="utf-8").splitlines()[-1]
    assert int(row.split("\t")[1]) > 0


def test_caps_lock_changes_neither_a_guess_nor_its_enter(words):
    for letter in "books":
        scancode = pygame.KSCAN_A + ord(letter) - ord("a")
        words.strike(ord(letter), scancode, letter.upper(), pygame.KMOD_CAPS)
    words.strike(pygame.K_RETURN, pygame.KSCAN_RETURN, mod=pygame.KMOD_CAPS)
    words.wait()
    assert words.scene.session.round.guesses == ("books",)


def test_gje_and_kje_stay_themselves(start):
    player = start(play=DirectStart.WORDS, language="mk")
    player.type("ЃЌгк")
    assert player.scene.session.round.draft == "ѓќгк"


def test_the_help_shows_a_doubled_letter_in_a_picture(words, monkeypatch):
    drawn = []
    monkeypatch.setattr(rules, "draw_clues", lambda _canvas, _grid, clues: drawn.extend(clues))
    words.press("f1")
    assert Clue.of("apple", "panda") in drawn


def test_marked_keys_differ_in_shape_where_their_colours_are_all_the_same(words, monkeypatch):
    fills = dict.fromkeys(("positioned", "guessed", "incorrect", "spent_key"), "#808080")
    inks = dict.fromkeys(("on_mark", "on_incorrect", "on_spent_key"), "#000000")
    monkeypatch.setitem(THEMES, ThemeName.DARK, words.canvas.theme._replace(**fills, **inks))
    words.context.preferences.change(reduced_motion=True)
    letter = words.find("E")
    key = next(spot.area for spot in words.canvas.hotspots if spot.area.contains(letter))
    manager, pictures = words.app.manager, set()
    for answer in ("light", "eight", "crane"):
        played = replace(words.scene.session.round, answers=(answer,), guesses=("stone",))
        words.app.go(routes.ResumeGame(SavedGame(played, datetime.now())))
        manager.skip_fade()
        pictures.add(pygame.image.tobytes(manager.window.surface.subsurface(key), "RGB"))
    assert len(pictures) == len(Mark)


@pytest.mark.parametrize("size", [(1, 1), (2000, 3), (3, 2000)], ids=str)
def test_a_window_forced_below_its_least_size_shows_part_of_a_whole_screen(sudoku, size):
    sudoku.app.manager.window.resize(size)
    sudoku.press("escape")
    assert sudoku.app.manager.window.surface.size == size
    assert sudoku.canvas.view.rect.contains((0, 0), SMALLEST)
    assert sudoku.focused("Resume")


@pytest.mark.skipif(sys.platform == "win32", reason="the headphones are a named pipe")
def test_the_game_goes_on_when_the_headphones_are_pulled_out(sudoku, tmp_path, monkeypatch):
    # SDL takes a sound device that it cannot write to for one that has been unplugged.
    os.mkfifo(tmp_path / "headphones")
    headphones = os.open(tmp_path / "headphones", os.O_RDONLY | os.O_NONBLOCK)
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "headphones"))
    audio = sudoku.app.manager.audio
    del audio.start, audio.play
    audio.start()
    sudoku.press("h")
    assert pygame.mixer.get_busy()

    os.close(headphones)
    eventually(lambda: pygame.event.peek(pygame.AUDIODEVICEREMOVED))
    sudoku.press("ctrl+m", "ctrl+m")
    fill(sudoku)
    assert sudoku.sees("Solved!")


def test_both_games_are_won_and_a_cyrillic_name_is_stored_and_shown(start):
    player = start(play=DirectStart.WORDS)
    player.scene.session.round = replace(player.scene.session.round, answers=("light",))
    player.type("LIGHT")
    player.press("return")
    assert player.scene.session.round.won

    player = start(play=DirectStart.SUDOKU)
    player.context.preferences.change(reduced_motion=True)
    fill(player)
    player.type(NAME)
    player.press("return")
    assert NAME in (player.data_dir / "scores.txt").read_text(encoding="utf-8")
    player = start()
    player.choose("High scores")
    assert NAME in player.texts


@pytest.mark.system
@pytest.mark.skipif(not shutil.which("localedef"), reason="builds locales with glibc's tool")
@pytest.mark.parametrize(
    ("locale", "encoding"),
    [
        ("C", "ANSI_X3.4-1968"),
        ("tr_TR", "ISO-8859-9"),
        ("tr_TR", "UTF-8"),
        ("mk_MK", "ISO-8859-5"),
    ],
)
def test_a_cyrillic_name_and_both_games_work_under_any_locale(tmp_path, locale, encoding):
    # Python settles its encodings as it starts, so each locale needs a process of its own.
    variables = {"LC_ALL": locale, "LOCPATH": str(tmp_path)}
    variables |= {"PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}

    def run(*command):
        options = {"cwd": CHECKOUT, "env": os.environ | variables, "timeout": PATIENCE_SECONDS}
        return subprocess.run(command, capture_output=True, encoding="latin-1", **options).stdout

    if locale != "C":
        run("localedef", "-i", locale, "-f", encoding, tmp_path / locale)
    if encoding not in run(sys.executable, "-c", "import locale; print(locale.getencoding())"):
        pytest.skip(f"this system cannot build {locale}")
    test = f"{__file__}::{test_both_games_are_won_and_a_cyrillic_name_is_stored_and_shown.__name__}"
    assert "1 passed" in run(sys.executable, "-m", "pytest", f"--basetemp={tmp_path}/run", test)
