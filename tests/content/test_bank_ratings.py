from datetime import date
from random import Random

import pytest

from game.content import bank
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import FEWEST_STEPS_IF_LONG, MOST_STEPS_IF_SHORT, Length, Level
from game.logic.sudoku.rating import rate

FILES = [(level, kind) for kind in Kind for level in kind.levels]


def test_every_base_puzzle_has_a_rating():
    for level, kind in FILES:
        assert bank.size(level, kind) == len(bank.bank_file(level, kind).read_bytes().splitlines())


@pytest.mark.parametrize("stride", [1000, pytest.param(17, marks=pytest.mark.slow)])
def test_the_stored_ratings_are_those_that_the_techniques_give(stride):
    for level, kind in FILES:
        for number, puzzle in list(enumerate(bank.base_puzzles(level, kind)))[::stride]:
            assert rate(puzzle) == bank.rating_of(number, level, kind), (level, kind, number)


@pytest.mark.parametrize("level", Level)
def test_a_dealt_puzzle_and_a_daily_carry_their_own_rating(level):
    for puzzle in (bank.new_puzzle(level, Random(1)), bank.daily_puzzle(level, date(2026, 5, 1))):
        assert puzzle.rating.value == rate(puzzle).value


def test_short_and_long_masters_differ_in_their_hard_steps():
    rng = Random(1)
    short, long = (
        [bank.new_puzzle(Level.MASTER, rng, length=length).rating.hard_steps for _ in range(10)]
        for length in (Length.SHORT, Length.LONG)
    )
    assert max(short) <= MOST_STEPS_IF_SHORT < FEWEST_STEPS_IF_LONG <= min(long)
