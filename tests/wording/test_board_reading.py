"""What is said of a cell under each rule, and of a change."""

import pytest

from game.logic.sudoku.board import Board, Corner, FillNotes, Note, Paint, PaintNote, apply
from game.logic.sudoku.cursor import CursorState
from game.logic.sudoku.layout import CLASSIC, Layout, Puzzle
from game.logic.sudoku.rules.arrow import Arrow
from game.logic.sudoku.rules.cage import Cage
from game.logic.sudoku.rules.chess_moves import KnightMove
from game.logic.sudoku.rules.dots import Dot, Dots
from game.logic.sudoku.rules.extra_houses import Diagonal, Window
from game.logic.sudoku.rules.thermometer import Thermometer
from game.wording.board_reading import (
    ShownBoard,
    cell_sentences,
    change_sentences,
    places,
    shapes_reading,
)
from game.wording.pronunciation import with_cells_in_full

JIGSAW = [(0, 1, 2, 4), (3, 5, 6, 7), (8, 9, 10, 12), (11, 13, 14, 15)]


def tiny(*rules, regions=None):
    return Board.start(Puzzle.blank(Layout.of(4, regions, rules)))


@pytest.mark.parametrize(
    ("board", "words"),
    [
        (tiny(Cage((1, 5, 6), 7)), "Cage of 7 in 3 cells, goes up and right."),
        (tiny(Thermometer((4, 5, 10))), "Thermometer, 2 of 3 from the bulb, goes down right."),
        (tiny(Arrow((5,), (4, 0))), "Circle of an arrow, goes left."),
        (tiny(Arrow((0,), (1, 5))), "Arrow, 2 of 2 from the circle."),
        (tiny(Dots((Dot(5, 6, 1),), (Dot(1, 5, 3),))), "White dot right, black dot up, marked 3."),
        (tiny(Diagonal(rising=False)), "The falling diagonal."),
        (tiny(Window((5, 6, 9, 10))), "Window 1."),
        (tiny(Window((5, 10))), "A window."),
        (tiny(regions=JIGSAW), "Region 2."),
    ],
)
def test_a_cell_is_said_with_what_is_drawn_in_it(board, words):
    assert cell_sentences(ShownBoard(board, CursorState(5))) == f"Empty. Row 2, column 2. {words}"


def test_a_cell_is_said_with_every_sort_of_mark():
    board = tiny()
    for move in (Note(0, 1), Corner(0, 2), Corner(0, 3), PaintNote(0, 1, 7), Paint(0, 4)):
        board = apply(board, move)
    assert cell_sentences(ShownBoard(board, CursorState())).startswith(
        "Empty, note 1, corner notes 2 and 3, note 1 in colour 7, colour 4."
    )


def test_the_cells_a_knights_move_away_are_read():
    words = "A knight's move away. Row 2, column 3: blank. Row 3, column 2: blank."
    assert shapes_reading(tiny(KnightMove()), 0) == words


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        (range(9), "row 1"),
        ((1, 3, 20), "row 1, columns 2 and 4; row 3, column 3"),
        ((2, 20, 29), "column 3, rows 1, 3 and 4"),
    ],
)
def test_cells_are_placed_in_few_words(cells, words):
    assert places(cells, CLASSIC) == words


def test_a_change_to_many_cells_in_different_ways_is_only_counted():
    board = Board.start(tiny().puzzle.with_given(0, 1))
    assert change_sentences(board, apply(board, FillNotes())) == "15 cells have changed."


def test_a_short_name_is_spoken_in_full_and_only_once():
    text = "So r4c7 (row 4, column 7) is 2, as r10c1 is not."
    assert with_cells_in_full(text) == "So row 4 column 7 is 2, as row 10 column 1 is not."
