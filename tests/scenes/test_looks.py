"""Every look that gems buy stays readable in every theme."""

from itertools import combinations

import numpy
import pygame
import pytest
from pygame import Color, Rect

from game.engine.canvas import figure
from game.engine.disk_cache import DiskCache
from game.engine.layered_svg import trace
from game.engine.looks import theme_in_force
from game.engine.theme import NIGHT, THEMES
from game.logic.hoard.trophies import Trophy
from game.logic.hoard.wares import Shelf, wares_on
from game.logic.sudoku.drawing import Ink
from game.logic.words.marks import Mark
from game.settings import Settings, ThemeName
from scenes.widgets.backdrop import dragon
from scenes.widgets.backdrop.backdrop import BackdropArt
from scenes.widgets.backdrop.dragon_colours import coloured
from scenes.widgets.emblems import trophy_emblem
from scenes.widgets.gems import treasures_on_hoard
from scenes.widgets.sudoku.frames import paint_side
from scenes.widgets.sudoku.lines import ink_colour
from scenes.widgets.words.mark_looks import marked_look, paint_tile
from tests.support.proofreading import contrast

BOARDS, TILES, TREASURES, DRAGONS = ([ware.name for ware in wares_on(shelf)] for shelf in Shelf)
LETTER, SIGN = Rect(24, 28, 52, 44), Rect(72, 7, 21, 21)
"""Where they are on a tile of 100 by 100."""


@pytest.fixture(autouse=True)
def _display():
    if not (pygame.display.get_init() and pygame.display.get_surface()):
        pygame.display.init()
        pygame.display.set_mode((1, 1))


def as_bytes(picture):
    return pygame.image.tobytes(picture, "RGBA")


def mean_colour(picture):
    return pygame.surfarray.array3d(picture)[pygame.surfarray.array_alpha(picture) > 200].mean(0)


@pytest.mark.parametrize("name", ThemeName)
def test_the_default_looks_leave_a_theme_as_it_is(name):
    assert theme_in_force(Settings(theme=name)) == THEMES[name]


@pytest.mark.parametrize("name", ThemeName)
@pytest.mark.parametrize("board", BOARDS)
def test_digits_and_lines_stand_out_on_every_board(board, name):
    theme = theme_in_force(Settings(theme=name, board=board))
    grounds = [Color(theme.paper).rgb, Color(theme.house).rgb]
    assert min(contrast(ink, grounds) for ink in (theme.ink, theme.pen, theme.note)) >= 4.5
    assert contrast(theme.on_clash, grounds) >= 4.5
    lines = (Ink.EXTRA_HOUSE, Ink.TUBE_RIM, Ink.ARROW, Ink.CAGE, Ink.WALL)
    assert min(contrast(ink_colour(theme, ink), grounds) for ink in lines) >= 3


@pytest.mark.parametrize("name", ThemeName)
@pytest.mark.parametrize("board", BOARDS)
def test_each_tint_shows_on_every_board_as_well_as_on_the_themes_own(board, name):
    def against_paper(theme):
        tints = [theme.house, theme.rule, theme.same_digit, theme.hint, theme.lit, theme.clash]
        tints += [theme.reached, theme.extra_house, theme.lit_cage, theme.no_region]
        return numpy.array([contrast(tint, Color(theme.paper).rgb) for tint in tints])

    theme = theme_in_force(Settings(theme=name, board=board))
    assert (against_paper(theme) >= 0.95 * against_paper(THEMES[name])).all()


def test_each_board_has_a_pattern_of_its_own():
    frames = [theme_in_force(Settings(board=board)).frame for board in BOARDS]
    alike = [frames[0]._replace(pattern=frame.pattern) for frame in frames]
    assert len({as_bytes(paint_side(frame, 90, 18, 0)) for frame in alike}) == len(BOARDS)


@pytest.mark.parametrize("name", ThemeName)
@pytest.mark.parametrize("style", TILES)
def test_letters_and_signs_stand_out_on_every_tile(style, name):
    for mark in Mark:
        look = marked_look(THEMES[name], mark)._replace(style=style, mark=None)
        blank = paint_tile((100, 100), look)
        under_sign = SIGN.inflate(-4, -4)
        assert pygame.surfarray.array_alpha(blank.subsurface(under_sign)).min() == 255
        for area in (LETTER, under_sign):
            assert contrast(look.ink, pygame.surfarray.array3d(blank.subsurface(area))) >= 4.5


@pytest.mark.parametrize("style", TILES)
def test_the_marks_differ_on_every_tile_without_their_colours(style):
    grey = marked_look(THEMES[ThemeName.DARK], Mark.INCORRECT)._replace(style=style)
    assert len({as_bytes(paint_tile((40, 40), grey._replace(mark=mark))) for mark in Mark}) == 3


def test_each_style_of_tile_looks_different():
    look = marked_look(THEMES[ThemeName.DARK], Mark.GUESSED)
    assert len({as_bytes(paint_tile((40, 40), look._replace(style=s))) for s in TILES}) == len(
        TILES
    )


def test_each_dragon_differs_from_the_others_and_stands_out_from_the_cave():
    drawing = BackdropArt.load().dragon
    means = [mean_colour(trace(coloured(drawing, name), dragon.BODY, 0.2)) for name in DRAGONS]
    assert contrast(NIGHT, means) >= 3
    assert min(numpy.linalg.norm(one - other) for one, other in combinations(means, 2)) > 15


def test_the_disk_cache_keeps_each_dragon_apart(tmp_path):
    drawing, cache = BackdropArt.load().dragon, DiskCache(tmp_path)
    red = cache.picture(trace, drawing, dragon.HEAD, 0.2)
    cache.finish()
    green = DiskCache(tmp_path).picture(trace, coloured(drawing, "forest"), dragon.HEAD, 0.2)
    assert as_bytes(green) != as_bytes(red)


def test_each_treasure_stands_by_the_hoard_and_out_from_the_cave():
    hoard = Rect(0, 0, 760, 150)
    placed = treasures_on_hoard(hoard, TREASURES)
    assert sorted(image.stem for image, _box in placed) == sorted(TREASURES)
    for image, box in placed:
        assert hoard.inflate(0, 30).collidepoint(Rect(box).midbottom)
        assert contrast(NIGHT, [mean_colour(pygame.image.load(image))]) >= 3


def test_each_emblem_has_a_shape_of_its_own_and_is_hollow_until_earned():
    outlines = [figure(trophy_emblem(trophy, "#ffffff"), (60, 60)) for trophy in Trophy]
    assert len(set(map(as_bytes, outlines))) == len(Trophy)
    for trophy, outline in zip(Trophy, outlines, strict=True):
        earned = figure(trophy_emblem(trophy), (60, 60))
        assert (
            pygame.mask.from_surface(earned).count() > 2 * pygame.mask.from_surface(outline).count()
        )
