from itertools import islice
from random import Random

import pytest

from game.content import lessons
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.layout import CLASSIC
from game.logic.sudoku.shuffle import shuffle
from game.logic.sudoku.solver import solve
from game.logic.sudoku.techniques.engine import next_step, solve_path
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.exercise import shuffled
from game.logic.trail.progress import POSITIONS_TO_FIND
from tests.support.techniques import found

SINGLES = [Technique.FULL_HOUSE, Technique.HIDDEN_SINGLE, Technique.NAKED_SINGLE]
MAY_LACK_PUZZLES = {
    Technique.FINNED_X_WING,
    Technique.NAKED_QUAD,
    Technique.JELLYFISH,
    Technique.HIDDEN_QUAD,
    Technique.FINNED_SWORDFISH,
    Technique.FINNED_JELLYFISH,
    Technique.BUG_PLUS_ONE,
    Technique.COLOURING,
    Technique.ALS_XZ,
    Technique.CELL_FORCING_CHAIN,
    Technique.HOUSE_FORCING_CHAIN,
}
WITH_PUZZLES = list(filter(lessons.has_puzzles, Technique))
SHUFFLES = 3


def assert_calls_for(technique, exercise):
    solution, position = solve(exercise.puzzle), exercise.position
    for cell in CLASSIC.cells:
        assert position.grid[cell] == solution[cell] or position.has(cell, solution[cell])
        assert exercise.givens[cell] in (EMPTY, position.grid[cell])
    assert next_step(position).technique is technique


def assert_needs(technique, puzzle):
    solve(puzzle)
    path = solve_path(puzzle, up_to=technique)
    assert path.solved
    assert technique in {step.technique for step in path.steps}


@pytest.mark.parametrize("technique", Technique)
def test_technique_is_the_simplest_way_on_in_a_drawn_exercise(technique):
    assert_calls_for(technique, next(lessons.exercises(technique, Random(1))))


@pytest.mark.slow
@pytest.mark.parametrize("technique", Technique)
def test_technique_is_the_simplest_way_on_in_every_position_however_shuffled(technique):
    rng = Random(2)
    for exercise in found(lessons.stored_exercises(technique)):
        assert_calls_for(technique, exercise)
        for _ in range(SHUFFLES):
            assert_calls_for(technique, shuffled(exercise, rng))


@pytest.mark.parametrize("technique", WITH_PUZZLES)
def test_drawn_puzzle_needs_its_technique_and_nothing_harder(technique):
    assert_needs(technique, lessons.lesson_puzzle(technique, Random(1)))


@pytest.mark.slow
@pytest.mark.parametrize("technique", WITH_PUZZLES)
def test_every_puzzle_needs_its_technique_and_nothing_harder_however_shuffled(technique):
    rng = Random(2)
    for puzzle in found(lessons.stored_puzzles(technique)):
        assert_needs(technique, puzzle)
        for _ in range(SHUFFLES):
            assert_needs(technique, shuffle(puzzle, rng))


def test_every_technique_has_several_positions_and_a_lesson_has_its_five():
    for technique in Technique:
        stored = lessons.stored_exercises(technique)
        least = POSITIONS_TO_FIND if lessons.has_puzzles(technique) else 3
        assert len({exercise.givens for exercise in stored}) == len(stored) >= least, technique


def test_all_but_the_rarest_techniques_have_several_puzzles():
    for technique in set(Technique) - MAY_LACK_PUZZLES:
        assert len(set(lessons.stored_puzzles(technique))) >= 3, technique


@pytest.mark.parametrize("technique", SINGLES)
def test_singles_can_be_found_without_candidates(technique):
    assert not any(exercise.removed for exercise in found(lessons.stored_exercises(technique)))


def test_every_position_comes_up_before_any_comes_again():
    def unchanged_by_a_shuffle(exercise):
        return sorted(mask.bit_count() for mask in exercise.position.masks)

    stored = lessons.stored_exercises(Technique.X_WING)
    drawn = lessons.exercises(Technique.X_WING, Random(1))
    for _round in range(2):
        seen = map(unchanged_by_a_shuffle, islice(drawn, len(stored)))
        assert sorted(seen) == sorted(map(unchanged_by_a_shuffle, stored))


def test_a_position_that_comes_again_looks_new():
    count = 2 * len(lessons.stored_exercises(Technique.X_WING))
    assert len(set(islice(lessons.exercises(Technique.X_WING, Random(1)), count))) == count


def test_a_position_is_written_as_it_was_read():
    lines = lessons.positions_file(Technique.SWORDFISH).read_text(encoding="utf-8").splitlines()
    assert (
        list(map(lessons.exercise_to_line, lessons.stored_exercises(Technique.SWORDFISH))) == lines
    )
