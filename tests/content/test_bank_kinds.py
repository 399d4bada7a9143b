from random import Random

import pytest

from game.content.bank import base_puzzles, new_puzzle
from game.logic.sudoku.shuffle import shuffle
from tests.support import made
from tools.build_bank import base_puzzle

pytestmark = made.every_other_kind_and_level


def test_bank_holds_fifty_different_puzzles(kind, level):
    assert len(set(base_puzzles(level, kind))) == len(base_puzzles(level, kind)) >= 50


def test_new_puzzle_is_of_its_kind_and_level(kind, level):
    made.assert_of_kind_and_level(new_puzzle(level, Random(1), kind), kind, level)


def test_new_puzzle_carries_its_only_solution(kind, level):
    made.assert_has_one_solution(new_puzzle(level, Random(2), kind))


def test_new_puzzles_are_varied(kind, level):
    rng = Random(1)
    assert {new_puzzle(level, rng, kind) for _ in range(5)} - set(base_puzzles(level, kind))


def test_same_seed_gives_the_same_new_puzzle(kind, level):
    assert new_puzzle(level, Random(1), kind) == new_puzzle(level, Random(1), kind)


def test_every_base_puzzle_has_the_givens_of_its_recipe(kind, level):
    for puzzle in base_puzzles(level, kind):
        made.assert_givens_follow_the_recipe(puzzle, kind, level)


def test_shapes_of_every_base_puzzle_look_designed(kind, level):
    for puzzle in base_puzzles(level, kind):
        made.assert_shapes_look_designed(puzzle)


def test_rule_does_real_work(kind, level):
    made.assert_rule_does_real_work(base_puzzles(level, kind)[0], kind, level)


@pytest.mark.slow
def test_whole_bank_is_well_made(kind, level):
    for puzzle in base_puzzles(level, kind):
        made.assert_well_made(puzzle, kind, level)


@pytest.mark.slow
def test_whole_bank_is_of_its_level_after_a_shuffle(kind, level):
    rng = Random(2)
    for puzzle in base_puzzles(level, kind):
        made.assert_of_kind_and_level(shuffle(puzzle, rng), kind, level)


@pytest.mark.slow
def test_bank_holds_what_its_tool_builds(kind, level):
    assert base_puzzles(level, kind)[:2] == tuple(base_puzzle(level, n, kind) for n in range(2))
