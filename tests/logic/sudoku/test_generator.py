from itertools import islice
from random import Random

import pytest

from game.logic.sudoku.generator import generate, minimal_puzzle, random_solution, similar_puzzles
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.layout import CLASSIC
from game.logic.sudoku.solver import solutions


@pytest.mark.parametrize("givens", [81, 36, 25, 20])
def test_puzzle_has_exactly_the_givens_asked_for_and_one_solution(givens):
    puzzle = generate(CLASSIC, givens, Random(1))
    assert 81 - puzzle.givens.count(EMPTY) == givens
    assert len(solutions(puzzle)) == 1


def test_same_seed_gives_the_same_puzzle():
    assert generate(CLASSIC, 25, Random(3)) == generate(CLASSIC, 25, Random(3))


def test_random_solutions_are_solved_and_differ():
    rng = Random(4)
    grids = {random_solution(CLASSIC, rng) for _ in range(10)}
    assert len(grids) == 10
    assert all(map(CLASSIC.is_solved, grids))


@pytest.mark.parametrize("givens", [19, 82])
def test_count_out_of_reach_is_refused(givens):
    with pytest.raises(ValueError, match="from 20 to 81"):
        generate(CLASSIC, givens, Random(1))


def test_similar_puzzles_keep_the_count_of_givens_and_one_solution():
    puzzles = set(islice(similar_puzzles(CLASSIC, 25, Random(1)), 10))
    assert len(puzzles) == 10
    assert {(81 - puzzle.givens.count(EMPTY), len(solutions(puzzle))) for puzzle in puzzles} == {
        (25, 1)
    }


def test_minimal_puzzle_needs_every_given():
    puzzle = minimal_puzzle(CLASSIC, Random(1))
    assert len(solutions(puzzle)) == 1
    for cell in (cell for cell, digit in enumerate(puzzle.givens) if digit != EMPTY):
        assert len(solutions(puzzle.with_given(cell, EMPTY))) == 2
