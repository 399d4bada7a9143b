from random import Random

import pytest

from game.content.bank import base_puzzles, new_puzzle
from game.content.lessons import stored_exercises
from game.logic.sudoku.generator import random_solution
from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.solver import solve
from game.logic.sudoku.techniques.engine import (
    LAST_TECHNIQUE,
    follow_steps,
    level_of,
    next_step,
    solve_path,
    steps_of,
)
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.technique import Technique
from game.wording.steps import technique_name
from tests.support.techniques import (
    PATTERNS,
    assert_explained,
    assert_sound,
    every_step,
    found,
    solution_at,
)

BUG_PLUS_ONE = ".6.942753457368192329571468.36.9...774.61...959..8.6.4984126375673859241215.3.986"


def players_position(puzzle, solution, rng):
    """Some right digits filled in and some wrong candidates removed, in no logical order."""
    filled, removed = rng.uniform(0, 0.3), rng.uniform(0, 0.4)
    grid = tuple(
        solution[cell] if rng.random() < filled else puzzle.givens[cell] for cell in CLASSIC.cells
    )
    wrong = [
        (cell, digit)
        for cell in CLASSIC.cells
        for digit in CLASSIC.digits
        if digit != solution[cell]
    ]
    return Position.of(
        Puzzle(CLASSIC, grid), [candidate for candidate in wrong if rng.random() < removed]
    )


def positions_without_a_single(puzzle):
    way = follow_steps(Position.of(puzzle), LAST_TECHNIQUE[Level.HARD])
    return [position for position, step in way if level_of(step.technique) is not Level.EASY]


def seeds(quick, slow):
    wider = (pytest.param(seed, marks=pytest.mark.slow) for seed in range(quick, slow))
    return [*range(quick), *wider]


@pytest.mark.parametrize("seed", seeds(quick=3, slow=100))
def test_every_pattern_on_the_way_is_sound_and_briefly_explained(seed):
    puzzle = new_puzzle(Level.HARD, Random(seed))
    solution = solve(puzzle)
    for position in found(positions_without_a_single(puzzle)):
        for step in found(every_step(PATTERNS, position)):
            assert_sound(step, position, solution)
            assert_explained(step, position)


@pytest.mark.parametrize("seed", seeds(quick=10, slow=400))
def test_every_pattern_is_sound_from_a_players_own_position(seed):
    rng = Random(seed)
    puzzle = new_puzzle(rng.choice(list(Level)), rng)
    solution = solve(puzzle)
    position = players_position(puzzle, solution, rng)
    for step in found(every_step(PATTERNS, position)):
        assert_sound(step, position, solution)


@pytest.mark.parametrize("seed", seeds(quick=3, slow=60))
def test_steps_of_any_technique_lead_from_a_players_position_to_the_solution(seed):
    rng = Random(seed)
    puzzle = new_puzzle(Level.MASTER, rng)
    solution = solve(puzzle)
    position = players_position(puzzle, solution, rng)
    while step := next_step(position):
        assert_sound(step, position, solution)
        position = position.after(step)
    assert position.grid == solution


@pytest.mark.parametrize("technique", PATTERNS)
def test_each_pattern_is_sound_and_briefly_explained_where_it_is_needed(technique):
    for exercise in found(stored_exercises(technique)[:3]):
        for step in found(steps_of(technique, exercise.position)):
            assert_sound(step, exercise.position, solve(exercise.puzzle))
            assert_explained(step, exercise.position)


def test_bug_plus_one_places_the_candidate_that_is_one_too_many():
    position = Position.of(Puzzle.from_line(CLASSIC, BUG_PLUS_ONE))
    (step,) = steps_of(Technique.BUG_PLUS_ONE, position)
    assert_sound(step, position, solution_at(position))
    assert len(position.candidates(step.place[0].cell)) == 3
    assert_explained(step, position)


def test_full_grid_has_no_next_step_and_no_hardest():
    full = Puzzle(CLASSIC, random_solution(CLASSIC, Random(1)))
    assert next_step(Position.of(full)) is None
    path = solve_path(full)
    assert (path.solved, path.hardest, path.level) == (True, None, Level.EASY)


def test_path_ends_where_the_allowed_techniques_do_and_is_then_master():
    path = solve_path(base_puzzles(Level.HARD)[0], up_to=Technique.HIDDEN_PAIR)
    assert (path.solved, path.level) == (False, Level.MASTER)
    assert {level_of(step.technique) for step in path.steps} == {Level.EASY, Level.MEDIUM}


@pytest.mark.parametrize(
    ("technique", "level"),
    [
        (Technique.NAKED_SINGLE, Level.EASY),
        (Technique.SUM_BOUNDS, Level.EASY),
        (Technique.INNIE_OR_OUTIE, Level.MEDIUM),
        (Technique.POINTING, Level.MEDIUM),
        (Technique.HIDDEN_PAIR, Level.MEDIUM),
        (Technique.MISSING_DOT, Level.HARD),
        (Technique.X_WING, Level.HARD),
        (Technique.BUG_PLUS_ONE, Level.HARD),
        (Technique.COLOURING, Level.MASTER),
    ],
)
def test_technique_at_the_edge_of_a_level_belongs_to_it(technique, level):
    assert level_of(technique) is level


def test_every_technique_has_a_name_of_its_own():
    assert len(set(map(technique_name, Technique))) == len(Technique)
