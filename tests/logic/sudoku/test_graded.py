from random import Random

import pytest

from game.logic.sudoku.graded import fresh_puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.techniques.engine import solve_path

SLOW_TO_MAKE = [pytest.param(level, marks=pytest.mark.slow) for level in (Level.HARD, Level.MASTER)]


@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM, *SLOW_TO_MAKE])
def test_fresh_puzzle_is_solved_by_the_techniques_of_just_its_level(level):
    path = solve_path(fresh_puzzle(level, Random(1)))
    assert (path.solved, path.level) == (True, level)
