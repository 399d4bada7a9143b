from datetime import timedelta

import pytest

from game.content.word_lists import FIRST_DAY
from tools.word_lists.daily import rescheduled

ANSWERS = {f"old{number}" for number in range(100)}
SCHEDULE = rescheduled([], ANSWERS, FIRST_DAY)
EDITED = set(SCHEDULE[::2]) | {f"new{number}" for number in range(30)}


def rebuilt(answers, day):
    return rescheduled(SCHEDULE, answers, FIRST_DAY + timedelta(day))


@pytest.mark.parametrize("day", [0, 40, 68, 99, 250])
def test_an_edit_moves_no_day_up_to_a_month_ahead(day):
    settled = day + 32
    assert rebuilt(EDITED, day)[:settled] == (SCHEDULE * 3)[:settled]


def test_an_edit_takes_effect_after_that_month_without_a_repeat():
    assert sorted(rebuilt(EDITED, 10)[42:]) == sorted(EDITED - set(SCHEDULE[:42]))


def test_a_later_lap_also_uses_up_the_list_without_a_repeat():
    assert sorted(rebuilt(EDITED, 110)[142:]) == sorted(EDITED - set(SCHEDULE[:42]))


def test_rebuilding_without_an_edit_changes_nothing():
    assert rebuilt(ANSWERS, 20) == SCHEDULE
