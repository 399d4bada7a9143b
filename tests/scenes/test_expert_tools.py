import pygame
import pytest

from game.engine import clipboard
from game.launch import DirectStart
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level
from scenes import routes
from scenes.sounds import Sound
from scenes.widgets.sudoku.colours import PAINTS
from tests.support.player import colour_name
from tests.support.sudoku import (
    areas,
    cell_area,
    empty_cells,
    fill,
    hints_left,
    paint_number,
    read_board,
    select,
    selection,
    tint,
    write,
)


def tool(player, *names):
    player.press("t")
    player.choose_each(*names)


def colours_in(player, cell):
    window, area = player.screenshot(), cell_area(player, cell)
    points = ((x, y) for x in range(area.left, area.right) for y in range(area.top, area.bottom))
    return {colour_name(window.get_at(point)) for point in points}


def lit_cells(player):
    rims = player.outlines(player.canvas.theme.lit_edge)
    return {areas(player).board.cell_under(area.center) for area, _line in rims}


def drag(player, *points):
    player.send(pygame.MOUSEBUTTONDOWN, pos=points[0], button=pygame.BUTTON_LEFT)
    for point in points[1:]:
        player.send(pygame.MOUSEMOTION, pos=point, buttons=(1, 0, 0))
    player.wait()


def clashing_entry(player):
    board = read_board(player)
    cell = board.empty_cells[0]
    return cell, min(set(range(1, 10)) - board.legal(cell))


@pytest.mark.parametrize("colouring", ["alt", "ctrl+shift"])
def test_each_modifier_writes_its_own_mark(sudoku, colouring):
    cell = empty_cells(sudoku)[0]
    select(sudoku, cell)
    sudoku.press("shift+1", "ctrl+2", f"{colouring}+3")
    board = read_board(sudoku)
    assert (board.notes, board.corners) == ({cell: {1}}, {cell: {2}})
    assert paint_number(sudoku, cell) == 3


def test_altgr_with_the_ctrl_that_windows_adds_is_no_corner_note(sudoku):
    cell = empty_cells(sudoku)[0]
    select(sudoku, cell)
    sudoku.strike(pygame.K_3, pygame.KSCAN_3, mod=pygame.KMOD_LCTRL | pygame.KMOD_RALT)
    assert (read_board(sudoku).corners, paint_number(sudoku, cell)) == ({}, 3)


@pytest.mark.parametrize("release", [pygame.KEYUP, pygame.WINDOWFOCUSLOST])
def test_a_pen_is_lit_only_while_its_modifier_is_held(sudoku, release):
    key = {"key": pygame.K_LCTRL, "scancode": pygame.KSCAN_LCTRL}
    sudoku.send(pygame.KEYDOWN, **key, mod=pygame.KMOD_LCTRL)
    sudoku.wait()
    assert (sudoku.focused("Corners"), sudoku.focused("Digits")) == (True, False)
    sudoku.send(release, **key, mod=0)
    sudoku.wait()
    assert (sudoku.focused("Corners"), sudoku.focused("Digits")) == (False, True)


def test_a_command_that_the_player_put_on_ctrl_and_a_digit_still_works(sudoku):
    sudoku.context.preferences.change(keys={"hint": "ctrl+1"})
    sudoku.press("ctrl+1")
    assert hints_left(sudoku) == 2


def test_on_a_giant_ctrl_with_a_letter_is_a_corner_note_and_its_command_takes_shift(sudoku):
    sudoku.go(routes.PlaySudoku(Level.EASY, Kind.GIANT))
    session = sudoku.context.top.session
    cell = session.board.digits.index(0)
    session.cursor = session.cursor.at(cell)
    sudoku.press("ctrl+a", "ctrl+c", "ctrl+shift+a", "ctrl+shift+c")
    assert session.board.corners[cell] == {10, 12}
    assert len(session.cursor.selection) == 256
    assert clipboard.paste().startswith("https://sudokupad.app/")


def test_a_corner_note_moves_no_note_of_another_cell(sudoku):
    first, second = empty_cells(sudoku)[:2]
    tool(sudoku, "Fill in the notes")
    select(sudoku, first)

    def places():
        return [tuple(run.item[1]) for run in sudoku.runs_in(cell_area(sudoku, second))]

    before = places()
    sudoku.press("ctrl+2")
    assert before
    assert places() == before


def test_a_cell_shows_each_of_its_colours(sudoku):
    sudoku.press("alt+1", "alt+2", "alt+3", "alt+2")
    shown = colours_in(sudoku, 0)
    assert [number for number, paint in PAINTS.items() if paint.pale in shown] == [1, 3]


