from itertools import islice

import pytest

from game.content.lessons import stored_exercises
from game.logic.sudoku.grid import HouseKind
from game.logic.sudoku.layout import CLASSIC
from game.logic.sudoku.techniques.engine import steps_of
from game.logic.sudoku.techniques.step import Candidate, Step
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.judging import NotCandidate, NotShown, OtherTechnique, PartOfPattern, judge
from game.wording.lessons import slides, summary, task
from game.wording.slips import slip_sentence
from tests.support.techniques import found


def first_lesson(technique):
    position = stored_exercises(technique)[0].position
    return slides(position, next(steps_of(technique, position)))


@pytest.mark.parametrize("technique", Technique)
def test_summary_and_task_fit_their_places(technique):
    assert 0 < len(summary(technique)) <= 150
    assert 0 < len(task(technique)) <= 130


@pytest.mark.parametrize("technique", Technique)
@pytest.mark.parametrize("count", [1, pytest.param(None, marks=pytest.mark.slow)])
def test_a_lesson_is_a_few_short_slides_that_end_on_the_deduction(technique, count):
    for exercise in found(stored_exercises(technique)[:count]):
        for step in found(islice(steps_of(technique, exercise.position), 3)):
            shown = slides(exercise.position, step)
            assert 3 <= len(shown) <= (7 if technique is Technique.FULL_HOUSE else 6)
            assert [slide.text for slide in shown if len(slide.text) > 170] == []
            assert not shown[0].step.place + shown[0].step.remove
            assert (shown[-1].step.place, shown[-1].step.remove) == (step.place, step.remove)
            for slide in shown:
                marked = slide.step.pattern + slide.step.accents
                assert all(exercise.position.has(*candidate) for candidate in marked)


def test_the_first_lesson_lights_a_row_a_column_and_a_box_in_turn():
    rules = first_lesson(Technique.FULL_HOUSE)[1:4]
    assert [house.kind for slide in rules for house in slide.step.houses] == [
        HouseKind.ROW,
        HouseKind.COLUMN,
        HouseKind.BOX,
    ]


def test_candidates_first_appear_on_the_slide_that_defines_them():
    so_far = [slide for technique in list(Technique)[:3] for slide in first_lesson(technique)]
    first_shown = next(slide for slide in so_far if slide.candidates)
    first_named = next(slide for slide in so_far if "candidate" in slide.text)
    assert first_shown == first_named
    assert "is called a candidate" in first_named.text


@pytest.mark.parametrize("technique", list(Technique)[:3])
def test_every_wrong_placement_gets_a_short_reason(technique):
    position = stored_exercises(technique)[0].position
    verdicts = [
        judge(technique, position, cell, digit)
        for cell in CLASSIC.cells
        for digit in CLASSIC.digits
    ]
    slips = [verdict for verdict in verdicts if not isinstance(verdict, Step)]
    assert all(0 < len(slip_sentence(slip, CLASSIC)) <= 150 for slip in found(slips))


@pytest.mark.parametrize("technique", Technique)
def test_every_wrong_removal_gets_a_short_reason(technique):
    tried = Candidate(0, 1)
    for slip in (
        NotCandidate(tried),
        NotShown(technique, tried),
        PartOfPattern(technique, tried),
        OtherTechnique(technique, Step(Technique.FINNED_JELLYFISH)),
    ):
        assert 0 < len(slip_sentence(slip, CLASSIC)) <= 150
