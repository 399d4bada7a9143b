"""Every screen can be read: at each size, in each language, theme and size of text."""

from itertools import cycle, product

import pygame
import pytest
from pygame import Rect

from game.engine.fonts import BODY
from game.engine.layered_svg import Layer, trace
from game.engine.theme import THEMES
from game.engine.window import SMALLEST
from game.logic.languages import LANGUAGES
from game.logic.words.marks import Mark
from game.settings import ThemeName
from scenes.widgets.backdrop import dragon
from scenes.widgets.backdrop.backdrop import BackdropArt
from scenes.widgets.words.mark_looks import marked_look
from tests.support.proofreading import contrast, faults
from tools.tour import SIZES, stops
from tools.tour.driver import unseen_app

# On these, a flame, a veil or a picker passes over the board, or a line through a text, on purpose.
OVERLAID = {
    "guided-doubled-letter",
    "sudoku-combinations",
    "sudoku-hint",
    "sudoku-picker",
    "pad-digit-wheel",
    "pad-giant-wheel",
    "pad-hydra-wheel",
    "pad-letter-wheel",
    "pin-picker",
    "sudoku-won",
    "words-won",
}

QUICK = [((1280, 800), "mk", "light", False)]
# A theme changes no layout and a size no colour, so the themes take turns over the sizes. Larger
# text is tried where there is least room, on the light theme's panels, which show overflows best.
_THEMES = list(map(str, ThemeName))
_EACH_SIZE = [
    (size, language, theme, False)
    for (size, language), theme in zip(product(SIZES, LANGUAGES), cycle(_THEMES))
]
_EACH_THEME = product([(1280, 800)], LANGUAGES, _THEMES, [False])
_LARGER_TEXT = product([(800, 600), (1280, 800), (800, 1280)], LANGUAGES, ["light"], [True])
EVERY = [
    pytest.param(*case, marks=pytest.mark.slow)
    for case in dict.fromkeys((*_EACH_SIZE, *_EACH_THEME, *_LARGER_TEXT))
    if case not in QUICK
]


@pytest.mark.parametrize(("size", "language", "theme", "large_text"), QUICK + EVERY, ids=str)
def test_no_text_is_clipped_covered_small_or_faint(size, language, theme, large_text):
    least = 12 if size == (1280, 800) else 0
    visited, found = set(), []
    with unseen_app(size, language, theme=theme, large_text=large_text) as app:
        for stop in stops(app):
            visited.add(stop)
            seen = faults(app.manager.canvas, may_be_covered=stop in OVERLAID, least_capital=least)
            found += [f"{stop}: {fault}" for fault in seen]
    assert visited > OVERLAID
    assert not found, "\n".join(found)


def test_the_proofreading_finds_each_kind_of_fault(start):
    canvas = start().canvas
    canvas.text("much too long", Rect(0, 0, 30, 30), BODY, "#ffffff")
    canvas.text("outside", Rect(-20, 40, 200, 30), BODY, "#ffffff")
    canvas.text("龍", Rect(300, 0, 200, 30), BODY, "#ffffff")
    canvas.text("faint", Rect(400, 0, 200, 30), BODY, "#332244")
    canvas.text("under", Rect(500, 0, 200, 30), BODY, "#ffffff")
    canvas.text("over", Rect(505, 0, 200, 30), BODY, "#ffffff")
    found = " ".join(faults(canvas))
    for fault in ("cut short", "leaves the window", "font lacks", "contrast", "covered"):
        assert fault in found
    del canvas.items[0]
    assert "a part of the window is not painted" in faults(canvas)
    canvas.text_runs.clear()
    assert "there is no text" in faults(canvas)


@pytest.mark.parametrize("theme", THEMES.values(), ids=list(THEMES))
def test_letters_and_digits_stand_out_on_every_tile_and_tint(theme):
    tints = (theme.paper, theme.house, theme.same_digit, theme.hint)
    pairs = [
        *product((theme.ink, theme.pen, theme.note), tints),
        *((look.ink, look.fill) for look in (marked_look(theme, mark) for mark in Mark)),
        (theme.on_clash, theme.clash),
        (theme.on_clash, theme.hint),
        (theme.text, theme.panel),
    ]
    assert [pair for pair in pairs if contrast(pair[0], pygame.Color(pair[1]).rgb) < 4.5] == []


def test_no_layer_of_the_dragon_is_cut_off_in_any_pose(start):
    start()
    drawing = BackdropArt.load().dragon
    heads = [dragon.head_layer(mood.value, mood.value.nod) for mood in dragon.Mood]
    parts = [each for each in vars(dragon).values() if isinstance(each, Layer)]
    assert dragon.BODY in parts
    for layer in (*parts, *heads):
        picture = trace(drawing, layer, 1).copy()
        assert picture.get_rect().inflate(-2, -2).contains(picture.get_bounding_rect(40)), layer


@pytest.mark.parametrize("size", [(1, 1), (2000, 3), (3, 2000)], ids=str)
def test_a_window_forced_below_its_least_size_shows_part_of_a_whole_screen(sudoku, size):
    sudoku.app.manager.window.resize(size)
    sudoku.press("escape")
    assert sudoku.app.manager.window.surface.size == size
    assert sudoku.canvas.view.rect.contains((0, 0), SMALLEST)
    assert sudoku.focused("Resume")
