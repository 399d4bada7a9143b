from itertools import islice
from random import Random

import pytest

from game.content import lessons
from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.kind import kind_of
from game.logic.sudoku.layout import CLASSIC
from game.logic.sudoku.shuffle import TURNS, shuffle
from game.logic.sudoku.solver import solve
from game.logic.sudoku.techniques.engine import follow_steps, next_step, solve_path
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.exercise import shuffled, turned_exercise
from tests.support.techniques import found
from tools.build_lessons import small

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
OF_OTHER_KINDS = [technique for technique in Technique if not lessons.is_classic(technique)]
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


@pytest.mark.parametrize("technique", Technique)
def test_every_technique_has_twenty_positions_each_from_a_puzzle_of_its_own(technique):
    stored = lessons.stored_exercises(technique)
    assert len({exercise.puzzle for exercise in stored}) == len(stored) >= 20


@pytest.mark.slow
@pytest.mark.parametrize("technique", [each for each in Technique if each not in WITH_PUZZLES])
def test_every_start_for_practice_needs_its_technique_and_nothing_harder(technique):
    lines = lessons.practice_file(technique).read_text(encoding="utf-8").splitlines()
    for start in found([lessons.exercise_from_line(line) for line in lines]):
        steps = [step for _position, step in follow_steps(start.position, technique)]
        assert technique in {step.technique for step in steps}
        assert sum(len(step.place) for step in steps) == start.position.grid.count(EMPTY)


def test_all_but_the_rarest_techniques_have_several_puzzles():
    for technique in set(Technique) - MAY_LACK_PUZZLES - set(OF_OTHER_KINDS):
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


@pytest.mark.parametrize("technique", [Technique.SWORDFISH, Technique.COMBINATIONS])
def test_a_position_is_written_as_it_was_read(technique):
    lines = lessons.positions_file(technique).read_text(encoding="utf-8").splitlines()
    assert list(map(lessons.exercise_to_line, lessons.stored_exercises(technique))) == lines


@pytest.mark.parametrize("technique", OF_OTHER_KINDS)
def test_a_technique_is_practised_on_the_kinds_that_the_codex_names(technique):
    kinds = {kind_of(each.position.layout) for each in lessons.stored_exercises(technique)}
    assert kinds == set(lessons.scripts()[technique].kinds)


@pytest.mark.slow
@pytest.mark.parametrize("technique", OF_OTHER_KINDS)
def test_technique_is_the_simplest_way_on_however_its_position_is_turned(technique):
    for exercise in found(lessons.stored_exercises(technique)):
        for turn in TURNS:
            assert_calls_for(technique, turned_exercise(exercise, turn))


@pytest.mark.parametrize("technique", small.BOARDS)
def test_a_small_board_needs_its_technique_and_nothing_harder(technique):
    kind, _givens = small.BOARDS[technique]
    puzzles = lessons.stored_puzzles(technique, kind)
    dealt = islice(lessons.exercises_on(kind, technique, Random(1)), len(puzzles))
    assert {next_step(exercise.position).technique for exercise in dealt} == {technique}
    for puzzle in puzzles:
        path = solve_path(puzzle, up_to=technique)
        assert (puzzle.layout.side, path.solved) == (kind.side, True)
        assert technique in {step.technique for step in path.steps}
