"""The same physical keys, under the layouts that players have."""

import pytest

from game.logic.sudoku.grid import EMPTY
from tests.support.desktop import becomes

pytestmark = pytest.mark.system

DIGITS = range(1, 10)


def open_on_an_empty_cell(desktop):
    window = desktop.open("play", "sudoku")
    cell = desktop.files.empty_cells()[-1]
    window.click_cell(cell)
    return window, cell


@pytest.mark.parametrize(
    ("layout", "numlock", "row"),
    [
        pytest.param("us", True, "kp", id="keypad with NumLock"),
        pytest.param("us", False, "kp", id="keypad without NumLock"),
        pytest.param("fr", False, "", id="AZERTY top row"),
    ],
)
def test_every_digit_is_entered_and_zero_erases(desktop, files, layout, numlock, row):
    desktop.use_layout(layout)
    window, cell = open_on_an_empty_cell(desktop)
    if numlock:
        window.press("numlock")
    for digit in (*DIGITS, EMPTY):
        window.press(f"{row}{digit}")
        assert becomes(lambda: files.game().board.digits[cell], digit)


@pytest.mark.parametrize("first", [["numlock"], []], ids=["with NumLock", "without"])
def test_shift_with_a_keypad_digit_is_a_note(desktop, files, first):
    window, cell = open_on_an_empty_cell(desktop)
    window.press(*first, "shift+kp4")
    assert becomes(lambda: set(files.game().board.notes[cell]), {4})


def test_ctrl_z_undoes_under_the_macedonian_layout(desktop, files):
    desktop.use_layout("mk")
    window, cell = open_on_an_empty_cell(desktop)
    window.press("5")
    assert becomes(lambda: files.game().board.digits[cell], 5)
    window.press("ctrl+z")
    assert becomes(lambda: files.game().board.digits[cell], EMPTY)


def test_h_gives_a_hint_under_the_macedonian_layout(desktop, files):
    desktop.use_layout("mk")
    desktop.open("play", "sudoku").press("h")
    assert becomes(lambda: files.game().hints_left, 2)


@pytest.mark.parametrize(
    ("layout", "language", "keys", "letters"),
    [
        pytest.param("mk", "en", "qwxyz", "qwxyz", id="English under mk"),
        pytest.param("us", "mk", "qwxyz", "љњџѕз", id="Macedonian under us"),
        pytest.param("us", "mk", "[]\\;'", "шѓжчќ", id="Macedonian on the punctuation of us"),
        pytest.param("mk", "mk", "q]\\'a", "љѓжќа", id="Macedonian under mk"),
        pytest.param("fr", "en", "qwaz;", "azqwm", id="English follows AZERTY"),
    ],
)
def test_words_takes_its_letters(desktop, files, layout, language, keys, letters):
    desktop.use_layout(layout)
    desktop.open("--lang", language, "play", "words").press(*keys)
    assert becomes(lambda: files.game().draft, letters)
