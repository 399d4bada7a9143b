"""The motions of a real stick, as a list of its reports."""

from math import cos, sin, tau

import pytest

from game.engine.actions import Aim, LetGo
from game.engine.aiming import AimedStick, turns_apart
from scenes.widgets.wheel import slot_at


def actions(*reports, seconds=0.004):
    """What comes of these reports, each a direction in turns and a reach."""
    stick, found = AimedStick(), []
    for turn, reach in reports:
        found += stick.move_x(reach * sin(turn * tau))
        found += stick.move_y(-reach * cos(turn * tau))
        found += stick.elapse(seconds)
    return found


def flicks(*reports, **timing):
    """Where the stick aimed, each time that it was let go."""
    found = actions(*reports, **timing)
    return [round(found[i - 1].turn, 2) for i, each in enumerate(found) if each == LetGo()]


def test_drift_aims_at_nothing():
    assert actions((0.1, 0.2), (0.6, 0.45), (0.9, 0.3), (0, 0)) == []


def test_a_thumb_that_trembles_at_the_threshold_makes_one_flick():
    assert flicks(*((0.25, reach) for reach in (0.62, 0.5, 0.65, 0.45, 0.7, 0))) == [0.25]


@pytest.mark.parametrize("turn", [0.06, 0.12, 0.19, 0.38, 0.62, 0.88])
def test_a_diagonal_is_not_read_from_one_axis_before_the_other(turn):
    assert actions((turn, 1), (0, 0)) == [Aim(pytest.approx(turn), begins=True), LetGo()]


def test_the_curve_of_the_way_home_does_not_move_the_aim():
    assert flicks((0.1, 0.7), (0.12, 1), (0.16, 0.85), (0.22, 0.62), (0.3, 0.4), (0, 0)) == [0.12]


@pytest.mark.parametrize("through", [[(0, 0)], []], ids=["seen at the centre", "not seen"])
def test_the_swing_past_the_centre_is_no_second_flick(through):
    assert flicks((0.25, 1), *through, (0.75, 0.75), (0.75, 0.65), (0.25, 0.3), (0, 0)) == [0.25]


def test_a_flick_to_the_far_side_counts_once_the_swing_would_be_over():
    assert flicks((0.25, 1), (0, 0), (0, 0), (0.75, 1), (0, 0), seconds=0.1) == [0.25, 0.75]


def test_a_stick_rolled_round_its_rim_aims_where_it_ends():
    assert flicks(*((step / 20, 1) for step in range(15)), (0, 0)) == [0.7]


def test_a_thumb_that_eases_off_still_aims():
    assert flicks((0.1, 1), *[(0.1, 0.7)] * 3, (0.2, 0.7), (0, 0), seconds=0.1) == [0.2]


def test_the_top_of_a_wheel_is_no_border():
    assert turns_apart(0.99, 0.01) == pytest.approx(0.02)
    assert slot_at(0.99, 9) == slot_at(0.01, 9) == 0


def test_a_tremble_over_a_border_stays_on_its_slot():
    assert [slot_at(slots / 26, 26, current=3) for slots in (3.6, 2.4, 3.7)] == [3, 3, 4]
