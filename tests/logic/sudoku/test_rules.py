from random import Random

import msgspec
import pytest

from game.logic.sudoku.grid import EMPTY, HouseKind
from game.logic.sudoku.kind import Kind, kind_of
from game.logic.sudoku.layout import CLASSIC, Credits, Layout, Puzzle
from game.logic.sudoku.record import PuzzleRecord
from game.logic.sudoku.rules.arrow import Arrow
from game.logic.sudoku.rules.cage import Cage
from game.logic.sudoku.rules.chess_moves import KingMove, KnightMove
from game.logic.sudoku.rules.dots import Dot, Dots
from game.logic.sudoku.rules.extra_houses import Diagonal, Window
from game.logic.sudoku.rules.thermometer import Thermometer
from game.logic.sudoku.solver import solutions
from game.wording.clashes import clash_sentence
from tests.support.layouts import mixed_puzzle

BENT = [(0, 1, 2, 4), (3, 5, 6, 7), (8, 9, 10, 12), (11, 13, 14, 15)]
WHITE, BLACK = Dots(white=(Dot(0, 1, 1),)), Dots(black=(Dot(0, 1, 2),))
NO_DOTS = Dots(all_white_shown=True, all_black_shown=True)
CAGE, ARROW = Cage((2, 3, 12), 10), Arrow((2,), (3, 13))


def sentences(layout, digits):
    grid = tuple(digits.get(cell, EMPTY) for cell in layout.cells)
    return [clash_sentence(clash) for clash in layout.clashes(grid)]


@pytest.mark.parametrize(
    ("rule", "digits", "sentence"),
    [
        (Diagonal(rising=False), {0: 5, 80: 5}, "A diagonal has two 5s."),
        (Diagonal(rising=True), {8: 5, 72: 5}, "A diagonal has two 5s."),
        (Window((2, 12)), {2: 5, 12: 5}, "A shaded window has two 5s."),
        (KnightMove(), {2: 5, 13: 5}, "Two 5s are a knight's move apart."),
        (KingMove(), {2: 5, 12: 5}, "Two 5s touch at a corner."),
        (CAGE, {2: 3, 12: 3}, "A cage has two 3s."),
        (CAGE, {2: 1, 3: 2, 12: 3}, "The cage should make 10, but makes 6."),
        (CAGE, {2: 4, 3: 6}, "The cage of 10 already has 10, with more to fill."),
        (Cage((0, 1), 17), {0: 2}, "The cage of 17 has only 2, and the rest cannot make that up."),
        (Thermometer((2, 1, 0)), {2: 5, 1: 3}, "A thermometer must rise, but goes from 5 to 3."),
        (
            Thermometer((0, 1, 2)),
            {0: 3, 2: 4},
            "A thermometer has too many cells to rise from 3 to only 4.",
        ),
        (WHITE, {0: 7, 1: 2}, "Across a white dot, 2 and 7 do not differ by 1."),
        (BLACK, {0: 3, 1: 4}, "Across a black dot, 4 is not double 3."),
        (Dots(black=(Dot(0, 1, 3),)), {0: 2, 1: 4}, "Across a black dot, 4 is not 3 times 2."),
        (NO_DOTS, {0: 4, 9: 5}, "Side by side, 4 and 5 would need a white dot."),
        (NO_DOTS, {0: 8, 1: 4}, "Side by side, 4 and 8 would need a black dot."),
        (ARROW, {2: 9, 3: 1, 13: 2}, "An arrow adds up to 3, but its circle says 9."),
        (ARROW, {2: 4, 3: 5}, "With these digits, an arrow cannot add up to its circle's 4."),
        (ARROW, {3: 5, 13: 6}, "No circle can match an arrow with these digits."),
        (
            Arrow((0, 1), (2, 3)),
            {0: 1, 1: 2, 2: 9, 3: 4},
            "An arrow adds up to 13, but its circle says 12.",
        ),
    ],
)
def test_a_clash_names_the_rule_that_is_broken(rule, digits, sentence):
    assert sentences(CLASSIC, digits) == []
    assert sentences(Layout.of(9, rules=[rule]), digits) == [sentence]


def test_a_clash_in_a_region_is_not_called_a_box():
    assert sentences(Layout.of(4, BENT), {2: 1, 4: 1}) == ["An outlined region has two 1s."]


def test_a_clash_writes_a_digit_above_nine_as_its_letter():
    assert sentences(Layout.of(16), {0: 11, 15: 11}) == ["Row 1 has two Bs."]


