from random import Random

import pytest

from game.logic.sudoku.generator import generate
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.solver import NoSolution, SeveralSolutions, solutions, solve

BLANK = Puzzle.blank(CLASSIC)


def changed(puzzle, changes):
    return Puzzle(CLASSIC, tuple(changes.get(cell, puzzle.givens[cell]) for cell in CLASSIC.cells))


def legal_digits(puzzle, cell):
    return sorted(set(CLASSIC.digits) - {puzzle.givens[peer] for peer in CLASSIC.peers[cell]})


def plain_solutions(puzzle):
    """Ordinary backtracking, as a standard to hold the clever solver to."""
    options = {
        cell: legal_digits(puzzle, cell) for cell in CLASSIC.cells if puzzle.givens[cell] == EMPTY
    }
    if not options:
        return [puzzle.givens]
    cell = min(options, key=lambda cell: len(options[cell]))
    return [
        found
        for digit in options[cell]
        for found in plain_solutions(changed(puzzle, {cell: digit}))
    ]


@pytest.fixture(scope="module")
def puzzle():
    return generate(CLASSIC, 25, Random(1))


def test_finds_the_same_solutions_as_a_plain_solver():
    rng = Random(2)
    counts = set()
    for _ in range(30):
        puzzle = generate(CLASSIC, 36, rng)
        puzzle = changed(puzzle, dict.fromkeys(rng.sample(CLASSIC.cells, rng.randrange(8)), EMPTY))
        cell = rng.choice([cell for cell in CLASSIC.cells if puzzle.givens[cell] == EMPTY])
        puzzle = changed(puzzle, {cell: rng.choice(legal_digits(puzzle, cell))})
        expected = plain_solutions(puzzle)
        assert sorted(solutions(puzzle, limit=10_000)) == sorted(expected)
        counts.add(min(len(expected), 2))
    assert counts == {0, 1, 2}


def test_solution_is_solved_and_keeps_the_givens(puzzle):
    solution = solve(puzzle)
    assert CLASSIC.is_solved(solution)
    assert all(puzzle.givens[cell] in (EMPTY, solution[cell]) for cell in CLASSIC.cells)


def test_solved_grid_is_its_own_solution(puzzle):
    assert solutions(Puzzle(CLASSIC, solve(puzzle))) == [solve(puzzle)]


def test_givens_that_clash_in_any_house_have_no_solutions():
    for house in CLASSIC.houses:
        assert solutions(changed(BLANK, {house.cells[0]: 5, house.cells[-1]: 5})) == []


def test_wrong_digit_that_clashes_with_nothing_raises_no_solution(puzzle):
    solution = solve(puzzle)
    wrong = next(
        changed(puzzle, {cell: digit})
        for cell in CLASSIC.cells
        for digit in legal_digits(puzzle, cell)
        if puzzle.givens[cell] == EMPTY and digit != solution[cell]
    )
    assert not list(CLASSIC.clashes(wrong.givens))
    with pytest.raises(NoSolution):
        solve(wrong)


def test_blank_grid_raises_several_solutions():
    with pytest.raises(SeveralSolutions):
        solve(BLANK)


@pytest.mark.parametrize("limit", [0, 1, 2, 50])
def test_search_stops_at_the_limit(limit):
    assert len(set(solutions(BLANK, limit))) == limit
