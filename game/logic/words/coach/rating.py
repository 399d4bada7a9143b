"""The one skill and the one luck of a round, and how they change over many rounds."""

from collections.abc import Sequence
from enum import Enum, auto
from statistics import fmean
from typing import NamedTuple

from game.logic.words.coach.explanation import best_board
from game.logic.words.coach.report import Report

TREND_ROUNDS = 30
"""How many of the latest rounds a trend takes in."""
_FEWEST_FOR_A_TREND = 6
_LEAST_CHANGE = 3


class Rating(NamedTuple):
    """The skill and the luck of a round, each from 0 to 99."""

    skill: int
    luck: int


class Trend(Enum):
    """Which way the player's skill is going."""

    RISING = auto()
    STEADY = auto()
    FALLING = auto()


def rating_of(reports: Sequence[Report]) -> Rating:
    """A round's rating, from each board's report. A Hydra's guess counts where it did best."""
    rows = range(max(len(report.turns) for report in reports))
    turns = tuple(reports[best_board(reports, row)].turns[row] for row in rows)
    whole = reports[0]._replace(turns=turns)
    return Rating(whole.skill, whole.luck)


def mean_rating(ratings: Sequence[Rating]) -> Rating:
    return Rating(*(round(fmean(values)) for values in zip(*ratings, strict=True)))


def trend_of(ratings: Sequence[Rating]) -> Trend | None:
    """The skill of the later half of the rounds against the earlier. None if they are too few."""
    if len(ratings) < _FEWEST_FOR_A_TREND:
        return None
    half = len(ratings) // 2
    change = mean_rating(ratings[half:]).skill - mean_rating(ratings[:half]).skill
    if abs(change) < _LEAST_CHANGE:
        return Trend.STEADY
    return Trend.RISING if change > 0 else Trend.FALLING