def test_one_and_two_may_stand_across_either_dot():
    for dots in (WHITE, BLACK):
        all_shown = msgspec.structs.replace(dots, all_white_shown=True, all_black_shown=True)
        assert sentences(Layout.of(9, rules=[all_shown]), {0: 1, 1: 2}) == []


def test_a_full_grid_that_breaks_only_a_special_rule_is_not_solved():
    (grid,) = solutions(Puzzle.blank(CLASSIC), limit=1)
    assert Layout.of(9, rules=[Cage((0, 1), grid[0] + grid[1])]).is_solved(grid)
    assert not Layout.of(9, rules=[Cage((0, 1), grid[0] + grid[1] + 1)]).is_solved(grid)


def test_part_of_a_solution_never_clashes():
    rng = Random(0)
    for _ in range(30):
        puzzle, _grid = mixed_puzzle(rng.choice([4, 6, 9]), rng, givens=rng.random())
        assert not list(puzzle.layout.clashes(puzzle.givens))


def test_rules_that_are_mirrored_hold_for_the_mirrored_grid():
    rng = Random(1)
    for _ in range(20):
        puzzle, grid = mixed_puzzle(6, rng)

        def mirrored(cell):
            return cell // 6 * 6 + 5 - cell % 6

        layout = Layout.of(6, rules=[rule.moved(6, mirrored) for rule in puzzle.layout.rules])
        assert layout.is_solved(tuple(grid[mirrored(cell)] for cell in layout.cells))


def test_only_a_window_as_long_as_the_side_is_a_house():
    layout = Layout.of(4, rules=[Window((5, 6, 9, 10)), Window((0, 15)), Cage((0, 1, 2, 6), 10)])
    assert [(house.kind, house.cells) for house in layout.extra_houses] == [
        (HouseKind.WINDOW, (5, 6, 9, 10))
    ]


def test_the_order_of_rules_and_regions_does_not_make_another_layout():
    rules = [CAGE, KnightMove(), Thermometer((0, 1))]
    assert Layout.of(4, BENT, rules) == Layout.of(4, [r[::-1] for r in BENT[::-1]], rules[::-1])


@pytest.mark.parametrize("layout", [CLASSIC, Layout.boxed(2, 3), Layout.boxed(3, 2)])
def test_regions_in_the_shape_of_boxes_are_boxes(layout):
    assert Layout.of(layout.side, [box.cells for box in layout.boxes]) is layout


@pytest.mark.parametrize(
    ("side", "regions", "rules"),
    [
        (3, None, []),
        (17, None, []),
        (4, [(0, 1, 2)], []),
        (4, [(0, 1, 2, 4), (4, 5, 6, 8)], []),
        (4, [(0, 1, 2, 16)], []),
        (4, None, [Cage((15, 16), 3)]),
        (4, None, [Thermometer((0, 1, 0))]),
    ],
)
def test_a_layout_whose_parts_do_not_fit_is_refused(side, regions, rules):
    with pytest.raises(ValueError, match=r"side|region|outside|twice"):
        Layout.of(side, regions, rules)


@pytest.mark.parametrize(
    ("layout", "kind"),
    [
        (Layout.of(4), Kind.TINY),
        (CLASSIC, Kind.CLASSIC),
        (Layout.of(9, rules=[CAGE]), Kind.KILLER),
        (Layout.of(8), None),
        (Layout.of(4, BENT), None),
        (Layout.of(9, rules=[KingMove()]), None),
        (Layout.of(9, rules=[CAGE, ARROW]), None),
    ],
)
def test_a_layout_is_of_a_kind_only_with_its_size_and_its_one_sort_of_rule(layout, kind):
    assert kind_of(layout) is kind


def test_a_record_gives_back_the_puzzle_with_its_solution_and_credits():
    rng = Random(2)
    for side in (4, 6, 7, 9, 12):
        mixed, grid = mixed_puzzle(side, rng)
        puzzle = Puzzle(mixed.layout, mixed.givens, grid, Credits("Title", "Setter", "Rules"))
        stored = msgspec.json.encode(PuzzleRecord.of(puzzle))
        read = msgspec.json.decode(stored, type=PuzzleRecord).puzzle()
        assert (read, read.solution, read.credits) == (puzzle, grid, puzzle.credits)


def test_a_record_whose_solution_breaks_a_rule_is_refused():
    record = PuzzleRecord(4, "." * 16, "1234341221434321", rules=(Cage((0, 1), 7),))
    with pytest.raises(ValueError, match="solution"):
        record.puzzle()
