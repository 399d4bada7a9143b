"""How fast and how surely the player finds each technique, and when it should be drilled again."""

from collections.abc import Iterable, Sequence
from datetime import date
from math import exp, log, sqrt
from operator import mul
from typing import NamedTuple

from game.logic.sudoku.kind import Kind
from game.logic.sudoku.techniques.technique import Technique

RESULTS_KEPT = 20
TOP_GRADE = 5
INTERVALS = (1, 2, 4, 8, 16, 32, 64)
"""The days until a technique is due again, at each stage."""

_FADE = 0.75
"""What a result weighs beside the one after it."""
_SLOW = 2
"""A find that took this many times par does not lengthen the interval."""
_MOST_SECONDS = 3600
_PAR_SECONDS_FROM = {
    Technique.FULL_HOUSE: 6,
    Technique.HIDDEN_SINGLE: 10,
    Technique.NAKED_SINGLE: 15,
    Technique.CAGE_SUM: 25,
    Technique.COMBINATIONS: 30,
    Technique.MISSING_DOT: 45,
    Technique.SKYSCRAPER: 60,
    Technique.FINNED_X_WING: 90,
    Technique.COLOURING: 150,
    Technique.ALS_XZ: 240,
}
"""Each time holds from its technique up to the next one that is listed."""


class Sighting(NamedTuple):
    """One time that a technique was the way on."""

    technique: Technique
    seconds: float
    found: bool
    """False if the player took help, or made a wrong move."""


class Result(NamedTuple):
    """How one game or one exercise went for one technique."""

    source: str
    """The id of that game or exercise, by which it is counted once."""
    day: date
    seconds: float | None
    """The median time of the finds. None if there was none."""
    found: int
    missed: int
    kind: Kind | None = None
    """The kind of the game. None for an exercise."""

    @property
    def is_miss(self) -> bool:
        return self.missed >= self.found

    @property
    def share_found(self) -> float:
        return self.found / (self.found + self.missed)


def results_of(
    sightings: Iterable[Sighting], source: str, day: date, kind: Kind | None = None
) -> dict[Technique, Result]:
    """One result a technique, so that a game's forty singles do not outweigh all other games."""
    grouped: dict[Technique, list[Sighting]] = {}
    for sighting in sightings:
        grouped.setdefault(sighting.technique, []).append(sighting)
    results = {}
    for technique, own in grouped.items():
        times = sorted(sighting.seconds for sighting in own if sighting.found)
        seconds = round(min(max(times[len(times) // 2], 1.0), _MOST_SECONDS), 1) if times else None
        results[technique] = Result(source, day, seconds, len(times), len(own) - len(times), kind)
    return results


def par_seconds(technique: Technique) -> int:
    """The time within which a find counts as quick."""
    order = list(Technique)
    return max(_PAR_SECONDS_FROM.get(each, 0) for each in order[: order.index(technique) + 1])


class Mastery(NamedTuple):
    """A player's latest results with one technique, and its place in the schedule of drills."""

    technique: Technique
    results: tuple[Result, ...] = ()
    """The oldest first."""
    stage: int = 0
    """An index into `INTERVALS`."""
    reviewed: date | None = None
    """The day from which the interval runs."""

    def after(self, result: Result) -> "Mastery":
        """A miss brings the technique back tomorrow. A find when it is due doubles the interval."""
        if any(result.source == earlier.source for earlier in self.results):
            return self
        stage, reviewed = self.stage, self.reviewed
        if result.seconds is None or result.is_miss:
            stage, reviewed = 0, result.day
        elif not self.days_until_due(result.day):
            quick = result.seconds < _SLOW * par_seconds(self.technique)
            stage, reviewed = min(stage + quick, len(INTERVALS) - 1), result.day
        return Mastery(self.technique, (*self.results, result)[-RESULTS_KEPT:], stage, reviewed)

    def days_until_due(self, today: date) -> int:
        """0 once it is due. A review dated in the future came from a wrong clock, and is void."""
        if self.reviewed is None or self.reviewed > today:
            return 0
        return max(0, INTERVALS[self.stage] - (today - self.reviewed).days)

    @property
    def sureness(self) -> float:
        """The share that was found without help or a slip, from 0 to 1."""
        return _recent_mean([result.share_found for result in self.results]) if self.results else 0

    @property
    def seconds(self) -> float | None:
        """The usual time of a find. None until there has been one."""
        times = [result.seconds for result in self.results if result.seconds]
        # By logarithms, so that one break for tea does not make a quick player slow.
        return exp(_recent_mean(list(map(log, times)))) if times else None

    @property
    def strength(self) -> float:
        """Sureness, lowered for a time over par and for few results, from 0 to 1."""
        if self.seconds is None:
            return 0
        pace = sqrt(min(1, par_seconds(self.technique) / self.seconds))
        return self.sureness * pace * (1 - 0.65 ** len(self.results))

    @property
    def grade(self) -> int:
        """The strength from 1 to `TOP_GRADE`, or 0 for a technique that was never tried."""
        return min(TOP_GRADE, 1 + int(self.strength * TOP_GRADE)) if self.results else 0


def _recent_mean(values: Sequence[float]) -> float:
    weights = [_FADE**age for age in reversed(range(len(values)))]
    return sum(map(mul, values, weights)) / sum(weights)
