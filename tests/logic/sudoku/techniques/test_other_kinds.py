"""The engine on whole puzzles of every kind: our own, random mixes of rules, and other people's."""

from itertools import islice
from random import Random

import pytest

from game.content.bank import base_puzzles
from game.logic.sudoku.board import Board
from game.logic.sudoku.game import with_known_solution
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import Layout, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.rules.cage import Cage
from game.logic.sudoku.techniques.engine import (
    LAST_TECHNIQUE,
    follow_steps,
    next_step,
    solve_path,
    steps_of,
)
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.shortcuts import direct_path, steps_to_digit
from game.logic.sudoku.techniques.technique import ON_UNIQUENESS, PLACING, Technique
from game.wording.steps import why
from tests.support.layouts import mixed_puzzle
from tests.support.techniques import (
    PATTERNS,
    advise,
    assert_explained,
    assert_sound,
    candidates,
    cells,
    every_step,
    found,
    position,
)
from tools.benchmark import reference

OTHER_KINDS = [(kind, level) for kind in Kind if kind is not Kind.CLASSIC for level in kind.levels]
UP_TO_ADVANCED = ("trivial", "basic", "intermediate", "advanced")

needs_data = pytest.mark.skipif(not reference.DATA.is_dir(), reason="../shared/data is missing")


def assert_path_leads_to_the_solution(puzzle, steps):
    at = Position.of(puzzle)
    for step in steps:
        assert_sound(step, at, puzzle.solution)
        assert_explained(step, at)
        assert bool(step.place) == (step.technique in PLACING)
        at = at.after(step)
    assert at.grid == puzzle.solution


def assert_both_paths_solve(puzzle):
    simplest, direct = solve_path(puzzle), direct_path(puzzle)
    assert_path_leads_to_the_solution(puzzle, simplest.steps)
    assert_path_leads_to_the_solution(puzzle, direct.steps)
    assert direct.level is simplest.level


@pytest.mark.parametrize(("kind", "level"), OTHER_KINDS)
def test_sound_and_explained_steps_solve_a_puzzle_of_each_kind_and_level(kind, level):
    assert_both_paths_solve(base_puzzles(level, kind)[0])


@pytest.mark.slow
@pytest.mark.parametrize(("kind", "level"), OTHER_KINDS)
def test_sound_and_explained_steps_solve_the_whole_bank(kind, level):
    for puzzle in found(base_puzzles(level, kind)):
        assert_both_paths_solve(puzzle)


@pytest.mark.parametrize("kind", [kind for kind, level in OTHER_KINDS if level is Level.HARD])
def test_every_pattern_is_sound_on_the_way_through_a_hard_puzzle(kind):
    puzzle = base_puzzles(Level.HARD, kind)[-1]
    for at, _step in found(islice(follow_steps(Position.of(puzzle)), 0, None, 30)):
        for step in every_step(PATTERNS, at):
            assert_sound(step, at, puzzle.solution)


def with_random_regions(puzzle, solution, rng):
    """The puzzle with cells of equal digits swapped between its boxes, and some boxes left out."""
    layout = puzzle.layout
    regions = [list(box.cells) for box in layout.boxes if rng.random() < 0.9]
    for _swap in range(3 if len(regions) > 1 else 0):
        first, second = rng.sample(regions, 2)
        index = rng.randrange(layout.side)
        other = [solution[cell] for cell in second].index(solution[first[index]])
        first[index], second[other] = second[other], first[index]
    return Puzzle(Layout.of(layout.side, regions, layout.rules), puzzle.givens)


