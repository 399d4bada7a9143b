import pygame
import pytest

from game.launch import DirectStart
from game.logic.sudoku.grid import EMPTY, to_line
from game.logic.sudoku.layout import CLASSIC
from game.logic.sudoku.level import GIVENS, Level
from main import main
from scenes.sounds import Sound
from scenes.widgets.backdrop.dragon import Mood
from tests.support.sudoku import clashing_digit, empty_cells, fill, solution, write


def shown(player, cell):
    return "".join(run.text for run in player.written_in(cell))


def tint(player, cell):
    area = player.cell(cell)
    return player.colour_at((area.left + 7, area.centery))


@pytest.mark.parametrize("level", GIVENS)
def test_new_game_has_the_givens_of_its_level(start, level):
    player = start()
    player.choose("Sudoku")
    player.choose(level.value.title())
    assert sum(bool(shown(player, cell)) for cell in CLASSIC.cells) == GIVENS[level]
    assert player.scene.session.cursor.cell == 0


def test_a_seed_opens_the_puzzle_that_the_command_prints(start, capsys):
    main(["sudoku", "new", "--level", "hard", "--seed", "42"])
    printed = capsys.readouterr().out.split()[-1]
    player = start(play=DirectStart.SUDOKU, level=Level.HARD, seed=42)
    assert to_line(player.scene.session.game.board.givens) == printed


def test_the_cursor_wraps(sudoku):
    sudoku.press("up", "left")
    assert sudoku.scene.session.cursor.cell == 80


def test_a_given_is_locked_and_the_key_is_silent(sudoku):
    cell = next(cell for cell in CLASSIC.cells if cell not in empty_cells(sudoku))
    before = shown(sudoku, cell)
    write(sudoku, cell, int(before) % 9 + 1)
    sudoku.press("delete", "q")
    assert shown(sudoku, cell) == before
    assert sudoku.heard == []
    assert sudoku.sees("That digit was given.")


def test_a_digit_sounds_and_the_same_digit_again_is_no_move(sudoku):
    cell = empty_cells(sudoku)[0]
    digit = solution(sudoku)[cell]
    write(sudoku, cell, digit)
    sudoku.press(str(digit))
    assert sudoku.heard == [Sound.digit(digit)]
    sudoku.press("ctrl+z")
    assert shown(sudoku, cell) == ""


def test_a_clash_is_red_in_both_cells_until_it_is_erased(sudoku):
    cell, theme = empty_cells(sudoku)[0], sudoku.canvas.theme
    digit = clashing_digit(sudoku, cell)
    other = next(
        p for p in CLASSIC.peers[cell] if sudoku.scene.session.game.board.digits[p] == digit
    )
    write(sudoku, cell, digit)
    sudoku.wait(0.5)
    assert {sudoku.written_in(each)[0].colour for each in (cell, other)} == {theme.on_clash}
    assert sudoku.colour_at(sudoku.cell(other).scale_by(0.84).topright) == theme.on_clash
    assert sudoku.sees(f"two {digit}s.")
    sudoku.press("0")
    assert sudoku.written_in(other)[0].colour == theme.ink


def test_a_full_board_with_a_clash_does_not_win_and_the_clash_is_named(sudoku):
    first = empty_cells(sudoku)[0]
    write(sudoku, first, clashing_digit(sudoku, first))
    fill(sudoku)
    assert sudoku.top == "SudokuScene"
    assert sudoku.sees("has two")
    assert sudoku.sees("The board is full")


def test_notes_by_shift_by_mode_and_by_the_picker(sudoku):
    cell = empty_cells(sudoku)[0]
    sudoku.click(sudoku.cell(cell).center)
    sudoku.press("shift+1", "n", "2", "3", "3", "n", "n", "n")
    pad = sudoku.plug_pad()
    pad.press("a", "x", "b")
    assert shown(sudoku, cell) == "125"
    pad.press("x")
    assert shown(sudoku, cell) == ""


def test_a_right_click_opens_the_picker_with_five_under_the_pointer(sudoku):
    cell = empty_cells(sudoku)[20]
    sudoku.click(sudoku.cell(cell).center, pygame.BUTTON_RIGHT)
    sudoku.click(sudoku.cell(cell).center)
    assert sudoku.scene.session.game.board.digits[cell] == 5


def test_a_hint_glows_yellow_for_a_moment_and_a_fourth_is_refused(sudoku):
    sudoku.press("h")
    cell = sudoku.scene.session.cursor.cell
    sudoku.wait(1)
    assert shown(sudoku, cell) == str(solution(sudoku)[cell])
    assert tint(sudoku, cell) == sudoku.canvas.theme.hint
    sudoku.wait(3)
    assert tint(sudoku, cell) != sudoku.canvas.theme.hint
    sudoku.press("h", "h", "h")
    assert sudoku.scene.session.game.board.digits.count(EMPTY) == 81 - 36 - 3
    assert sudoku.sees("My flames are spent.")


@pytest.mark.parametrize("away", ["escape", "focus", "minimised", "unplugged", "suspended"])
def test_being_away_stops_the_timer_and_hides_the_digits(sudoku, away):
    pad = sudoku.plug_pad()
    sudoku.wait(5)
    {
        "escape": lambda: sudoku.press("escape"),
        "focus": lambda: sudoku.send(pygame.WINDOWFOCUSLOST),
        "minimised": lambda: sudoku.send(pygame.WINDOWMINIMIZED),
        "unplugged": pad.unplug,
        "suspended": lambda: sudoku.app.manager.frame(3600),
    }[away]()
    for _ in range(4):
        sudoku.wait(0.1)
    sudoku.wait(60)
    assert sudoku.sees("Paused")
    assert "0:05" in sudoku.texts
    assert not any(text.isdigit() for text in sudoku.texts)
    sudoku.press("escape")
    sudoku.wait(1)
    assert "0:06" in sudoku.texts


def test_the_timer_ticks_on_while_the_cave_is_at_rest(sudoku):
    sudoku.wait(90)
    assert "1:30" in sudoku.texts


def test_a_hidden_timer_still_counts(sudoku):
    sudoku.context.preferences.change(show_timer=False)
    sudoku.wait(3)
    assert "0:03" not in sudoku.texts
    assert sudoku.scene.session.game.seconds == 3


def test_the_dragon_reacts_to_the_play(sudoku):
    dragon, cell = sudoku.scene._backdrop.dragon, empty_cells(sudoku)[0]
    write(sudoku, cell, clashing_digit(sudoku, cell))
    assert dragon.mood is Mood.CROSS
    sudoku.press("h")
    assert dragon.mood is Mood.KINDLING
    sudoku.press("escape")
    assert dragon.mood is Mood.ASLEEP
    sudoku.press("escape")
    fill(sudoku, leave=1)
    assert dragon.mood is Mood.PLEASED
    fill(sudoku)
    sudoku.wait(1)
    assert dragon.mood is Mood.ROARING


def test_the_won_board_stays_visible_and_locked_while_the_score_counts_up(sudoku):
    sudoku.wait(100)
    sudoku.press("h")
    fill(sudoku)
    sudoku.press("ctrl+z")
    points = str(1 * (1001 - sudoku.scene.session.game.seconds) * 3)
    assert points not in sudoku.texts
    sudoku.wait(3)
    assert points in sudoku.texts
    assert [shown(sudoku, cell) for cell in CLASSIC.cells] == list(map(str, solution(sudoku)))
