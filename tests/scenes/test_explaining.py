import pygame
import pytest

from game.launch import DirectStart
from game.logic.sudoku.board import Place
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.note_claims import position_of
from game.logic.sudoku.techniques.engine import next_step, steps_of
from game.logic.sudoku.techniques.shortcuts import direct_path
from game.logic.sudoku.techniques.technique import Technique
from game.services import sudoku_session
from scenes import routes
from tests.support.sudoku import (
    areas,
    empty_cells,
    fill,
    hints_left,
    read_board,
    select,
    write,
    write_all,
)

PUZZLE = Puzzle.from_line(
    CLASSIC, "9.........51...7....7.....3....7152.19.........526........12..6...63...2.6...9.84"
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


def practise_past_the_singles(player):
    player.go(routes.PractiseSudoku(Level.MASTER, PUZZLE))
    session = player.context.top.session
    while (step := next_step(position_of(session.board))).place:
        session.make_move(Place(*step.place[0]))
    player.wait()
    return session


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
    monkeypatch.setattr(sudoku_session, "explain", lambda *_arguments: None)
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
    sudoku.press("h", "h", "ctrl+o", "right", "return")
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
    assert medium.sees("All steps")
    medium.press("escape")
    medium.click("Hardest")
    assert any(name in " ".join(medium.texts) for name in ("Pointing", "Claiming", "Pair"))


@pytest.fixture
def review(start):
    player = start(size=(1280, 800))
    player.go(routes.ReviewSolution(PUZZLE))
    return player


def test_a_review_lists_no_singles_until_they_are_asked_for(review):
    assert (review.sees("Unique Rectangle"), review.sees("Single")) == (True, False)
    review.press("r", "page up")
    assert review.sees("Single")


def test_a_review_opens_the_step_that_is_picked_and_goes_on_past_the_singles(review):
    steps = enumerate(direct_path(PUZZLE).steps, start=1)
    _first, second, third, *_others = (number for number, step in steps if step.remove)
    review.press("down", "return")
    assert review.sees(f"Step {second} of")
    review.click("Next")
    assert third > second + 1
    assert review.sees(f"Step {third} of")


def test_other_steps_are_listed_simplest_first_and_one_can_be_opened_and_applied(start):
    player = start(size=(1280, 800))
    session = practise_past_the_singles(player)
    player.press("l")
    while player.sees("Looking for"):
        player.wait()
    assert player.texts.index("Naked Pair") < player.texts.index("Empty Rectangle")
    chosen = next(steps_of(Technique.EMPTY_RECTANGLE, position_of(session.board)))
    player.choose("Empty Rectangle")
    assert player.top == "SudokuScene"
    player.click("Apply")
    assert all(digit in session.board.ruled_out[cell] for cell, digit in chosen.remove)


def test_other_steps_of_a_wrong_position_tell_its_mistake_instead(start):
    player = start()
    practise_past_the_singles(player)
    write(player, 1, 9)
    player.press("l")
    assert player.sees("A mistake is in the way.")


@pytest.mark.parametrize("key", ["l", "j", "w"])
def test_help_that_is_only_for_practice_offers_a_scored_game_that(sudoku, key):
    sudoku.press(key)
    assert sudoku.sees("Make it practice")


def test_the_pad_asks_for_a_hint_in_the_chosen_cell(sudoku):
    pad, cell = sudoku.plug_pad(), empty_cells(sudoku)[-1]
    select(sudoku, cell)
    pad.press("y")
    sudoku.choose_by_pad(pad, "Hint for this cell")
    sudoku.choose("Make it practice")
    board = read_board(sudoku)
    assert board.digits[cell] == board.solution[cell]


def test_of_two_wrong_digits_the_first_is_told_with_its_reason_and_a_way_back(sudoku):
    before = read_board(sudoku)
    singles = steps_of(Technique.HIDDEN_SINGLE, before.position)
    first = next(c for step in singles for c, _digit in step.place if len(before.legal(c)) > 1)
    later = next(c for c in before.empty_cells if c != first and len(before.legal(c)) > 1)
    write(sudoku, first, before.wrong_legal_digit(first))
    write(sudoku, later, before.wrong_legal_digit(later))
    sudoku.press("e", "e")
    assert sudoku.sees(f"row {first // 9 + 1}, column {first % 9 + 1} is wrong")
    assert sudoku.sees("That was 2 moves ago.")
    sudoku.choose("Show me why")
    assert sudoku.sees("Single")
    sudoku.press("escape")
    sudoku.choose("Go back to just before it")
    assert read_board(sudoku).digits == before.digits


def test_the_rows_and_columns_are_numbered_as_soon_as_the_search_for_a_step_begins(sudoku):
    assert not sudoku.sees("r9")
    sudoku.strike(pygame.K_e, pygame.KSCAN_E, "e")
    sudoku.app.manager.frame(0)  # A search's result is not taken before the next frame.
    assert not sudoku.sees("Where to look")
    assert {"r9", "c9"} <= set(sudoku.texts)


def test_advice_that_comes_after_the_last_hint_was_spent_is_dropped(sudoku):
    sudoku.press("h", "h", "ctrl+z", "ctrl+z")
    sudoku.press_in_one_frame("e", "h", "ctrl+z")
    assert (sudoku.top, sudoku.sees("Where to look")) == ("SudokuScene", False)
    sudoku.press("e")
    assert sudoku.sees("My flames are spent.")