def test_no_two_colours_share_a_pattern_or_a_shape():
    assert len({each.pattern for each in PAINTS.values()}) == len(PAINTS)
    assert len({each.shape for each in PAINTS.values()}) == len(PAINTS)


def test_a_colour_goes_on_the_note_of_the_pinned_digit_and_both_are_saved(sudoku, start):
    cell = empty_cells(sudoku)[0]
    write(sudoku, cell, "shift+7")
    sudoku.press("p", "7", "alt+2")
    player = start(play=DirectStart.CONTINUE)
    assert colours_in(player, cell) & {PAINTS[2].bright, PAINTS[2].pale} == {PAINTS[2].bright}
    assert player.sees("7 is pinned")


def test_the_filters_light_what_the_plain_rules_allow_and_cost_nothing(sudoku):
    board = read_board(sudoku)
    fours = {cell for cell in board.empty_cells if 4 in board.legal(cell)}
    pairs = {cell for cell in board.empty_cells if len(board.legal(cell)) == 2}
    assert fours & pairs
    sudoku.press("p", "4", "down")
    assert lit_cells(sudoku) == fours
    sudoku.press("v")
    assert lit_cells(sudoku) == fours & pairs
    sudoku.press("p", "4")
    assert lit_cells(sudoku) == pairs
    sudoku.press("p", "p")
    assert (lit_cells(sudoku), hints_left(sudoku), read_board(sudoku)) == (set(), 3, board)


def test_the_filters_go_by_the_notes_of_a_cell_that_has_some(sudoku):
    board = read_board(sudoku)
    cell = next(cell for cell in board.empty_cells if len(board.legal(cell)) > 2)
    first, second, *_others, last = sorted(board.legal(cell))
    select(sudoku, cell)
    sudoku.press(f"shift+{first}", f"shift+{second}", "v")
    assert cell in lit_cells(sudoku)
    sudoku.press("v", "p", str(last))
    assert cell not in lit_cells(sudoku)


def test_a_pad_pins_steps_and_filters(sudoku):
    pad = sudoku.plug_pad()
    select(sudoku, empty_cells(sudoku)[0])
    pad.hold("lt")
    pad.press("rs-up", "a")
    assert sudoku.sees("5 is pinned")
    pad.press("rs-right", "rs-down")
    assert sudoku.sees("These cells have 6 and one other choice.")


def test_a_pad_writes_a_corner_note_from_the_picker(sudoku):
    cell, pad = empty_cells(sudoku)[0], sudoku.plug_pad()
    select(sudoku, cell)
    pad.press("a", "y", "b")
    assert read_board(sudoku).corners == {cell: {5}}


def test_no_picker_opens_behind_an_explained_step(sudoku):
    sudoku.press("e", "e")
    prompts = sudoku.context.top.prompts()
    sudoku.press("p")
    assert sudoku.sees("Apply")
    assert sudoku.context.top.prompts() == prompts


def test_a_right_click_on_a_key_pins_its_digit(sudoku):
    sudoku.click(areas(sudoku).digits.center, pygame.BUTTON_RIGHT)
    assert sudoku.sees("5 is pinned")


def test_digit_first_writes_where_a_cell_is_chosen_and_a_second_time_erases(sudoku):
    blank = read_board(sudoku)
    first, second, third = blank.empty_cells[:3]
    select(sudoku, first)
    sudoku.press("i", "5")
    assert read_board(sudoku) == blank
    sudoku.press("return")
    sudoku.click(cell_area(sudoku, second).center)
    sudoku.click(cell_area(sudoku, third).center, pygame.BUTTON_RIGHT)
    sudoku.click(cell_area(sudoku, first).center)
    board = read_board(sudoku)
    assert (board.digits[first], board.digits[second], board.notes) == (0, 5, {third: {5}})


@pytest.mark.parametrize(("pen", "entries", "notes"), [("Digits", 1, 0), ("Notes", 0, 2)])
def test_a_drag_with_a_digit_taken_first_writes_notes_but_no_entries(sudoku, pen, entries, notes):
    empty = empty_cells(sudoku)
    cell = next(cell for cell in empty if cell + 9 in empty)
    sudoku.click(pen)
    sudoku.press("i", "5")
    drag(sudoku, cell_area(sudoku, cell).center, cell_area(sudoku, cell + 9).center)
    board = read_board(sudoku)
    assert (len(empty) - len(board.empty_cells), len(board.notes)) == (entries, notes)


