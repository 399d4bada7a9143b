"""The ways to a scored game's solution, each of which asks first or is refused."""

import pygame
import pypdf
import pytest

from game.launch import DirectStart
from game.logic.sudoku.grid import to_line
from scenes import routes
from tests.support.sudoku import hints_left, read_board

QUESTION = "This is a scored game's puzzle."


@pytest.fixture
def trial(start):
    player = start()
    player.go(routes.EnterStop("village-trial"))
    return player


@pytest.mark.parametrize("game", ["sudoku", "trial"])
def test_a_game_in_progress_is_printed_without_its_solution(request, game):
    player = request.getfixturevalue(game)
    player.press("t")
    player.choose("Print the puzzle")
    assert player.sees("without its solution")
    player.choose("1 puzzle a page")
    (path,) = (player.data_dir / "printed").iterdir()
    assert len(pypdf.PdfReader(path).pages) == 1


def test_pasting_the_game_in_play_asks_and_declining_keeps_it_scored(sudoku):
    sudoku.press("ctrl+c", "ctrl+v")
    assert sudoku.sees(QUESTION)
    sudoku.choose("Cancel")
    assert hints_left(sudoku) == 3


def test_agreeing_makes_the_scored_game_practice_with_its_moves(sudoku):
    sudoku.press("h")
    board, save = read_board(sudoku), sudoku.autosave_path
    sudoku.press("ctrl+c", "ctrl+v")
    sudoku.choose("Make it practice")
    assert sudoku.sees("Easy practice")
    assert read_board(sudoku).digits == board.givens
    assert (sudoku.stored(save)["practice"], sudoku.stored(save)["done"]) == (True, 1)


def test_a_saved_game_s_puzzle_on_the_command_line_asks(start, sudoku):
    sudoku.press("h")
    line = to_line(read_board(sudoku).givens)
    assert start(play=DirectStart.SUDOKU, puzzle=line).sees(QUESTION)


def test_a_saved_game_s_puzzle_typed_in_asks(sudoku):
    sudoku.press("h")
    givens = read_board(sudoku).givens
    sudoku.go(routes.OpenLair())
    sudoku.go(routes.OpenEditor())
    sudoku.press_in_one_frame(*map(str, givens), "return")
    assert sudoku.sees(QUESTION)


def test_a_trial_s_puzzle_is_refused_as_practice(trial, tmp_path):
    (tmp_path / "trial.txt").write_text(to_line(read_board(trial).givens), encoding="utf-8")
    trial.send(pygame.DROPFILE, file=str(tmp_path / "trial.txt"))
    trial.wait()
    assert trial.sees("A trial cannot become practice.")
    assert trial.sees("Trail trial")


def test_a_trial_is_headed_by_its_opponent(trial):
    assert "The Rooster" in trial.texts and "Classic" not in trial.texts
