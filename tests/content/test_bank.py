from datetime import date, timedelta
from random import Random

import pytest

from game.content.bank import base_puzzles, daily_puzzle, new_puzzle
from game.logic.sudoku.daily import DAILY_POOL, puzzle_of_the_day
from game.logic.sudoku.graded import LAST_BUNDLED_TECHNIQUE
from game.logic.sudoku.grid import EMPTY, to_line
from game.logic.sudoku.layout import CLASSIC
from game.logic.sudoku.level import GIVENS, Level
from game.logic.sudoku.shuffle import shuffle
from game.logic.sudoku.solver import solutions, solve
from game.logic.sudoku.techniques.engine import solve_path
from tests.support.techniques import found
from tools.build_bank import CLASSICS_PER_LEVEL, base_puzzle

pytestmark = pytest.mark.parametrize("level", Level)

DAY = date(2027, 1, 1)
DAILIES = {
    Level.EASY: (
        "653127.84.1..6..52.....5...28.....49..48..2155.9..28.....7..42873....6...2.6...7."
    ),
    Level.MEDIUM: (
        "5.4..3...3.6.2..4..2..9.7.....1.96.4.....73.9....5.....6.......7.2.....1.....143."
    ),
    Level.HARD: (
        ".....5.1849......................7....76......2.4..39.6..........3.7.4.5..8..2..7"
    ),
    Level.MASTER: (
        "83.4.......6...5.....31..2......13..7.5.....4....5.6..1..5......63...2.9.4..7..6."
    ),
}


def assert_of_level(puzzle, level):
    path = solve_path(puzzle, up_to=LAST_BUNDLED_TECHNIQUE)
    assert (path.solved, path.level) == (True, level), to_line(puzzle.givens)
    assert len(solutions(puzzle)) == 1


def test_bank_is_full_of_different_puzzles(level):
    assert len(set(base_puzzles(level))) == CLASSICS_PER_LEVEL >= DAILY_POOL


def test_every_base_puzzle_has_the_givens_of_its_level(level):
    counts = {len(CLASSIC.cells) - puzzle.givens.count(EMPTY) for puzzle in base_puzzles(level)}
    assert level is Level.MASTER or counts == {GIVENS[level]}


def test_new_puzzle_is_of_its_level(level):
    assert_of_level(new_puzzle(level, Random(1)), level)


@pytest.mark.slow
def test_whole_bank_is_of_its_level_after_a_shuffle(level):
    rng = Random(2)
    for puzzle in found(base_puzzles(level)):
        assert_of_level(shuffle(puzzle, rng), level)


@pytest.mark.slow
def test_no_two_base_puzzles_share_a_solution(level):
    assert len(set(map(solve, base_puzzles(level)))) == CLASSICS_PER_LEVEL


@pytest.mark.slow
def test_bank_holds_what_its_tool_builds(level):
    assert base_puzzles(level)[:3] == tuple(base_puzzle(level, number) for number in range(3))


def test_new_puzzle_is_shuffled(level):
    assert new_puzzle(level, Random(1)) not in base_puzzles(level)


def test_same_seed_gives_the_same_new_puzzle(level):
    assert new_puzzle(level, Random(1)) == new_puzzle(level, Random(1))


def test_daily_puzzle_never_changes(level):
    assert to_line(daily_puzzle(level, DAY).givens) == DAILIES[level]


def test_daily_puzzle_is_of_its_level(level):
    assert_of_level(daily_puzzle(level, DAY), level)


def test_each_day_has_a_puzzle_of_its_own(level):
    assert len({daily_puzzle(level, DAY + timedelta(days)) for days in range(365)}) == 365


def test_larger_bank_keeps_the_dailies(level):
    larger = base_puzzles(level) + base_puzzles(level)[:7]
    assert puzzle_of_the_day(larger.__getitem__, level, DAY) == daily_puzzle(level, DAY)


def test_new_puzzle_carries_its_solution(level):
    puzzle = new_puzzle(level, Random(1))
    assert [puzzle.solution] == solutions(puzzle)
