"""Each pattern, set out on an empty grid. A cell is written 47: row 4, column 7."""

import pytest

from game.logic.sudoku.layout import CLASSIC, Puzzle
from game.logic.sudoku.techniques.engine import steps_of
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.singles import AFTER_REMOVALS, PLAIN
from game.logic.sudoku.techniques.technique import Technique
from game.logic.sudoku.techniques.uniqueness import RectangleType
from game.wording.steps import why
from tests.support.techniques import assert_explained, candidates, cells, position


def filled(*rows):
    return Position.of(Puzzle.from_line(CLASSIC, "".join(rows).ljust(len(CLASSIC.cells), ".")))


REMOVALS = {
    Technique.POINTING: (["5 in b1: 11 12"], "5", "14 15 16 17 18 19"),
    Technique.CLAIMING: (["5 in r1: 11 12"], "5", "21 22 23 31 32 33"),
    Technique.NAKED_PAIR: (["11 15=12"], "12", "12 13 14 16 17 18 19"),
    Technique.NAKED_TRIPLE: (["11=12", "15=23", "19=13"], "123", "12 13 14 16 17 18"),
    Technique.NAKED_QUAD: (["11=12", "12=23", "15=34", "19=14"], "1234", "13 14 16 17 18"),
    Technique.HIDDEN_PAIR: (["12 in r1: 11 15"], "3456789", "11 15"),
    Technique.HIDDEN_TRIPLE: (["123 in r1: 11 15 19"], "456789", "11 15 19"),
    Technique.HIDDEN_QUAD: (["1234 in r1: 11 12 15 19"], "56789", "11 12 15 19"),
    Technique.X_WING: (
        ["5 in r1: 11 15", "5 in r5: 51 55"],
        "5",
        "21 31 41 61 71 81 91 25 35 45 65 75 85 95",
    ),
    Technique.SWORDFISH: (
        ["5 in r1: 11 14", "5 in r4: 44 47", "5 in r7: 71 77"],
        "5",
        " ".join(row + column for row in "235689" for column in "147"),
    ),
    Technique.JELLYFISH: (
        ["5 in r1: 11 14", "5 in r4: 44 47", "5 in r7: 77 79", "5 in r9: 91 99"],
        "5",
        " ".join(row + column for row in "23568" for column in "1479"),
    ),
    Technique.FINNED_X_WING: (["5 in r1: 11 15", "5 in r5: 51 54 55 56"], "5", "45 65"),
    Technique.FINNED_SWORDFISH: (
        ["5 in r1: 11 14", "5 in r4: 44 47", "5 in r7: 71 77 78"],
        "5",
        "87 97",
    ),
    Technique.FINNED_JELLYFISH: (
        ["5 in r1: 11 14", "5 in r2: 22 24", "5 in r4: 42 47", "5 in r7: 71 77 78 79"],
        "5",
        "87 97",
    ),
    Technique.SKYSCRAPER: (["5 in r1: 11 14", "5 in r5: 51 55"], "5", "25 35 44 64"),
    Technique.TWO_STRING_KITE: (["5 in r1: 12 17", "5 in c1: 21 71"], "5", "77"),
    Technique.EMPTY_RECTANGLE: (["5 in b1: 12 13 21 31", "5 in r5: 51 57"], "5", "17"),
    Technique.XY_WING: (["11=12", "15=13", "51=23"], "3", "55"),
    Technique.XYZ_WING: (["11=123", "15=13", "22=23"], "3", "12 13"),
    Technique.W_WING: (["11 55=12", "1 in r9: 91 95"], "2", "15 51"),
}
RECTANGLES = {
    RectangleType.ONE_CORNER: (["11 12 51=12"], "12", "52"),
    RectangleType.ONE_EXTRA_DIGIT: (
        ["11 21=12", "15 25=123"],
        "3",
        "14 16 24 26 34 35 36 45 55 65 75 85 95",
    ),
    RectangleType.SUBSET: (["11 12=12", "51=123", "52=124", "59=34"], "34", "53 54 55 56 57 58"),
    RectangleType.LOCKED_DIGIT: (["11 12=12", "1 in r5: 51 52"], "2", "51 52"),
}


@pytest.mark.parametrize("technique", REMOVALS)
def test_pattern_removes_just_what_it_should(technique):
    facts, digits, names = REMOVALS[technique]
    (step,) = steps_of(technique, position(*facts))
    assert step.technique is technique
    assert set(step.remove) == candidates(digits, names)
    assert_explained(step, position(*facts))


@pytest.mark.parametrize("kind", RectangleType)
def test_unique_rectangle_removes_just_what_its_type_should(kind):
    facts, digits, names = RECTANGLES[kind]
    steps = steps_of(Technique.UNIQUE_RECTANGLE, position(*facts))
    (step,) = (step for step in steps if step.variant == kind)
    assert set(step.remove) == candidates(digits, names)
    assert_explained(step, position(*facts))


def test_rectangle_counts_in_two_boxes_and_not_in_four():
    assert list(steps_of(Technique.UNIQUE_RECTANGLE, position("11 12 51=12")))
    assert not list(steps_of(Technique.UNIQUE_RECTANGLE, position("11 15 51=12")))


def test_sashimi_fish_lacks_the_corner_beside_its_fins():
    (step,) = steps_of(Technique.FINNED_X_WING, position("5 in r1: 11 15", "5 in r5: 51 54 56"))
    assert set(step.remove) == candidates("5", "45 65")
    assert set(step.accents) == candidates("5", "54 56")


def test_skyscraper_links_run_from_one_top_to_the_other():
    (step,) = steps_of(Technique.SKYSCRAPER, position("5 in r1: 11 14", "5 in r5: 51 55"))
    assert [link.strong for link in step.links] == [True, False, True]
    assert [link.start[0].cell for link in step.links] == list(cells("14 11 51"))
    assert step.links[-1].end[0].cell in cells("55")


def test_full_house_gets_its_missing_digit():
    at = filled("1234.6789")
    (step,) = steps_of(Technique.FULL_HOUSE, at)
    assert why(step, at) == (
        "Only r1c5 is empty in row 1, and only 5 is missing. So r1c5 (row 1, column 5) is 5."
    )


def test_hidden_single_is_shown_in_its_box_by_the_digits_that_shut_the_other_cells():
    at = filled(".12......", "...5.....", "......5..")
    step, *_in_lines = steps_of(Technique.HIDDEN_SINGLE, at)
    assert set(step.place) == candidates("5", "11")
    assert (step.houses, step.variant) == ((CLASSIC.boxes[0],), PLAIN)
    assert step.witnesses == cells("24 37")
    assert "The 5 in r2c4 rules out r2c1, r2c2 and r2c3 (row 2)." in why(step, at)


def test_naked_single_is_shown_by_one_of_each_other_digit():
    at = filled("...123456", "78.......")
    step = next(steps_of(Technique.NAKED_SINGLE, at))
    assert set(step.place) == candidates("9", "11")
    assert (len(step.witnesses), step.variant) == (8, PLAIN)
    assert "sees 1, 2, 3, 4, 5 and 6 (row 1), and 7 and 8 (box 1)." in why(step, at)


@pytest.mark.parametrize(
    ("technique", "fact"),
    [(Technique.NAKED_SINGLE, "11=5"), (Technique.HIDDEN_SINGLE, "5 in r1: 11")],
)
def test_single_that_rests_on_earlier_removals_says_so(technique, fact):
    (step,) = steps_of(technique, position(fact))
    assert step.variant == AFTER_REMOVALS
    assert "no longer ha" in why(step, position(fact))
