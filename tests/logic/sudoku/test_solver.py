from random import Random

import pytest

from game.logic.sudoku.generator import generate
from game.logic.sudoku.grid import CELLS, DIGITS, EMPTY, HOUSES, PEERS, clashes, is_solved
from game.logic.sudoku.solver import NoSolution, SeveralSolutions, solutions, solve

BLANK = (EMPTY,) * 81


def changed(grid, changes):
    return tuple(changes.get(cell, grid[cell]) for cell in CELLS)


def legal_digits(grid, cell):
    return sorted(set(DIGITS) - {grid[peer] for peer in PEERS[cell]})


def plain_solutions(grid):
    """Ordinary backtracking, as a standard to hold the clever solver to."""
    options = {cell: legal_digits(grid, cell) for cell in CELLS if grid[cell] == EMPTY}
    if not options:
        return [grid]
    cell = min(options, key=lambda cell: len(options[cell]))
    return [
        found for digit in options[cell] for found in plain_solutions(changed(grid, {cell: digit}))
    ]


@pytest.fixture(scope="module")
def puzzle():
    return generate(25, Random(1))


def test_finds_the_same_solutions_as_a_plain_solver():
    rng = Random(2)
    counts = set()
    for _ in range(30):
        grid = generate(36, rng)
        grid = changed(grid, dict.fromkeys(rng.sample(CELLS, rng.randrange(8)), EMPTY))
        cell = rng.choice([cell for cell in CELLS if grid[cell] == EMPTY])
        grid = changed(grid, {cell: rng.choice(legal_digits(grid, cell))})
        expected = plain_solutions(grid)
        assert sorted(solutions(grid, limit=10_000)) == sorted(expected)
        counts.add(min(len(expected), 2))
    assert counts == {0, 1, 2}


def test_solution_is_solved_and_keeps_the_givens(puzzle):
    solution = solve(puzzle)
    assert is_solved(solution)
    assert all(puzzle[cell] in (EMPTY, solution[cell]) for cell in CELLS)


def test_solved_grid_is_its_own_solution(puzzle):
    assert solutions(solve(puzzle)) == [solve(puzzle)]


def test_givens_that_clash_in_any_house_have_no_solutions():
    for house in HOUSES:
        assert solutions(changed(BLANK, {house.cells[0]: 5, house.cells[-1]: 5})) == []


def test_wrong_digit_that_clashes_with_nothing_raises_no_solution(puzzle):
    solution = solve(puzzle)
    wrong = next(
        changed(puzzle, {cell: digit})
        for cell in CELLS
        for digit in legal_digits(puzzle, cell)
        if puzzle[cell] == EMPTY and digit != solution[cell]
    )
    assert not list(clashes(wrong))
    with pytest.raises(NoSolution):
        solve(wrong)


def test_blank_grid_raises_several_solutions():
    with pytest.raises(SeveralSolutions):
        solve(BLANK)


@pytest.mark.parametrize("limit", [0, 1, 2, 50])
def test_search_stops_at_the_limit(limit):
    assert len(set(solutions(BLANK, limit))) == limit
