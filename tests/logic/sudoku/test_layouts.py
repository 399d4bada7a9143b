"""The rules, the solver and the techniques on grids that are not 9 by 9."""

from random import Random

import pytest

from game.logic.sudoku.board import FillNotes, IllegalMove, Place
from game.logic.sudoku.cursor import CursorState
from game.logic.sudoku.explain import move_for
from game.logic.sudoku.game import Game
from game.logic.sudoku.generator import generate, minimal_puzzle, random_solution
from game.logic.sudoku.grid import EMPTY, from_line, to_line
from game.logic.sudoku.layout import CLASSIC, Layout, Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.shuffle import shuffle
from game.logic.sudoku.solver import solutions, solve
from game.logic.sudoku.techniques.engine import follow_steps, steps_of
from game.logic.sudoku.techniques.links import exclusions, single
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Candidate
from game.logic.sudoku.techniques.technique import Technique
from game.logic.sudoku.writers import to_ss
from game.logic.trail.judging import AlreadyInHouse, judge
from game.wording.steps import why
from tests.support.techniques import (
    OF_OTHER_KINDS,
    advise,
    assert_explained,
    assert_sound,
    every_step,
    found,
)

TINY, WIDE, TALL = Layout.boxed(2, 2), Layout.boxed(2, 3), Layout.boxed(3, 2)
EIGHT, GIANT = Layout.boxed(2, 4), Layout.boxed(4, 4)
LATE_IN_A_PUZZLE = {Technique.FULL_HOUSE, Technique.BUG_PLUS_ONE}


def each_of(*layouts):
    names = [f"{layout.box_height}x{layout.box_width}" for layout in layouts]
    return pytest.mark.parametrize("layout", layouts, ids=names)


def only_in(layout, cells):
    """An empty grid in which only 1 is a candidate, and only in these cells."""
    masks = tuple(0b10 * (cell in cells) for cell in layout.cells)
    return Position(layout, Puzzle.blank(layout).givens, masks)


def test_boxes_are_as_high_and_wide_as_asked_and_numbered_in_reading_order():
    assert [box.cells for box in WIDE.boxes[1:3]] == [
        (3, 4, 5, 9, 10, 11),
        (12, 13, 14, 18, 19, 20),
    ]
    assert TALL.boxes[1].cells == (2, 3, 8, 9, 14, 15)


@pytest.mark.parametrize("line", ["." * 35, "." * 81, "7" + "." * 35])
def test_givens_that_do_not_fit_the_layout_are_refused(line):
    with pytest.raises(ValueError, match="6 by 6"):
        Puzzle.from_line(WIDE, line)


def test_digits_above_nine_are_written_as_letters():
    assert (to_line((0, 9, 10, 16)), from_line(".9AG")) == (".9AG", (0, 9, 10, 16))


def test_a_4x4_has_its_288_solutions():
    grids = set(solutions(Puzzle.blank(TINY), limit=1000))
    assert len(grids) == 288
    assert all(map(TINY.is_solved, grids))


def test_layouts_of_one_size_share_no_cached_rules():
    # Row 2, column 3 shares a box with the first cell only where the boxes are wide.
    givens = from_line("1.......1".ljust(36, "."))
    assert [bool(solutions(Puzzle(layout, givens))) for layout in (WIDE, TALL)] == [False, True]
    excluded = [exclusions(layout)(single(Candidate(0, 1))) for layout in (WIDE, TALL)]
    assert [Candidate(8, 1) in each for each in excluded] == [True, False]


@each_of(TINY, WIDE, TALL, EIGHT)
def test_random_solutions_are_solved(layout):
    assert all(layout.is_solved(random_solution(layout, Random(seed))) for seed in range(10))


@each_of(WIDE, TALL)
def test_a_generated_6x6_has_its_givens_and_one_solution_however_it_is_shuffled(layout):
    puzzle = generate(layout, 10, Random(1))
    for each in (puzzle, *(shuffle(puzzle, Random(seed)) for seed in range(20))):
        assert (each.givens.count(EMPTY), len(solutions(each))) == (26, 1)


