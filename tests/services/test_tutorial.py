import pytest

from game.logic.sudoku.board import GivenCell
from game.logic.sudoku.cursor import CursorState
from game.logic.sudoku.grid import EMPTY, HouseKind
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.rules.thermometer import Thermometer
from game.services.tutorial import Stage, TutorialSession


def at_stage(kind, stage):
    session = TutorialSession(kind)
    while session.stage is not stage:
        (session.help if session.takes_digits else session.move_on)()
    return session


@pytest.mark.parametrize("kind", Kind)
def test_help_alone_leads_to_a_solved_board(kind):
    board = at_stage(kind, Stage.SOLVED).board
    assert board.layout.is_solved(board.digits)


@pytest.mark.parametrize("kind", Kind)
def test_the_digits_of_a_beat_are_gone_when_the_questions_begin(kind):
    board = at_stage(kind, Stage.ASKING).board
    assert board.digits == board.givens


def test_a_wrong_digit_is_shown_with_its_clash_and_the_question_stays():
    session = at_stage(Kind.TINY, Stage.ASKING)
    assert not session.write(4)
    assert session.board.digits[session.question.cell] == 4
    assert (session.stage, session.clash.source.kind) == (Stage.ASKING, HouseKind.ROW)


def test_a_digit_that_breaks_a_row_too_is_told_the_rule_that_is_being_taught():
    session = at_stage(Kind.THERMO, Stage.ASKING)
    session.write(4)
    assert isinstance(session.clash.source, Thermometer)


def test_the_cursor_cannot_leave_the_cell_that_is_asked():
    session = at_stage(Kind.MINI, Stage.ASKING)
    session.cursor = CursorState(0)
    assert session.cursor.cell == session.question.cell


def test_a_wrong_digit_is_gone_once_the_cursor_moves():
    session = at_stage(Kind.TINY, Stage.FINISHING)
    cell = session.cursor.cell
    assert not session.write(3)
    session.cursor = CursorState(0)
    assert session.board.digits[cell] == EMPTY


def test_a_cell_that_was_answered_cannot_be_overwritten():
    session = at_stage(Kind.TINY, Stage.FINISHING)
    session.cursor = CursorState(session.script.questions[0].cell)
    with pytest.raises(GivenCell):
        session.write(1)


def test_help_first_goes_to_a_cell_and_only_then_fills_it():
    session = at_stage(Kind.KILLER, Stage.FINISHING)
    session.cursor = CursorState(0)
    assert not session.help()
    assert session.board.digits[session.cursor.cell] == EMPTY
    assert session.help()
    assert session.board.digits[session.cursor.cell] != EMPTY
