import pygame
import pytest

from game.launch import DirectStart
from game.logic.sudoku.explain import advise
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.level import Level
from game.logic.sudoku.techniques.step import Step
from game.services import sudoku_session
from tests.support.sudoku import empty_cells, fill, solution, write


@pytest.fixture
def medium(start):
    """At a position whose next step only removes candidates."""
    player = start(play=DirectStart.SUDOKU, level=Level.MEDIUM)
    while (advice := advise(player.scene.session.game.board)).place:
        write(player, *advice.place[0])
    return player


def test_three_presses_say_where_then_why_then_place_the_digit(sudoku):
    before = len(empty_cells(sudoku))
    sudoku.press("e")
    assert sudoku.sees("Where to look")
    assert sudoku.scene.session.game.hints_left == 2
    ((cell, digit),) = sudoku.scene.session.explanation.advice.place
    sudoku.press("e")
    assert sudoku.sees(f"row {cell // 9 + 1}, column {cell % 9 + 1}")
    assert len(empty_cells(sudoku)) == before
    sudoku.press("e")
    assert sudoku.scene.session.game.board.digits[cell] == digit
    assert sudoku.scene.session.game.hints_left == 2


def test_three_presses_within_one_frame_are_three_presses(sudoku):
    before = len(empty_cells(sudoku))
    for _ in range(3):
        sudoku.strike(pygame.K_e, pygame.KSCAN_E, "e")
    sudoku.wait()
    assert (len(empty_cells(sudoku)), sudoku.scene.session.game.hints_left) == (before - 1, 2)


def test_one_hint_runs_on_to_the_next_digit_and_repeats_no_removal(medium, start):
    before, removed = len(empty_cells(medium)), []
    while len(empty_cells(medium)) == before:
        medium.press("e")
        removed += medium.scene.session.explanation.advice.remove
        medium.press("e", "e")
        medium = start(play=DirectStart.CONTINUE)
    assert removed
    assert len(set(removed)) == len(removed)
    assert medium.scene.session.game.hints_left == 2
    medium.press("e")
    assert medium.scene.session.game.hints_left == 1


def test_closing_an_explanation_and_asking_again_costs_nothing_more(sudoku):
    sudoku.press("e", "escape")
    assert (sudoku.top, sudoku.scene.session.explanation) == ("SudokuScene", None)
    sudoku.press("e")
    assert sudoku.scene.session.game.hints_left == 2


def test_a_wrong_entry_without_a_clash_is_shown_first(medium):
    board, answer = medium.scene.session.game.board, solution(medium)
    cell = empty_cells(medium)[0]
    wrong = min(board.legal(cell) - {answer[cell]})
    write(medium, cell, wrong)
    medium.press("e", "e")
    assert medium.sees(f"The {wrong} in row")
    medium.press("e")
    assert medium.scene.session.game.board.digits[cell] == EMPTY


def test_a_right_candidate_struck_out_is_a_mistake_and_one_never_written_is_not(medium):
    cell = empty_cells(medium)[0]
    right = solution(medium)[cell]
    write(medium, cell, f"shift+{right % 9 + 1}")
    medium.press("e")
    assert isinstance(medium.scene.session.explanation.advice, Step)
    medium.press(f"shift+{right}", f"shift+{right}", "e", "e")
    assert medium.sees(f"You struck out {right}")
    medium.press("e")
    assert right in medium.scene.session.game.board.notes[cell]


def test_where_the_techniques_end_it_says_so_and_costs_nothing(sudoku, monkeypatch):
    monkeypatch.setattr(sudoku_session, "advise", lambda _board: None)
    sudoku.press("e")
    assert sudoku.sees("My techniques end here.")
    assert sudoku.scene.session.game.hints_left == 3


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
    assert sudoku.scene.session.game.moves == ()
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


def test_the_rows_and_columns_are_numbered_as_soon_as_the_dragon_starts_to_think(
    sudoku, monkeypatch
):
    monkeypatch.setattr(sudoku.context.worker, "submit", lambda _work, _then: None)
    nines = sudoku.texts.count("9")
    sudoku.press("e")
    assert not sudoku.sees("Where to look")
    assert sudoku.texts.count("9") == nines + 2


def test_advice_that_comes_after_the_last_hint_was_spent_is_dropped(sudoku):
    sudoku.press("h", "h", "ctrl+z", "ctrl+z")
    sudoku.strike(pygame.K_e, pygame.KSCAN_E, "e")
    sudoku.strike(pygame.K_h, pygame.KSCAN_H, "h")
    sudoku.press("ctrl+z")
    assert (sudoku.top, sudoku.sees("Where to look")) == ("SudokuScene", False)
    sudoku.press("e")
    assert sudoku.sees("My flames are spent.")
