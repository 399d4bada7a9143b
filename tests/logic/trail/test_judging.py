import pytest

from game.content.lessons import is_classic, positions_file, stored_exercises
from game.logic.sudoku.layout import CLASSIC, Layout, Puzzle
from game.logic.sudoku.rules import Cage, KnightMove
from game.logic.sudoku.solver import solve
from game.logic.sudoku.techniques.engine import steps_of
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Candidate, Step
from game.logic.sudoku.techniques.technique import Technique
from game.logic.trail.judging import (
    AlreadyInHouse,
    Filled,
    NotCandidate,
    NotShown,
    OtherDigits,
    OtherGaps,
    OtherPlace,
    OtherTechnique,
    PartOfPattern,
    judge,
    places_a_digit,
)
from tests.support.techniques import found

STORED = [technique for technique in Technique if positions_file(technique).is_file()]


def position(*rows, removed=()):
    return Position.of(
        Puzzle.from_line(CLASSIC, "".join(rows).ljust(len(CLASSIC.cells), ".")), removed
    )


ONE_GAP = position("12345678.")
TWO_GAPS = position("1234567..")
# The 9 of box 1 must be in row 1.
POINTING = position(".........", "123......", "456......")


def test_the_last_gap_of_a_house_is_a_full_house():
    assert judge(Technique.FULL_HOUSE, ONE_GAP, 8, 9).place == (Candidate(8, 9),)


def test_a_filled_cell_is_refused_with_its_own_digit():
    assert judge(Technique.FULL_HOUSE, ONE_GAP, 2, 9) == Filled(2, 3)


def test_a_repeated_digit_is_refused_with_where_it_stands():
    assert judge(Technique.FULL_HOUSE, ONE_GAP, 8, 4) == AlreadyInHouse(4, CLASSIC.rows[0], 3)


def test_a_house_with_two_gaps_is_no_full_house():
    assert judge(Technique.FULL_HOUSE, TWO_GAPS, 8, 9) == OtherGaps(CLASSIC.rows[0], (7, 8))


def test_a_digit_with_another_place_is_no_hidden_single():
    assert judge(Technique.HIDDEN_SINGLE, TWO_GAPS, 8, 9) == OtherPlace(9, CLASSIC.rows[0], 7)


def test_a_cell_with_another_candidate_is_no_naked_single():
    assert judge(Technique.NAKED_SINGLE, TWO_GAPS, 8, 9) == OtherDigits(8, (8,))


def test_a_sound_placement_by_another_single_is_named():
    slip = judge(Technique.FULL_HOUSE, position("1234567..", removed=[(7, 9)]), 8, 9)
    assert isinstance(slip, OtherTechnique)
    assert slip.step.technique is Technique.HIDDEN_SINGLE


def test_a_candidate_that_a_box_points_at_may_be_struck_out():
    assert judge(Technique.POINTING, POINTING, 5, 9).houses == (CLASSIC.boxes[0],)


def test_a_candidate_of_the_pattern_itself_may_not():
    slip = judge(Technique.POINTING, POINTING, 0, 9)
    assert slip == PartOfPattern(Technique.POINTING, Candidate(0, 9))


def test_a_candidate_far_from_any_pattern_may_not():
    far = Candidate(CLASSIC.cell_at(8, 8), 9)
    assert judge(Technique.POINTING, POINTING, *far) == NotShown(Technique.POINTING, far)


def test_a_candidate_cannot_be_struck_out_twice():
    after = POINTING.after(judge(Technique.POINTING, POINTING, 5, 9))
    assert judge(Technique.POINTING, after, 5, 9) == NotCandidate(Candidate(5, 9))


def test_a_sound_removal_by_another_technique_is_named():
    slip = judge(Technique.X_WING, POINTING, 5, 9)
    assert isinstance(slip, OtherTechnique)
    assert slip.step.technique is Technique.POINTING


@pytest.mark.parametrize("technique", STORED)
def test_places_says_what_the_steps_of_a_technique_do(technique):
    step = next(steps_of(technique, stored_exercises(technique)[0].position))
    assert places_a_digit(technique) == bool(step.place)


@pytest.mark.parametrize("technique", [Technique.HIDDEN_SINGLE, Technique.NAKED_PAIR])
def test_every_instance_is_accepted_and_not_only_the_first(technique):
    for exercise in found(stored_exercises(technique)[:3]):
        for step in found(steps_of(technique, exercise.position)):
            for change in step.place + step.remove:
                assert isinstance(judge(technique, exercise.position, *change), Step)


@pytest.mark.parametrize("technique", list(Technique)[:3])
def test_no_other_placement_is_accepted(technique):
    board = stored_exercises(technique)[0].position
    tries = [Candidate(cell, digit) for cell in CLASSIC.cells for digit in CLASSIC.digits]
    accepted = {tried for tried in tries if isinstance(judge(technique, board, *tried), Step)}
    assert accepted == {step.place[0] for step in found(steps_of(technique, board))}


@pytest.mark.parametrize("technique", [each for each in Technique if not is_classic(each)])
def test_in_other_kinds_just_the_changes_that_the_technique_makes_are_accepted(technique):
    exercise = stored_exercises(technique)[0]
    position, solution = exercise.position, solve(exercise.puzzle)
    for step in found(steps_of(technique, position)):
        for change in step.place + step.remove:
            assert judge(technique, position, *change).technique is technique
        cell = (step.place + step.remove)[0].cell
        wrong = [d for d in CLASSIC.digits if (d == solution[cell]) != places_a_digit(technique)]
        assert not any(isinstance(judge(technique, position, cell, d), Step) for d in wrong)


def test_a_digit_that_only_a_knights_move_forbids_is_told_that_rule():
    position = Position.of(Puzzle.blank(Layout.of(9, rules=[KnightMove()])).with_given(2, 5))
    slip = judge(Technique.COMMON_PEER, position, 13, 5)
    assert (slip.clash.source, slip.clash.cells) == (KnightMove(), (2, 13))


def test_a_last_digit_that_misses_its_sum_is_told_that_cage():
    cage = Cage((0, 1), 8)
    position = Position.of(Puzzle.blank(Layout.of(9, rules=[cage])).with_given(0, 5))
    assert judge(Technique.LAST_CELL, position, 1, 2).clash.source == cage
