"""Whole games of Sudoku, with their saves, scores and statistics, and no scene."""

import subprocess
import sys
from datetime import timedelta

import pytest

from game.assets import ASSETS
from game.logic.sudoku.board import Place
from game.logic.sudoku.game import NoHintsLeft
from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.score import Score
from game.logic.sudoku.solver import solve
from game.logic.sudoku.statistics import Attempt
from game.services import own_puzzles
from game.services.continuing import continue_game
from game.services.lair import LairService
from game.services.printing import PrintService
from game.services.sudoku import SudokuService
from game.services.sudoku_session import OnlyInPractice


def never():
    return False


@pytest.fixture
def session(home):
    session = SudokuService(home.start()).new_game(Level.EASY)
    session.autosave()
    return session


def test_the_services_load_no_pygame():
    modules = ("lair", "lessons", "own_puzzles", "printing", "sudoku", "trail", "words")
    imports = "".join(f"import game.services.{name}\n" for name in modules)
    script = f"import sys\n{imports}sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], cwd=ASSETS.parent).returncode == 0


def test_a_game_is_left_resumed_won_and_signed(home, session, fill):
    fill(session, leave=20)
    session.hint()
    session.pass_time(100)
    save = home.last_game()
    resumed = SudokuService(home.start()).resume(save)
    assert (resumed.board, resumed.cursor) == (session.board, session.cursor)

    fill(resumed)
    resumed.sign_score("Ana")

    context = home.start()
    service = SudokuService(context)
    score = Score("Ana", 1 * 901 * 3, Level.EASY, 100, session.game.id)
    assert service.scores() == [score._replace(day="2026-05-01", rating="1.5")]
    assert service.attempts() == [Attempt(Level.EASY, 100)]
    assert context.preferences.settings.player == "Ana"
    assert home.last_game() is None


def test_a_win_is_in_the_high_scores_before_it_is_signed(home, session, fill):
    fill(session)
    assert [score.name for score in SudokuService(home.start()).scores()] == ["Player"]


def test_a_game_that_is_won_again_keeps_its_first_score(home, session, fill):
    fill(session, leave=1)
    assert session.save_as("almost")
    session.pass_time(50)
    fill(session)
    context = home.start()
    lair = LairService(context)
    (save,) = lair.saved_games()
    again = continue_game(context, save, lambda _name: None).session
    again.pass_time(400)
    fill(again)
    assert again.won_before
    assert SudokuService(home.start()).scores() == [session.score]


def test_the_clock_is_saved_every_fifteen_seconds_and_a_move_at_once(home, session, fill):
    session.pass_time(14)
    assert home.last_game().game.seconds == 0
    session.pass_time(1)
    assert home.last_game().game.seconds == 15
    session.pass_time(3)
    fill(session, leave=44)
    saved = home.last_game().game
    assert (saved.seconds, len(saved.moves)) == (18, 1)


def test_a_game_counts_as_played_from_its_first_move(home, session, fill):
    assert SudokuService(home.start()).attempts() == []
    fill(session, leave=44)
    assert SudokuService(home.start()).attempts() == [Attempt(Level.EASY, None)]


def test_a_fourth_hint_takes_practice_which_has_no_score(home, session, fill):
    for _ in range(3):
        session.hint()
    with pytest.raises(NoHintsLeft):
        session.hint()
    with pytest.raises(OnlyInPractice):
        session.toggle_check()
    session.make_practice()
    session.hint()
    session.toggle_check()
    fill(session)
    assert session.game.won
    assert (session.score, SudokuService(home.start()).scores()) == (None, [])


def test_an_explanation_costs_one_hint_and_ends_in_its_move(session):
    session.open_explanation(session.advice_job()())
    step = session.explanation.advice
    assert (session.game.hints_left, session.explanation.shown) == (2, False)
    assert session.advance_explanation() is None
    assert session.advance_explanation() == Place(*step.place[0])
    assert (session.game.hints_left, session.explanation) == (2, None)


def test_the_daily_goes_on_where_it_was_left_and_tomorrow_has_another(home, fill):
    first = SudokuService(home.start()).daily(Level.MEDIUM)
    fill(first, leave=5)
    again = SudokuService(home.start()).daily(Level.MEDIUM)
    assert again.board == first.board
    again.pass_time(70)
    fill(again)
    assert SudokuService(home.start()).daily_times() == {Level.MEDIUM: 70}

    home.now += timedelta(days=1)
    tomorrow = SudokuService(home.start())
    assert tomorrow.daily_times() == {}
    assert tomorrow.daily(Level.MEDIUM).board.givens != first.board.givens


def test_a_puzzle_that_is_typed_in_is_graded_and_printed(home, session):
    editor, puzzle = own_puzzles.PuzzleEditor(CLASSIC), session.board.puzzle
    for digit in puzzle.givens:
        editor.write(digit)
        editor.move_on()
    assert (editor.puzzle, editor.solution_count) == (puzzle, 1)
    assert own_puzzles.grade(puzzle, never).level is Level.EASY
    assert PrintService(home.start()).job([puzzle], 1)(never).path.read_bytes().startswith(b"%PDF")


def test_what_cannot_be_played_is_rejected_with_its_reason(session):
    solved = Puzzle(CLASSIC, solve(session.board.puzzle))
    assert own_puzzles.grade(solved, never).reason == "This puzzle is already solved."
    assert own_puzzles.grade(Puzzle.blank(CLASSIC), never).reason == "It has several solutions."
    assert own_puzzles.read("hello").reason == "There is no puzzle in it."


def test_restart_keeps_the_time_of_a_scored_game(session, fill):
    fill(session, leave=40)
    session.pass_time(100)
    session.restart()
    assert (session.board.digits, session.game.seconds) == (session.board.givens, 100)


@pytest.mark.parametrize("leave", [40, 45])
def test_restart_in_practice_restarts_the_timer_with_or_without_moves(home, session, fill, leave):
    session.make_practice()
    fill(session, leave)
    session.pass_time(100)
    session.restart()
    assert (session.game.seconds, home.last_game().game.seconds) == (0, 0)


def test_a_restarted_timer_is_not_charged_what_the_game_once_spent(home):
    daily = SudokuService(home.start()).daily(Level.EASY)
    daily.make_practice()
    daily.pass_time(100)
    lair = LairService(home.start())
    lair.delete(lair.last_game())
    SudokuService(home.start()).daily(Level.EASY).restart()
    assert home.last_game().game.seconds == 0


def test_the_progress_in_a_file_survives_a_save_as_moves_of_a_practice_game(home):
    puzzles = own_puzzles.read(ASSETS.parent / "tests/fixtures/puzzles/one/progress.sdx")
    moves = puzzles.progress(0).moves(puzzles[0])
    session = SudokuService(home.start()).practice(Level.EASY, puzzles[0], moves)
    session.autosave()
    game = home.last_game().game
    assert (game.board.digits[1], game.board.notes[3]) == (9, {5, 7, 8})
    assert (game.practice, game.moves) == (True, moves)
