from random import Random

from game.logic.sudoku.generator import generate
from game.logic.sudoku.grid import CELLS, DIGITS, EMPTY, row_of
from game.logic.sudoku.shuffle import shuffle
from game.logic.sudoku.solver import solve


def shuffles(*digits):
    """Many shuffles of a grid whose first row starts with these digits."""
    grid = digits + (EMPTY,) * (81 - len(digits))
    rng = Random(1)
    return [shuffle(grid, rng) for _ in range(800)]


def given_cells(grid):
    return [cell for cell in CELLS if grid[cell] != EMPTY]


def test_shuffled_puzzle_has_the_shuffled_solution():
    puzzle = generate(25, Random(1))
    for seed in range(30):
        assert solve(shuffle(puzzle, Random(seed))) == shuffle(solve(puzzle), Random(seed))


def test_count_of_givens_is_kept():
    assert {len(given_cells(grid)) for grid in shuffles(1, 2, 3, 4)} == {4}


def test_a_given_can_land_in_any_cell():
    assert {given_cells(grid)[0] for grid in shuffles(1)} == set(CELLS)


def test_a_given_can_become_any_digit():
    assert {max(grid) for grid in shuffles(1)} == set(DIGITS)


def test_a_row_sometimes_becomes_a_column():
    assert {len(set(map(row_of, given_cells(grid)))) for grid in shuffles(1, 2)} == {1, 2}
