from itertools import islice
from random import Random

import pytest

from game.logic.sudoku.generator import generate, minimal_puzzle, random_solution, wander
from game.logic.sudoku.grid import EMPTY, is_solved
from game.logic.sudoku.solver import solutions


@pytest.mark.parametrize("givens", [81, 36, 25, 20])
def test_puzzle_has_exactly_the_givens_asked_for_and_one_solution(givens):
    puzzle = generate(givens, Random(1))
    assert 81 - puzzle.count(EMPTY) == givens
    assert len(solutions(puzzle)) == 1


def test_same_seed_gives_the_same_puzzle():
    assert generate(25, Random(3)) == generate(25, Random(3))


def test_random_solutions_are_solved_and_differ():
    rng = Random(4)
    grids = {random_solution(rng) for _ in range(10)}
    assert len(grids) == 10
    assert all(map(is_solved, grids))


@pytest.mark.parametrize("givens", [19, 82])
def test_count_out_of_reach_is_refused(givens):
    with pytest.raises(ValueError, match="from 20 to 81"):
        generate(givens, Random(1))


def test_wandering_keeps_the_count_of_givens_and_one_solution():
    puzzles = set(islice(wander(25, Random(1)), 10))
    assert len(puzzles) == 10
    assert {(81 - puzzle.count(EMPTY), len(solutions(puzzle))) for puzzle in puzzles} == {(25, 1)}


def test_minimal_puzzle_needs_every_given():
    puzzle = minimal_puzzle(Random(1))
    assert len(solutions(puzzle)) == 1
    for cell in (cell for cell, digit in enumerate(puzzle) if digit != EMPTY):
        assert len(solutions((*puzzle[:cell], EMPTY, *puzzle[cell + 1 :]))) == 2
