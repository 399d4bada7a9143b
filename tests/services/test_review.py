from dataclasses import replace
from itertools import count

import pytest

from game.content.bank import base_puzzles
from game.content.lessons import stored_puzzles
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import Layout, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.rules.cage import Cage
from game.logic.sudoku.techniques.engine import solve_path
from game.logic.sudoku.techniques.technique import ON_UNIQUENESS, Technique
from game.services.review import review_of


def whole_review(puzzle):
    return review_of(puzzle, should_stop=lambda: False)


@pytest.mark.parametrize("kind", Kind)
def test_the_review_solves_a_puzzle_at_the_level_that_it_was_graded(kind):
    puzzle = base_puzzles(Level.EASY, kind)[0]
    review = whole_review(puzzle)
    assert review.path.level is solve_path(puzzle).level
    assert puzzle.layout.is_solved(review.positions[-1].grid)


def test_a_review_stops_when_it_is_told_to():
    asked = count()
    review = review_of(base_puzzles(Level.EASY, Kind.GIANT)[0], lambda: next(asked) >= 10)
    assert 0 < len(review.path.steps) <= 10


def test_no_step_assumes_one_solution_in_a_puzzle_that_is_not_proved():
    classic = stored_puzzles(Technique.UNIQUE_RECTANGLE)[0]
    given = next(cell for cell, digit in enumerate(classic.givens) if digit)
    unproved = Puzzle(Layout.of(9, rules=[Cage((given,), classic.givens[given])]), classic.givens)
    proved = replace(unproved, solution=whole_review(classic).positions[-1].grid)

    def assumes(puzzle):
        return any(step.technique in ON_UNIQUENESS for step in whole_review(puzzle).path.steps)

    assert (assumes(proved), assumes(unproved)) == (True, False)


def test_sound_steps_that_fill_the_grid_prove_the_puzzle():
    unproved = replace(base_puzzles(Level.EASY, Kind.KILLER)[0], solution=None)
    assert whole_review(unproved).proved


def test_where_the_techniques_end_a_last_page_has_no_step():
    review = whole_review(Puzzle.from_line(Layout.of(4), "123............."))
    assert (review.page_count, review.step_on(2), review.proved) == (3, None, False)


def test_the_pages_without_singles_are_those_of_every_other_step():
    review = whole_review(base_puzzles(Level.MEDIUM)[0])
    shown = [review.step_on(page) for page in review.pages(singles=False)]
    assert shown == [step for step in review.path.steps if not step.place] != []
    assert len(review.pages(singles=True)) == len(review.path.steps)