def assert_sound_with_a_mix_of_rules(side, rng, techniques):
    puzzle, solution = mixed_puzzle(side, rng, rng.randint(side, 4 * side), rng.uniform(0, 0.4))
    if rng.random() < 0.5:
        puzzle = with_random_regions(puzzle, solution, rng)
    layout = puzzle.layout
    wrong = [(c, d) for c in layout.cells for d in layout.digits if d != solution[c]]
    at = Position.of(puzzle, rng.sample(wrong, rng.randrange(len(wrong) // 2)))
    # The puzzle may well have other solutions.
    sound = (technique for technique in techniques if technique not in ON_UNIQUENESS)
    for step in found(step for each in sound for step in islice(steps_of(each, at), 20)):
        assert_sound(step, at, solution)
        assert "{" not in why(step, at)


@pytest.mark.parametrize("side", range(4, 17))
def test_every_pattern_is_sound_with_any_mix_of_rules_at_any_size(side):
    assert_sound_with_a_mix_of_rules(side, Random(side), PATTERNS)


@pytest.mark.parametrize(
    "seed", [*range(4), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(4, 150))]
)
def test_every_technique_is_sound_with_any_mix_of_rules(seed):
    rng = Random(seed)
    assert_sound_with_a_mix_of_rules(rng.choice([4, 6, 7, 9]), rng, Technique)


@pytest.mark.parametrize("seed", range(10))
def test_no_finder_fails_on_a_board_with_mistakes(seed):
    rng = Random(seed)
    puzzle, _solution = mixed_puzzle(6, rng, drawn=20)
    layout = puzzle.layout
    for cell in rng.sample(layout.cells, 8):
        puzzle = puzzle.with_given(cell, rng.choice(layout.digits))
    everything = [(cell, digit) for cell in layout.cells for digit in layout.digits]
    at = Position.of(puzzle, rng.sample(everything, 80))
    for step in found(every_step(PATTERNS, at)):
        assert all(at.has(*candidate) for candidate in step.place + step.remove)
        assert why(step, at)


def killer(*cages):
    return Layout.of(9, rules=[Cage(cells(names), total) for total, names in cages])


def test_a_hint_places_an_innie_before_it_tidies_the_cages():
    layout = killer((10, "11 12 13 14"), (28, "15 16 17 18"))
    assert next_step(position(layout=layout)).technique is Technique.CAGE_SUM
    assert set(advise(Board.start(Puzzle.blank(layout))).place) == candidates("7", "19")


def test_a_hint_gives_the_removal_that_the_next_digit_rests_on():
    layout = killer((3, "11 12"), (17, "98 99"))
    at = position("59 is 9", layout=layout)
    assert next_step(at).cells == cells("11 12")
    assert steps_to_digit(at)[0].step.cells == cells("98 99")


def test_a_hint_stops_looking_ahead_when_told_to():
    at = position(layout=killer((10, "11 12 13 14"), (28, "15 16 17 18")))
    assert steps_to_digit(at, should_stop=lambda: True) == ()


@pytest.mark.parametrize("level", [Level.MEDIUM, Level.HARD, Level.MASTER])
def test_the_direct_path_of_a_classic_has_the_level_and_rating_of_its_simplest(level):
    puzzle = with_known_solution(base_puzzles(level)[0])
    assert_both_paths_solve(puzzle)
    assert direct_path(puzzle).rating == solve_path(puzzle).rating


def is_soundly_solved(case, up_to=None):
    """Whether the techniques finish the case. Any wrong step on the way fails the test."""
    at = Position.of(case.puzzle)
    for before, step in follow_steps(at, up_to):
        assert_sound(step, before, case.solution)
        assert why(step, at)
        at = before.after(step)
    return at.grid == case.solution


@pytest.mark.reference
@needs_data
def test_the_techniques_finish_solos_puzzles_up_to_advanced():
    cases = found(case for case in reference.solo_cases() if case.difficulty in UP_TO_ADVANCED)
    finished = sum(is_soundly_solved(case, LAST_TECHNIQUE[Level.HARD]) for case in cases)
    assert finished >= 0.98 * len(cases)


@pytest.mark.reference
@needs_data
def test_no_step_is_wrong_on_solos_hardest_puzzles_or_on_setters_links():
    hardest = [case for case in reference.solo_cases() if case.difficulty not in UP_TO_ADVANCED]
    links = [case for case in reference.link_cases() if case.solution]
    assert all(sum(map(is_soundly_solved, cases)) for cases in (hardest, links))
