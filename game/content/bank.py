"""The bank of base puzzles that `tools.build_bank` made, one file for each kind and level.

A classic is a line of 81 characters. Any other puzzle is a line of JSON, with its solution.
Each file has a twin in `ratings/`, whose lines hold the rating and the count of hard steps.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import cache, partial
from pathlib import Path
from random import Random

from msgspec import json

from game.assets import ASSETS
from game.logic.sudoku.daily import puzzle_of_the_day, twist_of_the_day
from game.logic.sudoku.grid import to_line
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.level import Length, Level, Rating
from game.logic.sudoku.record import PuzzleRecord
from game.logic.sudoku.shuffle import shuffle
from game.logic.sudoku.solver import solve
from game.logic.sudoku.twist import twist_of


def new_puzzle(
    level: Level, rng: Random, kind: Kind = Kind.CLASSIC, length: Length = Length.ANY
) -> Puzzle:
    """A base puzzle of this kind and level, varied by its symmetries, with its solution."""
    return _varied(rng.choice(_numbers(level, kind, length)), level, kind, rng)


def different_puzzles(level: Level, rng: Random, kind: Kind) -> Iterator[Puzzle]:
    """New puzzles, of which no two are the same base puzzle, until the bank has no more."""
    numbers = range(size(level, kind))
    dealt: dict[int, Puzzle] = {}
    while len(dealt) < len(numbers):
        if (number := rng.choice(numbers)) not in dealt:
            puzzle = _varied(number, level, kind, rng)
            # Two of the smallest puzzles may be varied into the same one.
            if puzzle not in dealt.values():
                dealt[number] = puzzle
                yield puzzle


def daily_puzzle(level: Level, day: date) -> Puzzle:
    """The classic of the day, which is the same for every player."""
    return puzzle_of_the_day(partial(_rated, level, Kind.CLASSIC), level, day)


def twist_puzzle(day: date) -> Puzzle:
    """The twist of the day, which is the same for every player."""
    kind, level, _visit = twist_of(day)
    return twist_of_the_day(partial(_rated, level, kind), day)


def size(level: Level, kind: Kind) -> int:
    """How many base puzzles there are of this level and kind."""
    return len(_rating_lines(level, kind))


def rating_of(number: int, level: Level, kind: Kind) -> Rating:
    """The rating of the base puzzle on this line of its file, counted from 0."""
    value, hard_steps = _rating_lines(level, kind)[number].split()
    return Rating(level, float(value), hard_steps=int(hard_steps))


@cache
def base_puzzles(level: Level, kind: Kind = Kind.CLASSIC) -> tuple[Puzzle, ...]:
    return tuple(_from_line(line, kind) for line in _lines(level, kind))


def base_puzzle(level: Level, kind: Kind, index: int) -> Puzzle:
    return _from_line(_lines(level, kind)[index], kind)


def bank_file(level: Level, kind: Kind) -> Path:
    name = f"{level.value}.txt" if kind is Kind.CLASSIC else f"{kind.value}-{level.value}.jsonl"
    return ASSETS / "puzzles" / name


def ratings_file(level: Level, kind: Kind) -> Path:
    return ASSETS / "puzzles" / "ratings" / f"{bank_file(level, kind).stem}.txt"


def rating_line(rating: Rating) -> str:
    """The rating as the bank's files hold it."""
    return f"{rating.value:.1f} {rating.hard_steps}"


def bank_line(puzzle: Puzzle, kind: Kind) -> str:
    """The puzzle as the bank's files hold it."""
    if kind is Kind.CLASSIC:
        return to_line(puzzle.givens)
    return json.encode(PuzzleRecord.of(puzzle)).decode()


def _numbers(level: Level, kind: Kind, length: Length) -> Sequence[int]:
    numbers = range(size(level, kind))
    if length is Length.ANY:
        return numbers
    return [number for number in numbers if length.admits(rating_of(number, level, kind))]


def _rated(level: Level, kind: Kind, number: int) -> Puzzle:
    return replace(base_puzzle(level, kind, number), rating=rating_of(number, level, kind))


def _varied(number: int, level: Level, kind: Kind, rng: Random) -> Puzzle:
    puzzle = shuffle(base_puzzle(level, kind, number), rng)
    solution = puzzle.solution or solve(puzzle)
    return replace(puzzle, solution=solution, rating=rating_of(number, level, kind))


def _from_line(line: str, kind: Kind) -> Puzzle:
    if kind is Kind.CLASSIC:
        return Puzzle.from_line(CLASSIC, line)
    return json.decode(line, type=PuzzleRecord).puzzle()


@cache
def _lines(level: Level, kind: Kind) -> list[str]:
    return bank_file(level, kind).read_text(encoding="utf-8").splitlines()


@cache
def _rating_lines(level: Level, kind: Kind) -> list[str]:
    return ratings_file(level, kind).read_text(encoding="utf-8").splitlines()
