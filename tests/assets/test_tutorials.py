from itertools import product

import pytest

from game.content.lessons import tutorials
from game.logic.sudoku.grid import EMPTY, House, HouseKind
from game.logic.sudoku.kind import Kind, kind_of
from game.logic.sudoku.layout import Layout, Puzzle
from game.logic.sudoku.solver import solutions
from game.logic.sudoku.techniques.step import Candidate
from game.logic.trail.tutorial import clash_to_tell, sure_cell, with_written
from game.wording.lessons import LONGEST_TEXT

PLAIN = [Kind.TINY, Kind.MINI, Kind.CLASSIC, Kind.GIANT]
SPECIAL = [kind for kind in Kind if kind not in PLAIN]


def puzzle_of(kind):
    return tutorials()[kind].board.puzzle()


def asked(kind):
    """Each question with the grid that it is asked on, and its answer."""
    puzzle = puzzle_of(kind)
    grid = puzzle.givens
    for question in tutorials()[kind].questions:
        answer = puzzle.solution[question.cell]
        yield question, grid, answer
        grid = with_written(grid, Candidate(question.cell, answer))


def clashes_shown(kind):
    puzzle = puzzle_of(kind)
    for beat in tutorials()[kind].beats:
        grid = with_written(puzzle.givens, *beat.written)
        if clash := clash_to_tell(puzzle.layout, grid, beat.lit):
            yield beat, grid, clash


def without_its_rule(kind):
    return Layout.of(puzzle_of(kind).layout.side, regions=[] if kind is Kind.JIGSAW else None)


@pytest.mark.parametrize("kind", Kind)
def test_every_kind_has_a_few_short_beats_and_questions(kind):
    tutorial = tutorials()[kind]
    assert 2 <= len(tutorial.beats) <= 4
    assert 3 <= len(tutorial.questions) <= 4
    assert max(map(len, tutorial.texts)) <= LONGEST_TEXT


@pytest.mark.parametrize("kind", PLAIN)
def test_a_size_is_taught_on_a_board_of_that_size(kind):
    assert kind_of(puzzle_of(kind).layout) is kind


@pytest.mark.parametrize("kind", Kind)
def test_the_board_has_just_the_solution_that_is_stored(kind):
    puzzle = puzzle_of(kind)
    assert list(solutions(Puzzle(puzzle.layout, puzzle.givens))) == [puzzle.solution]


@pytest.mark.parametrize("kind", Kind)
def test_a_beat_writes_only_in_empty_cells_that_it_lights(kind):
    for beat in tutorials()[kind].beats:
        for cell, _digit in beat.written:
            assert cell in beat.lit
            assert puzzle_of(kind).givens[cell] == EMPTY


@pytest.mark.parametrize("kind", Kind)
def test_some_beat_shows_a_digit_that_breaks_a_rule_in_the_lit_cells(kind):
    shown = list(clashes_shown(kind))
    assert shown
    assert all(set(clash.cells) <= set(beat.lit) for beat, _grid, clash in shown)


@pytest.mark.parametrize("kind", SPECIAL)
def test_the_digit_that_is_shown_as_wrong_breaks_no_rule_but_the_special_one(kind):
    for _beat, grid, _clash in clashes_shown(kind):
        assert list(without_its_rule(kind).clashes(grid)) == []


def test_tiny_breaks_a_row_a_column_and_a_box_in_turn():
    sources = [clash.source for _beat, _grid, clash in clashes_shown(Kind.TINY)]
    assert all(isinstance(source, House) for source in sources)
    assert [house.kind for house in sources] == [HouseKind.ROW, HouseKind.COLUMN, HouseKind.BOX]


def test_giant_asks_only_for_letters():
    assert all(answer > 9 for _question, _grid, answer in asked(Kind.GIANT))


@pytest.mark.parametrize("kind", Kind)
def test_the_cells_that_are_lit_force_each_answer_by_themselves(kind):
    layout = puzzle_of(kind).layout
    for question, grid, answer in asked(kind):
        assert grid[question.cell] == EMPTY
        lit = {*question.lit, *question.also}
        seen = tuple(digit if cell in lit else EMPTY for cell, digit in enumerate(grid))
        gaps = [question.cell, *(cell for cell in question.lit if grid[cell] == EMPTY)]

        def fits(written, seen=seen):
            return not any(layout.clashes(with_written(seen, *written)))

        options = [
            [Candidate(cell, d) for d in layout.digits if fits([Candidate(cell, d)])]
            for cell in gaps
        ]
        assert {filling[0].digit for filling in product(*options) if fits(filling)} == {answer}


@pytest.mark.parametrize("kind", SPECIAL)
def test_without_the_rule_no_asked_cell_is_decided_by_the_whole_board(kind):
    plain = without_its_rule(kind)
    for question, grid, answer in asked(kind):
        others = (Puzzle(plain, grid).with_given(question.cell, d) for d in plain.digits)
        assert any(solutions(other) for other in others if other.givens[question.cell] != answer)


@pytest.mark.parametrize("kind", Kind)
def test_after_the_questions_the_board_is_finished_a_sure_cell_at_a_time(kind):
    puzzle = puzzle_of(kind)
    question, grid, answer = list(asked(kind))[-1]
    grid = with_written(grid, Candidate(question.cell, answer))
    assert EMPTY in grid
    while (cell := sure_cell(puzzle.layout, grid)) is not None:
        grid = with_written(grid, Candidate(cell, puzzle.solution[cell]))
    assert grid == puzzle.solution
