import pygame
import pytest

from game.engine.theme import THEMES
from game.launch import DirectStart
from game.logic.words.challenge import Challenge
from game.logic.words.marks import Mark
from game.settings import ThemeName
from scenes import routes
from scenes.sounds import Sound
from scenes.widgets.page import page_areas
from tests.support.player import pixels
from tests.support.words import (
    areas,
    boxes_on_screen,
    cursors_on_screen,
    hidden_answers,
    read_row,
    read_rows,
    read_tiles,
    start_with_answer,
    submit,
)


def test_thirty_letter_boxes_sit_at_their_computed_offsets(words):
    size, padding, x_offset, y_offset = areas(words).grids[0]
    assert padding > 0
    assert boxes_on_screen(words) == [
        (
            j * size + (j + 1) * padding + x_offset,
            i * size + (i + 1) * padding + y_offset,
            size,
            size,
        )
        for i in range(6)
        for j in range(5)
    ]


def test_the_cursor_marks_the_next_letter(words):
    words.type("abc")
    words.press("backspace")
    words.wait(0.2)
    assert cursors_on_screen(words) == [(0, 0, 2)]


@pytest.mark.parametrize("key", ["tab", "ctrl+backspace"])
def test_one_key_clears_the_row_and_keeps_the_guesses(start, key):
    words = start_with_answer(start, "apple")
    submit(words, "crane")
    words.type("abc")
    words.press(key)
    assert read_rows(words) == (["crane"], "")


def test_the_left_trigger_clears_the_row(words):
    words.type("abc")
    words.plug_pad().press("lt")
    assert read_rows(words) == ([], "")


def test_the_key_that_clears_a_row_clears_a_word_for_a_friend(words):
    words.go(routes.MakeChallenge())
    words.type("abc")
    words.press("tab")
    words.type("de")
    assert "DE" in words.texts


def test_letters_turn_over_one_after_another(start):
    words = start_with_answer(start, "apple")
    submit(words, "PaNdA")
    words.wait(0.37)
    assert read_row(words, 0) == ("p??da", "G")
    words.wait(1)
    assert read_row(words, 0) == ("panda", "GGIII")
    assert words.heard[5:] == [Sound.MARK_GUESSED] * 2 + [Sound.MARK_INCORRECT] * 3


def test_with_reduced_motion_the_marks_show_at_once(start):
    words = start_with_answer(start, "apple")
    words.context.preferences.change(reduced_motion=True)
    submit(words, "panda")
    assert read_row(words, 0) == ("panda", "GGIII")


def test_a_positioned_key_stays_positioned(start):
    words = start_with_answer(start, "crane")
    submit(words, "stone")
    submit(words, "eight")
    words.wait(2)
    key = words.find("E").move(-14, 0).center
    assert [read_row(words, row)[1][at] for row, at in ((0, 4), (1, 0))] == ["P", "G"]
    assert words.colour_at(key) == words.canvas.theme.positioned


def test_marked_keys_differ_in_shape_where_their_colours_are_all_the_same(words, monkeypatch):
    fills = dict.fromkeys(("positioned", "guessed", "incorrect", "spent_key"), "#808080")
    inks = dict.fromkeys(("on_mark", "on_incorrect", "on_spent_key"), "#000000")
    monkeypatch.setitem(THEMES, ThemeName.DARK, words.canvas.theme._replace(**fills, **inks))
    words.context.preferences.change(reduced_motion=True)
    letter = words.find("E")
    key = next(spot.area for spot in words.canvas.hotspots if spot.area.contains(letter))
    pictures = set()
    for answer in ("light", "eight", "crane"):
        words.go(routes.PlayChallenge(Challenge("en", answer)))
        submit(words, "stone")
        pictures.add(pixels(words.screenshot().subsurface(key)))
    assert len(pictures) == len(Mark)


@pytest.mark.parametrize(
    ("typed", "reason"), [("abc", "Not enough letters."), ("qqqqq", "I do not know QQQQQ.")]
)
def test_a_refused_row_says_why_and_costs_no_submit(words, typed, reason):
    submit(words, typed)
    assert words.sees(reason)
    assert read_rows(words) == ([], typed)


def test_six_guesses_within_one_frame_are_six_guesses(start):
    words = start_with_answer(start, "crane")
    typed = ["books", "baked", "light", "mount", "swift", "plumb"]
    words.press_in_one_frame(*(key for word in typed for key in (*word, "return")))
    assert read_rows(words) == (typed, "")


def test_a_held_key_types_once_and_a_held_enter_submits_once(words):
    words.type("book")
    words.send(pygame.KEYDOWN, key=pygame.K_s, scancode=pygame.KSCAN_S, mod=0)
    words.send(pygame.TEXTINPUT, text="s")
    words.send(pygame.KEYDOWN, key=pygame.K_RETURN, scancode=pygame.KSCAN_RETURN, mod=0)
    words.send(pygame.TEXTINPUT, text="s")
    words.wait(3)
    assert read_rows(words) == (["books"], "")
    assert Sound.REFUSAL not in words.heard


def test_caps_lock_changes_neither_a_guess_nor_its_enter(words):
    for letter in "books":
        scancode = pygame.KSCAN_A + ord(letter) - ord("a")
        words.strike(ord(letter), scancode, letter.upper(), pygame.KMOD_CAPS)
    words.strike(pygame.K_RETURN, pygame.KSCAN_RETURN, mod=pygame.KMOD_CAPS)
    words.wait()
    assert read_rows(words) == (["books"], "")


def test_shortcuts_and_dead_keys_type_nothing(words):
    words.press("ctrl+shift+r", "alt+tab", "alt+f")
    words.strike(1079, pygame.KSCAN_Z, "з", pygame.KMOD_LCTRL)
    words.strike(ord("´"), pygame.KSCAN_EQUALS)
    words.press("k")
    assert read_rows(words) == ([], "k")


def test_accents_fold_and_other_characters_are_ignored(words):
    words.type("é😀ß1 Ñ")
    assert read_rows(words) == ([], "esn")


def test_english_is_played_by_position_under_a_macedonian_layout(words):
    words.strike(ord("љ"), pygame.KSCAN_Q, "љ")
    words.strike(ord("ш"), pygame.KSCAN_LEFTBRACKET, "ш")
    words.wait()
    assert read_rows(words) == ([], "q")


def test_macedonian_is_played_under_either_layout(start):
    player = start(play=DirectStart.WORDS, language="mk")
    player.type("q[;")
    player.type("ЃЀ")
    assert read_rows(player) == ([], "љшчѓе")


def test_gje_and_kje_stay_themselves(start):
    player = start(play=DirectStart.WORDS, language="mk")
    player.type("ЃЌгк")
    assert read_rows(player) == ([], "ѓќгк")


def test_giving_up_tells_the_word(words):
    (answer,) = hidden_answers(words)
    words.press("escape")
    words.choose("Give up")
    words.choose("Give up")
    assert words.sees(f"The word was {answer.upper()}.")


def test_the_help_shows_a_doubled_letter_in_a_picture(words):
    words.press("f1")
    below = words.find("Doubled letters").bottom
    places = (pygame.Rect(area) for _picture, area, _opacity in words.canvas.items)
    panel = page_areas(words.canvas.view).panel
    tiles = [box for box in places if box.w == box.h and box.top > below and panel.contains(box)]
    tiles = [box for box in tiles if box.size == tiles[0].size]  # The button's icon is square too.
    assert words.sees("In this example the word is FLAME")
    assert read_tiles(words, tiles) == ("allot", "GPIII")
