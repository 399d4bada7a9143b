"""How a player has done in one mode and language."""

from collections import Counter
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import NamedTuple

from game.logic.words.mode import WordsMode
from game.logic.words.round import Round

_DAY = timedelta(days=1)
# Daylight saving moves the clock by an hour. More than that means travel.
_SUMMER_TIME = timedelta(hours=1)


class Statistics(NamedTuple):
    """A player's rounds, wins and streaks in one mode and language."""

    played: int
    wins: Counter[int]
    """By the number of guesses."""
    streak: int
    best_streak: int


def statistics(ended: Sequence[Round], mode: WordsMode, language: str, now: datetime) -> Statistics:
    """The figures for a mode. `ended` is in the order played, and `now` has its UTC offset."""
    rounds = [each for each in ended if (each.mode, each.language) == (mode, language)]
    wins = Counter(len(each.guesses) for each in rounds if each.won)
    if mode is not WordsMode.DAILY:
        runs = _runs(rounds)
        return Statistics(len(rounds), wins, runs[-1], max(runs))
    # A day that is yet to come was played by a wrong clock. Tomorrow may be, before flying west.
    so_far = [each for each in rounds if each.day and each.day - now.date() <= _DAY]
    streak, best = _daily_runs(so_far, now)[-1], max(_daily_runs(rounds, now))
    return Statistics(len(rounds), wins, streak, best)


def _runs(rounds: Sequence[Round]) -> list[int]:
    """The lengths of the streaks. A win with the coach's help neither lengthens nor ends one."""
    runs = [0]
    for each in rounds:
        if not each.won:
            runs.append(0)
        elif not each.assisted:
            runs[-1] += 1
    return runs


def _daily_runs(rounds: Sequence[Round], now: datetime) -> list[int]:
    """The lengths of the streaks of dailies. Only a round opened on its own day counts."""
    on_time: dict[date, tuple[datetime, bool]] = {
        each.opened_at.date(): (each.opened_at, each.won)
        for each in rounds
        if each.opened_at and each.opened_at.date() == each.day
    }
    runs, last = [0], None
    for _day, (opened_at, won) in sorted(on_time.items()):
        if not won or (last and _missed_a_day(last, opened_at)):
            runs.append(0)
        runs[-1] += won
        last = opened_at
    return [*runs, 0] if last and _missed_a_day(last, now) else runs


def _missed_a_day(earlier: datetime, later: datetime) -> bool:
    """Whether a whole day lay between two times. Flying east can skip a date without one."""
    days = (later.date() - earlier.date()).days
    eastward = (later.utcoffset() or timedelta()) - (earlier.utcoffset() or timedelta())
    return days > 1 and not (eastward > _SUMMER_TIME and later - earlier <= 2 * _DAY)
