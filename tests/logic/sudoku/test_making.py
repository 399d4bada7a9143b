from itertools import islice
from random import Random

import pytest

from game.content.bank import base_puzzles
from game.logic.sudoku.generator import sparse_puzzles
from game.logic.sudoku.graded import fresh_puzzle
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import CLASSIC, Layout
from game.logic.sudoku.level import Level
from game.logic.sudoku.making.deduction import deduced, is_filled, singles
from game.logic.sudoku.making.designs import random_design
from game.logic.sudoku.making.filling import try_filling
from game.logic.sudoku.making.recipes import RECIPES
from game.logic.sudoku.rules import KingMove
from game.logic.sudoku.solver import solutions
from game.logic.sudoku.techniques.engine import LAST_TECHNIQUE, follow_steps, steps_of
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.technique import Technique
from tests.support import made

OTHER_KINDS = [kind for kind in Kind if kind is not Kind.CLASSIC]


def test_there_is_a_recipe_for_just_the_levels_that_a_kind_has():
    assert set(RECIPES) == {(kind, level) for kind in OTHER_KINDS for level in kind.levels}


def test_a_hard_killer_has_no_givens():
    assert not any(any(puzzle.givens) for puzzle in base_puzzles(Level.HARD, Kind.KILLER))


@made.every_other_kind_and_level
def test_fresh_puzzle_is_well_made(kind, level):
    made.assert_well_made(fresh_puzzle(level, Random(1), kind), kind, level)


def test_a_level_that_the_kind_lacks_is_refused():
    with pytest.raises(ValueError, match="tiny has no level hard"):
        fresh_puzzle(Level.HARD, Random(1), Kind.TINY)


@pytest.mark.parametrize("kind", OTHER_KINDS)
def test_a_design_is_a_full_grid_that_keeps_its_rules(kind):
    designs = [random_design(kind, Level.EASY, Random(seed)) for seed in range(3)]
    assert all(layout.is_solved(solution) for layout, solution in designs)
    assert len(set(designs)) == 3


def test_filling_gives_up_where_no_grid_fits():
    assert try_filling(Layout.of(4, rules=[KingMove()]), Random(1)) is None


@pytest.mark.parametrize("kind", [Kind.MINI, Kind.CLASSIC, Kind.JIGSAW, Kind.KNIGHT, Kind.KILLER])
def test_quick_singles_are_those_of_the_finders(kind):
    path = list(follow_steps(Position.of(base_puzzles(Level.MEDIUM, kind)[0])))
    assert path
    for position, _step in path:
        techniques = (Technique.NAKED_SINGLE, Technique.HIDDEN_SINGLE)
        steps = [step for technique in techniques for step in steps_of(technique, position)]
        assert singles(position) == {step.place[0] for step in steps}


@pytest.mark.parametrize("kind", [kind for kind in Kind if Level.HARD in kind.levels])
@pytest.mark.parametrize("level", [Level.EASY, Level.MEDIUM])
def test_all_steps_at_once_end_where_one_at_a_time_do(kind, level):
    start = end = Position.of(base_puzzles(Level.HARD, kind)[0])
    for position, step in follow_steps(start, LAST_TECHNIQUE[level]):
        end = position.after(step)
    assert deduced(start, level) == end


def test_deducing_stops_once_its_goal_is_filled():
    start = Position.of(base_puzzles(Level.EASY)[0])
    goal = [min(singles(start)).cell]
    reached = deduced(start, Level.EASY, goal)
    assert is_filled(reached, goal) and not is_filled(reached)


def test_deducing_never_assumes_that_there_is_one_solution():
    for puzzle in base_puzzles(Level.HARD)[:10]:
        first = next(cell for cell in CLASSIC.cells if puzzle.givens[cell])
        loose = puzzle.with_given(first, EMPTY)
        reached = deduced(Position.of(loose), Level.HARD)
        for solution in solutions(loose, limit=20):
            assert all(reached.options(cell) >> solution[cell] & 1 for cell in CLASSIC.cells)


def test_sparse_puzzles_differ_and_have_one_solution_each():
    puzzles = list(islice(sparse_puzzles(Layout.of(6), Random(1)), 150))
    assert len(set(puzzles)) > 100
    assert {len(solutions(puzzle)) for puzzle in puzzles} == {1}
