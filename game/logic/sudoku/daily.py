"""The puzzles of the day, which must never change between machines or versions.

So nothing here uses `random`, whose methods may change with Python. Every choice is read off a
hash of the level or the kind, and the date.
"""

from collections.abc import Callable, Iterable
from datetime import date

from game.logic.sudoku.grid import EMPTY
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.shuffle import TURNS, Shuffle, inverted, turned
from game.logic.sudoku.twist import twist_of

DAILY_POOL = 1000
"""How many of a level's base puzzles are drawn on, so that the bank can grow."""
TWIST_POOL = 50
"""The same for each kind of twist."""


def puzzle_of_the_day(base_puzzle: Callable[[int], Puzzle], level: Level, day: date) -> Puzzle:
    choices = _HashChoices(f"zmej sudoku {level.value} {day.isoformat()}")
    base = base_puzzle(choices.below(DAILY_POOL))
    return Shuffle.chosen(base.layout, choices.order, lambda: choices.below(2) == 1).puzzle(base)


def twist_of_the_day(base_puzzle: Callable[[int], Puzzle], day: date) -> Puzzle:
    """The day's twist, from the base puzzles of its kind and level.

    So few would soon repeat by chance. They are taken in order, and turned anew in each lap, so
    that none comes again for ten years.
    """
    kind, _level, visit = twist_of(day)
    lap, place = divmod(visit, TWIST_POOL)
    number = _HashChoices(f"zmej twist {kind.value}").order(range(TWIST_POOL))[place]
    base = base_puzzle(number)
    layout, choices = base.layout, _HashChoices(f"zmej twist {kind.value} {day.isoformat()}")
    if layout.regions is None and not layout.rules:
        return Shuffle.chosen(layout, choices.order, lambda: choices.below(2) == 1).puzzle(base)
    puzzle = turned(base, TURNS[(number + lap) % len(TURNS)])
    if layout.pairs or layout.sums:
        return (inverted(puzzle) if choices.below(2) else None) or puzzle
    return Shuffle(tuple(layout.cells), (EMPTY, *choices.order(layout.digits))).puzzle(puzzle)


class _HashChoices:
    """Choices taken one by one from a hash, as the digits of a number are by division."""

    def __init__(self, text: str) -> None:
        from hashlib import sha256  # It loads OpenSSL, which would slow every start.

        self._number = int.from_bytes(sha256(text.encode()).digest(), "big")

    def below(self, limit: int) -> int:
        self._number, choice = divmod(self._number, limit)
        return choice

    def order(self, values: Iterable[int]) -> list[int]:
        left = list(values)
        return [left.pop(self.below(count)) for count in range(len(left), 0, -1)]
