"""How a player has done at a level of a kind."""

from collections.abc import Iterable
from typing import NamedTuple

from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level


class Attempt(NamedTuple):
    """A scored game in which a move was made."""

    level: Level
    seconds: int | None
    """None until it is won."""
    kind: Kind = Kind.CLASSIC


class Statistics(NamedTuple):
    """A player's games, times and streaks at one level."""

    played: int
    times: tuple[int, ...]
    """The times of the games won, the oldest first."""
    streak: int
    best_streak: int

    @property
    def won(self) -> int:
        return len(self.times)

    @property
    def best(self) -> int | None:
        return min(self.times, default=None)

    @property
    def median(self) -> int | None:
        times, middle = sorted(self.times), len(self.times) // 2
        return (times[middle] + times[~middle]) // 2 if times else None


def statistics(attempts: Iterable[Attempt], kind: Kind, level: Level) -> Statistics:
    """The figures for a level. A game left for a later one ends a streak, until it is won."""
    results = [each.seconds for each in attempts if each.kind is kind and each.level is level]
    settled = results[:-1] if results[-1:] == [None] else results
    streak = best = 0
    for seconds in settled:
        streak = 0 if seconds is None else streak + 1
        best = max(best, streak)
    times = tuple(seconds for seconds in results if seconds is not None)
    return Statistics(len(results), times, streak, best)
