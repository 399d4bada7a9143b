"""Your solve, after a game that is played through real events."""

import json

import pytest
from pygame import Color

from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.techniques.engine import solve_path
from game.wording.steps import technique_name
from main import main
from scenes import routes
from tests.support.sudoku import read_board, write, write_all


def think(player, seconds):
    """Let time pass in frames of a second, none of which is drawn."""
    for _second in range(seconds):
        player.context.top.update(1)


@pytest.fixture
def planted(sudoku):
    """A won game with a stall of 95 s, and a wrong digit that was undone after 12 s."""
    steps = solve_path(read_board(sudoku).puzzle).steps
    entries = [step.place[0] for step in steps]
    write_all(sudoku, entries[:5])
    think(sudoku, 95)
    write_all(sudoku, entries[5:10])
    wrong = (entries[30].cell, entries[30].digit % 9 + 1)
    write(sudoku, *wrong)
    think(sudoku, 12)
    sudoku.press("ctrl+z")
    write_all(sudoku, entries[10:])
    sudoku.press("return")
    assert sudoku.focused("Your solve")
    sudoku.press("return")
    sudoku.wait()
    return steps, wrong


def test_a_planted_stall_and_mistake_are_on_the_screen(sudoku, planted):
    assert sudoku.sees("Stuck for 1:35")
    assert sudoku.sees("A wrong digit stood for 0:12")


def test_the_heading_has_the_puzzles_rating(sudoku, planted):
    rating = sudoku.stored("last-win.json")["rating"]["value"]
    assert sudoku.sees(f"Classic, Easy ({rating:.1f}), ")


def test_a_technique_that_was_seen_at_once_took_a_second(sudoku, planted):
    assert "1 s" in sudoku.texts
    assert "0 s" not in sudoku.texts


def test_a_planted_stall_and_mistake_are_on_the_command_line(sudoku, planted, tmp_path, capsys):
    steps, (cell, digit) = planted
    sudoku.stored("last-win.json")
    command = ["sudoku", "report", "--data-dir", str(tmp_path / "data")]
    assert main([*command, "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    ended_in = [each + 1 for each in divmod(steps[5].place[0].cell, 9)]
    technique = steps[5].technique.value
    assert report["stalls"] == [{"seconds": 95, "cell": ended_in, "technique": technique}]
    wrong_in = [each + 1 for each in divmod(cell, 9)]
    assert report["mistakes"] == [{"cell": wrong_in, "digit": digit, "seconds": 12}]
    assert main(command) == 0
    assert "Stuck for 1:35" in capsys.readouterr().out


def test_the_mark_of_a_stalls_time_does_not_strike_through_the_charts_caption(sudoku, planted):
    sudoku.press("return")
    caption, picture = sudoku.find("Cells filled"), sudoku.screenshot()
    across = [picture.get_at((x, caption.centery)) for x in range(caption.left - 2, caption.right)]
    assert Color(sudoku.canvas.theme.text) not in across


def test_a_win_with_a_hint_is_not_called_clean(sudoku):
    sudoku.press("h")
    board = read_board(sudoku)
    write_all(sudoku, [(cell, board.solution[cell]) for cell in board.empty_cells])
    sudoku.press("return", "return")
    sudoku.wait()
    assert sudoku.sees("Solved together!")


def test_a_stall_opens_its_position_and_then_its_step(sudoku, planted):
    steps, _wrong = planted
    sudoku.press("return")
    assert read_board(sudoku).digits.count(EMPTY) == len(steps) - 5
    sudoku.press("return")
    assert sudoku.sees(technique_name(steps[5].technique))


def test_a_mistake_opens_with_its_wrong_digit_on_the_board(sudoku, planted):
    _steps, (cell, digit) = planted
    sudoku.press("down", "return")
    sudoku.wait()
    assert read_board(sudoku).digits[cell] == digit


def test_the_replay_shows_a_digit_that_was_undone(sudoku, planted):
    _steps, (cell, digit) = planted
    sudoku.press("r")
    sudoku.press_in_one_frame(*["left"] * 20, *["right"] * 11)
    assert read_board(sudoku).digits[cell] == digit
    sudoku.press("right")
    assert read_board(sudoku).digits[cell] == EMPTY


def test_the_replay_plays_to_the_win_and_a_click_on_its_chart_goes_back(sudoku, planted):
    steps, _wrong = planted
    sudoku.press("r")
    think(sudoku, 70)
    sudoku.wait()
    assert EMPTY not in read_board(sudoku).digits
    sudoku.click("Cells filled")
    assert read_board(sudoku).digits.count(EMPTY) == len(steps) - 5


def test_statistics_open_the_last_report_in_a_later_run(planted, start):
    player = start()
    player.go(routes.OpenSudokuStatistics())
    player.press("return")
    player.wait()
    assert player.sees("Stuck for 1:35")


def test_without_a_win_the_dragon_says_what_the_report_needs(start):
    player = start()
    player.go(routes.OpenReport())
    assert player.sees("Win a Sudoku")


def test_a_pad_reaches_the_stall_and_scrubs_the_replay(sudoku, planted):
    pad = sudoku.plug_pad()
    pad.press("a")
    assert sudoku.sees("The board as you had it")
    pad.press("b", "down", "down", "a", "a", *["rb"] * 11)
    assert EMPTY not in read_board(sudoku).digits
    pad.press("left")
    assert read_board(sudoku).digits.count(EMPTY) == 1


def test_a_stalls_technique_is_drilled_and_going_back_returns_to_the_report(sudoku, planted):
    steps, _wrong = planted
    sudoku.press("right", "return")
    sudoku.wait()
    assert sudoku.top == "ExerciseScene"
    assert sudoku.sees(technique_name(steps[5].technique))
    sudoku.press("escape")
    assert sudoku.sees("Stuck for 1:35")
