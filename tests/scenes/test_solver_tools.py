import pygame

from game.launch import DirectStart
from game.logic.sudoku.level import Level
from scenes import routes
from tests.support.sudoku import (
    cell_area,
    cursor,
    empty_cells,
    fill,
    hints_left,
    paint_number,
    read_board,
    select,
    selection,
    timer,
    write,
)


def tool(player, name):
    player.press("t")
    player.choose(name)


def test_filled_notes_are_the_legal_candidates_and_one_undo_takes_them_away(sudoku):
    blank = read_board(sudoku)
    tool(sudoku, "Fill in the notes")
    notes = read_board(sudoku).notes
    assert len(notes) == 45
    assert notes == {cell: blank.legal(cell) for cell in blank.empty_cells}
    sudoku.press("ctrl+z")
    assert read_board(sudoku) == blank


def test_cells_are_selected_by_shift_by_the_trigger_and_by_dragging(sudoku):
    sudoku.press("shift+right", "shift+down")
    assert selection(sudoku) == {0, 1, 10}
    pad = sudoku.plug_pad()
    pad.press("down")
    pad.hold("lt")
    pad.press("right", "right")
    pad.hold("lt", down=False)
    assert selection(sudoku) == {19, 20, 21}
    select(sudoku, 40)
    sudoku.send(pygame.MOUSEMOTION, pos=cell_area(sudoku, 41).center, buttons=(1, 0, 0))
    sudoku.wait()
    assert selection(sudoku) == {40, 41}


def test_a_note_goes_into_every_selected_cell_that_lacks_it_in_one_move(sudoku):
    first, *others = (cell for cell in empty_cells(sudoku) if cell < 9)
    assert others
    write(sudoku, first, "shift+4")
    sudoku.press(*["shift+right"] * 8, "shift+4")
    assert read_board(sudoku).notes == {cell: {4} for cell in (first, *others)}
    sudoku.press("ctrl+z")
    assert read_board(sudoku).notes == {first: {4}}


def test_every_kind_of_mark_is_made_by_pad_and_survives_a_restart_of_the_game(sudoku, start):
    cell, pad = empty_cells(sudoku)[0], sudoku.plug_pad()
    select(sudoku, cell)
    pad.press("rt", "a", "a", "b", "rt", "a", "up", "a", "b", "rt", "a", "left", "a")
    sudoku.press("shift+down")

    def marks(player):
        board = read_board(player)
        return board.notes, board.corners, paint_number(player, cell)

    assert marks(sudoku) == ({cell: {5}}, {cell: {2}}, 4)
    player = start(play=DirectStart.CONTINUE)
    assert marks(player) == ({cell: {5}}, {cell: {2}}, 4)
    assert (cursor(player), selection(player)) == (cell + 9, {cell, cell + 9})
    assert player.focused("Colours")


def test_the_check_is_for_practice_only_and_marks_a_wrong_entry(sudoku):
    board = read_board(sudoku)
    cell = next(cell for cell in board.empty_cells if len(board.legal(cell)) > 1)
    write(sudoku, cell, board.wrong_legal_digit(cell))
    sudoku.wait(1)

    def things_in_cell():
        return sum(cell_area(sudoku, cell).contains(item[1]) for item in sudoku.canvas.items)

    plain = things_in_cell()
    tool(sudoku, "Check my digits")
    sudoku.choose("Cancel")
    assert (sudoku.sees("Easy practice"), things_in_cell()) == (False, plain)
    tool(sudoku, "Check my digits")
    sudoku.choose("Make it practice")
    assert (sudoku.sees("Easy practice"), things_in_cell()) == (True, plain + 1)


def test_restarting_asks_clears_the_board_and_keeps_time_and_hints(sudoku):
    sudoku.press("h")
    sudoku.wait(20)
    tool(sudoku, "Restart")
    assert sudoku.sees("Your time and your spent hints stay")
    sudoku.choose("Restart")
    board = read_board(sudoku)
    assert (board.digits, hints_left(sudoku), timer(sudoku)) == (board.givens, 2, "0:20")


def test_the_daily_is_one_game_however_often_it_is_opened(start):
    def open_daily(seed):
        player = start(seed=seed)
        player.choose_each("Sudoku", "Daily puzzle", "Hard")
        return player

    first = open_daily(1)
    first.press("h")
    played = read_board(first)
    again = open_daily(2)
    assert (read_board(again), hints_left(again)) == (played, 2)


def test_statistics_count_games_begun_and_won(sudoku):
    sudoku.press("h")
    for seconds in (20, 130, 65):
        sudoku.go(routes.PlaySudoku(Level.EASY))
        sudoku.wait(seconds)
        fill(sudoku)
    sudoku.go(routes.OpenSudokuStatistics())
    captions = ("Played", "Won", "Streak", "Best time", "Median time")
    assert list(map(sudoku.figure, captions)) == ["4", "3", "3", "0:20", "1:05"]
