"""The puzzle of the day, which must never change between machines or versions.

So nothing here uses `random`, whose methods may change with Python, or `shuffle`, which may
change with the game. Every choice is read off a hash of the level and the date.
"""

from collections.abc import Iterable, Sequence
from datetime import date
from hashlib import sha256

from game.logic.sudoku.grid import DIGITS, EMPTY, Grid, cell_at
from game.logic.sudoku.level import Level

DAILY_POOL = 1000
"""How many of a level's base puzzles are drawn on, so that the bank can grow."""


def puzzle_of_the_day(base_puzzles: Sequence[Grid], level: Level, day: date) -> Grid:
    lots = _Lots(f"zmej sudoku {level.value} {day.isoformat()}")
    base = base_puzzles[lots.below(DAILY_POOL)]
    renamed = [EMPTY, *lots.order(DIGITS)]
    rows, columns = lots.line_order(), lots.line_order()
    transposed = lots.below(2) == 1
    return tuple(
        renamed[base[cell_at(column, row) if transposed else cell_at(row, column)]]
        for row in rows
        for column in columns
    )


class _Lots:
    """Choices taken one by one from a hash, as the digits of a number are by division."""

    def __init__(self, text: str) -> None:
        self._number = int.from_bytes(sha256(text.encode()).digest(), "big")

    def below(self, limit: int) -> int:
        self._number, choice = divmod(self._number, limit)
        return choice

    def order(self, values: Iterable[int]) -> list[int]:
        left = list(values)
        return [left.pop(self.below(count)) for count in range(len(left), 0, -1)]

    def line_order(self) -> list[int]:
        """An order of nine rows, or columns, that keeps each band of three together."""
        return [3 * band + line for band in self.order(range(3)) for line in self.order(range(3))]
