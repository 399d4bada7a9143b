import pygame
import pytest

from tests.support.sudoku import (
    cursor,
    empty_cells,
    picker_arrows,
    read_board,
    select,
)
from tests.support.virtual_pad import FULL


@pytest.fixture
def cell(sudoku):
    """An empty cell, with the cursor on it."""
    cell = empty_cells(sudoku)[0]
    select(sudoku, cell)
    return cell


@pytest.mark.parametrize(
    ("key", "scancode", "text", "mod"),
    [
        (pygame.K_KP2, pygame.KSCAN_KP_2, "2", pygame.KMOD_NUM),
        (pygame.K_KP2, pygame.KSCAN_KP_2, "", 0),
        (pygame.K_DOWN, pygame.KSCAN_KP_2, "", 0),
        (ord("é"), pygame.KSCAN_2, "é", 0),
    ],
    ids=["keypad", "keypad without NumLock", "keypad as an arrow", "AZERTY"],
)
def test_a_digit_goes_by_the_position_of_its_key(sudoku, cell, key, scancode, text, mod):
    sudoku.strike(key, scancode, text, mod)
    sudoku.wait()
    assert read_board(sudoku).digits[cell] == 2


@pytest.mark.parametrize(
    ("key", "mod"), [(pygame.K_KP2, pygame.KMOD_LSHIFT), (pygame.K_DOWN, pygame.KMOD_NUM)]
)
def test_shift_with_the_keypad_is_a_note(sudoku, cell, key, mod):
    sudoku.strike(key, pygame.KSCAN_KP_2, mod=mod)
    sudoku.wait()
    assert read_board(sudoku).notes == {cell: {2}}


@pytest.mark.parametrize(
    ("key", "scancode", "mod"),
    [
        (1079, pygame.KSCAN_Z, pygame.KMOD_LCTRL),
        (pygame.K_z, pygame.KSCAN_W, pygame.KMOD_LCTRL),
        (pygame.K_z, pygame.KSCAN_Z, pygame.KMOD_LGUI),
    ],
    ids=["Macedonian", "AZERTY", "Cmd"],
)
def test_undo_is_found_by_its_letter_and_then_by_its_position(sudoku, cell, key, scancode, mod):
    sudoku.press("5")
    assert read_board(sudoku).digits[cell] == 5
    sudoku.strike(key, scancode, mod=mod)
    sudoku.wait()
    assert cell in empty_cells(sudoku)


def test_a_held_direction_repeats_after_a_pause(sudoku):
    pad = sudoku.plug_pad()
    pad.hold("right")
    cursors = []
    for _ in range(6):
        sudoku.wait(0.1)
        cursors.append(cursor(sudoku))
    assert cursors == [1, 1, 1, 2, 3, 4]


def test_a_slow_frame_does_not_repeat_a_key_that_was_released(sudoku):
    sudoku.send(pygame.KEYDOWN, key=pygame.K_RIGHT, scancode=pygame.KSCAN_RIGHT, mod=0)
    sudoku.wait(0.9)
    sudoku.send(pygame.KEYUP, key=pygame.K_RIGHT, scancode=pygame.KSCAN_RIGHT, mod=0)
    sudoku.wait(0.9)
    assert cursor(sudoku) == 1


def test_stick_drift_moves_nothing_and_a_trembling_push_moves_once(sudoku):
    pad = sudoku.plug_pad()
    for share in (0.1, -0.3, 0.35, 0.2):
        pad.tilt("x", share * FULL)
        pad.tilt("y", share * FULL)
    assert cursor(sudoku) == 0
    assert "Esc" in sudoku.texts
    for share in (0.6, 0.5, 0.7, 0.45, 0.9, 0):
        pad.tilt("x", share * FULL)
    assert cursor(sudoku) == 1


def test_a_pad_pulled_out_while_held_stops_repeating_and_works_when_it_returns(sudoku):
    pad = sudoku.plug_pad()
    pad.hold("down")
    pad.unplug()
    sudoku.wait(2)
    assert sudoku.focused("Resume")
    sudoku.plug_pad().press("start", "right")
    assert cursor(sudoku) == 10


def test_either_of_two_pads_plays_and_one_press_is_one_action(sudoku):
    first, second = sudoku.plug_pad(), sudoku.plug_pad()
    first.press("right")
    second.press("down")
    assert cursor(sudoku) == 10


@pytest.mark.parametrize(
    ("description", "labels"),
    [
        ({}, {"A", "LB", "Start"}),
        ({"vendor": 0x054C}, {"L1", "Options"}),
        ({"name": "Nintendo Switch Pro Controller"}, {"A", "ZR", "+"}),
    ],
)
def test_prompts_show_the_device_used_last(sudoku, description, labels):
    sudoku.plug_pad(**description).press("right")
    assert labels <= set(sudoku.texts)
    assert "Esc" not in sudoku.texts
    sudoku.press("left")
    assert "Esc" in sudoku.texts


def test_a_clash_rumbles_unless_rumble_is_off(sudoku, cell):
    pad = sudoku.plug_pad()
    clash = ("a", *picker_arrows(read_board(sudoku).clashing_digit(cell)), "a", "x")
    sudoku.context.preferences.change(rumble=False)
    pad.press(*clash)
    assert not any(pad.rumbles)
    sudoku.context.preferences.change(rumble=True)
    pad.press(*clash)
    assert any(pad.rumbles)