@each_of(TINY, WIDE, TALL, EIGHT)
@pytest.mark.parametrize("seed", range(3))
def test_sound_and_explained_steps_lead_to_the_solution(layout, seed):
    puzzle = minimal_puzzle(layout, Random(seed))
    solution, way = solve(puzzle), found(follow_steps(Position.of(puzzle)))
    for position, step in way:
        assert_sound(step, position, solution)
        assert_explained(step, position)
    assert position.after(step).grid == solution


def techniques_checked(layout, seeds):
    """Checks every step at the start of each puzzle, with some wrong candidates removed."""
    used = set()
    for rng in map(Random, seeds):
        puzzle = minimal_puzzle(layout, rng)
        solution = solve(puzzle)
        wrong = [(c, d) for c in layout.cells for d in layout.digits if d != solution[c]]
        position = Position.of(puzzle, rng.sample(wrong, rng.randrange(len(wrong) // 4)))
        for step in every_step(Technique, position):
            assert_sound(step, position, solution)
            used.add(step.technique)
    return used


@each_of(WIDE, TALL)
def test_every_technique_is_sound_on_a_6x6(layout):
    assert (
        set(Technique) - set(OF_OTHER_KINDS) - techniques_checked(layout, range(20))
        <= LATE_IN_A_PUZZLE
    )


@pytest.mark.slow
@each_of(WIDE, TALL, EIGHT, Layout.boxed(4, 2))
def test_every_technique_is_sound_in_many_puzzles_with_oblong_boxes(layout):
    assert (
        set(Technique) - set(OF_OTHER_KINDS) - techniques_checked(layout, range(100))
        <= LATE_IN_A_PUZZLE
    )


@pytest.mark.slow
def test_every_step_on_a_16x16_is_sound():
    puzzle = generate(GIANT, 150, Random(1))
    solution, position = solve(puzzle), Position.of(puzzle)
    assert GIANT.is_solved(solution)
    for step in found(every_step(Technique, position)):
        assert_sound(step, position, solution)


def test_four_cells_of_a_wide_box_point_along_their_row():
    (step,) = steps_of(Technique.POINTING, only_in(EIGHT, {0, 1, 2, 3, 7, 15}))
    assert step.remove == (Candidate(7, 1),)


def test_three_fins_fit_in_a_box_that_is_four_wide():
    cells = {0, 4, 16, 20, 21, 22, 23, 28}
    steps = steps_of(Technique.FINNED_X_WING, only_in(EIGHT, cells))
    assert ((Candidate(28, 1),), 3) in [(step.remove, len(step.accents)) for step in steps]


def test_a_step_names_the_row_and_column_of_its_own_layout():
    puzzle = Puzzle.from_line(WIDE, "......12345.".ljust(36, "."))
    (step,) = steps_of(Technique.FULL_HOUSE, Position.of(puzzle))
    assert why(step, Position.of(puzzle)).endswith("So r2c6 (row 2, column 6) is 6.")


def test_a_try_is_judged_by_the_houses_of_its_own_layout():
    position = Position.of(Puzzle.from_line(WIDE, "1".ljust(36, ".")))
    assert judge(Technique.NAKED_SINGLE, position, 8, 1) == AlreadyInHouse(1, WIDE.boxes[0], 0)


def test_a_6x6_is_won_by_following_its_explanations():
    game = Game.start("a1", Level.EASY, minimal_puzzle(WIDE, Random(1))).make_move(FillNotes())
    while advice := advise(game.board):
        game = game.make_move(move_for(advice))
    assert (game.won, game.spent.slips) == (True, 0)


def test_a_6x6_takes_no_seven():
    puzzle = minimal_puzzle(WIDE, Random(1))
    with pytest.raises(IllegalMove):
        Game.start("a1", Level.EASY, puzzle).make_move(Place(puzzle.givens.index(EMPTY), 7))


def test_the_cursor_wraps_at_the_edge_of_its_layout():
    assert [CursorState().stepped(each, -1, -1).cell for each in (WIDE, CLASSIC)] == [35, 80]


def test_a_6x6_is_written_with_lines_between_its_own_boxes():
    band = ["...|..."] * 2
    assert to_ss(Puzzle.blank(WIDE)).split() == [*band, "-" * 7, *band, "-" * 7, *band]
