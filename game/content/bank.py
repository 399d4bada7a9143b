"""The bank of base puzzles that `tools.build_bank` made, one file a level."""

from datetime import date
from functools import cache
from pathlib import Path
from random import Random

from game.assets import ASSETS
from game.logic.sudoku.daily import puzzle_of_the_day
from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.shuffle import shuffle


def new_puzzle(level: Level, rng: Random) -> Puzzle:
    """A base puzzle of this level, shuffled."""
    return shuffle(Puzzle.from_line(CLASSIC, rng.choice(_lines(level))), rng)


def daily_puzzle(level: Level, day: date) -> Puzzle:
    """The puzzle of the day, which is the same for every player."""
    lines = _lines(level)
    return puzzle_of_the_day(lambda index: Puzzle.from_line(CLASSIC, lines[index]), level, day)


@cache
def base_puzzles(level: Level) -> tuple[Puzzle, ...]:
    return tuple(Puzzle.from_line(CLASSIC, line) for line in _lines(level))


@cache
def _lines(level: Level) -> list[str]:
    return bank_file(level).read_text(encoding="utf-8").split()


def bank_file(level: Level) -> Path:
    return ASSETS / "puzzles" / f"{level.value}.txt"
