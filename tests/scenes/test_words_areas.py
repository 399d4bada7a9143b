from itertools import combinations, product

import pytest
from pygame import Rect

from game.engine.view import View
from game.engine.window import SMALLEST
from game.logic.words.mode import LENGTHS, WordsMode
from scenes.widgets.words.areas import BoardShape, arrange, words_areas
from scenes.widgets.words.board import reveal_seconds
from tools.tour import SIZES

WINDOWS = (*SIZES, SMALLEST, (1100, 800), (1000, 1000), (740, 1240), (480, 1400), (2160, 3840))
SHAPES = [
    BoardShape(boards, rows + boards - 1, length)
    for boards, rows, length in product((1, 2, 4), (5, 6, 7, 8), LENGTHS)
]
STANDARD = View.of((1280, 800))


def boards_of(areas, shape):
    return [grid.extent(shape.rows, shape.length) for grid in areas.grids]


@pytest.mark.parametrize("size", WINDOWS)
def test_everything_is_in_the_window_and_nothing_covers_anything_else(size):
    view = View.of(size)
    above_the_bar = view.rect.move_to(height=view.bar.top)
    for shape in SHAPES:
        areas = arrange(view, shape)
        parts = [areas.title, areas.keyboard, areas.bubble, Rect(areas.scenery.dragon)]
        parts += boards_of(areas, shape) + ([areas.legend] if areas.legend else [])
        assert all(map(above_the_bar.contains, parts)), shape
        assert not any(a.colliderect(b) for a, b in combinations(parts, 2)), shape


@pytest.mark.parametrize("size", WINDOWS)
def test_the_bubble_the_keyboard_and_the_tiles_stay_large_enough_to_read(size):
    view = View.of(size)
    for shape in SHAPES:
        areas = arrange(view, shape)
        width, height = (side / view.unit for side in areas.bubble.size)
        assert width >= 245, shape
        assert width * height >= 60_000, shape
        assert areas.keyboard.width >= view.px(500), shape
        assert areas.grids[0].size >= view.px(26), shape


def test_the_boards_are_in_reading_order():
    for size, shape in product(WINDOWS, SHAPES):
        corners = [(grid.y_offset, grid.x_offset) for grid in arrange(View.of(size), shape).grids]
        assert corners == sorted(corners)


def test_the_standard_board_keeps_its_place():
    assert words_areas(STANDARD, WordsMode.FREE, 5).grids == ((73, 8, 354, 41),)


def test_long_words_get_a_wider_board_and_keep_the_size_of_their_tiles():
    assert arrange(STANDARD, BoardShape(1, 6, 8)).grids[0].size >= 73


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("length", LENGTHS)
def test_four_boards_take_up_most_of_the_windows_width_or_height(size, length):
    view, shape = View.of(size), BoardShape(4, 9, length)
    first, *others = boards_of(arrange(view, shape), shape)
    taken = first.unionall(others)
    assert max(taken.width / view.width, taken.height / view.height) > 0.6


def test_no_word_takes_longer_to_turn_over_than_five_letters():
    assert max(map(reveal_seconds, LENGTHS)) == pytest.approx(reveal_seconds(5))
