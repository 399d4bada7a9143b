"""A player's own puzzle opens even if it cannot be proved in time, with less help."""

from dataclasses import replace
from random import Random

import pypdf
import pytest

from game.content import bank
from game.logic.sudoku.board import Place
from game.logic.sudoku.explain import move_for
from game.logic.sudoku.game import Unproved, wrong_entries
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import Credits, Layout, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.rules.cage import Cage
from game.logic.sudoku.rules.chess_moves import KingMove
from game.logic.sudoku.rules.extra_houses import Diagonal
from game.logic.sudoku.solver import SearchStopped
from game.logic.sudoku.techniques.engine import solve_path
from game.logic.sudoku.techniques.technique import ON_UNIQUENESS
from game.services import own_puzzles, printing
from game.services.printing import PrintService
from game.services.sudoku import SudokuService
from tests.support.techniques import advise

KILLER = bank.new_puzzle(Level.EASY, Random(1), Kind.KILLER)
WIDE_OPEN = Puzzle.blank(Layout.of(8, rules=[KingMove(), Diagonal(rising=True)]))
"""The solver must guess at once, and so asks whether to stop before it knows anything."""


def never():
    return False


def at_once():
    return True


@pytest.fixture
def session(home):
    unproved = replace(KILLER, solution=None, credits=Credits("Cages", "Ана", "Add up."))
    return SudokuService(home.start()).practice(Level.MASTER, unproved)


@pytest.mark.parametrize("kind", Kind, ids=lambda kind: kind.value)
def test_a_puzzle_is_given_its_solution_and_the_level_of_its_steps(kind, monkeypatch):
    monkeypatch.setattr(own_puzzles, "monotonic", lambda: 0.0)
    dealt = bank.new_puzzle(kind.levels[-1], Random(1), kind)
    puzzle, level = own_puzzles.grade(replace(dealt, solution=None), never)
    assert (puzzle.solution, level) == (dealt.solution, solve_path(dealt).level)


def test_a_puzzle_is_left_unproved_when_the_time_is_up():
    assert own_puzzles.prove(WIDE_OPEN, never).reason == "It has several solutions."
    assert own_puzzles.prove(WIDE_OPEN, never, seconds=0).solution is None


def test_grading_that_is_stopped_still_gives_a_puzzle_to_play():
    assert own_puzzles.grade(WIDE_OPEN, at_once) == (WIDE_OPEN, Level.MASTER)


def test_several_solutions_are_put_down_to_a_rule_in_the_setters_words():
    puzzle = replace(WIDE_OPEN, credits=Credits(rules="Grey cells are odd."))
    assert "may add a rule" in own_puzzles.prove(puzzle, never).reason


def test_there_is_no_hint_and_no_check(session):
    for help_ in (session.hint, session.toggle_check):
        with pytest.raises(Unproved):
            help_()
    assert not session.game.begun


def test_a_wrong_digit_is_not_told_from_a_right_one(session):
    cell = KILLER.givens.index(EMPTY)
    session.make_move(Place(cell, KILLER.solution[cell] % 9 + 1))
    assert (wrong_entries(session.board), session.game.spent.slips) == ([], 0)


def test_it_is_explained_to_the_end_and_won_by_the_rules_alone(session):
    while not session.game.won:
        session.make_move(session.advice_job()(never).move)
    assert session.board.digits == KILLER.solution


def test_no_step_assumes_one_solution(home):
    puzzle = next(
        each
        for each in bank.base_puzzles(Level.HARD)
        if any(step.technique in ON_UNIQUENESS for step in solve_path(each).steps)
    )
    # A cage of one cell with no sum changes nothing, but makes it more than a classic.
    unproved = Puzzle(Layout.of(9, rules=[Cage((0,))]), puzzle.givens)
    session = SudokuService(home.start()).practice(Level.MASTER, unproved)
    used = set()
    while step := advise(session.board):
        used.add(step.technique)
        session.make_move(move_for(step))
    assert used
    assert used.isdisjoint(ON_UNIQUENESS)


def test_a_search_for_advice_that_is_stopped_finds_none(session):
    assert session.advice_job()(at_once) is None


def test_it_is_saved_unproved_with_its_credits(home, session):
    session.make_move(Place(KILLER.givens.index(EMPTY), 1))
    game = home.last_game().game
    assert (game.proved, game.board.puzzle.credits) == (False, ("Cages", "Ана", "Add up."))


def test_a_late_proof_brings_the_help_back_for_good(home, session):
    cell = KILLER.givens.index(EMPTY)
    session.make_move(Place(cell, KILLER.solution[cell] % 9 + 1))
    session.take_proof(KILLER.solution)
    assert wrong_entries(home.last_game().game.board) == [cell]
    session.undo()
    assert session.hint().digit in range(1, 10)


def test_a_solution_that_takes_too_long_is_left_out_of_a_pdf_and_counted(home, monkeypatch):
    monkeypatch.setattr(printing, "_SECONDS_FOR_A_SOLUTION", 0)
    printed = PrintService(home.start()).job([WIDE_OPEN], 1)(never)
    assert (printed.unproved, len(pypdf.PdfReader(printed.path).pages)) == (1, 1)


def test_printing_that_is_stopped_writes_no_file(home):
    with pytest.raises(SearchStopped):
        PrintService(home.start()).job([WIDE_OPEN], 1)(at_once)
    assert not (home.path / "printed").exists()
