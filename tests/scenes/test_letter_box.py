"""`LetterBox` as a sprite in a group, with no scene, and the pixels of its tile."""

import math
from collections import Counter
from itertools import groupby, pairwise, product
from typing import NamedTuple

import pygame
import pytest
from pygame import Rect, Surface

from game.engine.canvas import Canvas
from game.engine.clock import AnimationClock
from game.engine.disk_cache import DiskCache
from game.engine.fonts import Fonts
from game.engine.surface_cache import SurfaceCache
from game.engine.theme import THEMES
from game.engine.view import View
from game.logic.words.marks import Mark
from game.logic.words.round import Round
from game.settings import ThemeName
from scenes.widgets.words.board import WordsBoard
from scenes.widgets.words.letter_box import BoxGrid, LetterBox
from tests.support.player import FRAME, colour_name, pixels

SIDE = 200
GRID = BoxGrid(size=SIDE, padding=10, x_offset=300, y_offset=500)
HOME = Rect(730, 720, SIDE, SIDE)
"""Row 1, column 2."""

MOTIONS = {
    "pop": LetterBox.pop,
    "shake": LetterBox.shake,
    "flip": lambda box: box.flip(0),
    "leap": lambda box: box.leap(0),
}


class Frame(NamedTuple):
    image: Surface
    rect: Rect


@pytest.fixture
def canvas(request):
    """In the dark theme, unless the test names another."""
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    theme = THEMES[getattr(request, "param", ThemeName.DARK)]
    yield Canvas(View.of((1280, 800)), theme, Fonts(), SurfaceCache(set), DiskCache())
    pygame.quit()


in_every_theme = pytest.mark.parametrize("canvas", ThemeName, indirect=True)


@pytest.fixture
def clock():
    return AnimationClock()


@pytest.fixture
def box(canvas, clock):
    return placed(canvas, clock, "a", Mark.POSITIONED)


def placed(canvas, clock, letter, mark=None):
    """A box at rest at `HOME`, in a group of its own."""
    box = LetterBox(clock, letter, mark)
    box.place(canvas, GRID, 1, 2)
    pygame.sprite.Group(box).update()
    return box


def frames(box, clock, seconds=1):
    """The box after each frame, in which nothing but its group's `update` is called."""
    (group,), seen = box.groups(), []
    for _ in range(round(seconds / FRAME)):
        clock.advance(FRAME)
        group.update()
        seen.append(Frame(box.image, box.rect.copy()))
    return seen


def rises_and_falls(values):
    """Whether they go up and then down, each in more than one step."""
    steps = [after > before for before, after in pairwise(values) if after != before]
    rises = steps.count(True)
    return steps == sorted(steps, reverse=True) and 1 < rises < len(steps) - 1


