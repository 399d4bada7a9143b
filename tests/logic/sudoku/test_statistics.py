from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level
from game.logic.sudoku.statistics import Attempt, statistics


def after(*results):
    attempts = [Attempt(Level.EASY, seconds) for seconds in results]
    return statistics(
        [*attempts, Attempt(Level.HARD, 1), Attempt(Level.EASY, 1, Kind.TINY)],
        Kind.CLASSIC,
        Level.EASY,
    )


def test_a_game_left_for_another_ends_the_streak_and_the_best_stays():
    stats = after(50, 60, None, 70)
    assert (stats.played, stats.won, stats.streak, stats.best_streak) == (4, 3, 1, 2)


def test_the_game_in_progress_does_not_end_the_streak():
    assert after(50, 60, None).streak == 2


def test_the_median_of_an_even_count_lies_between_the_middle_two():
    assert (after(90, 10, 30, 20).median, after().median, after().best) == (25, None, None)
