"""Nothing needs two keys or buttons held at once."""

from itertools import product

import pygame
import pytest

from game.engine.actions import Command, Control, InputMode
from game.engine.bindings import Bindings
from game.logic.sudoku.level import Level
from scenes import routes
from scenes.keymap import DEFAULT_BINDINGS, GameCommand, Mode, on_board_of
from tests.support.sudoku import empty_cells, read_board, select, selection

BINDINGS = Bindings(DEFAULT_BINDINGS, {}, {})
MODES = [mode for mode in vars(Mode).values() if isinstance(mode, InputMode)]
MODES += [on_board_of(16, mode) for mode in (Mode.SUDOKU, Mode.EXPLANATION, Mode.PICKER)]

IN_TOOLS = {
    Command.SELECT_ALL: ("Expert tools", "Select all"),
    Command.COPY: ("Copy the puzzle",),
    GameCommand.COPY_POSITION: ("Copy with my notes",),
    Command.SAVE: ("Save",),
    Command.LOAD: ("Load",),
}
"""The rows to choose for each command whose keys are all chords."""


def outcome(player):
    cells = selection(player) if player.top == "SudokuScene" else None
    return player.top, cells, pygame.scrap.get_text()


def test_every_command_has_a_single_key_or_a_row_in_a_menu():
    only_chords = set()
    for mode, (intent, binding) in product(MODES, DEFAULT_BINDINGS.items()):
        keys = BINDINGS.controls_in(mode, intent, on_pad=False) if binding.applies_in(mode) else ()
        meant = [key for key in keys if BINDINGS.meaning(Control(key, False), mode) is intent]
        if keys and all("+" in key for key in meant):
            only_chords.add(intent)
    # The arrows go to the previous choice.
    assert only_chords == {*IN_TOOLS, Command.PREVIOUS}


def test_no_button_is_a_chord():
    assert not [name for each in DEFAULT_BINDINGS.values() for name in each.buttons if "+" in name]


@pytest.mark.parametrize("intent", IN_TOOLS)
def test_a_row_of_tools_does_what_the_chord_does(start, tmp_path, intent):
    def after(act):
        player = start(data_dir=tmp_path / act.__name__)
        player.go(routes.PractiseSudoku(Level.EASY))
        pygame.scrap.put_text("nothing")
        act(player)
        return outcome(player)

    def by_chord(player):
        player.press(DEFAULT_BINDINGS[intent].keys[0])

    def by_keys(player):
        player.press("t")
        player.choose_each(*IN_TOOLS[intent])

    def by_pad(player):
        pad = player.plug_pad()
        pad.press("select")
        for label in IN_TOOLS[intent]:
            player.choose_by_pad(pad, label)

    def idle(_player):
        pass

    assert after(by_keys) == after(by_pad) == after(by_chord) != after(idle)


def test_z_undoes_and_y_redoes(sudoku):
    cell = empty_cells(sudoku)[0]
    select(sudoku, cell)
    sudoku.press("5", "z")
    assert cell in empty_cells(sudoku)
    sudoku.press("y")
    assert read_board(sudoku).digits[cell] == 5


@pytest.mark.parametrize(("held", "pens"), [("shift", 1), ("ctrl", 2), ("alt", 3)])
def test_changing_the_pen_writes_what_a_held_key_does(sudoku, held, pens):
    select(sudoku, empty_cells(sudoku)[0])
    session = sudoku.context.top.session
    blank = session.board
    sudoku.press(f"{held}+5")
    written = session.board
    sudoku.press("z", *"n" * pens, "5")
    assert session.board == written != blank


def test_s_makes_the_arrows_select_until_it_is_pressed_again(sudoku):
    select(sudoku, 0)
    sudoku.press("s", "right", "down")
    assert selection(sudoku) == {0, 1, 10}
    assert sudoku.sees("Stop selecting")
    sudoku.press("s", "right")
    assert selection(sudoku) == {11}


def test_a_press_of_the_trigger_selects_as_holding_it_does(sudoku):
    select(sudoku, 0)
    sudoku.plug_pad().press("lt", "right", "down")
    assert selection(sudoku) == {0, 1, 10}


def test_selecting_ends_when_a_held_trigger_is_let_go(sudoku):
    select(sudoku, 0)
    pad = sudoku.plug_pad()
    pad.hold("lt")
    pad.press("right")
    pad.hold("lt", down=False)
    pad.press("right")
    assert selection(sudoku) == {2}


def test_selecting_ends_with_a_digit(sudoku):
    select(sudoku, empty_cells(sudoku)[0])
    sudoku.press("s", "right", "5", "right")
    assert len(selection(sudoku)) == 1


def test_while_selecting_a_click_adds_or_takes_away_a_cell_as_with_ctrl(sudoku):
    select(sudoku, 0)
    sudoku.press("s")
    for cell in (40, 80, 40):
        select(sudoku, cell)
    assert selection(sudoku) == {0, 80}


def test_a_name_takes_capitals_by_caps_lock(sudoku):
    sudoku.press("t")
    sudoku.choose("Save")
    sudoku.strike(pygame.K_CAPSLOCK, pygame.KSCAN_CAPSLOCK, mod=pygame.KMOD_CAPS)
    sudoku.strike(pygame.K_a, pygame.KSCAN_A, "A", pygame.KMOD_CAPS)
    sudoku.type("na")
    assert sudoku.sees("Ana")
