from dataclasses import replace
from datetime import date, datetime

import pytest

from game.logic.words.mode import WordsMode
from game.logic.words.round import Round
from game.logic.words.statistics import statistics

WON = Round("a", "en", ("crane",), guesses=("stone", "crane"))
LOST = replace(WON, guesses=(), given_up=True)


def daily(opened, result=WON, day=None):
    at = datetime.fromisoformat(f"2026-{opened}")
    return replace(result, mode=WordsMode.DAILY, day=day or at.date(), opened_at=at)


def streaks(rounds, now):
    stats = statistics(rounds, WordsMode.DAILY, "en", datetime.fromisoformat(f"2026-{now}"))
    return stats.streak, stats.best_streak


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("05-01T23:59+02:00", "05-02T00:01+02:00"),
        ("03-28T00:10+01:00", "03-29T23:50+02:00"),
        ("10-24T00:10+02:00", "10-25T23:50+01:00"),
        ("05-01T20:00-07:00", "05-03T06:00+02:00"),
        ("05-02T09:00+02:00", "05-01T09:00+02:00"),
    ],
    ids=["midnight", "into summer time", "out of it", "flying east", "clock set back"],
)
def test_two_days_in_a_row_are_a_streak_of_two(first, second):
    assert streaks([daily(first), daily(second)], now=second) == (2, 2)


def test_a_missed_day_ends_the_streak_even_as_the_clocks_change_and_the_best_stays():
    rounds = [daily("03-27T12:00+01:00"), daily("03-28T23:30+01:00")]
    assert streaks(rounds, now="03-29T23:00+02:00") == (2, 2)
    assert streaks(rounds, now="03-30T00:30+02:00") == (0, 2)
    assert streaks([*rounds, daily("03-30T00:30+02:00")], now="03-30T01:00+02:00") == (1, 2)


def test_a_day_played_late_does_not_mend_a_streak():
    late = daily("05-03T10:00+02:00", day=date(2026, 5, 2))
    rounds = [daily("05-01T10:00+02:00"), daily("05-03T09:00+02:00"), late]
    assert streaks(rounds, now="05-03T11:00+02:00") == (1, 1)


def test_a_lost_day_ends_the_streak():
    rounds = [daily("05-01T10:00+02:00"), daily("05-02T10:00+02:00", LOST)]
    assert streaks(rounds, now="05-02T11:00+02:00") == (0, 1)


def test_other_modes_count_wins_in_a_row_for_each_language_and_skip_assisted_ones():
    rounds = [WON, WON, LOST, WON, WON.assist(), replace(LOST, language="mk")]
    stats = statistics(rounds, WordsMode.FREE, "en", datetime.now().astimezone())
    assert stats == (5, {2: 4}, 1, 2)


@pytest.mark.parametrize("result", [WON, LOST])
def test_a_daily_played_with_the_clock_a_year_ahead_leaves_the_streak_alone(result):
    ahead = datetime.fromisoformat("2027-05-03T10:00+02:00")
    wrong = replace(result, mode=WordsMode.DAILY, day=ahead.date(), opened_at=ahead)
    rounds = [daily("05-01T10:00+02:00"), daily("05-02T10:00+02:00"), wrong]
    assert streaks(rounds, now="05-03T09:00+02:00") == (2, 2)
    assert streaks([*rounds, daily("05-03T10:00+02:00")], now="05-03T11:00+02:00") == (3, 3)
