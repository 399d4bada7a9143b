from types import SimpleNamespace

import pygame
import pytest

from game.engine import manager
from game.launch import DirectStart
from game.logic.sudoku.grid import EMPTY, to_line
from game.logic.sudoku.layout import CLASSIC
from game.logic.sudoku.level import GIVENS, Level
from main import main
from scenes.sounds import Sound
from scenes.widgets.backdrop.dragon import Mood
from tests.support.dragon import moods
from tests.support.sudoku import (
    areas,
    cell_area,
    cursor,
    empty_cells,
    fill,
    read_board,
    timer,
    tint,
    write,
)


def ink(player, cell):
    (run,) = player.runs_in(cell_area(player, cell))
    return run.colour


@pytest.mark.parametrize("level", GIVENS)
def test_new_game_has_the_givens_of_its_level(start, level):
    player = start()
    player.choose("Sudoku")
    player.choose(level.value.title())
    board = read_board(player)
    assert board.digits == board.givens
    assert 81 - board.givens.count(EMPTY) == GIVENS[level]
    assert cursor(player) == 0


def test_a_seed_opens_the_puzzle_that_the_command_prints(start, capsys):
    main(["sudoku", "new", "--level", "hard", "--seed", "42"])
    printed = capsys.readouterr().out.split()[-1]
    player = start(play=DirectStart.SUDOKU, level=Level.HARD, seed=42)
    assert to_line(read_board(player).givens) == printed


def test_the_cursor_wraps(sudoku):
    sudoku.press("up", "left")
    assert cursor(sudoku) == 80


def test_a_given_is_locked_and_the_key_is_silent(sudoku):
    board = read_board(sudoku)
    cell = next(cell for cell in CLASSIC.cells if board.givens[cell])
    write(sudoku, cell, board.givens[cell] % 9 + 1)
    sudoku.press("delete", "q")
    assert read_board(sudoku) == board
    assert sudoku.heard == []
    assert sudoku.sees("That digit was given.")


def test_a_digit_sounds_and_the_same_digit_again_is_no_move(sudoku):
    cell = empty_cells(sudoku)[0]
    digit = read_board(sudoku).solution[cell]
    write(sudoku, cell, digit)
    sudoku.press(str(digit))
    assert sudoku.heard == [Sound.digit(digit)]
    sudoku.press("ctrl+z")
    assert cell in empty_cells(sudoku)


def test_one_undo_empties_a_cell_given_the_same_digit_twice_and_it_can_be_edited(sudoku):
    cell = empty_cells(sudoku)[0]
    write(sudoku, cell, 4)
    sudoku.press("4", "ctrl+z")
    assert read_board(sudoku).digits[cell] == EMPTY
    sudoku.press("7")
    assert read_board(sudoku).digits[cell] == 7


def test_a_clash_is_red_in_both_cells_until_it_is_erased(sudoku):
    board, theme = read_board(sudoku), sudoku.canvas.theme
    cell = board.empty_cells[0]
    digit = board.clashing_digit(cell)
    other = next(peer for peer in CLASSIC.peers[cell] if board.digits[peer] == digit)
    write(sudoku, cell, digit)
    sudoku.wait(0.5)
    assert {ink(sudoku, each) for each in (cell, other)} == {theme.on_clash}
    assert sudoku.colour_at(cell_area(sudoku, other).scale_by(0.84).topright) == theme.on_clash
    assert sudoku.sees(f"two {digit}s.")
    sudoku.press("0")
    assert ink(sudoku, other) == theme.ink


def test_a_full_board_with_a_clash_does_not_win_and_the_clash_is_named(sudoku):
    first = empty_cells(sudoku)[0]
    write(sudoku, first, read_board(sudoku).clashing_digit(first))
    fill(sudoku)
    assert sudoku.top == "SudokuScene"
    assert sudoku.sees("has two")
    assert sudoku.sees("The board is full")


def test_notes_by_shift_by_mode_and_by_the_picker(sudoku):
    cell = empty_cells(sudoku)[0]
    sudoku.click(cell_area(sudoku, cell).center)
    sudoku.press("shift+1", "n", "2", "3", "3", "n", "n", "n")
    pad = sudoku.plug_pad()
    pad.press("a", "right", "down", "x", "b")  # The picker opens on the first note.
    assert read_board(sudoku).notes == {cell: {1, 2, 5}}
    pad.press("x")
    assert read_board(sudoku).notes == {}
    assert cell in empty_cells(sudoku)