def fill(image):
    return colour_name(image.get_at((image.width // 8, image.height // 2)))


def inked(image, area):
    """The colour of each pixel in the area that is not the tile's own."""
    points = product(range(area.left, area.right), range(area.top, area.bottom))
    colours, ground = {point: colour_name(image.get_at(point)) for point in points}, fill(image)
    return {point: colour for point, colour in colours.items() if colour != ground}


def bounds(points):
    first, *others = (Rect(point, (1, 1)) for point in points)
    return first.unionall(others)


def shape(points, margin):
    """Three rows of three samples from the points' bounds, this share in from the sides."""
    area, shares = bounds(points), (margin, 0.5, 1 - margin)
    xs, ys = ([int(area[axis] + area[axis + 2] * share) for share in shares] for axis in (0, 1))
    return ["".join("#" if (x, y) in points else "." for x in xs) for y in ys]


MIDDLE, TOP_RIGHT = Rect(50, 56, 100, 100), Rect(140, 10, 50, 50)


def test_a_board_is_a_group_of_thirty_letter_boxes_at_their_computed_offsets(canvas, clock):
    board = WordsBoard(clock, 0, Round("1", "en", ("crane",)), rows_in_view=6)
    board.draw(canvas, GRID, first=0, winning=False, cursor=False)
    assert isinstance(board.boxes, pygame.sprite.Group)
    assert [(type(box), box.rect) for box in board.boxes] == [
        (LetterBox, (j * SIDE + (j + 1) * 10 + 300, i * SIDE + (i + 1) * 10 + 500, SIDE, SIDE))
        for i in range(6)
        for j in range(5)
    ]


def test_a_plain_group_draws_it_in_its_place(box):
    window = Surface((1000, 1000), pygame.SRCALPHA)
    pygame.sprite.Group(box).draw(window)
    assert window.get_bounding_rect() == HOME
    assert fill(window.subsurface(HOME)) == fill(box.image)


def test_a_new_letter_shows_at_the_next_update(canvas, clock, box):
    box.show("b", Mark.GUESSED)
    (frame,) = frames(box, clock, FRAME)
    assert pixels(frame.image) == pixels(placed(canvas, clock, "b", Mark.GUESSED).image)


@pytest.mark.parametrize("motion", MOTIONS)
def test_it_is_update_that_moves_it(box, clock, motion):
    image = box.image
    MOTIONS[motion](box)
    clock.advance(0.04)
    assert (box.image, box.rect) == (image, HOME)
    box.groups()[0].update()
    assert box.rect != HOME
    assert box.rect.size == box.image.size


@pytest.mark.parametrize("step", [FRAME, 5], ids=["smoothly", "in one slow frame"])
@pytest.mark.parametrize("motion", MOTIONS)
def test_a_motion_ends_at_rest(box, clock, motion, step):
    at_rest = pixels(box.image)
    MOTIONS[motion](box)
    assert frames(box, clock, 2 * FRAME)[-1].rect != HOME
    while clock.now < 0.5:
        clock.advance(step)
        box.groups()[0].update()
    assert (pixels(box.image), box.rect) == (at_rest, HOME)


@pytest.mark.parametrize("motion", MOTIONS)
def test_with_reduced_motion_it_stays_at_rest_and_shows_its_mark(box, clock, motion):
    clock.reduced_motion, at_rest = True, pixels(box.image)
    MOTIONS[motion](box)
    assert {(pixels(image), *rect) for image, rect in frames(box, clock, 0.5)} == {(at_rest, *HOME)}


def test_a_pop_swells_about_its_middle_and_shrinks_back(box, clock):
    box.pop()
    rects = [frame.rect for frame in frames(box, clock)]
    assert {(rect.center, rect.w - rect.h) for rect in rects} == {(HOME.center, 0)}
    assert rises_and_falls([rect.w for rect in rects])
    assert max(rect.w for rect in rects) == round(1.12 * SIDE)


def test_a_shake_goes_from_side_to_side_and_dies_away(box, clock):
    box.shake()
    rects = [frame.rect for frame in frames(box, clock)]
    assert {(rect.y, rect.size) for rect in rects} == {(HOME.y, HOME.size)}
    shifts = (rect.x - HOME.x for rect in rects if rect != HOME)
    swings = [max(map(abs, swing)) for _side, swing in groupby(shifts, key=lambda x: x > 0)]
    assert len(swings) >= 6
    assert swings == sorted(swings, reverse=True)
    assert SIDE / 10 < swings[0] < SIDE / 7


def test_a_flip_hides_its_mark_until_it_stands_edge_on(canvas, box, clock):
    box.flip(0)
    seen = frames(box, clock)
    heights = [frame.rect.h for frame in seen]
    edge_on = heights.index(min(heights))
    assert {(frame.rect.w, frame.rect.center) for frame in seen} == {(SIDE, HOME.center)}
    assert heights[edge_on] < SIDE / 10
    assert rises_and_falls([SIDE - height for height in heights])

    def is_near(frame, colour):
        """Scaling may round a colour down a little."""
        return math.dist(pygame.Color(fill(frame.image)), pygame.Color(colour)) < 8

    assert {is_near(frame, canvas.theme.panel) for frame in seen[:edge_on]} == {True}
    assert {is_near(frame, canvas.theme.positioned) for frame in seen[edge_on + 1 :]} == {True}


def test_a_flip_waits_for_its_turn_unmarked(canvas, box, clock):
    box.flip(delay=0.5)
    waiting = frames(box, clock, 0.5)
    assert {(fill(image), *rect) for image, rect in waiting} == {(canvas.theme.panel, *HOME)}
    assert box.flipping
    assert fill(frames(box, clock, 0.35)[-1].image) == canvas.theme.positioned
    assert not box.flipping


def test_a_flip_ends_a_pop_and_a_shake(box, clock):
    box.pop()
    box.shake()
    box.flip(0)
    assert {(frame.rect.x, frame.rect.w) for frame in frames(box, clock)} == {(HOME.x, SIDE)}


def test_a_leap_waits_for_its_turn_and_goes_straight_up_and_down(box, clock):
    box.leap(delay=0.25)
    rects = [frame.rect for frame in frames(box, clock)]
    assert {(rect.x, rect.size) for rect in rects} == {(HOME.x, HOME.size)}
    heights = [HOME.y - rect.y for rect in rects]
    assert heights[:15] == [0] * 15
    assert max(heights) == pytest.approx(0.4 * SIDE, abs=1)
    assert rises_and_falls(heights)


@in_every_theme
def test_each_mark_has_its_own_colour_and_its_letter_has_the_ink_for_it(canvas, clock):
    def fill_and_ink(mark):
        image = placed(canvas, clock, "h", mark).image
        return fill(image), Counter(inked(image, MIDDLE).values()).most_common(1)[0][0]

    theme, seen = canvas.theme, {mark: fill_and_ink(mark) for mark in (None, *Mark)}
    assert seen == {
        None: (theme.panel, theme.text),
        Mark.POSITIONED: (theme.positioned, theme.on_mark),
        Mark.GUESSED: (theme.guessed, theme.on_mark),
        Mark.INCORRECT: (theme.incorrect, theme.on_incorrect),
    }
    assert len({colour for colour, _ink in seen.values()}) == 4


@in_every_theme
def test_each_mark_has_a_sign_of_its_own_shape_in_the_corner(canvas, clock):
    signs = {m: inked(placed(canvas, clock, "", m).image, TOP_RIGHT) for m in Mark}
    assert inked(placed(canvas, clock, "").image, TOP_RIGHT.scale_by(0.7)) == {}
    assert shape(signs[Mark.POSITIONED], margin=0.18) == [".#.", "###", ".#."]
    assert shape(signs[Mark.GUESSED], margin=0.18) == ["###", "#.#", "###"]
    assert shape(signs[Mark.INCORRECT], margin=0.18) == ["#.#", ".#.", "#.#"]


@pytest.mark.parametrize(
    ("letter", "rows"),
    [("h", ["#.#", "###", "#.#"]), ("t", ["###", ".#.", ".#."]), ("п", ["###", "#.#", "#.#"])],
)
def test_its_letter_is_a_capital_in_the_middle(canvas, clock, letter, rows):
    strokes = inked(placed(canvas, clock, letter).image, MIDDLE)
    assert shape(strokes, margin=0.08) == rows
    assert bounds(strokes).center == pytest.approx((SIDE / 2, SIDE / 2), abs=2)


def test_an_empty_box_has_no_letter_and_a_fainter_edge_than_a_typed_one(canvas, clock):
    empty, typed = (placed(canvas, clock, letter).image for letter in ("", "a"))
    assert inked(empty, MIDDLE) == {}
    edges = [colour_name(image.get_at((2, SIDE // 2))) for image in (empty, typed)]
    assert edges == [canvas.theme.edge, canvas.theme.quiet]
