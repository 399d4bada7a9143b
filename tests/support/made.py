"""What every puzzle that Zmej makes must be, checked apart from the code that makes it."""

from itertools import combinations, pairwise

import pytest

from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.kind import Kind, kind_of
from game.logic.sudoku.layout import CLASSIC, Layout, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.making.recipes import RECIPES
from game.logic.sudoku.rules import Arrow, Cage, Dots, Thermometer
from game.logic.sudoku.solver import solutions
from game.logic.sudoku.techniques.engine import LAST_TECHNIQUE, solve_path
from game.logic.sudoku.techniques.technique import Technique

PLAIN = (Kind.TINY, Kind.MINI, Kind.GIANT)
WITH_SHAPES = (Kind.KILLER, Kind.THERMO, Kind.KROPKI, Kind.ARROW)
RULE_STEPS = {Level.EASY: 15, Level.MEDIUM: 30, Level.HARD: 40}

every_other_kind_and_level = pytest.mark.parametrize(
    ("kind", "level"),
    [(kind, level) for kind in Kind if kind is not Kind.CLASSIC for level in kind.levels],
)


def assert_of_kind_and_level(puzzle, kind, level):
    path = solve_path(puzzle, LAST_TECHNIQUE[Level.HARD])
    assert (kind_of(puzzle.layout), path.solved, path.level) == (kind, True, level)
    assert all(puzzle.solution[cell] == digit for step in path.steps for cell, digit in step.place)
    assert puzzle.layout.is_solved(puzzle.solution)


def assert_has_one_solution(puzzle):
    assert solutions(puzzle) == [puzzle.solution]


def assert_givens_follow_the_recipe(puzzle, kind, level):
    recipe = RECIPES[kind, level]
    is_given = [digit != EMPTY for digit in puzzle.givens]
    assert recipe.fewest_givens <= sum(is_given) <= recipe.most_givens
    assert is_given == is_given[::-1] or not recipe.symmetric


def assert_rule_does_real_work(puzzle, kind, level):
    if kind not in PLAIN:
        plain = Puzzle(Layout.of(9, []) if kind is Kind.JIGSAW else CLASSIC, puzzle.givens)
        assert len(solutions(plain)) == 2
        steps = solve_path(plain, LAST_TECHNIQUE[Level.MEDIUM]).steps
        assert 4 * sum(len(step.place) for step in steps) <= puzzle.givens.count(EMPTY)
    if kind in WITH_SHAPES:
        assert sum(bool(step.rules) for step in solve_path(puzzle).steps) >= RULE_STEPS[level]
    elif level is Level.EASY:
        assert solve_path(puzzle, Technique.HIDDEN_SINGLE).solved


def assert_shapes_look_designed(puzzle):
    layout = puzzle.layout
    if layout.regions:
        assert_regions_are_compact_and_unlike_boxes(layout.regions)
    if cages := layout.rules_of(Cage):
        assert_cages_are_compact([cage.cells for cage in cages])
    for dots in layout.rules_of(Dots):
        assert dots.all_white_shown and dots.all_black_shown
    assert_lines_are_smooth_and_apart(
        [rule.cells_on(9) for rule in layout.rules if isinstance(rule, Thermometer | Arrow)]
    )
    assert all(any(puzzle.givens[c] == EMPTY for c in rule.cells_on(9)) for rule in layout.rules)


def assert_regions_are_compact_and_unlike_boxes(regions):
    assert_symmetric_cover(regions)
    for band in (range(27), [cell for cell in range(81) if cell % 9 < 3]):
        assert any(0 < len(set(region).intersection(band)) < 9 for region in regions)
    for region in regions:
        assert 4 * len(region) - 2 * len(touching(region)) <= 16
        assert all(len(set(region) & set(box.cells)) <= 7 for box in CLASSIC.boxes)


def assert_cages_are_compact(cages):
    assert_symmetric_cover(cages)
    for cage in cages:
        assert 2 <= len(cage) <= 5
        assert len({cell // 9 for cell in cage}) <= 3 >= len({cell % 9 for cell in cage})


def assert_symmetric_cover(areas):
    """The areas are each in one piece, cover the grid once, and look the same upside down."""
    assert sorted(cell for area in areas for cell in area) == list(range(81))
    assert {frozenset(80 - cell for cell in area) for area in areas} == set(map(frozenset, areas))
    for area in areas:
        reached = {min(area)}
        for _round in area:
            reached.update(*(pair for pair in touching(area) if reached.intersection(pair)))
        assert reached == set(area)


def touching(cells):
    return [pair for pair in combinations(cells, 2) if abs(point(pair[0]) - point(pair[1])) == 1]


def point(cell):
    return complex(*divmod(cell, 9))


def assert_lines_are_smooth_and_apart(lines):
    visited = []
    for line in lines:
        points = list(map(point, line))
        steps = [end - start for start, end in pairwise(points)]
        turns = [after * before.conjugate() for before, after in pairwise(steps) if after != before]
        assert len(line) >= 3 and all(abs(step) < 2 for step in steps)
        assert len(turns) <= 2 and all(turn.real >= 0 for turn in turns)
        assert len({turn.imag > 0 for turn in turns}) <= 1
        # Two diagonal steps that cross have the same middle.
        visited += points + [(start + end) / 2 for start, end in pairwise(points)]
    assert len(set(visited)) == len(visited)
    bulbs = [point(line[0]) for line in lines]
    assert all(abs(first - second) >= 2 for first, second in combinations(bulbs, 2))


def assert_well_made(puzzle, kind, level):
    assert_of_kind_and_level(puzzle, kind, level)
    assert_has_one_solution(puzzle)
    assert_givens_follow_the_recipe(puzzle, kind, level)
    assert_rule_does_real_work(puzzle, kind, level)
    assert_shapes_look_designed(puzzle)