def test_a_right_click_opens_the_picker_with_five_under_the_pointer(sudoku):
    cell = empty_cells(sudoku)[20]
    sudoku.click(cell_area(sudoku, cell).center, pygame.BUTTON_RIGHT)
    sudoku.click(cell_area(sudoku, cell).center)
    assert read_board(sudoku).digits[cell] == 5


def test_a_hint_glows_yellow_for_a_moment_and_a_fourth_is_refused(sudoku):
    sudoku.press("h")
    cell = cursor(sudoku)
    sudoku.wait(1)
    board = read_board(sudoku)
    assert (board.givens[cell], board.digits[cell]) == (EMPTY, board.solution[cell])
    assert tint(sudoku, cell) == sudoku.canvas.theme.hint
    sudoku.wait(3)
    assert tint(sudoku, cell) != sudoku.canvas.theme.hint
    sudoku.press("h", "h", "h")
    assert sudoku.sees("My flames are spent.")
    sudoku.choose("Cancel")
    assert len(empty_cells(sudoku)) == 81 - 36 - 3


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


@pytest.mark.parametrize(("lost_in", "top"), [("frame", "SudokuScene"), ("sleep", "PauseMenu")])
def test_only_a_gap_between_frames_pauses_and_neither_is_timed(sudoku, monkeypatch, lost_in, top):
    clock, seen = SimpleNamespace(now=0.0, lost={lost_in: 10.0}), []

    def sleep(seconds):
        clock.now += seconds + clock.lost.pop("sleep", 0)
        seen.append((sudoku.top, "0:00" in sudoku.texts))
        if len(seen) == 3:
            sudoku.context.quit()

    def each_frame():
        clock.now += clock.lost.pop("frame", 0)

    monkeypatch.setattr(manager, "time", SimpleNamespace(monotonic=lambda: clock.now, sleep=sleep))
    monkeypatch.setattr(sudoku.app, "each_frame", each_frame)
    sudoku.app.manager.run()
    assert seen[-1] == (top, True)


def test_the_timer_ticks_on_while_the_cave_is_at_rest(sudoku):
    sudoku.wait(90)
    assert "1:30" in sudoku.texts


def test_a_hidden_timer_still_counts(sudoku):
    sudoku.context.preferences.change(show_timer=False)
    sudoku.wait(3)
    assert timer(sudoku) is None
    sudoku.context.preferences.change(show_timer=True)
    sudoku.wait()
    assert timer(sudoku) == "0:03"


def test_the_dragon_reacts_to_the_play(sudoku):
    def mood_after(seconds):
        sudoku.wait(seconds)
        (mood,) = moods(sudoku, areas(sudoku).scenery)
        return mood

    cell = empty_cells(sudoku)[0]
    assert mood_after(0.2) is Mood.CALM
    write(sudoku, cell, read_board(sudoku).clashing_digit(cell))
    assert mood_after(0.2) is Mood.ANNOYED
    sudoku.press("h")
    assert mood_after(0.2) is Mood.HINTING
    sudoku.press("escape")
    assert mood_after(0.5) is Mood.ASLEEP
    sudoku.press("escape")
    fill(sudoku, leave=1)
    assert mood_after(0.2) is Mood.PLEASED
    fill(sudoku)
    sudoku.wait(1)
    assert mood_after(0.2) is Mood.ROARING


def test_the_won_board_stays_visible_and_locked_while_the_score_counts_up(sudoku):
    sudoku.wait(100)
    sudoku.press("h")
    fill(sudoku)
    sudoku.press("ctrl+z")
    points = str(1 * (1000 - 100 + 1) * 3)
    assert f"{points} points" not in sudoku.texts
    sudoku.wait(3)
    assert f"{points} points" in sudoku.texts
    board = read_board(sudoku)
    assert board.digits == board.solution


def test_a_win_with_no_hints_left_after_twenty_minutes_has_a_positive_score(sudoku, start):
    sudoku.press("h")
    sudoku.quit_and_edit_autosave(hints_spent=3, milliseconds=1_200_000)
    player = start(play=DirectStart.CONTINUE)
    fill(player)
    player.press("return")
    ((_name, points, _level, seconds, *_rest),) = player.score_rows()
    assert (points, seconds) == ("1", "1200")
