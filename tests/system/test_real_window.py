"""Whole games, and fullscreen, under a real window manager."""

import pytest

from game.content import word_lists
from game.logic.sudoku.kind import Kind, kind_of
from game.logic.words.mode import LENGTHS
from tests.support.desktop import (
    CHECKOUT,
    SCREEN,
    TO_WORDS,
    becomes,
    eventually,
    keys_for,
    select_once_drawn,
    win_sudoku,
    win_sudoku_after_words,
    win_words,
)

pytestmark = pytest.mark.system

WINDOWED = (1000, 700)


@pytest.fixture(autouse=True)
def _a_window_smaller_than_the_screen(files):
    files.write_settings(window_width=WINDOWED[0], window_height=WINDOWED[1])


def go_fullscreen_and_back(window, there, back):
    window.press(there)
    assert becomes(window.size, SCREEN)
    window.press(back)
    assert becomes(window.size, WINDOWED)


def test_both_games_are_won_from_the_lair_and_the_name_is_in_the_scores(desktop, files):
    window = desktop.open()
    window.press(*TO_WORDS, "pagedown", "return")  # Free
    answer = files.game().answer
    win_words(window, files, answer)

    go_fullscreen_and_back(window, "f11", "alt+return")

    win_sudoku_after_words(window, files, to_sudoku=("right", "return"))
    assert window.quit() == (0, "")


@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize(("language", "layout"), [("en", "us"), ("mk", "mk")])
def test_a_round_of_each_length_and_language_is_won(desktop, files, language, layout, length):
    desktop.use_layout(layout)
    window = desktop.open("play", "words", "--length", str(length), "--words-lang", language)
    answer = files.game().answer
    miss = next(word for word in word_lists.answers(language, length) if word != answer)
    window.press(*keys_for(miss, language), "return")
    assert becomes(lambda: files.game().guesses, (miss,))
    window.press(*keys_for(answer, language), "return")
    assert becomes(files.autosave, None)
    assert window.quit() == (0, "")


@pytest.mark.parametrize("kind", Kind, ids=lambda kind: kind.value)
def test_each_kind_of_sudoku_is_won(desktop, files, kind):
    window = desktop.open("play", "sudoku", "--kind", kind.value)
    assert kind_of(files.game().board.layout) is kind
    win_sudoku(window, files)
    assert window.quit() == (0, "")


def test_a_shift_pressed_after_a_click_in_a_slow_frame_does_not_change_that_click(desktop, files):
    window = desktop.open("play", "sudoku")
    *_others, first, second, third = files.empty_cells()
    select_once_drawn(window, files, first)
    with window.stalled():
        window.click_cell(second)
        window.hold("shift")
        window.click_cell(third)
    assert becomes(lambda: files.autosave().cursor.cell, third)
    assert set(files.autosave().cursor.selection) == {second, third}


def test_after_ten_times_in_fullscreen_the_window_has_its_size_and_clicks_land(desktop, files):
    window = desktop.open("play", "sudoku")
    for _ in range(5):
        go_fullscreen_and_back(window, "f11", "alt+return")
        go_fullscreen_and_back(window, "alt+return", "f11")
    cell = files.empty_cells()[-1]
    window.click_cell(cell)
    window.press("7")
    assert becomes(lambda: files.game().board.digits[cell], 7)
    assert window.size() == WINDOWED


def test_fullscreen_is_remembered_and_so_is_the_size_before_it(desktop):
    window = desktop.open()
    window.press("f11")
    assert becomes(window.size, SCREEN)
    assert window.quit() == (0, "")

    window = desktop.open()
    assert becomes(window.size, SCREEN)
    window.press("f11")
    assert becomes(window.size, WINDOWED)


@pytest.mark.parametrize("remembered", [(3840, 2160), (3840, 700), SCREEN], ids=str)
def test_window_remembered_from_a_larger_screen_opens_whole(desktop, files, remembered):
    files.write_settings(window_width=remembered[0], window_height=remembered[1])
    window = desktop.open("play", "words")
    eventually(files.autosave)
    # The pointer stops at the screen's edge, so it spans the window only if all of it shows.
    (left, top), (right, bottom) = window.corners()
    assert (right - left + 1, bottom - top + 1) == window.size()


@pytest.mark.parametrize("arguments", [(), ("play", "words")], ids=["lair", "words"])
def test_the_window_has_the_class_that_the_desktop_entry_names(desktop, arguments):
    entry = (CHECKOUT / "assets" / "desktop" / "zmej.desktop").read_text(encoding="utf-8")
    name = entry.partition("StartupWMClass=")[2].split()[0]
    desktop.open(*arguments)
    found = desktop.run("xdotool", "search", "--onlyvisible", "--class", f"^{name}$", check=False)
    assert found == desktop.run("xdotool", "getactivewindow")
