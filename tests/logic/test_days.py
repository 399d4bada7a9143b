from datetime import date, datetime, timedelta

import pytest

from game.logic.days.level import suited_level
from game.logic.days.plays import Daily, Play, State, best_plays, full_months, gems
from game.logic.days.streak import Flame, streak
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level
from game.logic.sudoku.statistics import Attempt

EASY, MEDIUM, HARD, MASTER = Level


def at(time):
    return datetime.fromisoformat(f"2026-{time}")


def play(opened, state=State.WON, daily=Daily.WORD, day=None):
    return Play(daily, day or at(opened).date(), at(opened), state)


def in_may(*days):
    return [play(f"05-{day:02}T10:00+02:00") for day in days]


def streaks(plays, now):
    return streak(plays, at(now))[:2]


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
    assert streaks([play(first), play(second, daily=Daily.TWIST)], now=second) == (2, 2)


def test_a_missed_day_ends_the_streak_even_as_the_clocks_change_and_the_best_stays():
    plays = [play("03-27T12:00+01:00"), play("03-28T23:30+01:00")]
    assert streaks(plays, now="03-29T23:00+02:00") == (2, 2)
    assert streaks(plays, now="03-30T00:30+02:00") == (0, 2)
    assert streaks([*plays, play("03-30T00:30+02:00")], now="03-30T01:00+02:00") == (1, 2)


def test_a_day_played_late_does_not_mend_a_streak():
    late = play("05-03T10:00+02:00", day=date(2026, 5, 2))
    assert streaks([*in_may(1, 3), late], now="05-03T11:00+02:00") == (1, 1)


def test_a_lost_word_leaves_the_day_to_be_lit_by_a_sudoku():
    plays = [*in_may(1), play("05-02T10:00+02:00", State.LOST)]
    assert streaks(plays, now="05-02T11:00+02:00") == (1, 1)
    assert streaks(plays, now="05-03T11:00+02:00") == (0, 1)
    sudoku = play("05-02T12:00+02:00", daily=Daily.SUDOKU)
    assert streaks([*plays, sudoku], now="05-03T11:00+02:00") == (2, 2)


def test_three_wins_on_one_day_are_one_day_of_the_streak():
    plays = [play("05-01T10:00+02:00", daily=daily) for daily in Daily]
    assert streaks(plays, now="05-01T11:00+02:00") == (1, 1)


def test_a_daily_played_with_the_clock_months_ahead_leaves_the_streak_alone():
    plays = [*in_may(1, 2), play("12-03T10:00+01:00")]
    assert streaks(plays, now="05-03T09:00+02:00") == (2, 2)
    assert streaks([*plays, *in_may(3)], now="05-03T11:00+02:00") == (3, 3)


def test_a_clock_set_far_back_keeps_the_best_streak():
    assert streaks(in_may(11, 12, 13), now="01-01T09:00+01:00") == (0, 3)


def test_five_days_earn_a_rest_day_which_bridges_one_missed_day_and_adds_nothing():
    assert streak(in_may(1, 2, 3, 4), at("05-04T12:00+02:00")).rest_days == 0
    assert streak(in_may(1, 2, 3, 4, 5), at("05-06T12:00+02:00")).rest_days == 1
    run = streak(in_may(1, 2, 3, 4, 5, 7), at("05-08T12:00+02:00"))
    assert (run.days, run.rest_days, run.days_to_next_rest) == (6, 0, 4)
    flames = [run.flame(date(2026, 5, day)) for day in (6, 7, 8)]
    assert flames == [Flame.REST, Flame.LIT, Flame.TODAY]


def test_no_more_than_two_rest_days_are_held():
    plays = in_may(*range(1, 21))
    assert streaks(plays, now="05-23T12:00+02:00") == (20, 20)
    assert streaks(plays, now="05-24T12:00+02:00") == (0, 20)


def test_a_date_skipped_by_flying_east_costs_no_rest_day():
    plays = [play(f"05-0{day}T20:00-07:00") for day in range(1, 6)]
    run = streak(plays, at("05-07T06:00+02:00"))
    assert (run.days, run.rest_days) == (5, 1)


def test_a_game_keeps_its_first_opening_and_its_first_end():
    begun, lost = play("05-01T23:59+02:00", State.BEGUN), play("05-02T09:00+02:00", State.LOST)
    ended = begun.then(lost).then(play("05-03T09:00+02:00"))
    assert (ended.opened_at, ended.state) == (begun.opened_at, State.LOST)


def test_a_win_stands_for_a_daily_before_a_game_under_way_or_lost():
    plays = [play("05-01T10:00+02:00", state) for state in (State.LOST, State.BEGUN, State.WON)]
    assert [*best_plays(plays[:2]).values(), *best_plays(plays).values()] == plays[1:]


def test_each_daily_earns_one_gem_however_often_it_is_won_and_all_three_a_ruby():
    plays = [play("05-01T10:00+02:00", daily=daily) for daily in (Daily.WORD, *Daily)]
    assert gems(plays) == ("sapphire", "emerald", "amethyst", "ruby")


def test_a_win_with_free_help_lights_the_day_and_earns_no_gem():
    plays = [play("05-01T10:00+02:00", daily=Daily.SUDOKU)._replace(practice=True)]
    assert (gems(plays), streaks(plays, now="05-01T11:00+02:00")) == ((), (1, 1))


@pytest.mark.parametrize(("first", "days"), [(date(2026, 2, 1), 28), (date(2028, 2, 1), 29)])
def test_a_month_is_full_once_each_of_its_days_has_a_win_on_time_or_late(first, days):
    plays = [play("12-01T10:00+01:00", day=first + timedelta(later)) for later in range(days)]
    assert (full_months(plays), full_months(plays[1:])) == ((first,), ())


@pytest.mark.parametrize(
    ("games", "level"),
    [
        ([], EASY),
        ([(MEDIUM, 900)], MEDIUM),
        ([(EASY, 600), (EASY, 600), (HARD, 2000)], EASY),
        ([(EASY, 600), (HARD, 2000), (HARD, 2000)], HARD),
        ([(EASY, 200)] * 3, MEDIUM),
        ([(EASY, 200)] * 3 + [(MEDIUM, 900)], MEDIUM),
        ([(HARD, 900)] * 2 + [(HARD, None)] * 5 + [(EASY, 600)], EASY),
        ([(MASTER, 100)] * 6, HARD),
        ([(HARD, 900, Kind.KILLER)] * 2, EASY),
    ],
)
def test_the_level_follows_the_latest_classics(games, level):
    assert suited_level(Attempt(*game) for game in games) is level
