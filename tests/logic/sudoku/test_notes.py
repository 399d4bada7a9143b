"""What digits and filling do to the player's notes."""

from functools import reduce

from game.logic.sudoku.board import Board, Corner, Erase, FillNotes, Note, Place, apply
from game.logic.sudoku.layout import CLASSIC, Puzzle

PUZZLE = Puzzle.from_line(
    CLASSIC, "6.2........4.2..9...39...1.....7...4....6....1.7.5.6.3.45.92....7....1..3........"
)


def after(*moves):
    return reduce(apply, moves, Board.start(PUZZLE))


def test_a_digit_clears_its_notes_from_the_cells_that_see_it():
    board = after(Note(3, 8), Corner(4, 8), Place(1, 8))
    assert (board.notes[3], board.corners[4]) == (set(), set())


def test_a_clashing_digit_clears_no_note():
    board = after(Note(3, 4), Corner(4, 4), Place(1, 4), Erase(1))
    assert (board.notes[3], board.corners[4]) == ({4}, {4})


def test_erasing_a_digit_brings_back_the_cells_own_notes_even_after_filling():
    assert after(Note(1, 5), Note(1, 8), Place(1, 9), FillNotes(), Erase(1)).notes[1] == {5, 8}


def test_a_note_that_was_struck_out_stays_out_when_the_notes_are_filled_in():
    board = after(FillNotes(), Note(1, 8), Place(3, 1), Erase(3), FillNotes())
    assert board.notes[1] == {1, 5, 9}


def test_filling_does_not_widen_notes_written_by_hand():
    board = after(Note(1, 5), Note(1, 8), FillNotes())
    assert (board.notes[1], board.notes[9]) == ({5, 8}, {5, 7, 8})


def test_notes_written_by_hand_in_a_cell_that_was_filled_and_erased_are_not_widened():
    board = after(FillNotes(), Erase(1), Note(1, 5), Erase(9), FillNotes())
    assert (board.notes[1], board.notes[9]) == ({5}, {5, 7, 8})
