import pygame

from game.assets import ASSETS
from game.engine import fonts
from game.engine.canvas import text_line
from game.engine.fonts import Face, Font, Fonts
from tests.support.sudoku import fill


def pixels(player):
    return player.app.manager.window.surface.get_buffer().raw


def test_repainting_what_changed_gives_the_same_pixels_as_painting_everything(sudoku):
    sudoku.wait(1)
    for play in (
        lambda: sudoku.press("h", "down", "shift+3"),
        lambda: sudoku.press("escape", "down", "return"),
        lambda: sudoku.press("escape", "escape"),
        lambda: fill(sudoku),
    ):
        play()
        for _ in range(20):
            sudoku.wait()
        patched = pixels(sudoku)
        sudoku.app.manager.skip_fade()
        assert pixels(sudoku) == patched


def test_the_lair_moves_and_then_comes_to_rest_within_25_seconds(start, monkeypatch):
    player = start()
    player.press("down")
    before = pixels(player)
    player.wait(1)
    assert pixels(player) != before
    player.wait(24.05)
    shown = []
    monkeypatch.setattr(player.app.manager.window, "present", lambda: shown.append(1))
    player.wait(10)
    assert shown == []
    player.press("down")
    assert shown == [1]


def test_with_reduced_motion_nothing_moves(start):
    player = start()
    player.context.preferences.change(reduced_motion=True)
    player.wait()
    before = pixels(player)
    for _ in range(45):
        player.wait(0.1)
        assert pixels(player) == before


def test_screens_cross_fade(start):
    player = start()
    corner = (40, 400)
    surface = player.app.manager.window.surface
    cave = surface.get_at(corner)
    player.click("Settings")
    player.wait(0.03)
    between = surface.get_at(corner)
    assert cave.b < between.b < pygame.Color(player.colour_at(corner)).b


def test_a_line_that_is_too_long_loses_whole_words_before_letters():
    font, measured = Font(Face.REGULAR, 20), Fonts()
    widths = range(1, measured.width("Hydra, assisted", font))
    shown = {measured.fit("Hydra, assisted", font, width)[0] for width in widths}
    assert shown == {"Hydra, assisted", *(f"{'Hydra'[:letters]}…" for letters in range(6))}


def test_titles_use_papyrus_only_where_it_has_the_letters(monkeypatch):
    stand_in = ASSETS / "fonts" / "FiraSans-Bold.ttf"
    monkeypatch.setattr(fonts, "_installed_fonts", lambda _family: iter([stand_in]))
    faces = [Fonts().fit(text, Font(Face.TITLE, 40), 999)[1].face for text in ("Zmej", "Zmej 龍")]
    assert faces == [Face.PAPYRUS, Face.TITLE]


def test_without_papyrus_titles_use_our_own_face(monkeypatch):
    monkeypatch.setattr(fonts, "_installed_fonts", lambda _family: iter([]))
    assert Fonts().fit("Zmej", Font(Face.TITLE, 40), 999)[1].face is Face.TITLE


def test_sliding_with_the_camera_gives_the_same_pixels_as_painting_everything(start):
    player = start()
    player.choose("Dragon's Trail")
    for key in ("page down", "page down", "page down", "page up"):
        player.press(key)
        for _ in range(25):
            player.wait()
        slid = pixels(player)
        player.app.manager.skip_fade()
        assert pixels(player) == slid


def test_a_line_never_ends_between_a_word_and_its_number():
    fonts, font = Fonts(), Font(Face.REGULAR, 20)
    width = fonts.width("they share box", font)
    assert fonts.wrap("they share box 9", font, width) == ("they share", "box 9")


def test_a_letter_in_brackets_is_drawn_as_a_square_tile_as_wide_as_it_was_measured(start):
    faces, font = start().canvas.fonts, Font(Face.REGULAR, 30)
    frame = text_line(faces, "[I]", font, "#ffffff").get_bounding_rect(128)
    assert frame.width == frame.height
    sentence = "[I] and [Ќ] are tiles, but [it] and [4] are not."
    assert text_line(faces, sentence, font, "#ffffff").width == faces.width(sentence, font)
    assert fonts.split_at_tiles(sentence)[1::2] == ["I", "Ќ"]
