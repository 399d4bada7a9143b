import pytest

from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.progress import POSITIONS_TO_FIND, Part, StopProgress, TrailProgress, part_due
from game.logic.trail.trail import Path, Stop, StopKind, Trail

LESSON, TRIAL, BEYOND = (
    Stop(name, kind, Technique.NAKED_SINGLE, "village", "ruby", (0, 0))
    for name, kind in (("a", StopKind.LESSON), ("b", StopKind.TRIAL), ("c", StopKind.LESSON))
)
OPEN, GATED = Path("a", "b", ()), Path("b", "c", (), lock="b")
TRAIL = Trail({stop.name: stop for stop in (LESSON, TRIAL, BEYOND)}, (OPEN, GATED))


def standing(**gems):
    return TrailProgress(TRAIL, {name: StopProgress(gems=count) for name, count in gems.items()})


def test_a_gate_bars_the_way_until_its_trial_has_earned_a_gem():
    assert standing(a=3, b=0).shut_paths == [GATED]
    assert standing(a=3, b=0).route(LESSON, BEYOND) is None
    assert standing(b=1).route(LESSON, BEYOND) == (OPEN, GATED)


def test_a_stop_that_is_gone_or_behind_a_gate_is_not_resumed_at():
    assert [standing().resumed_at(name) for name in ("b", "c", "gone")] == [TRIAL, LESSON, LESSON]


def test_gems_of_a_stop_that_has_left_the_map_are_not_counted():
    counted = standing(a=2, b=3, gone=3)
    assert (counted.gems, counted.most_gems) == (5, 9)


def test_the_hatchling_grows_with_the_stops_finished_and_no_further():
    assert [standing(**dict.fromkeys("abc"[:n], 1)).hatchling_stage for n in range(4)] == [
        1,
        2,
        3,
        3,
    ]


def test_going_along_ends_at_either_end():
    assert [TRAIL.along(stop, -1) for stop in (TRIAL, LESSON)] == [LESSON, LESSON]
    assert [TRAIL.along(stop, 1) for stop in (TRIAL, BEYOND)] == [BEYOND, BEYOND]


@pytest.mark.parametrize(
    ("stop", "visit", "part"),
    [
        (LESSON, StopProgress(done=POSITIONS_TO_FIND), Part.SEE),
        (LESSON, StopProgress(Part.FIND, POSITIONS_TO_FIND - 1), Part.FIND),
        (LESSON, StopProgress(Part.FIND, POSITIONS_TO_FIND), Part.USE),
        (TRIAL, StopProgress(), Part.USE),
    ],
)
def test_the_part_that_is_due_at_a_stop(stop, visit, part):
    assert part_due(stop, visit) is part


@pytest.mark.parametrize(("slips", "gems"), [(0, 3), (1, 3), (2, 2), (4, 2), (5, 1), (99, 1)])
def test_gems_go_by_slips_and_a_worse_visit_takes_none_away(slips, gems):
    assert StopProgress(slips=slips).finished("ruby").gems == gems
    assert StopProgress(slips=slips, gems=3).finished("ruby").gems == 3
