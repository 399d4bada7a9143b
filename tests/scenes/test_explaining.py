import pygame
import pytest

from game.launch import DirectStart
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.level import Level
from game.logic.sudoku.techniques.engine import next_step
from game.services import sudoku_session
from tests.support.sudoku import (
    areas,
    empty_cells,
    fill,
    hints_left,
    read_board,
    write,
    write_all,
)


@pytest.fixture
def medium(start):
    """At a position whose next step only removes candidates."""
    player = start(play=DirectStart.SUDOKU, level=Level.MEDIUM)
    position, entries = read_board(player).position, []
    while (step := next_step(position)).place:
        entries += step.place
        position = position.after(step)
    write_all(player, entries)
    return player


def struck_out(player):
    """The cell and the digit of each candidate that the step on the board strikes out."""
    place = areas(player).board
    return [
        (place.cell_under(pygame.Rect(run.item[1]).center), int(run.text))
        for run in player.runs_in(place.rect)
        if run.colour == player.canvas.theme.paper
    ]


def test_three_presses_say_where_then_why_then_place_the_digit(sudoku):
    before = read_board(sudoku)
    ((cell, digit),) = next_step(before.position).place
    sudoku.press("e")
    assert sudoku.sees("Where to look")
    assert hints_left(sudoku) == 2
    sudoku.press("e")
    assert sudoku.sees(f"row {cell // 9 + 1}, column {cell % 9 + 1}")
    assert sudoku.autosave["moves"] == []
    sudoku.press("e")
    assert read_board(sudoku).digits[cell] == digit
    assert hints_left(sudoku) == 2


def test_three_presses_within_one_frame_are_three_presses(sudoku):
    before = len(empty_cells(sudoku))
    sudoku.press_in_one_frame("e", "e", "e")
    assert (len(empty_cells(sudoku)), hints_left(sudoku)) == (before - 1, 2)


def test_one_hint_runs_on_to_the_next_digit_and_repeats_no_removal(medium, start):
    before, removed = len(empty_cells(medium)), []
    while len(empty_cells(medium)) == before:
        medium.press("e", "e")
        removed += struck_out(medium)
        medium.press("e")
        medium = start(play=DirectStart.CONTINUE)
    assert removed
    assert len(set(removed)) == len(removed)
    assert hints_left(medium) == 2
    medium.press("e")
    assert hints_left(medium) == 1


def test_closing_an_explanation_and_asking_again_costs_nothing_more(sudoku):
    sudoku.press("e", "escape")
    assert (sudoku.top, sudoku.sees("Where to look")) == ("SudokuScene", False)
    sudoku.press("e")
    assert sudoku.sees("Where to look")
    assert hints_left(sudoku) == 2


def test_a_wrong_entry_without_a_clash_is_shown_first(medium):
    board = read_board(medium)
    cell = board.empty_cells[0]
    wrong = board.wrong_legal_digit(cell)
    write(medium, cell, wrong)
    medium.press("e", "e")
    assert medium.sees(f"The {wrong} in row")
    medium.press("e")
    assert read_board(medium).digits[cell] == EMPTY


def test_a_right_candidate_struck_out_is_a_mistake_and_one_never_written_is_not(medium):
    cell = empty_cells(medium)[0]
    right = read_board(medium).solution[cell]
    write(medium, cell, f"shift+{right % 9 + 1}")
    medium.press("e")
    assert medium.sees("Where to look")
    medium.press(f"shift+{right}", f"shift+{right}", "e", "e")
    assert medium.sees(f"You struck out {right}")
    medium.press("e")
    assert right in read_board(medium).notes[cell]


def test_where_the_techniques_end_it_says_so_and_costs_nothing(sudoku, monkeypatch):
    monkeypatch.setattr(sudoku_session, "advise", lambda _board: None)
    sudoku.press("e")
    assert sudoku.sees("My techniques end here.")
    assert hints_left(sudoku) == 3


def test_the_pad_is_offered_both_and_applies_a_step_by_confirming(sudoku):
    pad, before = sudoku.plug_pad(), len(empty_cells(sudoku))
    pad.press("y")
    sudoku.choose_by_pad(pad, "Explain")
    pad.press("y", "a")
    assert len(empty_cells(sudoku)) == before - 1


def test_out_of_hints_the_game_may_become_practice_and_no_save_takes_that_back(sudoku):
    sudoku.press("ctrl+s", "return", "h", "h", "h", "e")
    sudoku.choose("Make it practice")
    assert sudoku.sees("Where to look")
    sudoku.press("h", "h", "ctrl+o", "down", "return")
    sudoku.choose("Load")
    assert sudoku.autosave["moves"] == []
    assert sudoku.sees("Easy practice")
    fill(sudoku)
    assert sudoku.top == "UnscoredVictoryScene"
    sudoku.close()
    assert not (sudoku.data_dir / "scores.txt").exists()


def test_after_a_win_the_review_names_the_hardest_step_and_goes_to_it(medium):
    fill(medium)
    medium.press("return")
    medium.choose("Review the solution")
    assert medium.sees("The hardest is step")
    medium.press("right")
    assert medium.sees("Step 1 of")
    medium.click("Hardest")
    assert any(name in " ".join(medium.texts) for name in ("Pointing", "Claiming", "Pair"))


def test_the_rows_and_columns_are_numbered_as_soon_as_the_search_for_a_step_begins(sudoku):
    nines = sudoku.texts.count("9")
    sudoku.strike(pygame.K_e, pygame.KSCAN_E, "e")
    sudoku.app.manager.frame(0)  # A search's result is not taken before the next frame.
    assert not sudoku.sees("Where to look")
    assert sudoku.texts.count("9") == nines + 2


def test_advice_that_comes_after_the_last_hint_was_spent_is_dropped(sudoku):
    sudoku.press("h", "h", "ctrl+z", "ctrl+z")
    sudoku.press_in_one_frame("e", "h", "ctrl+z")
    assert (sudoku.top, sudoku.sees("Where to look")) == ("SudokuScene", False)
    sudoku.press("e")
    assert sudoku.sees("My flames are spent.")
