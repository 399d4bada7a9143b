"""The one streak of both games, and the rest days that bridge a gap in it.

Nothing of it is stored. It is worked out from the games and the clock, so a clock that was wrong
for a while, or a second window, cannot spend a rest day for good.
"""

from collections.abc import Iterable, Mapping
from datetime import date, datetime, timedelta
from enum import Enum, auto
from typing import NamedTuple

from game.logic.days.plays import Play, State

DAYS_FOR_A_REST = 5
MOST_REST_DAYS = 2

_DAY = timedelta(days=1)
# Daylight saving moves the clock by an hour. More than that means travel.
_SUMMER_TIME = timedelta(hours=1)


class Flame(Enum):
    """What a day did for the streak."""

    LIT = auto()
    """One of its dailies was opened on the day, and won."""
    REST = auto()
    MISSED = auto()
    TODAY = auto()
    """Today, while it is not lit yet."""


class Streak(NamedTuple):
    """The streak as it stands, and the days that made it and the earlier ones."""

    days: int
    """Its lit days. A rest day keeps it going, and adds nothing."""
    best: int
    rest_days: int
    """How many are saved up."""
    today: date
    kept: Mapping[date, Flame]
    """Every day that was lit or a rest."""

    @property
    def days_to_next_rest(self) -> int | None:
        """How many more lit days earn a rest day. None while no more can be held."""
        if self.rest_days == MOST_REST_DAYS:
            return None
        return DAYS_FOR_A_REST - self.days % DAYS_FOR_A_REST

    def flame(self, day: date) -> Flame:
        return self.kept.get(day, Flame.TODAY if day == self.today else Flame.MISSED)


def streak(plays: Iterable[Play], now: datetime) -> Streak:
    """The streak at a local time, which has its UTC offset."""
    openings: dict[date, list[datetime]] = {}
    for play in plays:
        if play.state is State.WON and play.on_time and play.opened_at:
            openings.setdefault(play.day, []).append(play.opened_at)
    # A day that is yet to come was played by a wrong clock. Tomorrow may be, before flying west.
    so_far = {day: times for day, times in openings.items() if day - now.date() <= _DAY}
    run = _Run(so_far)
    run.wait_until(now)
    # A clock that is set back must not lower the best streak.
    best = run.best if len(so_far) == len(openings) else _Run(openings).best
    return Streak(run.days, best, run.rest_days, now.date(), run.kept)


class _Run:
    """The streak, followed through the lit days. Each has the times its won games were opened."""

    def __init__(self, openings: Mapping[date, list[datetime]]) -> None:
        self.days = self.best = self.rest_days = 0
        self.last: datetime | None = None
        self.kept: dict[date, Flame] = {}
        for day in sorted(openings):
            self._light(openings[day])

    def _light(self, openings: list[datetime]) -> None:
        self.wait_until(min(openings))
        self.last = max(openings)
        self.kept[self.last.date()] = Flame.LIT
        self.days += 1
        self.best = max(self.best, self.days)
        if self.days % DAYS_FOR_A_REST == 0:
            self.rest_days = min(MOST_REST_DAYS, self.rest_days + 1)

    def wait_until(self, time: datetime) -> None:
        """Spend a rest day on each day since the last lit one. With none left, the streak ends."""
        if self.last is None:
            return
        free = _flew_over_a_date(self.last, time)
        for gap in range(1, (time.date() - self.last.date()).days):
            if not (free or self.rest_days):
                self.days = 0
                return
            self.rest_days -= not free
            self.kept[self.last.date() + gap * _DAY] = Flame.REST


def _flew_over_a_date(earlier: datetime, later: datetime) -> bool:
    """Whether a date between two times was skipped by flying east, with no whole day missed."""
    eastward = (later.utcoffset() or timedelta()) - (earlier.utcoffset() or timedelta())
    return eastward > _SUMMER_TIME and later - earlier <= 2 * _DAY
