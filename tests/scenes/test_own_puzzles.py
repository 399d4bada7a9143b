from pathlib import Path

import pygame
import pypdf
import pytest

from game.launch import DirectStart
from game.logic.sudoku.formats import read_puzzles
from game.logic.sudoku.grid import to_line
from tests.support.sudoku import (
    hints_left,
    read_board,
)

FILES = Path(__file__).parents[1] / "fixtures" / "puzzles"
LINE = "6.2........4.2..9...39...1.....7...4....6....1.7.5.6.3.45.92....7....1..3........"


def drop(player, name):
    player.send(pygame.DROPFILE, file=str(FILES / name))
    player.wait()


def givens(player):
    return to_line(read_board(player).givens)


def test_a_pasted_puzzle_is_graded_and_unscored(start):
    player = start()
    pygame.scrap.put_text((FILES / "one" / "bordered.txt").read_text(encoding="utf-8"))
    player.press("ctrl+v")
    assert givens(player) == LINE
    assert player.sees("Easy practice")


@pytest.mark.parametrize("puzzle", [LINE, str(FILES / "one" / "notepad-utf16.txt")])
def test_the_command_line_opens_a_puzzle_from_text_or_a_file(start, puzzle):
    assert givens(start(play=DirectStart.SUDOKU, puzzle=puzzle)) == LINE


def entries(player):
    board = read_board(player)
    return {cell: digit for cell, digit in enumerate(board.digits) if digit != board.givens[cell]}


def test_a_dropped_game_opens_with_its_progress_which_can_be_undone(start):
    player = start()
    drop(player, "one/solo-save.sav")
    assert givens(player) == LINE
    assert entries(player) == {54: 8, 9: 7, 18: 5, 19: 8, 10: 1}
    player.press("ctrl+z", "ctrl+z")
    assert entries(player) == {54: 8, 9: 7, 18: 5}


def test_a_puzzle_chosen_from_a_collection_opens_with_its_own_progress(start):
    player = start()
    drop(player, "three/hodoku-library.txt")
    player.press("right", "return")
    assert entries(player) == {0: 3, 10: 2, 18: 7}


def test_a_dropped_collection_opens_a_chooser(sudoku):
    drop(sudoku, "three/collection.opensudoku")
    sudoku.press("left")
    assert sudoku.sees("Puzzle 3 of 3")
    sudoku.press("return")
    assert givens(sudoku) == (FILES / "three.expected").read_text(encoding="utf-8").split()[2]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("80-cells.txt", "80 cells"),
        ("two-fives.txt", "two 5s"),
        ("picture.png", "not text"),
        ("no-solution.txt", "no solution"),
        ("several-solutions.txt", "several solutions"),
        ("missing.txt", "no such file"),
    ],
)
def test_a_bad_file_is_explained_and_the_game_in_play_is_untouched(sudoku, name, cause):
    sudoku.press("h")
    board = read_board(sudoku)
    drop(sudoku, f"bad/{name}")
    assert sudoku.sees(cause)
    assert (sudoku.top, read_board(sudoku), hints_left(sudoku)) == ("SudokuScene", board, 2)


def test_typing_one_in_tells_at_each_digit_whether_it_has_one_solution(start):
    player = start()
    player.choose_each("Sudoku", "Your own puzzle", "Type one in")
    player.press("6", "6")
    assert player.sees("Row 1 has two 6s.")
    player.press("left", "0")
    assert player.sees("Several solutions")
    player.press(*LINE[2:].replace(".", "0"))
    assert player.sees("Exactly one solution.")
    player.press("return")
    assert givens(player) == LINE


def test_the_copied_puzzle_reads_back(sudoku):
    sudoku.press("h", "ctrl+c")
    assert list(read_puzzles(pygame.scrap.get_text())) == [read_board(sudoku).puzzle]


def test_printing_writes_a_pdf_with_the_solutions_at_the_end(start):
    player = start()
    player.choose_each("Sudoku", "Print", "Hard", "4 puzzles a page")
    assert player.sees("The PDF is ready.")
    (path,) = (player.data_dir / "printed").iterdir()
    first, last = (page.extract_text() for page in pypdf.PdfReader(path).pages)
    assert "Puzzle 4" in first
    assert "Solutions" in last
