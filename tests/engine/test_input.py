import pygame
import pytest

from game.engine.input import SCREEN_AWAKE_FOR
from game.logic.sudoku.level import Level
from game.logic.words.mode import WordsMode
from scenes import routes
from tests.support.sudoku import (
    cell_area,
    cursor,
    empty_cells,
    picker_arrows,
    read_board,
    select,
    selection,
)
from tests.support.virtual_pad import FULL, loaded_sdl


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
        (ord("é"), pygame.KSCAN_2, "é", 0),
    ],
    ids=["keypad", "keypad without NumLock", "AZERTY"],
)
def test_a_digit_goes_by_the_position_of_its_key(sudoku, cell, key, scancode, text, mod):
    sudoku.strike(key, scancode, text, mod)
    sudoku.wait()
    assert read_board(sudoku).digits[cell] == 2


def test_shift_with_the_keypad_is_a_note(sudoku, cell):
    sudoku.strike(pygame.K_KP2, pygame.KSCAN_KP_2, mod=pygame.KMOD_LSHIFT)
    sudoku.wait()
    assert read_board(sudoku).notes == {cell: {2}}


@pytest.mark.parametrize("modifier", ["shift", "ctrl"])
def test_a_click_adds_to_the_selection_only_if_the_modifier_was_down_just_then(sudoku, modifier):
    def click(cell):
        point = cell_area(sudoku, cell).center
        sudoku.send(pygame.MOUSEBUTTONDOWN, pos=point, button=pygame.BUTTON_LEFT)

    click(10)
    click(20)
    with sudoku.holding(modifier):
        click(30)
    sudoku.wait()
    assert selection(sudoku) == {20, 30}


def send_under_numlock(player, *changes):
    """Keys going down (+) and up (-), as in "+LSHIFT", all in one frame."""
    for change in changes:
        kind, name = pygame.KEYDOWN if change[0] == "+" else pygame.KEYUP, change[1:]
        key, scancode = getattr(pygame, f"K_{name}"), getattr(pygame, f"KSCAN_{name}")
        shift = getattr(pygame, f"KMOD_{name}", 0) if kind == pygame.KEYDOWN else 0
        player.send(kind, key=key, scancode=scancode, mod=pygame.KMOD_NUM | shift)
    player.wait()


@pytest.mark.parametrize("shift", ["LSHIFT", "RSHIFT"])
def test_the_shift_that_windows_hides_from_the_keypad_still_makes_notes(sudoku, cell, shift):
    send_under_numlock(sudoku, f"+{shift}")
    for key in ("KP_2", "KP_7"):
        send_under_numlock(sudoku, f"-{shift}", f"+{key}")
        send_under_numlock(sudoku, f"-{key}", f"+{shift}")
    assert read_board(sudoku).notes == {cell: {2, 7}}


def test_the_hidden_shift_holds_for_a_key_pressed_before_the_last_is_released(sudoku, cell):
    for changes in (["+LSHIFT"], ["-LSHIFT", "+KP_2"], ["+KP_7"]):
        send_under_numlock(sudoku, *changes)
    assert read_board(sudoku).notes == {cell: {2, 7}}


def test_the_keypad_places_a_digit_once_shift_is_really_released(sudoku, cell):
    for changes in (["+LSHIFT"], ["-LSHIFT", "+KP_2"], ["-KP_2", "+LSHIFT"], ["-LSHIFT"]):
        send_under_numlock(sudoku, *changes)
    send_under_numlock(sudoku, "+KP_7")
    assert read_board(sudoku).digits[cell] == 7


def test_an_input_method_is_on_only_where_text_is_typed(start):
    player = start()
    assert not loaded_sdl().SDL_IsTextInputActive()
    player.go(routes.PlayWords(WordsMode.FREE, False))
    assert loaded_sdl().SDL_IsTextInputActive()
    player.go(routes.PlaySudoku(Level.EASY))
    assert not loaded_sdl().SDL_IsTextInputActive()


def test_letters_typed_in_the_frame_that_opens_a_round_are_kept(start):
    player = start()
    player.go(routes.OpenWordsMenu())
    player.choose("Free", lambda: player.press("right"))
    player.choose("Play", confirm=lambda: None)
    player.strike(pygame.K_RETURN, pygame.KSCAN_RETURN)
    for letter in "books":
        player.strike(ord(letter), getattr(pygame, f"KSCAN_{letter.upper()}"))
    player.press("return")
    assert player.autosave["guesses"] == ["books"]


def test_a_pad_holds_off_the_screensaver_until_it_is_left_alone(sudoku):
    assert pygame.display.get_allow_screensaver()
    sudoku.plug_pad().press("right")
    sudoku.wait(SCREEN_AWAKE_FOR - 5)
    assert not pygame.display.get_allow_screensaver()
    sudoku.wait(10)
    assert pygame.display.get_allow_screensaver()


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
        ({}, {"A", "RT", "Start"}),
        ({"vendor": 0x054C}, {"R2", "Options"}),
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
