import pytest

from game.logic.sudoku.board import (
    Board,
    FillNotes,
    IllegalMove,
    NoSuchDigit,
    Paint,
    Place,
    Restart,
    Strike,
    apply,
)
from game.logic.sudoku.cursor import CursorState, Pen
from game.logic.sudoku.game import outcome
from game.logic.sudoku.layout import Layout, Puzzle
from game.logic.sudoku.rules.cage import Cage
from game.logic.sudoku.rules.chess_moves import KnightMove
from game.logic.sudoku.rules.extra_houses import Diagonal

CAGE = Cage((2, 3, 12), 9)


def blank(side, *rules):
    return Board.start(Puzzle.blank(Layout.of(side, rules=rules)))


def fitting(board):
    return [strike.digits for strike in board.combinations(CAGE)]


def test_the_combinations_of_a_cage_hold_the_digits_written_in_it():
    board = blank(9, CAGE)
    assert fitting(board) == [(1, 2, 6), (1, 3, 5), (2, 3, 4)]
    assert fitting(apply(board, Place(3, 3))) == [(1, 3, 5), (2, 3, 4)]
    assert fitting(apply(board, Place(3, 9))) == []


def test_a_second_strike_or_a_restart_brings_a_combination_back():
    board, strike = blank(9, CAGE), Strike(CAGE.cells, (1, 3, 5))
    struck = apply(board, strike)
    assert struck.strikes == {strike}
    assert apply(struck, strike) == apply(struck, Restart()) == board


@pytest.mark.parametrize(
    ("cells", "digits"),
    [((2, 3), (4, 5)), (CAGE.cells, (1, 2, 3)), (CAGE.cells, (1, 4, 4)), ((), ())],
)
def test_only_a_combination_of_a_cage_can_be_struck(cells, digits):
    with pytest.raises(IllegalMove):
        apply(blank(9, CAGE), Strike(cells, digits))


@pytest.mark.parametrize(("rule", "seen"), [(CAGE, 12), (KnightMove(), 13)])
def test_notes_leave_out_a_digit_that_a_special_rule_forbids(rule, seen):
    board = blank(9, rule)
    filled_first = apply(apply(board, FillNotes()), Place(2, 1))
    placed_first = apply(apply(board, Place(2, 1)), FillNotes())
    assert filled_first.notes[seen] == placed_first.notes[seen] == set(range(2, 10))


def test_a_finished_diagonal_counts_as_a_finished_house():
    board = blank(4, Diagonal(rising=False))
    for digit, cell in enumerate((0, 5, 10, 15), start=1):
        board = apply(board, Place(cell, digit))
    assert outcome(board, 15).finished == {0, 5, 10, 15}


@pytest.mark.parametrize("side", [4, 16])
def test_a_board_of_any_size_has_nine_colours(side):
    board, cursor = blank(side), CursorState(pen=Pen.COLOUR)
    assert cursor.digit_move(board, 9) == Paint(0, 9)
    with pytest.raises(NoSuchDigit):
        cursor.digit_move(board, 10)
