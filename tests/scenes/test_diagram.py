"""Steps as they are drawn on boards of other shapes and sizes than the classic."""

from collections import Counter
from itertools import combinations

import pytest
from pygame import Color, Rect

from game.content.bank import base_puzzles
from game.content.lessons import is_classic, stored_exercises
from game.engine.shapes import blend
from game.engine.theme import THEMES
from game.language import set_language
from game.logic.sudoku.board import Board
from game.logic.sudoku.grid import symbol
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.layout import Puzzle
from game.logic.sudoku.level import Level
from game.logic.sudoku.techniques.engine import follow_steps, steps_of
from game.logic.sudoku.techniques.position import Position
from game.logic.sudoku.techniques.step import Step
from game.logic.sudoku.techniques.technique import Technique
from game.settings import ThemeName
from game.wording.parts import parts
from game.wording.places import house_name
from game.wording.steps import where_to_look
from scenes.widgets.sudoku import diagram
from scenes.widgets.sudoku.areas import sudoku_areas
from scenes.widgets.sudoku.cells import note_places
from tests.support.proofreading import contrast, ink_of
from tests.support.techniques import PATTERNS, found


@pytest.fixture
def draw(start):
    """Draw a step at 1280x800, and give the canvas and the board's place."""
    canvas = start(size=(1280, 800)).canvas

    def draw_step(position, step):
        place = sudoku_areas(canvas.view, position.layout).board
        canvas.begin_frame()
        diagram.draw_step(canvas, place, position.grid, position, step)
        return canvas, place

    return draw_step


def colour_at(canvas, point):
    """The colour of the topmost picture that is solid at this point."""
    for picture, (x, y, width, height), opacity in reversed(canvas.items):
        if opacity == 255 and Rect(x, y, width, height).collidepoint(point):
            colour = picture.get_at((point[0] - x, point[1] - y))
            if colour.a == 255:
                return colour
    return None


def written_in(canvas, area):
    return [run for run in canvas.text_runs if area.collidepoint(Rect(run.item[1]).center)]


@pytest.mark.parametrize("kind", [Kind.JIGSAW, Kind.DIAGONAL, Kind.WINDOKU])
def test_a_house_of_any_shape_is_outlined_along_its_own_edge(draw, kind):
    position = Position.of(base_puzzles(Level.EASY, kind)[0])
    layout, house = position.layout, position.layout.houses[-1]
    canvas, place = draw(position, Step(Technique.FULL_HOUSE, houses=(house,)))
    for row in layout.rows:
        for left, right in zip(row.cells, row.cells[1:], strict=False):
            on_edge = (left in house.cells) != (right in house.cells)
            colour = colour_at(canvas, place.cell(right).midleft)
            assert (colour == Color(canvas.theme.lit_edge)) == on_edge


def test_a_giants_marked_candidates_are_letters_that_can_be_read(draw):
    walks = (follow_steps(Position.of(each)) for each in base_puzzles(Level.MEDIUM, Kind.GIANT))
    position, step = next(
        (position, step)
        for walk in walks
        for position, step in walk
        if step.remove and step.remove[0].digit > 9
    )
    canvas, place = draw(position, step)
    cell, digit = step.remove[0]
    (run,) = [run for run in written_in(canvas, place.cell(cell)) if run.text == symbol(digit)]
    assert run.font.pixels >= 11


def test_no_candidate_lies_under_a_cages_sum_or_another_candidate(draw):
    position = Position.of(base_puzzles(Level.HARD, Kind.KILLER)[0])
    canvas, place = draw(position, next(steps_of(Technique.CAGE_SUM, position)))
    for cell in position.layout.cells:
        runs = written_in(canvas, place.cell(cell))
        inks = [run.item[0].get_bounding_rect(128).move(run.item[1][:2]) for run in runs]
        assert len(inks) >= len(position.candidates(cell))
        assert not any(one.colliderect(other) for one, other in combinations(inks, 2))


