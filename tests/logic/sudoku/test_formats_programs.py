"""What other Sudoku programs write: the progress in it, and the kinds that are refused."""

import json
from pathlib import Path

import pytest

from game.logic.sudoku.formats import UnreadablePuzzle, read_puzzles
from game.logic.sudoku.game import Game
from game.logic.sudoku.grid import to_line
from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.solver import solve
from game.wording.puzzle_input import reading_error_sentence
from tests.support import spellings
from tests.support.spellings import framed, grid, ipuz, ksudoku, numbers, solo_save, sudokuwiki

SAMPLES = Path(__file__).parents[2] / "fixtures/puzzles/one"
LINE = "6.2........4.2..9...39...1.....7...4....6....1.7.5.6.3.45.92....7....1..3........"
SO_FAR = "6.2......714.2..9.5839...1.....7...4....6....1.7.5.6.3845.92....7....1..3........"
SOLVED = to_line(solve(Puzzle.from_line(CLASSIC, LINE)))
STATES = [int(cell) for cell in LINE.replace(".", "0")]
DESCRIPTION = spellings.solo_description(LINE)


def board_of(text):
    puzzles = read_puzzles(text)
    (puzzle,) = puzzles
    assert to_line(puzzle.givens) == LINE
    return Game.start("a", Level.EASY, puzzle, puzzles.progress(0).moves(puzzle)).board


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    "name",
    ["ksudoku.xml", "saved.ipuz", "solo-save.sav", "simple-sudoku-moves.ss"],
)
def test_saved_game_has_its_entries(name):
    assert to_line(board_of(sample(name)).digits) == SO_FAR


NOTES_IN_SECOND_CELL = {
    "Solo": solo_save(LINE, ["P1,0,5", "P1,0,8", "P1,0,9", "P1,0,8"]),
    "KSudoku": ksudoku(LINE, '<simple-event index="9" markers="000010001"/>'),
    "SudokuWiki": sudokuwiki([6, 18 + 0b100010000, *STATES[2:]]),
    "ipuz": ipuz(LINE, saved=[[0, [5, "9"], *[0] * 7], *[[0] * 9] * 8]),
    "HoDoKu": f":0100-1:5:{LINE}:112 812:::",
    "Simple Sudoku": f"{framed(LINE)}\n\nE010018",
    "sdk": f"[Puzzle]\n{grid(LINE)}\n[PencilMarks]\n,59,,,,,,,\n" + ",,,,,,,,\n" * 8,
}


@pytest.mark.parametrize("name", NOTES_IN_SECOND_CELL)
def test_saved_game_has_its_notes(name):
    assert board_of(NOTES_IN_SECOND_CELL[name]).notes[1] == {5, 9}


def test_lone_candidate_in_a_clipboard_is_a_note_and_no_entry():
    board = board_of(sample("simple-sudoku-clipboard.txt"))
    assert (to_line(board.digits), board.notes[1], board.notes[8]) == (SO_FAR, {9}, {5, 7, 8})


@pytest.mark.parametrize(
    ("moves", "position", "start"),
    [
        (["R1,0,9", "R3,0,7"], 2, "692."),
        (["R1,0,9", "R3,0,7", "R1,0,0"], None, "6.27"),
        (["R1,0,9", ("RESTART", DESCRIPTION), "R3,0,7"], None, "6.27"),
        (["R0,0,1", "R1,0,9"], None, "692."),
    ],
    ids=["undone", "erased", "restarted", "on a given"],
)
def test_move_that_does_not_stand_is_left_out(moves, position, start):
    assert to_line(board_of(solo_save(LINE, moves, position)).digits) == start + LINE[4:]


def test_move_off_the_board_is_left_out():
    assert to_line(board_of(f"{framed(LINE)}\nI895\nE89001").digits) == LINE


def test_finished_game_opens_with_its_last_digit_to_play():
    assert to_line(board_of(ipuz(LINE, saved=numbers(SOLVED))).digits) == SOLVED[:-1] + "."


