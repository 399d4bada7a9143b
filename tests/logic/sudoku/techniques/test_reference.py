"""The engine against other people's puzzles, ratings and steps."""

import pytest

from game.logic.sudoku.techniques.engine import steps_of
from tests.support.techniques import PATTERNS, assert_sound, every_step, found, solution_at
from tools.benchmark import reference
from tools.benchmark.sudoku import rated_figures

pytestmark = [
    pytest.mark.reference,
    pytest.mark.skipif(not reference.DATA.is_dir(), reason="../shared/data is missing"),
]


def test_rated_puzzles_are_solved_soundly_and_ranked_alike():
    """On every second puzzle up to 8.4. The benchmark takes the whole file."""
    cases = [case for case in reference.rated_puzzles() if case.rating <= 8.4][::2]
    assert [str(figure) for figure in found(rated_figures(cases)) if not figure.met] == []


def test_every_listed_step_is_found_and_none_is_unsound():
    for case in found(reference.technique_cases()):
        steps = list(steps_of(case.technique, case.position))
        assert case.place <= {change for step in steps for change in step.place}, case
        assert case.remove <= {change for step in steps for change in step.remove}, case
        solution = solution_at(case.position)
        for step in every_step(PATTERNS, case.position):
            assert_sound(step, case.position, solution)
