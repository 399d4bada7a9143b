"""No help is free in a scored game, and a puzzle is scored once. Each start has the same seed."""

from contextlib import suppress

import pypdf
import pytest

from game.logic.sudoku.board import Note, Place
from game.logic.sudoku.first_mistake import WrongEntry, WrongStrike
from game.logic.sudoku.game import HINTS, NoHintsLeft
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.solver import solve
from game.services.lair import LairService
from game.services.printing import PrintService
from game.services.sudoku import SudokuService


def deal(home, level=Level.EASY):
    session = SudokuService(home.start()).new_game(level)
    session.autosave()
    return session


def empty_cells(session):
    return [cell for cell in CLASSIC.cells if session.board.digits[cell] == EMPTY]


def follow_explanations(session):
    """Each piece of advice, applied, until the hints are spent."""
    given = []
    with suppress(NoHintsLeft):
        while not session.game.won:
            given.append(session.advice_job()())
            session.open_explanation(given[-1])
            session.advance_explanation()
            session.advance_explanation()
    return [explanation.advice for explanation in given]


def prints_a_solution(home, puzzle):
    path = PrintService(home.start()).job([puzzle], 1)(lambda: False).path
    return any("Solutions" in page.extract_text() for page in pypdf.PdfReader(path).pages)


def test_a_scored_game_is_printed_with_its_solution_only_once_it_is_won(home, fill):
    session = deal(home)
    fill(session, leave=1)
    assert not prints_a_solution(home, session.board.puzzle)
    fill(session)
    assert session.score
    assert prints_a_solution(home, session.board.puzzle)


def test_a_puzzle_with_the_player_s_digits_as_givens_is_still_the_scored_one(home):
    session = deal(home)
    session.hint()
    copy = Puzzle(CLASSIC, session.board.digits)
    assert SudokuService(home.start()).scored_game_on(copy, None).id == session.game.id


def test_today_s_daily_is_scored_before_it_is_touched_and_practice_once_given_up(home):
    service = SudokuService(home.start())
    puzzle = service.daily(Level.EASY).board.puzzle
    assert service.scored_game_on(puzzle, None).day == home.now.date()
    service.practice(Level.EASY, puzzle).autosave()
    assert SudokuService(home.start()).daily(Level.EASY).game.practice


def test_practice_in_another_window_takes_the_score_of_a_game_in_play(home, fill):
    session = deal(home)
    fill(session, leave=1)
    SudokuService(home.start()).practice(Level.EASY, session.board.puzzle).autosave()
    home.start()
    fill(session)
    assert (session.game.won, SudokuService(home.start()).scores()) == (True, [])


def test_a_puzzle_that_a_seed_deals_again_is_scored_once(home, fill):
    first = deal(home)
    first.pass_time(300)
    fill(first)
    again = deal(home)
    assert (again.board.puzzle, again.played_before) == (first.board.puzzle, True)
    fill(again)
    assert SudokuService(home.start()).scores() == [first.score]


def test_a_seed_s_unfinished_game_goes_on_with_its_hints_spent(home):
    first = deal(home)
    first.hint()
    again = deal(home)
    assert (again.board, again.game.hints_left, again.game.scored) == (first.board, 2, True)


def test_a_seed_s_game_that_was_deleted_after_a_hint_comes_back_as_practice(home):
    deal(home).hint()
    lair = LairService(home.start())
    lair.delete(lair.last_game())
    assert deal(home).game.practice


def test_a_seed_s_game_that_was_never_touched_is_still_scored(home):
    deal(home).leave()
    assert deal(home).game.scored


def test_a_puzzle_whose_solution_was_printed_is_dealt_as_practice(home):
    printer = PrintService(home.start())
    printer.job(printer.new_puzzles(Level.EASY, Kind.CLASSIC, 1), 1)(lambda: False)
    assert deal(home).game.practice


def test_notes_struck_out_everywhere_buy_one_digit_for_each_hint(home):
    session = deal(home)
    for cell in empty_cells(session):
        kept = min(set(CLASSIC.digits) - session.board.legal(cell))
        for digit in (*CLASSIC.digits, *(set(CLASSIC.digits) - {kept})):
            session.make_move(Note(cell, digit))
    assert [type(advice) for advice in follow_explanations(session)] == [WrongStrike] * HINTS


def test_wrong_entries_are_pointed_out_one_for_each_hint(home):
    session = deal(home)
    solution = solve(session.board.puzzle)
    for cell in empty_cells(session)[:10]:
        session.make_move(Place(cell, solution[cell] % 9 + 1))
    assert [type(advice) for advice in follow_explanations(session)] == [WrongEntry] * HINTS


def test_an_explanation_left_open_does_not_check_a_struck_note_for_free(home):
    session = deal(home)
    session.open_explanation(session.advice_job()())
    cell = next(cell for cell in empty_cells(session) if len(session.board.legal(cell)) > 1)
    one, other, *_ = session.board.legal(cell)
    for digit in (one, other, one):
        session.make_move(Note(cell, digit))
    session.open_explanation(session.advice_job()())
    assert session.game.hints_left == HINTS - 2


@pytest.mark.parametrize("by_hand", [False, True])
def test_the_removals_that_lead_to_one_digit_cost_one_hint(home, by_hand):
    session = deal(home, Level.MEDIUM)
    while (step := session.advice_job()().advice).place:
        session.make_move(Place(*step.place[0]))
    session.open_explanation(session.advice_job()())
    if by_hand:
        for cell in {cell for cell, _digit in step.remove}:
            for digit in session.board.legal(cell):
                session.make_move(Note(cell, digit))
        for cell, digit in step.remove:
            session.make_move(Note(cell, digit))
    else:
        session.advance_explanation()
        session.advance_explanation()
    session.open_explanation(session.advice_job()())
    assert session.game.hints_left == HINTS - 1
