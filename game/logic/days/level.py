"""The level of the daily classic that suits a player."""

from collections.abc import Iterable

from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level
from game.logic.sudoku.statistics import Attempt

_LATEST_GAMES = 6
_WINS_THAT_SHOW_A_LEVEL = 2
_QUICK_WINS_TO_MOVE_UP = 3
_QUICK_SECONDS = {Level.EASY: 5 * 60, Level.MEDIUM: 8 * 60}
_HARDEST = Level.HARD
"""A Master can take an hour, so it is the daily only for a player who chooses it."""


def suited_level(attempts: Iterable[Attempt]) -> Level:
    """The hardest level won twice in the latest classics, or the next if those wins were quick."""
    latest = [each for each in attempts if each.kind is Kind.CLASSIC][-_LATEST_GAMES:]
    wins = [(each.level, each.seconds) for each in latest if each.seconds is not None]
    levels = list(Level)
    hardest_first = sorted((level.difficulty for level, _seconds in wins), reverse=True)
    shown = levels[hardest_first[:_WINS_THAT_SHOW_A_LEVEL][-1]] if wins else Level.EASY
    times = [seconds for level, seconds in wins if level is shown][-_QUICK_WINS_TO_MOVE_UP:]
    quick = sum(seconds < _QUICK_SECONDS.get(shown, 0) for seconds in times)
    return levels[min(_HARDEST.difficulty, shown.difficulty + (quick == _QUICK_WINS_TO_MOVE_UP))]
