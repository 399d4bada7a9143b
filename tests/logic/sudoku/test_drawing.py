from itertools import combinations
from random import Random

import pytest

from game.content.bank import new_puzzle
from game.logic.sudoku.drawing import Form, Ink, Tint, drawing_of, middle_of, outlines
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import SIDES, Layout
from game.logic.sudoku.level import Level
from game.logic.sudoku.rules.arrow import Arrow
from game.logic.sudoku.rules.cage import Cage
from game.logic.sudoku.rules.chess_moves import KingMove, KnightMove
from game.logic.sudoku.rules.dots import Dot, Dots
from game.logic.sudoku.rules.extra_houses import Diagonal
from game.logic.sudoku.rules.thermometer import Thermometer


def drawn(*rules):
    return drawing_of(Layout.of(9, rules=rules))


def in_ink(drawing, ink):
    return [stroke for stroke in drawing.strokes if stroke.ink is ink]


def has_wall(layout, cell, other):
    between = (middle_of(cell, layout.side) + middle_of(other, layout.side)) / 2
    return any(
        abs(between - start) + abs(between - end) == abs(end - start)
        for start, end in drawing_of(layout).walls.segments
    )


def neighbours(layout):
    lines = layout.rows + layout.columns
    return [line.cells[at : at + 2] for line in lines for at in range(layout.side - 1)]


def jigsaws():
    return [new_puzzle(Level.EASY, Random(seed), Kind.JIGSAW).layout for seed in range(8)]


def test_a_wall_stands_exactly_between_different_boxes_or_regions():
    for layout in (*map(Layout.of, SIDES), *jigsaws()):
        for cell, other in neighbours(layout):
            assert has_wall(layout, cell, other) == (layout.box_of(cell) != layout.box_of(other))


def test_regions_that_touch_have_different_tints():
    for layout in jigsaws():
        tint_of = drawing_of(layout).tints.get
        for cell, other in neighbours(layout):
            assert (tint_of(cell) == tint_of(other)) == (other in layout.box_of(cell).cells)


def test_cells_in_no_region_are_tinted_as_such():
    tints = drawing_of(Layout.of(4, [(0, 1, 2, 4)])).tints
    assert {cell for cell in tints if tints[cell] is Tint.NO_REGION} == {3, *range(5, 16)}


def test_an_outline_keeps_its_distance_at_outer_and_inner_corners():
    assert outlines([0, 1, 9], 9, 0.25) == [
        [1.75 + 0.25j, 1.75 + 0.75j, 0.75 + 0.75j, 0.75 + 1.75j, 0.25 + 1.75j, 0.25 + 0.25j]
    ]


@pytest.mark.parametrize("cells", [(0, 10), (0, 1, 2, 9, 11, 18, 19, 20)], ids=["corner", "hole"])
def test_cells_that_meet_at_a_corner_or_around_a_hole_have_two_outlines(cells):
    assert [len(corners) for corners in outlines(cells, 9, 0.1)] == [4, 4]


def test_a_cage_has_its_sum_in_its_first_cell_and_a_sumless_one_has_none():
    (label,) = drawn(Cage((11, 19, 20), 17), Cage((40, 41))).labels
    assert (label.text, int(label.centre.real), int(label.centre.imag)) == ("17", 2, 1)


def test_cages_that_overlap_share_no_line_and_no_place_for_their_sums():
    drawing = drawn(Cage((0, 1, 2), 12), Cage((0, 1), 11), Cage((1, 2), 3))
    bottoms = [max(point.imag for point in each.points) for each in in_ink(drawing, Ink.CAGE)]
    assert len(set(bottoms)) == 3
    assert all(abs(a.centre - b.centre) > a.size for a, b in combinations(drawing.labels, 2))


def test_a_thermometer_has_its_bulb_in_its_first_cell():
    discs = [s for s in in_ink(drawn(Thermometer((20, 10, 9))), Ink.TUBE) if s.form is Form.DISC]
    assert [disc.points for disc in discs] == [(2.5 + 2.5j,)]


def test_only_a_dot_of_an_unusual_value_has_a_number():
    labels = drawn(Dots((Dot(0, 1, 1), Dot(1, 2, 2)), (Dot(9, 18, 2), Dot(3, 12, 3)))).labels
    assert [(each.text, each.centre) for each in labels] == [("2", 2 + 0.5j), ("3", 3.5 + 1j)]


def test_a_pill_is_one_ring_and_its_shaft_leaves_from_the_nearest_cell():
    ring, shaft, _head = in_ink(drawn(Arrow((0, 1), (10,))), Ink.ARROW)
    assert {int(point.real) for point in ring.points} == {0, 1}
    assert [point.real for point in shaft.points] == [1.5, 1.5]


@pytest.mark.parametrize("rising", [True, False])
def test_a_diagonal_runs_through_its_own_cells(rising):
    diagonal = Diagonal(rising)
    assert drawn(diagonal).crossed == set(drawn(diagonal).tints) == set(diagonal.cells_on(9))


def test_a_knight_and_a_king_reach_from_a_cell_in_every_direction():
    assert sorted(drawn(KnightMove()).reached_from(40)) == [21, 23, 29, 33, 47, 51, 57, 59]
    assert sorted(drawn(KingMove()).reached_from(40)) == [30, 32, 48, 50]


def test_arrows_that_end_in_one_cell_do_not_meet():
    strokes = in_ink(drawn(Arrow((0,), (1, 2)), Arrow((4,), (3, 2))), Ink.ARROW)
    assert not any(
        min(a.real, b.real) <= 2.5 <= max(a.real, b.real)
        for each in strokes
        for a, b in each.segments
    )


def test_every_part_of_an_arrow_lies_on_a_wider_band():
    drawing = drawn(Arrow((0,), (1, 11, 20)))
    bands = in_ink(drawing, Ink.ARROW_BAND)
    for line in in_ink(drawing, Ink.ARROW):
        for point in line.points:
            assert any(abs(point - at) < band.width / 2 for band in bands for at in band.points)
