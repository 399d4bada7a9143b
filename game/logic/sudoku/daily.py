"""The puzzle of the day, which must never change between machines or versions.

So nothing here uses `random`, whose methods may change with Python. Every choice is read off a
hash of the level and the date.
"""

from collections.abc import Callable, Iterable
from datetime import date
from hashlib import sha256

from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.shuffle import Shuffle

DAILY_POOL = 1000
"""How many of a level's base puzzles are drawn on, so that the bank can grow."""


def puzzle_of_the_day(base_puzzle: Callable[[int], Puzzle], level: Level, day: date) -> Puzzle:
    choices = _HashChoices(f"zmej sudoku {level.value} {day.isoformat()}")
    base = base_puzzle(choices.below(DAILY_POOL))
    return Shuffle.chosen(base.layout, choices.order, lambda: choices.below(2) == 1).puzzle(base)


class _HashChoices:
    """Choices taken one by one from a hash, as the digits of a number are by division."""

    def __init__(self, text: str) -> None:
        self._number = int.from_bytes(sha256(text.encode()).digest(), "big")

    def below(self, limit: int) -> int:
        self._number, choice = divmod(self._number, limit)
        return choice

    def order(self, values: Iterable[int]) -> list[int]:
        left = list(values)
        return [left.pop(self.below(count)) for count in range(len(left), 0, -1)]
