from itertools import count, product
from random import Random

import pytest

from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.layout import CLASSIC, Layout, Puzzle
from game.logic.sudoku.rules.arrow import Arrow
from game.logic.sudoku.rules.cage import Cage
from game.logic.sudoku.rules.rule import Sum
from game.logic.sudoku.rules.thermometer import Thermometer
from game.logic.sudoku.solver import SearchStopped, search, solutions
from game.logic.sudoku.solver.sums import implied_sums, supports, terms_of
from tests.support.layouts import mixed_puzzle

EVERY_4X4 = solutions(Puzzle.blank(Layout.of(4)), limit=1000)


def test_a_4x4_has_288_grids():
    assert len(set(EVERY_4X4)) == 288


def test_solutions_with_any_mix_of_rules_are_the_grids_that_break_none():
    rng, counts = Random(0), set()
    for _ in range(60):
        puzzle, _grid = mixed_puzzle(4, rng, drawn=rng.randrange(4), givens=0)
        puzzle = puzzle.with_given(rng.randrange(16), rng.randrange(5))
        expected = {
            grid
            for grid in EVERY_4X4
            if puzzle.layout.is_solved(grid)
            and all(given in (EMPTY, d) for given, d in zip(puzzle.givens, grid, strict=True))
        }
        assert sorted(solutions(puzzle, limit=1000)) == sorted(expected)
        counts.add(min(len(expected), 2))
    assert counts == {0, 1, 2}


@pytest.mark.parametrize("side", [5, 6, 7, 8, 9, 12])
def test_the_grid_that_a_mix_was_built_around_is_among_its_solutions(side):
    puzzle, grid = mixed_puzzle(side, Random(side), drawn=2 * side, givens=0.5)
    found = solutions(puzzle, limit=1000)
    assert grid in found
    assert all(map(puzzle.layout.is_solved, found))


def test_starting_again_loses_and_repeats_no_solution(monkeypatch):
    puzzle = Puzzle.blank(Layout.of(5, rules=[Cage((0, 6, 12, 18), 10), Arrow((4,), (8, 16, 20))]))
    monkeypatch.setattr(search, "_FIRST_ATTEMPT", 10**9)
    in_one_attempt = solutions(puzzle.with_given(1, 5), limit=10**6)
    monkeypatch.setattr(search, "_FIRST_ATTEMPT", 1)
    assert sorted(solutions(puzzle.with_given(1, 5), limit=10**6)) == sorted(in_one_attempt) != []


def test_a_search_ends_at_the_guess_before_which_it_is_told_to_stop():
    guesses = count(1)
    with pytest.raises(SearchStopped):
        solutions(Puzzle.blank(CLASSIC), should_stop=lambda: next(guesses) == 5)
    assert next(guesses) == 6


@pytest.mark.parametrize(
    "rule",
    [
        Cage((0, 1), 2),
        Cage((0, 1), -3),
        Cage((0, 1), 10**30),
        Cage(tuple(range(10)), 46),
        Thermometer(tuple(range(0, 80, 8))),
        Arrow(tuple(range(9)), (9, 10)),
        Arrow((0,), (0, 1)),
    ],
)
def test_a_rule_that_no_digits_can_keep_has_no_solution(rule):
    assert solutions(Puzzle.blank(Layout.of(9, rules=[rule]))) == []


def test_a_sum_keeps_exactly_the_digits_that_trying_every_filling_keeps():
    rng, layout = Random(1), Layout.of(6)
    for _ in range(200):
        cells = tuple(rng.sample(layout.cells[:14], rng.randint(1, 4)))
        weights = tuple(rng.choice([1, 1, 1, 2, -1, -10]) for _cell in cells)
        total = sum(weight * rng.choice(layout.digits) for weight in weights)
        terms = terms_of(layout, Sum(cells, weights, total))
        digits = {cell: rng.sample(layout.digits, rng.randint(2, 6)) for cell in cells}
        fillings = [
            filling
            for each in product(*digits.values())
            if sum(w * d for w, d in zip(weights, each, strict=True)) == total
            for filling in [dict(zip(cells, each, strict=True))]
            if all(len({filling[c] for c in term.cells}) == len(term.cells) for term in terms)
        ]
        options = [tuple(as_bits(digits[cell]) for cell in term.cells) for term in terms]
        expected = fillings and [
            (
                tuple(as_bits({filling[cell] for filling in fillings}) for cell in term.cells),
                as_bits(set.intersection(*({f[c] for c in term.cells} for f in fillings))),
            )
            for term in terms
        ]
        assert supports(layout.side, terms, total, options) == (expected or None)


def as_bits(digits):
    return sum(1 << digit - 1 for digit in digits)


def test_cages_that_fill_a_row_but_for_one_cell_imply_that_cell():
    layout = Layout.of(9, rules=[Cage((0, 1, 2, 3), 12), Cage((4, 5, 6, 7), 26)])
    assert Sum((8,), (1,), 7) in implied_sums(layout)
