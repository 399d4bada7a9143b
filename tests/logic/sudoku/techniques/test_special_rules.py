"""The techniques of the other kinds, each set out on an empty grid. 47 is row 4, column 7."""

from itertools import combinations, product
from random import Random

import pytest

from game.logic.sudoku.layout import CLASSIC, Layout, Puzzle
from game.logic.sudoku.rules.arrow import Arrow
from game.logic.sudoku.rules.cage import Cage
from game.logic.sudoku.rules.chess_moves import KnightMove
from game.logic.sudoku.rules.dots import Dot, Dots
from game.logic.sudoku.rules.extra_houses import Diagonal, Window
from game.logic.sudoku.rules.rule import Pair, Rule, Sum, partners_where
from game.logic.sudoku.rules.thermometer import Thermometer
from game.logic.sudoku.techniques.engine import next_step, steps_of
from game.logic.sudoku.techniques.fillings import fillings
from game.logic.sudoku.techniques.position import Position, mask_of
from game.logic.sudoku.techniques.technique import Technique
from game.wording.steps import where_to_look, why
from tests.support.techniques import (
    OF_OTHER_KINDS,
    assert_explained,
    candidates,
    cells,
    position,
)

BUG_PLUS_ONE = ".6.942753457368192329571468.36.9...774.61...959..8.6.4984126375673859241215.3.986"


def ruled(*rules):
    return Layout.of(9, rules=rules)


def cage(total, names):
    return Cage(cells(names), total)


def arrow(circle, shaft):
    return Arrow(cells(circle), cells(shaft))


def dots(white=(), black=(), value=None, *, all_shown=False):
    def between(pairs, usual):
        return tuple(Dot(*cells(pair), value or usual) for pair in pairs)

    return Dots(between(white, 1), between(black, 2), all_shown, all_shown)


def jigsaw(*swaps):
    """The classic boxes, in which each of these two cells have changed places."""
    other = {a: b for swap in swaps for a, b in (cells(swap), cells(swap)[::-1])}
    return Layout.of(9, [[other.get(cell, cell) for cell in box.cells] for box in CLASSIC.boxes])


ROW_BUT_ONE = [cage(10, "11 12 13 14"), cage(28, "15 16 17 18")]
ROW_BUT_TWO = [cage(10, "11 12 13 14"), cage(18, "15 16 17")]
BENT = jigsaw("33 41", "36 44")