def test_solution_below_a_framed_grid_is_not_progress():
    assert to_line(board_of(f"{framed(LINE)}\n\n{framed(SOLVED)}").digits) == LINE


def test_easier_version_of_a_puzzle_on_the_next_line_is_another_puzzle():
    assert len(read_puzzles(f"{LINE}\n{SO_FAR}")) == 2


def test_puzzle_that_was_commented_out_is_left_out():
    assert len(read_puzzles(f"#{SO_FAR}\n# {SO_FAR}\n{LINE} # was {SO_FAR}")) == 1


REFUSALS = [
    (f"9j:{DESCRIPTION},_abba_c", "The Solo puzzle at line 3 is damaged"),
    (f"9x1:{DESCRIPTION},_abba_c", "The Solo puzzle at line 3 is damaged"),
    ("3x3k:zzzc,baaaa___ba,6b14a11", "The Solo puzzle at line 3 is damaged"),
    (DESCRIPTION, "The Solo puzzle at line 3 is damaged"),
    ("5x5:c4_1f1_3c2d5a", "a 25 by 25 grid"),
    ("3x3db#123456789012345", "a random seed for Solo"),
    (f"3x3:{DESCRIPTION[:-1]}", "73 cells where 81"),
    (solo_save(LINE, [], game="Towers"), "another kind, “Towers”"),
    (solo_save(LINE, []).split("\nDESC")[0], "The Solo puzzle at line 3 is damaged"),
    (sudokuwiki(STATES, "K9B"), "another kind, “KenKen”"),
    (sudokuwiki(STATES * 2, "L9B").partition("=")[2], "SudokuWiki puzzle at line 3 is damaged"),
    (sudokuwiki(STATES[:36], "J6B"), "a 6 by 6 grid"),
    (sudokuwiki(STATES[:80]), "80 cells where 81"),
    ("https://sudokupad.app/fpuzzlesN4IgzglgXgpiBcBOANCA5gJwgEwQbT2AF9ljSS", "cut short"),
    (ipuz(LINE, "sudoku/hypersudoku"), "another kind, “hypersudoku”"),
    (ipuz(LINE, "crossword"), "another kind, “crossword”"),
    (ipuz(LINE, cages=[{"cells": [[0, 0]]}]), "another kind, “cages”"),
    (ipuz(LINE, charset="1234"), "a 4 by 4 grid"),
    (json.dumps([[0, 12] * 10] * 20), "a 20 by 20 grid"),
    (json.dumps(numbers(LINE)).replace("7", "17", 1), "has “17” where a cell is needed"),
    (json.dumps(numbers(LINE)[1:]), "has 8 rows"),
    ("row,column,digit\n" + "1,2,3\n4,5,6\n" * 9, "a list of coordinates"),
    (sample("progress.sdx").replace("u", "").replace("6", "1", 1), "a grid of candidates"),
    (grid(LINE, blank="?").replace("6?2", "62"), "Row 1 has 8 cells"),
    (grid(LINE, between=" ").replace("4 5", "45 5"), "Row 7 has 10 cells"),
]


@pytest.mark.parametrize(("text", "cause"), REFUSALS, ids=[cause for _, cause in REFUSALS])
def test_what_is_not_read_is_refused_by_name_even_beside_a_classic(text, cause):
    with pytest.raises(UnreadablePuzzle) as caught:
        read_puzzles(f"{LINE}\n\n{text}")
    assert cause in reading_error_sentence(caught.value)


@pytest.mark.parametrize(
    ("graph", "cause"),
    [
        ('order="9" type="sudoku" specific-type="XSudoku"', "“XSudoku”"),
        ('order="9" type="custom" name="Jigsaw"', "“Jigsaw”"),
        ('order="9" type="roxdoku"', "“roxdoku”"),
        ('order="16" type="sudoku" specific-type="Plain"', "16 by 16"),
    ],
)
def test_ksudoku_of_another_type_is_refused_by_name(graph, cause):
    with pytest.raises(UnreadablePuzzle) as caught:
        read_puzzles(ksudoku(LINE, graph=graph))
    assert cause in reading_error_sentence(caught.value)
