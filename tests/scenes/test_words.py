from dataclasses import replace

import pygame
import pytest

from game.launch import DirectStart
from game.logic.words.marks import Mark
from scenes.sounds import Sound
from scenes.widgets.words.letter_box import LetterBox
from tests.support.words import cursors_on_screen, grid_of, row_on_screen


def guess(player, word):
    player.type(word)
    player.press("return")


def hide(player, answer):
    player.scene.session.round = replace(player.scene.session.round, answers=(answer,))


def test_thirty_letter_boxes_sit_at_their_computed_offsets(words):
    size, padding, x_offset, y_offset = grid_of(words)
    boxes = words.scene.boards.boards[0].boxes.sprites()
    assert padding > 0
    assert all(isinstance(box, LetterBox) for box in boxes)
    assert [box.rect for box in boxes] == [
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


def test_letters_turn_over_one_after_another(words):
    hide(words, "apple")
    guess(words, "PaNdA")
    words.wait(0.37)
    assert row_on_screen(words, 0) == ("p??da", "G")
    words.wait(1)
    assert row_on_screen(words, 0) == ("panda", "GGIII")
    assert words.heard[5:] == [Sound.MARK_GUESSED] * 2 + [Sound.MARK_INCORRECT] * 3


def test_with_reduced_motion_the_marks_show_at_once(words):
    words.context.preferences.change(reduced_motion=True)
    hide(words, "apple")
    guess(words, "panda")
    assert row_on_screen(words, 0) == ("panda", "GGIII")


def test_a_positioned_key_stays_positioned(words):
    hide(words, "crane")
    guess(words, "stone")
    guess(words, "eight")
    words.wait(2)
    key = words.find("E").move(-14, 0).center
    assert words.scene.session.round.best_marks()["e"] is Mark.POSITIONED
    assert words.colour_at(key) == words.canvas.theme.positioned


@pytest.mark.parametrize(
    ("typed", "reason"), [("abc", "Not enough letters."), ("qqqqq", "I do not know QQQQQ.")]
)
def test_a_refused_row_says_why_and_costs_no_guess(words, typed, reason):
    guess(words, typed)
    assert words.sees(reason)
    assert words.scene.session.round.guesses == ()
    words.wait(0.5)
    assert row_on_screen(words, 0) == (typed, "")


def test_six_guesses_within_one_frame_are_six_guesses(words):
    hide(words, "crane")
    typed = ["books", "baked", "light", "mount", "swift", "plumb"]
    for word in typed:
        for letter in word:
            words.strike(ord(letter), pygame.KSCAN_A + ord(letter) - ord("a"), letter)
        words.strike(pygame.K_RETURN, pygame.KSCAN_RETURN)
    words.wait()
    assert list(words.scene.session.round.guesses) == typed


def test_a_held_key_types_once_and_a_held_enter_submits_once(words):
    words.type("book")
    words.send(pygame.KEYDOWN, key=pygame.K_s, scancode=pygame.KSCAN_S, mod=0)
    words.send(pygame.TEXTINPUT, text="s")
    words.send(pygame.KEYDOWN, key=pygame.K_RETURN, scancode=pygame.KSCAN_RETURN, mod=0)
    words.send(pygame.TEXTINPUT, text="s")
    words.wait(3)
    assert (words.scene.session.round.guesses, words.scene.session.round.draft) == (("books",), "")
    assert Sound.REFUSAL not in words.heard


def test_shortcuts_and_dead_keys_type_nothing(words):
    words.press("ctrl+shift+r", "alt+tab", "alt+f")
    words.strike(1079, pygame.KSCAN_Z, "з", pygame.KMOD_LCTRL)
    words.strike(ord("´"), pygame.KSCAN_EQUALS)
    words.wait()
    assert words.scene.session.round.draft == ""


def test_accents_fold_and_other_characters_are_ignored(words):
    words.type("é😀ß1 Ñ")
    assert words.scene.session.round.draft == "esn"


def test_english_is_played_by_position_under_a_macedonian_layout(words):
    words.strike(ord("љ"), pygame.KSCAN_Q, "љ")
    words.strike(ord("ш"), pygame.KSCAN_LEFTBRACKET, "ш")
    words.wait()
    assert words.scene.session.round.draft == "q"


def test_macedonian_is_played_under_either_layout(start):
    player = start(play=DirectStart.WORDS, language="mk")
    player.type("q[;")
    player.type("ЃЀ")
    assert player.scene.session.round.draft == "љшчѓе"


def test_giving_up_tells_the_word(words):
    answer = words.scene.session.round.answer
    words.press("escape")
    words.choose("Give up")
    words.choose("Give up")
    assert words.sees(f"The word was {answer.upper()}.")