# Each has a layout, facts, what its first step places or removes, and that step's words.
EXAMPLES = {
    "a cage's last cell": (
        Technique.LAST_CELL,
        ruled(cage(15, "11 12 21")),
        ["11 is 2", "12 is 6"],
        candidates("7", "21"),
        "In the cage of 15 at r1c1, the filled cells leave 15 − 2 − 6 = 7 for r2c1. So r2c1 (row "
        "2, column 1) is 7.",
    ),
    "a shaft's last cell": (
        Technique.LAST_CELL,
        ruled(arrow("11", "12 13")),
        ["11 is 9", "12 is 5"],
        candidates("4", "13"),
        "On the arrow from r1c1, the shaft (r1c2 + r1c3) adds up to the circle (r1c1). r1c2 is "
        "5; r1c1 is 9. That makes r1c3 equal to 9 − 5 = 4. So r1c3 (row 1, column 3) is 4.",
    ),
    "the tens of a long circle": (
        Technique.LAST_CELL,
        ruled(arrow("11 12", "21 22")),
        ["12 is 7", "21 is 8", "22 is 9"],
        candidates("1", "11"),
        "On the arrow from r1c1, the shaft (r2c1 + r2c2) adds up to the number that r1c1 and "
        "r1c2 spell. r2c1 is 8; r2c2 is 9; r1c2 is 7. That makes r1c1 equal to 1. So r1c1 (row "
        "1, column 1) is 1.",
    ),
    "up from the bulb": (
        Technique.THERMOMETER_BOUNDS,
        ruled(Thermometer(cells("11 12 13"))),
        ["11=34", "12=2345678"],
        candidates("23", "12") | candidates("1234", "13"),
        "Digits rise along the thermometer from r1c1. r1c1 is at least 3, so r1c2 is at least 4, "
        "so r1c3 is at least 5. So r1c2 cannot be 2 or 3; r1c3 cannot be 1 to 4.",
    ),
    "down from the tip": (
        Technique.THERMOMETER_BOUNDS,
        ruled(Thermometer(cells("11 12"))),
        ["12 is 4"],
        candidates("56789", "11"),
        "On the thermometer from r1c1, digits fall towards the bulb. r1c2 is 4, so r1c1 is at "
        "most 3. So r1c1 cannot be 5 to 9. It can only be 1, 2 or 3.",
    ),
    "a white dot": (
        Technique.NO_PARTNER,
        ruled(dots(white=["11 12"])),
        ["11 is 4"],
        candidates("126789", "12"),
        "r1c1 and r1c2 differ by 1 (a white dot). r1c1 is 4. That does not go with 1, 2 or 6 to "
        "9. So r1c2 cannot be 1, 2 or 6 to 9. It can only be 3 or 5.",
    ),
    "a black dot of three": (
        Technique.NO_PARTNER,
        ruled(dots(black=["11 12"], value=3)),
        [],
        candidates("4578", "12"),
        "One of r1c1 and r1c2 is 3 times the other (a black dot). r1c1 is 1 to 9. With 4, 5, 7 "
        "or 8 in r1c2, nothing would fit in r1c1. So r1c2 cannot be 4, 5, 7 or 8.",
    ),
    "a cage's only combination": (
        Technique.CAGE_SUM,
        ruled(cage(7, "11 12 13")),
        [],
        candidates("356789", "11 12 13"),
        "In the cage of 7 at r1c1, the cells r1c1, r1c2 and r1c3 must make 7. Without a repeat "
        "in the cage, that takes 1+2+4. So r1c1, r1c2 and r1c3 cannot be 3 or 5 to 9.",
    ),
    "a cage that has a digit": (
        Technique.CAGE_SUM,
        ruled(cage(7, "11 12 13")),
        ["11 is 1"],
        candidates("356789", "12 13"),
        None,
    ),
    "the least that a shaft makes": (
        Technique.SUM_BOUNDS,
        ruled(arrow("11", "12 13")),
        ["12=34", "13=23"],
        candidates("1234", "11"),
        "On the arrow from r1c1, the shaft (r1c2 + r1c3) adds up to the circle (r1c1). r1c2 is "
        "at least 3; r1c3 is at least 2. That makes r1c1 at least 3 + 2 = 5. So r1c1 cannot be 1 "
        "to 4.",
    ),
    "the most that a circle allows": (
        Technique.SUM_BOUNDS,
        ruled(arrow("11", "12 13")),
        ["11=56", "13=23"],
        candidates("56789", "12"),
        "On the arrow from r1c1, the shaft (r1c2 + r1c3) adds up to the circle (r1c1). r1c3 is "
        "at least 2; r1c1 is at most 6. That makes r1c2 at most 6 − 2 = 4. So r1c2 cannot be 5 "
        "to 9. It can only be 1 to 4.",
    ),
    "an innie": (
        Technique.INNIE_OR_OUTIE,
        ruled(*ROW_BUT_ONE),
        [],
        candidates("7", "19"),
        "The digits of row 1 add up to 45. The cages at r1c1 and r1c5 make 10 + 28 = 38. The "
        "innie, r1c9, is left over inside and makes 45 − 38 = 7. So r1c9 (row 1, column 9) is 7.",
    ),
    "an outie": (
        Technique.INNIE_OR_OUTIE,
        ruled(*ROW_BUT_TWO, cage(20, "18 19 29")),
        [],
        candidates("3", "29"),
        "The digits of row 1 add up to 45. The cages at r1c1, r1c5 and r1c8 make 10 + 18 + 20 = "
        "48. No cell inside is left over. The outie, r2c9, sticks out and makes 48 − 45 = 3. So "
        "r2c9 (row 2, column 9) is 3.",
    ),
    "an innie of cages that overlap": (
        Technique.INNIE_OR_OUTIE,
        ruled(*ROW_BUT_ONE, cage(9, "14 15")),
        [],
        candidates("7", "19"),
        None,
    ),
    "a combination that the candidates forbid": (
        Technique.COMBINATIONS,
        ruled(cage(5, "11 12")),
        ["11=23", "12=1234"],
        candidates("14", "12"),
        "In the cage of 5 at r1c1, the cells r1c1 and r1c2 must make 5. r1c1 is 2 or 3; r1c2 is "
        "1 to 4. That allows only 2+3. No way uses 1 or 4. So r1c2 cannot be 1 or 4.",
    ),
    "a combination in the wrong order": (
        Technique.COMBINATIONS,
        ruled(cage(5, "11 12")),
        ["11=123", "12=1234"],
        candidates("1", "12"),
        "In the cage of 5 at r1c1, the cells r1c1 and r1c2 must make 5. r1c1 is 1, 2 or 3. With "
        "1 in r1c2, the rest would have to make 4, and cannot. So r1c2 cannot be 1.",
    ),
    "a shaft in one row": (
        Technique.COMBINATIONS,
        ruled(arrow("11", "12 13 14")),
        ["11=3456", "12 13 14=123"],
        candidates("345", "11"),
        "On the arrow from r1c1, the shaft (r1c2 + r1c3 + r1c4) adds up to the circle (r1c1). "
        "r1c1 is 3 to 6. r1c2, r1c3 and r1c4 are each 1, 2 or 3. With 3, 4 or 5 in r1c1, making "
        "3, 4 or 5 in r1c2, r1c3 and r1c4 would take a repeat. So r1c1 cannot be 3, 4 or 5. It "
        "can only be 6.",
    ),
    "two innies": (
        Technique.HIDDEN_CAGE,
        ruled(*ROW_BUT_TWO),
        [],
        candidates("1234567", "18 19"),
        "The digits of row 1 add up to 45. The cages at r1c1 and r1c5 make 10 + 18 = 28. The "
        "innies, r1c8 and r1c9, are left over inside and make 45 − 28 = 17. r1c8 and r1c9 are "
        "each 1 to 9. That allows only 8+9. No way uses 1 to 7. So r1c8 and r1c9 cannot be 1 to 7.",
    ),
    "no dot": (
        Technique.MISSING_DOT,
        ruled(dots(white=["11 21"], all_shown=True)),
        ["11 is 4"],
        candidates("2358", "12"),
        "r1c1 has no dot towards r1c2. Neighbours without a dot cannot differ by 1 or be in the "
        "ratio 1:2. r1c1 is 4. In r1c2, 2 would need a black dot beside 4. In r1c2, 3 would need "
        "a white dot beside 4. In r1c2, 5 would need a white dot beside 4. In r1c2, 8 would need "
        "a black dot beside 4. So r1c2 cannot be 2, 3, 5 or 8.",
    ),
    "the innie of two rows": (
        Technique.WIDE_INNIE_OR_OUTIE,
        ruled(*(cage(10, f"1{column} 2{column}") for column in range(1, 9)), cage(4, "19")),
        [],
        candidates("6", "29"),
        "The digits of rows 1 and 2 add up to 90. The cages at r1c1, r1c2, r1c3, r1c4, r1c5, "
        "r1c6, r1c7, r1c8 and r1c9 make 10 + 10 + 10 + 10 + 10 + 10 + 10 + 10 + 4 = 84. The "
        "innie, r2c9, is left over inside and makes 90 − 84 = 6. So r2c9 (row 2, column 9) is 6.",
    ),
    "the innies of two rows": (
        Technique.WIDE_HIDDEN_CAGE,
        ruled(*(cage(11 - (column == 1), f"1{column} 2{column}") for column in range(1, 9))),
        [],
        candidates("3456789", "19 29"),
        None,
    ),
    "a knight that sees both places": (
        Technique.COMMON_PEER,
        ruled(KnightMove()),
        ["5 in r1: 13 17"],
        candidates("5", "25"),
        None,
    ),
    "a diagonal that sees one place": (
        Technique.COMMON_PEER,
        ruled(Diagonal(rising=False)),
        ["5 in r1: 11 15"],
        candidates("5", "55"),
        "The 5 of row 1 must be in r1c1 or r1c5. r5c5 sees r1c1 (the falling diagonal) and r1c5 "
        "(column 5). With 5 there, row 1 would have no place for 5. So r5c5 cannot be 5.",
    ),
    "a digit that every combination has": (
        Technique.REQUIRED_DIGIT,
        ruled(cage(8, "11 14 17")),
        [],
        candidates("1", "12 13 15 16 18 19"),
        "In the cage of 8 at r1c1, the cells r1c1, r1c4 and r1c7 must make 8. r1c1, r1c4 and "
        "r1c7 are each 1 to 9. That allows only 1+2+5 or 1+3+4. Any other way repeats a digit in "
        "cells that see each other. Every way uses 1, which can go only in r1c1, r1c4 or r1c7. "
        "r1c2, r1c3, r1c5, r1c6, r1c8 and r1c9 see r1c1, r1c4 and r1c7 (row 1). So r1c2, r1c3, "
        "r1c5, r1c6, r1c8 and r1c9 cannot be 1.",
    ),
    "two black dots in a row": (
        Technique.DOT_RUN,
        ruled(dots(black=["13 14", "14 15"])),
        ["13 14 15=1248"],
        candidates("18", "14"),
        "One of r1c3 and r1c4 is double the other (a black dot). One of r1c4 and r1c5 is double "
        "the other (a black dot). All these cells lie in row 1, so no digit repeats. r1c3, r1c4 "
        "and r1c5 are each 1, 2, 4 or 8. If r1c4 were 1, r1c3 would be 2 and r1c5 would repeat 2. "
        "If r1c4 were 8, r1c3 would be 4 and r1c5 would repeat 4. So r1c4 cannot be 1 or 8.",
    ),
    "a pair a knight's move apart": (
        Technique.PEER_SET,
        ruled(KnightMove()),
        ["13 25=12"],
        candidates("12", "14 15 16 17 21 22 23 33 34"),
        None,
    ),
    "leftovers": (
        Technique.LEFTOVERS,
        BENT,
        ["33=12", "36=23", "41=1234"],
        candidates("4", "41") | candidates("456789", "44"),
        "Every line and region has each digit once, so rows 1, 2 and 3 must match regions 1, 2 "
        "and 3. Take away "
        "the cells that they share, and the leftovers, r3c3 and r3c6, hold the same digits as "
        "r4c1 and r4c4. r3c3 is 1 or 2; r3c6 is 2 or 3. That side has no 4 to 9, so the other "
        "has none either. So r4c1 cannot be 4; r4c4 cannot be 4 to 9.",
    ),
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_technique_changes_just_what_it_should_and_says_why(name):
    technique, layout, facts, changes, words = EXAMPLES[name]
    at = position(*facts, layout=layout)
    step = next(steps_of(technique, at))
    assert (step.technique, {*step.place, *step.remove}) == (technique, changes)
    assert_explained(step, at)
    assert words in (None, why(step, at))


def test_every_technique_of_the_other_kinds_has_an_example():
    assert {technique for technique, *_rest in EXAMPLES.values()} == set(OF_OTHER_KINDS)


def removals(technique, layout, *facts):
    steps = steps_of(technique, position(*facts, layout=layout))
    return {candidate for step in steps for candidate in step.remove}


def test_an_outie_carries_its_house_its_cages_and_its_total():
    layout = EXAMPLES["an outie"][1]
    step = next(steps_of(Technique.INNIE_OR_OUTIE, position(layout=layout)))
    assert (step.houses, set(step.rules)) == ((layout.rows[0],), set(layout.rules))
    assert (step.cells, step.total) == (cells("29"), 3)


def test_of_two_dots_on_one_edge_the_one_that_removes_is_named():
    layout = ruled(dots(white=["11 12"], black=["11 12"]))
    at = position("11 is 4", "12=2358", layout=layout)
    words = {step.remove[0].digit: why(step, at) for step in steps_of(Technique.NO_PARTNER, at)}
    assert ("white" in words[2], "black" in words[3]) == (True, True)


def test_a_cage_shorter_than_the_side_need_not_hold_a_digit():
    layout = ruled(cage(None, "11 12 13"))
    assert next_step(position("11 12=2345", layout=layout)) is None


def test_digits_may_repeat_on_a_shaft_where_no_house_forbids_it():
    layout = ruled(arrow("23", "33 44"))
    assert (cells("23")[0], 2) not in removals(Technique.COMBINATIONS, layout)


def test_a_run_of_dots_keeps_the_digit_that_it_needs_from_its_row():
    layout = ruled(dots(black=["13 14"]))
    assert removals(Technique.DOT_RUN, layout, "13 14=248") == candidates(
        "4", "11 12 15 16 17 18 19"
    )


def test_a_digit_among_the_leftovers_must_come_again_on_the_other_side():
    found = removals(Technique.LEFTOVERS, BENT, "33 is 5")
    assert candidates("5", "45 46 47 48 49") <= found


def test_a_candidate_goes_if_a_thermometer_and_a_house_leave_a_digit_no_place():
    layout = ruled(Thermometer(cells("21 11")), Thermometer(cells("21 12")))
    found = removals(Technique.COMMON_PEER, layout, "5 in r1: 11 12")
    assert {digit for cell, digit in found if cell == cells("21")[0]} == {5, 6, 7, 8, 9}


def test_locked_candidates_take_an_overlap_of_more_than_three_cells():
    layout = jigsaw("14 33")
    assert candidates("5", "21 22") <= removals(Technique.CLAIMING, layout, "5 in r1: 11 12 13 14")


def test_a_box_points_into_a_window():
    layout = ruled(Window(cells("22 23 24 32 33 34 42 43 44")))
    found = removals(Technique.POINTING, layout, "5 in b1: 22 33")
    assert found == candidates("5", "24 34 42 43 44")


def test_a_fin_is_seen_along_a_bent_region():
    facts = ["5 in r1: 15 17", "5 in r3: 34 35 37"]
    assert removals(Technique.FINNED_X_WING, jigsaw("26 45"), *facts) >= candidates("5", "25 45")


def test_without_regions_no_cell_sees_a_fin():
    facts = ["5 in r1: 15 17", "5 in r3: 34 35 37"]
    assert removals(Technique.FINNED_X_WING, Layout.of(9, regions=[]), *facts) == set()


@pytest.mark.parametrize(
    "rule",
    [
        Diagonal(rising=False),
        KnightMove(),
        cage(None, "51 61"),
        arrow("61", "51"),
        dots(white=["52 53"]),
    ],
    ids=lambda rule: type(rule).__name__,
)
def test_a_rectangle_with_a_corner_under_another_rule_may_stand(rule):
    assert removals(Technique.UNIQUE_RECTANGLE, ruled(rule), "11 12 51=12") == set()


def test_a_rectangle_away_from_the_other_rules_may_not_stand():
    layout = ruled(cage(10, "88 89"))
    assert removals(Technique.UNIQUE_RECTANGLE, layout, "11 12 51=12") == candidates("12", "52")


def test_a_rectangle_may_stand_if_a_region_has_one_of_its_corners():
    assert removals(Technique.UNIQUE_RECTANGLE, jigsaw("52 44"), "11 12 51=12") == set()


def test_bug_plus_one_does_not_hold_where_a_cage_tells_the_solutions_apart():
    layouts = CLASSIC, ruled(cage(7, "11 12"))
    positions = (Position.of(Puzzle.from_line(layout, BUG_PLUS_ONE)) for layout in layouts)
    assert [len(list(steps_of(Technique.BUG_PLUS_ONE, each))) for each in positions] == [1, 0]


def test_a_wing_reaches_its_pincer_across_a_dot():
    layout = ruled(dots(white=["11 12"]))
    (step,) = steps_of(Technique.XY_WING, position("11=27", "12=36", "51=37", layout=layout))
    assert (set(step.remove), step.rules) == (candidates("3", "21 31 42 52 62"), layout.rules)


def test_a_chain_takes_a_knights_move_as_a_weak_link():
    facts = ["5 in r1: 13 19", "5 in c5: 25 95"]
    assert (cells("99")[0], 5) in removals(Technique.X_CHAIN, ruled(KnightMove()), *facts)
    assert (cells("99")[0], 5) not in removals(Technique.X_CHAIN, CLASSIC, *facts)


def test_a_single_says_that_a_knights_move_blocks_a_cell():
    layout = ruled(KnightMove())
    facts = [f"1{column} is {column}" for column in range(1, 8)]
    at = position(*facts, "26 is 9", layout=layout)
    assert why(next(steps_of(Technique.HIDDEN_SINGLE, at)), at) == (
        "There must be one 9 in row 1. The 9 in r2c6 rules out r1c8 (a knight's move). "
        "Only one empty cell is left there. So r1c9 (row 1, column 9) is 9."
    )


def test_a_thermometer_cites_the_nearest_cell_that_sets_the_bound():
    layout = ruled(Thermometer(cells("11 12 13 14")))
    at = position("11 is 3", "12 is 4", "13 is 5", layout=layout)
    step = next(steps_of(Technique.THERMOMETER_BOUNDS, at))
    assert (step.cells, step.digits) == (cells("13 14"), (5,))
    assert "r1c3 is 5, so r1c4 is at least 6." in why(step, at)


def test_a_circle_that_holds_a_digit_is_said_to_be_that_digit():
    at = position("11 is 9", "13=45", layout=ruled(arrow("11", "12 13")))
    words = why(next(steps_of(Technique.SUM_BOUNDS, at)), at)
    assert "r1c3 is at least 4; r1c1 is 9. That makes r1c2 at most 9 − 4 = 5." in words


def test_digits_above_nine_are_letters_and_sums_are_numbers():
    layout = Layout.of(16, rules=[Cage((0, 1), 31)])
    at = Position.of(Puzzle.blank(layout))
    assert why(next_step(at), at).endswith(
        "make 31. Without a repeat in the cage, that takes F+G. So r1c1 and r1c2 cannot be 1 to E."
    )
    at = Position.of(Puzzle.blank(layout).with_given(0, 16))
    assert why(next_step(at), at).endswith("16 = 15 for r1c2. So r1c2 (row 1, column 2) is F.")


def test_where_to_look_names_the_cage_and_not_its_digits():
    layout = ruled(cage(7, "11 12 13"))
    step = next_step(position(layout=layout))
    assert where_to_look(step, layout) == ("Ask which digits can make up the cage of 7 at r1c1.")


class SameParity(Rule, frozen=True):
    """A rule that no finder knows: the first two cells are both odd or both even."""

    def pairs(self, side):
        return [Pair(0, 1, partners_where(side, lambda own, other: own % 2 == other % 2))]


class Mean(Rule, frozen=True):
    """Another: the second cell is the mean of the first and the third."""

    def sums(self, side):
        return [Sum((0, 1, 2), (1, -2, 1), 0)]


def test_a_new_rule_of_pairs_needs_no_finder():
    step = next_step(position("11 is 2", layout=ruled(SameParity())))
    assert set(step.remove) == candidates("13579", "12")


def test_a_new_rule_of_sums_needs_no_finder():
    step = next_step(position("11 is 2", "13 is 8", layout=ruled(Mean())))
    assert set(step.place) == candidates("5", "12")


@pytest.mark.parametrize("seed", range(40))
def test_fillings_are_those_that_trying_everything_finds(seed):
    rng = Random(seed)
    chosen = tuple(rng.sample(cells("11 12 13 21 22 44 45 55 99"), 4))
    options = [rng.sample(range(1, 10), 4) for _cell in chosen]
    weights = tuple(rng.choices([1, 1, 1, -1, -10], k=4))
    total = sum(weight * own[0] for weight, own in zip(weights, options, strict=True))
    peers = [(a, b) for a, b in combinations(range(4), 2) if chosen[a] in CLASSIC.peers[chosen[b]]]
    ways = [
        way
        for way in product(*options)
        if sum(map(int.__mul__, way, weights)) == total and all(way[a] != way[b] for a, b in peers)
    ]
    masks = dict(zip(chosen, map(mask_of, options), strict=True))
    at = position()._replace(masks=tuple(masks.get(cell, 0) for cell in CLASSIC.cells))
    added = {tuple(sorted(d for d, w in zip(way, weights, strict=True) if w > 0)) for way in ways}
    expected = tuple(map(mask_of, zip(*ways, strict=True))), tuple(sorted(added))
    assert fillings(at, Sum(chosen, weights, total)) == (expected if ways else None)


@pytest.mark.parametrize(
    "rule", [Cage(tuple(range(8)), 68), Arrow((0, 1), tuple(range(17, 136, 17)))], ids=str
)
def test_a_sum_with_too_many_fillings_to_check_is_left_alone(rule):
    blank = Position.of(Puzzle.blank(Layout.of(16, rules=[rule])))
    assert fillings(blank, *rule.sums(16)) is None
