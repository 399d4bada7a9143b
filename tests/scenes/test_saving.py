"""Leaving a game and coming back to it."""

import shutil

import pygame

from game.launch import DirectStart
from game.logic.sudoku.layout import CLASSIC
from game.logic.sudoku.level import Level
from scenes import routes
from tests.support.sudoku import (
    cursor,
    empty_cells,
    fill,
    hints_left,
    read_board,
    timer,
    write,
)
from tests.support.words import (
    guess,
    hidden_answers,
    read_row,
    read_rows,
)


def save_as(player, name):
    player.press("ctrl+s")
    player.type(name)
    player.press("return")


def load(player, name):
    player.press("ctrl+o")
    player.choose(name)
    if player.sees("Go back to this save?"):
        player.choose("Load")


def test_continue_resumes_unpaused_and_undo_brings_cleared_notes_back(sudoku, start):
    board = read_board(sudoku)
    cell = board.empty_cells[0]
    peer = next(each for each in board.empty_cells if each in CLASSIC.peers[cell])
    digit = board.solution[cell]
    write(sudoku, peer, f"shift+{digit}")
    write(sudoku, cell, digit)
    assert read_board(sudoku).notes == {}
    sudoku.wait(7)
    sudoku.send(pygame.QUIT)
    sudoku.wait()

    player = start(play=DirectStart.CONTINUE)
    assert (player.top, cursor(player), timer(player)) == ("SudokuScene", cell, "0:07")
    player.press("ctrl+z")
    assert read_board(player) == board._replace(notes={peer: {digit}})


def test_redo_survives_save_and_load(sudoku):
    fill(sudoku, leave=40)
    before = read_board(sudoku)
    sudoku.press("ctrl+z", "ctrl+z")
    save_as(sudoku, "two back")
    load(sudoku, "two back")
    assert len(empty_cells(sudoku)) == 42
    sudoku.press("ctrl+y", "ctrl+y")
    assert read_board(sudoku) == before


def test_an_earlier_save_returns_neither_hints_nor_time(sudoku):
    save_as(sudoku, "start")
    sudoku.press("h", "h")
    sudoku.wait(30)
    load(sudoku, "start")
    assert (sudoku.autosave["moves"], hints_left(sudoku), timer(sudoku)) == ([], 1, "0:30")
    assert len(empty_cells(sudoku)) == 45


def test_going_back_to_an_earlier_save_asks_first(sudoku):
    save_as(sudoku, "start")
    fill(sudoku, leave=40)
    sudoku.press("ctrl+o")
    sudoku.choose("start")
    sudoku.choose("Cancel")
    sudoku.press("escape")
    assert len(empty_cells(sudoku)) == 40


def test_winning_one_game_twice_is_one_row_and_returns_no_hint(sudoku, start):
    fill(sudoku, leave=1)
    save_as(sudoku, "almost")
    sudoku.press("h", "return")
    first = sudoku.score_rows()

    player = start()
    player.choose("Load")
    player.choose("almost")
    assert hints_left(player) == 2
    fill(player)
    player.press("return")
    assert len(first) == 1
    assert player.score_rows() == first


def test_closing_the_window_before_giving_a_name_keeps_the_score(sudoku):
    fill(sudoku)
    sudoku.close()
    assert [name for name, *_ in sudoku.score_rows()] == ["Player"]


def test_a_new_game_is_fresh_and_the_old_one_can_still_be_loaded(sudoku):
    sudoku.press("h")
    sudoku.wait(9)
    old = read_board(sudoku)
    sudoku.press("escape")
    sudoku.choose("New game")
    sudoku.choose("Hard")
    assert sudoku.sees("Hard · difficulty")
    assert (sudoku.autosave["moves"], hints_left(sudoku), timer(sudoku)) == ([], 3, "0:00")
    sudoku.press("ctrl+o")
    sudoku.click("Easy, 0:09")
    assert read_board(sudoku) == old


def test_games_that_were_never_touched_are_not_in_load(sudoku):
    for _ in range(3):
        sudoku.go(routes.PlaySudoku(Level.EASY))
    sudoku.press("ctrl+o")
    assert sudoku.sees("No saved games yet.")


def test_a_save_is_deleted_after_a_question(sudoku):
    sudoku.press("h")
    save_as(sudoku, "mine")
    sudoku.press("ctrl+o")
    sudoku.choose("mine", confirm=lambda: sudoku.press("delete"))
    sudoku.choose("Delete")
    assert "mine" not in sudoku.texts
    assert "Sudoku" in sudoku.texts


def test_a_round_of_words_resumes_from_the_lair(words, start):
    guess(words, "books")
    words.type("ba")
    (answer,), first_row = hidden_answers(words), read_row(words, 0)
    player = start()
    assert player.sees("Words, Free, 1 guess")
    player.choose("Continue")
    assert (read_rows(player), read_row(player, 0)) == ((["books"], "ba"), first_row)
    player.press("backspace", "backspace")
    guess(player, answer)
    assert player.sees("You found it in 2 guesses.")


def test_a_damaged_save_is_kept_and_named_and_the_game_plays(sudoku, start):
    fill(sudoku, leave=40)
    sudoku.close()
    (save,) = (sudoku.data_dir / "saves").iterdir()
    cut = save.read_bytes()[:90]
    save.write_bytes(cut)
    shutil.rmtree(sudoku.data_dir / "last-good")
    player = start()
    assert player.sees("is damaged")
    assert save.with_name(save.name + ".damaged-1").read_bytes() == cut
    player.choose("Sudoku")
    player.choose("Easy")
    assert player.top == "SudokuScene"


def test_a_failed_write_is_shown_and_the_score_is_still_in_the_table(start, tmp_path):
    (tmp_path / "file").touch()
    player = start(data_dir=tmp_path / "file" / "data", play=DirectStart.SUDOKU, level=Level.EASY)
    save_as(player, "mine")
    assert player.sees("could not be written")
    assert not player.sees("Saved as")
    fill(player)
    player.type("Ana")
    player.press("return")
    assert player.focused("Ana")


def test_continue_with_nothing_to_continue_opens_the_lair_and_says_so(start):
    player = start(play=DirectStart.CONTINUE)
    assert player.top == "LairScene"
    assert player.sees("no unfinished game")


def test_continue_resumes_a_lesson_of_the_trail_on_its_page(start):
    player = start()
    player.choose("Dragon's Trail")
    player.press("return", "right", "right")
    player = start()
    assert player.sees("Dragon's Trail, Lesson")
    player.choose("Continue")
    assert player.sees("See it: 3 of")
    player.press("escape")
    assert player.sees("The lakeside village")
