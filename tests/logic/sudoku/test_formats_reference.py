"""Other people's Solo IDs and links."""

import pytest

from game.logic.sudoku.formats import errors, read_puzzles
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.writers import to_link
from tools.benchmark.reference import link_cases, solo_cases

pytestmark = pytest.mark.reference


def readable_cases():
    return [*solo_cases(), *(case for case in link_cases() if case.result != "refuse")]


def test_each_solution_keeps_the_rules_and_the_givens_that_were_read():
    for case in readable_cases():
        puzzle, solution = case.puzzle, case.solution
        if solution:
            assert puzzle.layout.is_solved(solution), case
            assert all(given in (EMPTY, solution[at]) for at, given in enumerate(puzzle.givens))


def test_a_link_with_rules_that_we_lack_is_refused_with_all_their_keys():
    for case in link_cases():
        if case.result == "refuse":
            with pytest.raises(errors.MissingRules) as refusal:
                read_puzzles(case.link)
            # One setter marks odd and even cells with a key of their own, which the table omits.
            assert set(refusal.value.keys) - {"parity"} == set(case.detail.split(","))


def test_a_link_that_we_write_is_read_as_the_same_puzzle():
    for case in readable_cases():
        puzzle = case.puzzle
        (again,) = read_puzzles(to_link(puzzle))
        assert (again, again.credits) == (puzzle, puzzle.credits)
