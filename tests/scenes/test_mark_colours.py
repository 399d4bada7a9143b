"""Each set of the marks' colours can be told apart and read by those it is meant for."""

from itertools import product

import pygame
import pytest
from pygame import Color, Rect

from game.engine.looks import theme_in_force
from game.logic.hoard.wares import Shelf, wares_on
from game.logic.words.marks import Mark
from game.settings import MarkColours, Settings, ThemeName
from scenes import routes
from scenes.widgets.words.mark_looks import marked_look, paint_tile
from tests.support.colour_vision import SIGHTS, difference, seen_with
from tests.support.proofreading import contrast
from tests.support.words import guess, read_row, start_with_answer

STYLES = [ware.name for ware in wares_on(list(Shelf)[1])]
AIDS = (MarkColours.PROTANOPIA, MarkColours.DEUTERANOPIA, MarkColours.TRITANOPIA)
LETTER, SIGN = Rect(24, 28, 52, 44), Rect(74, 9, 17, 17)


@pytest.fixture
def _display():
    if not (pygame.display.get_init() and pygame.display.get_surface()):
        pygame.display.init()
        pygame.display.set_mode((1, 1))


def apart(sight, one, other):
    return difference(*(seen_with(sight, Color(each).rgb) for each in (one, other)))


def test_the_simulation_confuses_what_each_sight_is_known_to():
    for sight, pair in {
        "protanopia": ("#c85a00", "#4c7a00"),
        "deuteranopia": ("#d04000", "#609000"),
        "tritanopia": ("#4090f0", "#20a898"),
    }.items():
        assert apart(sight, *pair) < apart("typical", *pair) / 3


@pytest.mark.parametrize(("colours", "name"), list(product(AIDS, ThemeName)))
def test_a_set_parts_the_marks_further_than_any_set_not_made_for_a_colour_blindness(colours, name):
    def parted(each):
        theme = theme_in_force(Settings(theme=name, mark_colours=each))
        return apart(colours.value, theme.positioned, theme.guessed)

    assert parted(colours) > max(110, parted(MarkColours.GOLD), parted(MarkColours.GREEN))


@pytest.mark.parametrize(("colours", "name"), list(product(MarkColours, ThemeName)))
def test_the_marks_differ_from_each_other_and_from_every_other_tile_and_key(colours, name):
    theme = theme_in_force(Settings(theme=name, mark_colours=colours))
    others = (theme.incorrect, theme.key, theme.spent_key, theme.panel)
    pairs = [(theme.positioned, theme.guessed), *product((theme.positioned, theme.guessed), others)]
    for sight in {"typical", colours.value} & SIGHTS.keys():
        assert min(apart(sight, *pair) for pair in pairs) >= 35


@pytest.mark.usefixtures("_display")
@pytest.mark.parametrize(("colours", "name"), list(product(MarkColours, ThemeName)))
def test_letters_and_signs_stand_out_on_every_style_of_tile_with_any_sight(colours, name):
    theme = theme_in_force(Settings(theme=name, mark_colours=colours))
    for style, mark in product(STYLES, Mark):
        look = marked_look(theme, mark)._replace(style=style, mark=None)
        blank = paint_tile((100, 100), look)
        for sight, area in product(SIGHTS, (LETTER, SIGN)):
            ink = seen_with(sight, Color(look.ink).rgb).round().astype(int).tolist()
            ground = seen_with(sight, pygame.surfarray.array3d(blank.subsurface(area)))
            assert contrast(ink, ground) >= 4.5, (style, mark, sight)


def test_the_setting_colours_the_board_and_the_shared_grid_and_is_kept(start):
    player = start_with_answer(start, "crane")
    gold = player.canvas.theme.positioned
    guess(player, "cater")
    player.go(routes.OpenSettings())
    player.choose("Tile colours")
    assert player.sees("Green and yellow")
    player.press("escape")
    assert player.canvas.theme.positioned != gold
    assert read_row(player, 0) == ("cater", "PGIGG")
    guess(player, "crane")
    player.wait(3)
    player.click("Share")
    assert pygame.scrap.get_text().endswith("🟩🟨⬛🟨🟨\n🟩🟩🟩🟩🟩")
    assert start().context.settings.mark_colours is MarkColours.GREEN


def test_the_guided_round_names_the_colours_in_use(start):
    player = start()
    player.context.preferences.change(mark_colours=MarkColours.TRITANOPIA)
    player.go(routes.OpenGuidedRound())
    player.press("return", "return")
    player.wait(3)
    assert player.sees("Red, with a diamond")
