from random import Random

import pytest

from game.content.bank import base_puzzles
from game.logic.sudoku.generator import generate
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import CLASSIC, Layout, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.rules import Cage, Diagonal, Thermometer
from game.logic.sudoku.shuffle import TURNS, inverted, shuffle, turned
from game.logic.sudoku.solver import solve
from tests.support.made import WITH_SHAPES, assert_of_kind_and_level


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


def sample(kind):
    return base_puzzles(Level.MEDIUM, kind)[0]


@pytest.mark.parametrize(
    "kind", [Kind.DIAGONAL, Kind.WINDOKU, Kind.JIGSAW, Kind.KNIGHT, *WITH_SHAPES]
)
def test_each_turn_keeps_the_solution_and_the_level(kind):
    puzzles = {turned(sample(kind), turn) for turn in TURNS}
    assert len(puzzles) == 8
    for puzzle in puzzles:
        assert_of_kind_and_level(puzzle, kind, Level.MEDIUM)


@pytest.mark.parametrize("kind", [Kind.KILLER, Kind.THERMO])
def test_inverting_the_digits_keeps_the_level(kind):
    puzzle = inverted(sample(kind))
    assert puzzle.solution == tuple(10 - digit for digit in sample(kind).solution)
    assert_of_kind_and_level(puzzle, kind, Level.MEDIUM)


@pytest.mark.parametrize(
    ("kind", "count"), [(Kind.KILLER, 16), (Kind.THERMO, 16), (Kind.KROPKI, 8), (Kind.ARROW, 8)]
)
def test_digits_that_count_are_never_renamed_freely(kind, count):
    rng = Random(1)
    assert len({shuffle(sample(kind), rng) for _ in range(150)}) == count


@pytest.mark.parametrize("kind", [Kind.DIAGONAL, Kind.WINDOKU, Kind.JIGSAW, Kind.KNIGHT])
def test_digits_that_only_differ_are_renamed_freely(kind):
    rng = Random(1)
    assert {shuffle(sample(kind), rng).solution[40] for _ in range(80)} == set(CLASSIC.digits)


def test_inverted_cage_and_thermometer_say_the_same_of_the_inverted_digits():
    assert Cage((0, 1), 3).inverted(9) == Cage((0, 1), 17)
    assert Cage((0, 1)).inverted(9) == Cage((0, 1))
    assert Thermometer((0, 1, 2)).inverted(9) == Thermometer((2, 1, 0))


def test_a_turn_takes_tall_boxes_and_a_diagonal_along():
    puzzle = Puzzle.blank(Layout.of(6, rules=[Diagonal(rising=False)]))
    layouts = {turned(puzzle, turn).layout for turn in TURNS}
    assert {(layout.box_height, layout.rules[0].rising) for layout in layouts} == {
        (height, rising) for height in (2, 3) for rising in (False, True)
    }
