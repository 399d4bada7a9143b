"""Our solver and the bank, judged by OR-Tools, which the extra `oracle` installs."""

from importlib import import_module
from random import Random

import pytest

from game.content.bank import new_puzzle
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.solver import solutions
from tests.support.layouts import mixed_puzzle

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def oracle_solutions():
    return import_module("tools.benchmark.oracle").oracle_solutions


@pytest.mark.parametrize(("kind", "level"), [(k, level) for k in Kind for level in k.levels])
def test_a_dealt_puzzle_has_its_solution_and_no_other(oracle_solutions, kind, level):
    """Three of each. The benchmark's part `kinds-logic` takes the whole bank."""
    for seed in range(3):
        puzzle = new_puzzle(level, Random(seed), kind)
        assert oracle_solutions(puzzle) == [puzzle.solution]


@pytest.mark.parametrize("side", range(4, 13))
def test_both_solvers_find_the_same_solutions_with_any_mix_of_rules(oracle_solutions, side):
    rng = Random(side)
    for _ in range(4):
        puzzle, _grid = mixed_puzzle(side, rng, drawn=2 * side, givens=0.45)
        assert sorted(solutions(puzzle, 10_000)) == sorted(oracle_solutions(puzzle, 10_000))
