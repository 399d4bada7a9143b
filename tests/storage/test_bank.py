from random import Random

import pytest

from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.level import GIVENS, Level
from game.logic.sudoku.solver import solutions
from game.storage.bank import base_puzzles, new_puzzle
from tools.build_bank import PUZZLES_PER_LEVEL, base_puzzle

pytestmark = pytest.mark.parametrize("level", Level)


def test_bank_is_full_of_different_puzzles(level):
    assert len(set(base_puzzles(level))) == PUZZLES_PER_LEVEL


def test_every_base_puzzle_has_one_solution_and_the_givens_of_its_level(level):
    for puzzle in base_puzzles(level):
        assert len(solutions(puzzle)) == 1
        assert 81 - puzzle.count(EMPTY) == GIVENS[level]


def test_bank_holds_what_its_tool_builds(level):
    assert base_puzzles(level)[0] == base_puzzle(level, 0)


def test_new_puzzle_is_shuffled(level):
    assert new_puzzle(level, Random(1)) not in base_puzzles(level)


def test_same_seed_gives_the_same_new_puzzle(level):
    assert new_puzzle(level, Random(1)) == new_puzzle(level, Random(1))
