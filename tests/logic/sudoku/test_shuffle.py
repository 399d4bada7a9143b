from random import Random

from game.logic.sudoku.generator import generate
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.shuffle import shuffle
from game.logic.sudoku.solver import solve


def shuffles(*digits):
    """Many shuffles of a grid whose first row starts with these digits."""
    grid = digits + (EMPTY,) * (81 - len(digits))
    rng = Random(1)
    return [shuffle(Puzzle(CLASSIC, grid), rng).givens for _ in range(800)]


def given_cells(grid):
    return [cell for cell in CLASSIC.cells if grid[cell] != EMPTY]


def test_shuffled_puzzle_has_the_shuffled_solution():
    puzzle = generate(CLASSIC, 25, Random(1))
    for seed in range(30):
        assert (
            solve(shuffle(puzzle, Random(seed)))
            == shuffle(Puzzle(CLASSIC, solve(puzzle)), Random(seed)).givens
        )


def test_count_of_givens_is_kept():
    assert {len(given_cells(grid)) for grid in shuffles(1, 2, 3, 4)} == {4}


def test_a_given_can_land_in_any_cell():
    assert {given_cells(grid)[0] for grid in shuffles(1)} == set(CLASSIC.cells)


def test_a_given_can_become_any_digit():
    assert {max(grid) for grid in shuffles(1)} == set(CLASSIC.digits)


def test_a_row_sometimes_becomes_a_column():
    assert {len(set(map(CLASSIC.row_of, given_cells(grid)))) for grid in shuffles(1, 2)} == {1, 2}
