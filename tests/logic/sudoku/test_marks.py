from functools import reduce
from random import Random

import pytest

from game.content import bank
from game.logic.sudoku.board import (
    Board,
    ClearColours,
    ClearNotes,
    Corner,
    Erase,
    IllegalMove,
    Note,
    Paint,
    PaintNote,
    PaintOver,
    Place,
    apply,
)
from game.logic.sudoku.cursor import CursorState, Pen
from game.logic.sudoku.formats import read_puzzles
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.writers import position_link

BLANK = Board.start(Puzzle(CLASSIC, (0,) * 81))
COLOURED_NOTE = (Note(0, 5), PaintNote(0, 5, 2))


def after(*moves):
    return reduce(apply, moves, BLANK)


def test_an_old_save_s_colour_replaces_the_one_before_and_a_new_one_joins_it():
    assert after(PaintOver(0, 1), PaintOver(0, 2)).colours[0] == {2}
    assert after(Paint(0, 1), Paint(0, 2)).colours[0] == {1, 2}


def test_a_note_has_one_colour_which_a_second_time_comes_off():
    assert after(*COLOURED_NOTE, PaintNote(0, 5, 3)).note_colours == {(0, 5, 3)}
    assert not after(*COLOURED_NOTE, PaintNote(0, 5, 2)).note_colours


@pytest.mark.parametrize("move", [Note(0, 5), Place(1, 5), Erase(0), ClearNotes(), ClearColours()])
def test_a_note_s_colour_does_not_outlast_what_removes_it(move):
    assert not after(*COLOURED_NOTE, move).note_colours


@pytest.mark.parametrize("move", [PaintNote(0, 4, 1), PaintNote(0, 5, 0), PaintNote(0, 5, 10)])
def test_only_a_written_note_takes_a_colour_and_only_one_of_the_nine(move):
    with pytest.raises(IllegalMove):
        after(Note(0, 5), move)


def test_erasing_with_the_colour_pen_takes_every_colour_and_leaves_the_notes():
    board = after(*COLOURED_NOTE, Paint(0, 1), Paint(0, 2))
    assert apply(board, CursorState(pen=Pen.COLOUR).erase_move(board)) == after(Note(0, 5))


def test_the_last_selected_cell_cannot_be_deselected():
    assert CursorState(7).without(7).selection == [7]


@pytest.mark.parametrize("kind", Kind)
def test_a_position_s_link_reads_back_as_all_that_the_board_shows(kind):
    rng = Random(kind.value)
    board = Board.start(bank.new_puzzle(Level.EASY, rng, kind))
    empty = [cell for cell in board.layout.cells if not board.digits[cell]]
    for cell in empty:
        digit, other = rng.sample(board.layout.digits, 2)
        notes = [Note(cell, digit), Corner(cell, other), PaintNote(cell, digit, rng.randint(1, 9))]
        marks = [Place(cell, digit)] if cell in empty[::4] else notes
        board = reduce(apply, [*marks, Paint(cell, 1), Paint(cell, rng.randint(2, 9))], board)
    read = read_puzzles(position_link(board))
    pasted = reduce(apply, read.progress(0).moves(read[0]), Board.start(read[0]))
    for part in ("layout", "givens", "digits", "notes", "corners", "colours", "note_colours"):
        assert getattr(pasted, part) == getattr(board, part)
