import pygame

from game.launch import DirectStart
from game.logic.sudoku.board import Board
from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.level import Level
from scenes import routes
from tests.support.sudoku import empty_cells, fill, solution, write


def tool(player, name):
    player.press("t")
    player.choose(name)


def test_filled_notes_are_the_legal_candidates_and_one_undo_takes_them_away(sudoku):
    tool(sudoku, "Fill in the notes")
    givens = sudoku.scene.session.game.board.givens
    for cell in empty_cells(sudoku):
        legal = set(range(1, 10)) - {givens[peer] for peer in CLASSIC.peers[cell]}
        assert {int(run.text) for run in sudoku.written_in(cell)} == legal
    sudoku.press("ctrl+z")
    assert sudoku.scene.session.game.board == Board.start(Puzzle(CLASSIC, givens))


def test_cells_are_selected_by_shift_by_the_trigger_and_by_dragging(sudoku):
    sudoku.press("shift+right", "shift+down")
    assert set(sudoku.scene.session.cursor.selection) == {0, 1, 10}
    pad = sudoku.plug_pad()
    pad.press("down")
    pad.hold("lt")
    pad.press("right", "right")
    pad.hold("lt", down=False)
    assert set(sudoku.scene.session.cursor.selection) == {19, 20, 21}
    sudoku.click(sudoku.cell(40).center)
    sudoku.send(pygame.MOUSEMOTION, pos=sudoku.cell(41).center, buttons=(1, 0, 0))
    sudoku.wait()
    assert set(sudoku.scene.session.cursor.selection) == {40, 41}


def test_a_note_goes_into_every_selected_cell_that_lacks_it_in_one_move(sudoku):
    row = [cell for cell in empty_cells(sudoku) if cell < 9]
    write(sudoku, row[0], "shift+4")
    sudoku.press(*["shift+right"] * 8, "shift+4")
    assert [cell for cell in CLASSIC.cells if sudoku.scene.session.game.board.notes[cell]] == row
    sudoku.press("ctrl+z")
    assert [cell for cell in CLASSIC.cells if sudoku.scene.session.game.board.notes[cell]] == row[
        :1
    ]


def test_every_kind_of_mark_is_made_by_pad_and_survives_a_restart_of_the_game(sudoku, start):
    cell, pad = empty_cells(sudoku)[0], sudoku.plug_pad()
    sudoku.click(sudoku.cell(cell).center)
    pad.press("rt", "a", "a", "b", "rt", "a", "up", "a", "b", "rt", "a", "left", "a")
    sudoku.press("shift+down")
    board, cursor = sudoku.scene.session.game.board, sudoku.scene.session.cursor
    assert (board.notes[cell], board.corners[cell], board.colours[cell]) == ({5}, {2}, 4)
    scene = start(play=DirectStart.CONTINUE).scene
    assert (scene.session.game.board, scene.session.cursor) == (board, cursor)


def test_the_check_is_for_practice_only_and_marks_a_wrong_entry(sudoku):
    board, answer = sudoku.scene.session.game.board, solution(sudoku)
    cell = next(cell for cell in empty_cells(sudoku) if len(board.legal(cell)) > 1)
    write(sudoku, cell, min(board.legal(cell) - {answer[cell]}))
    sudoku.wait(1)

    def things_in_cell():
        return sum(sudoku.cell(cell).contains(item[1]) for item in sudoku.canvas.items)

    plain = things_in_cell()
    tool(sudoku, "Check my digits")
    sudoku.choose("Cancel")
    assert (sudoku.scene.session.game.scored, things_in_cell()) == (True, plain)
    tool(sudoku, "Check my digits")
    sudoku.choose("Make it practice")
    assert (sudoku.scene.session.game.scored, things_in_cell()) == (False, plain + 1)


def test_restarting_asks_clears_the_board_and_keeps_time_and_hints(sudoku):
    sudoku.press("h")
    sudoku.wait(20)
    tool(sudoku, "Restart")
    assert sudoku.sees("Your time and your spent hints stay")
    sudoku.choose("Restart")
    game = sudoku.scene.session.game
    assert (game.board.digits, game.hints_left, game.seconds) == (game.board.givens, 2, 20)


def test_the_daily_is_one_game_however_often_it_is_opened(start):
    def open_daily(seed):
        player = start(seed=seed)
        for label in ("Sudoku", "Daily puzzle", "Hard"):
            player.choose(label)
        return player

    first = open_daily(1)
    first.press("h")
    played = first.scene.session.game
    again = open_daily(2).scene.session.game
    assert (again.board, again.hints_left) == (played.board, 2)


def test_statistics_count_games_begun_and_won(sudoku):
    sudoku.press("h")
    for seconds in (100, 300, 140):
        sudoku.app.go(routes.PlaySudoku(Level.EASY))
        sudoku.scene.update(seconds)
        fill(sudoku)
    sudoku.app.go(routes.OpenSudokuStatistics())
    sudoku.wait()
    shown = {caption: sudoku.texts[at - 1] for at, caption in enumerate(sudoku.texts)}
    captions = ("Played", "Won", "Streak", "Best time", "Median time")
    assert [shown[caption] for caption in captions] == ["4", "3", "3", "1:40", "2:20"]