def test_a_digit_typed_into_all_cells_is_a_note_in_the_empty_ones(sudoku):
    empty = empty_cells(sudoku)
    sudoku.press("ctrl+a", "3")
    assert read_board(sudoku).notes == {cell: {3} for cell in empty}


def test_ctrl_click_and_its_key_deselect(sudoku):
    sudoku.press(*["shift+right"] * 3)
    middle = cell_area(sudoku, 1).center
    with sudoku.holding("ctrl"):
        drag(sudoku, middle, (middle[0] + 1, middle[1]))
    assert selection(sudoku) == {0, 2, 3}
    sudoku.press("u")
    assert selection(sudoku) == {0, 2}


def test_a_quick_and_crooked_diagonal_drag_selects_only_the_diagonal(sudoku):
    first, last = cell_area(sudoku, 0), cell_area(sudoku, 40)
    drag(sudoku, first.move(first.width // 4, 0).center, last.move(last.width // 4, 0).center)
    assert selection(sudoku) == {0, 10, 20, 30, 40}


def test_a_drag_along_the_edge_of_a_row_misses_no_cell(sudoku):
    drag(sudoku, *(cell_area(sudoku, cell).move(0, 2).midtop for cell in (9, 14)))
    assert selection(sudoku) == set(range(9, 15))


def test_clearing_all_notes_is_one_move(sudoku):
    tool(sudoku, "Fill in the notes")
    write(sudoku, empty_cells(sudoku)[0], "ctrl+2")
    before = read_board(sudoku)
    tool(sudoku, "Expert tools", "Clear all notes")
    assert (read_board(sudoku).notes, read_board(sudoku).corners) == ({}, {})
    sudoku.press("ctrl+z")
    assert read_board(sudoku) == before


def test_a_copied_position_is_pasted_as_the_same_board(sudoku):
    sudoku.go(routes.PractiseSudoku(Level.EASY))
    first, second = empty_cells(sudoku)[:2]
    write(sudoku, first, "5")
    select(sudoku, second)
    sudoku.press("shift+1", "ctrl+2", "alt+3")
    before, scene = read_board(sudoku), sudoku.context.top
    sudoku.press("ctrl+l", "ctrl+v")
    assert sudoku.context.top is not scene
    assert (read_board(sudoku), paint_number(sudoku, second)) == (before, 3)


def test_with_clash_marks_off_a_clash_is_neither_seen_nor_heard(sudoku):
    tool(sudoku, "Expert tools", "Board settings", "Mark clashes")
    sudoku.press("escape")
    cell, digit = clashing_entry(sudoku)
    write(sudoku, cell, str(digit))
    assert read_board(sudoku).digits[cell] == digit
    assert not colours_in(sudoku, cell) & {sudoku.canvas.theme.clash, sudoku.canvas.theme.on_clash}
    assert Sound.CLASH not in sudoku.heard


def test_a_full_board_shows_its_clash_whatever_the_setting(sudoku):
    sudoku.context.preferences.change(mark_clashes=False)
    fill(sudoku, leave=1)
    cell, digit = clashing_entry(sudoku)
    write(sudoku, cell, str(digit))
    assert tint(sudoku, cell) == sudoku.canvas.theme.clash


@pytest.mark.parametrize(
    ("setting", "colour"), [("highlight_houses", "house"), ("highlight_digits", "same_digit")]
)
def test_a_highlight_can_be_turned_off(sudoku, setting, colour):
    cell = next(cell for cell, given in enumerate(read_board(sudoku).givens) if given)
    select(sudoku, cell)
    watched = cell if colour == "same_digit" else cell + 9
    assert tint(sudoku, watched) == getattr(sudoku.canvas.theme, colour)
    sudoku.context.preferences.change(**{setting: False})
    sudoku.wait()
    assert tint(sudoku, watched) == sudoku.canvas.theme.paper


def test_notes_that_an_entry_kept_stay_when_the_setting_changes_and_the_game_reopens(sudoku, start):
    sudoku.context.preferences.change(remove_notes=False)
    tool(sudoku, "Fill in the notes")
    notes = read_board(sudoku).notes
    cell = max(notes, key=lambda each: len(notes[each]))
    write(sudoku, cell, str(min(notes.pop(cell))))
    sudoku.press("h")
    sudoku.context.preferences.change(remove_notes=True)
    board = read_board(start(play=DirectStart.CONTINUE))
    assert board.notes == {cell: notes[cell] for cell in board.empty_cells}
