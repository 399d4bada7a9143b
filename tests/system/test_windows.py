"""The game on Windows Python under Wine, in a real window on a scaled screen."""

import pytest

from tests.support.desktop import (
    CHECKOUT,
    WineDesktop,
    eventually,
    win_sudoku_after_words,
    win_words,
)

pytestmark = pytest.mark.wine

SCREEN = (1920, 1080)


@pytest.fixture
def desktop(tmp_path, request):
    with WineDesktop(tmp_path, SCREEN, percent=getattr(request, "param", 150)) as desktop:
        desktop.start()
        yield desktop


def win_both_games(desktop, program=None):
    files = desktop.files
    files.write_settings(window_width=800, window_height=500)
    window = desktop.open("play", "words", program=program)
    answer = files.game().answer
    assert window.size() == (1200, 750)
    win_words(window, files, answer)

    win_sudoku_after_words(window, files)
    assert window.quit() == (0, "")
    assert files.setting("window_width") == 800


def test_both_games_are_won_at_150_percent(desktop):
    win_both_games(desktop)


@pytest.mark.parametrize("desktop", [150, 200], indirect=True)
def test_the_first_window_is_whole_on_the_screen_with_room_for_its_title_bar(desktop):
    window = desktop.open("play", "words")
    eventually(desktop.files.autosave)
    (left, top), (right, bottom) = window.corners()
    assert (right - left + 1, bottom - top + 1) == window.size()
    assert top >= 60
    assert window.size()[0] > 0.8 * SCREEN[0]


def test_both_games_are_won_in_the_standalone_folder(desktop):
    folder = CHECKOUT / "dist" / "windows" / "zmej"
    assert (folder / "licences" / "Python" / "LICENSE.txt").is_file()
    desktop.forget_python()
    win_both_games(desktop, program=[folder / "zmej.exe"])