@pytest.mark.parametrize("language", ["en", "mk"])
def test_every_part_of_a_pattern_is_labelled_and_no_label_hides_a_candidate(draw, language):
    set_language(language)
    for technique in [*PATTERNS, Technique.ALS_XZ]:
        position = stored_exercises(technique)[0].position
        step = next(steps_of(technique, position))
        if named := parts(step, position):
            canvas, _place = draw(position, step)
            wanted = Counter(p.name for p in named if not p.is_house for _cell in p.cells)
            labels = [run for run in canvas.text_runs if run.text in wanted]
            assert Counter(run.text for run in labels) == wanted
            others = [ink_of(run) for run in canvas.text_runs if run not in labels]
            assert all(ink_of(label).collidelist(others) < 0 for label in labels)


def test_the_lines_of_a_fish_are_named_outside_the_grid(draw):
    position = stored_exercises(Technique.SWORDFISH)[0].position
    canvas, place = draw(position, next(steps_of(Technique.SWORDFISH, position)))
    names = [ink_of(run) for run in canvas.text_runs if run.text in ("base", "cover")]
    assert [name.top >= place.rect.bottom for name in names] == [True] * 3


@pytest.mark.parametrize("technique", [Technique.FINNED_X_WING, Technique.TWO_STRING_KITE])
def test_no_label_lies_where_the_digit_of_the_step_would_be(draw, technique):
    for exercise in stored_exercises(technique)[:4]:
        position = exercise.position
        step = next(steps_of(technique, position))
        canvas, place = draw(position, step)
        board = Board.start(Puzzle(position.layout, position.grid))
        names = {part.name for part in parts(step, position)}
        for label in found(run for run in canvas.text_runs if run.text in names):
            assert ink_of(label).collidelist(note_places(place, board, step.digits)) < 0


def test_a_w_wing_is_looked_for_in_the_box_that_the_words_name(start):
    position, canvas = stored_exercises(Technique.W_WING)[0].position, start().canvas
    step, layout = next(steps_of(Technique.W_WING, position)), position.layout
    (box,) = (box for box in layout.boxes if house_name(box) in where_to_look(step, layout))
    place = sudoku_areas(canvas.view, layout).board
    canvas.begin_frame()
    diagram.outline_where_to_look(canvas, place, step)
    (outline,) = canvas.items
    assert Rect(outline[1]).collidepoint(place.cell(box.cells[4]).center)
    assert outline[1][2] == outline[1][3]


def test_a_hidden_cage_shows_its_sum(draw):
    position = stored_exercises(Technique.HIDDEN_CAGE)[0].position
    step = next(steps_of(Technique.HIDDEN_CAGE, position))
    canvas, place = draw(position, step)
    badges = [
        r for r in written_in(canvas, place.cell(min(step.cells))) if r.text == str(step.total)
    ]
    assert canvas.theme.paper in [run.colour for run in badges]


def test_every_cell_that_a_step_takes_together_is_lit(draw):
    for technique in (each for each in Technique if not is_classic(each)):
        position = stored_exercises(technique)[0].position
        step = next(steps_of(technique, position))
        canvas, place = draw(position, step)
        theme = canvas.theme
        lights = [theme.lit, theme.lit_cage, theme.same_digit, theme.hint]
        for cell in (*step.cells, *step.counterparts, *(each.cell for each in step.pattern)):
            area = place.cell(cell)
            tint = [picture for picture, at, _opacity in canvas.items if Rect(at) == area][-1]
            assert tint.get_at((0, 0)) in map(Color, lights), technique


@pytest.mark.parametrize("name", ThemeName)
def test_digits_that_step_back_can_still_be_read(name):
    theme, least = THEMES[name], 4.5 if name is ThemeName.CONTRAST else 3
    for ink in (theme.ink, theme.pen, theme.note):
        veiled = blend(ink, theme.paper, Color(theme.veil).a / 255)
        assert contrast(veiled, Color(theme.paper).rgb) >= least
