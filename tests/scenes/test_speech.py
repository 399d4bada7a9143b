"""Turning speech on and off, and what every screen gets from the engine."""

import sys

import pytest

from game.engine.voice import Voice, best_voice
from scenes import routes
from tests.support.desktop import eventually


@pytest.fixture
def listener(start):
    player = start(speak=True)
    player.wait(0.1)
    player.said()
    return player


def test_nothing_is_said_or_described_while_speech_is_off(start):
    player = start()
    player.press("down", "f3", "f4", "f5")
    assert (player.said(), player.canvas.phrases) == ("", [])


def test_one_key_turns_speech_on_for_good_and_off_again(start):
    player = start()
    player.press("f9")
    assert player.said().startswith("Speech is on. Say it again: F3. List the keys: F4.")
    player = start(speak=False)
    assert player.said().startswith("Zmej.")
    player.press("f9")
    assert player.said() == "Speech is off."


def test_the_option_speaks_for_one_run(listener, start):
    assert start().said() == ""


def test_a_dialog_says_its_title_its_question_and_its_focus_and_nothing_beneath(listener):
    listener.press("escape")
    said = listener.said()
    assert said.startswith("Leave the lair? Your games") and said.endswith("Cancel.")


def test_a_move_says_only_the_new_focus_and_cuts_short_what_was_being_said(listener):
    listener.press("escape")
    listener.said()
    listener.press("down")
    ((text, _language, interrupts),) = listener.utterances
    assert (text in ("Quit.", "Cancel."), interrupts) == (True, True)


def test_a_notice_that_comes_by_itself_waits_its_turn(listener):
    listener.context.notify("The disk is full.")
    listener.wait()
    assert listener.utterances == [("The disk is full.", "en", False)]


def test_one_key_repeats(listener):
    listener.go(routes.OpenAbout())
    listener.press("page down")
    last = listener.utterances[-1].text
    listener.said()
    listener.press("f3")
    assert listener.said() == last


def test_one_key_lists_the_keys(listener):
    listener.press("f4")
    said = listener.said()
    assert "Choose: Enter." in said and "Say it again: F3." in said


def test_without_a_service_the_game_says_so_on_the_screen_and_plays_on(start, monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    player = start()
    player.context.speech.voice = Voice()
    player.press("f9")
    eventually(lambda: player.wait() or player.sees("I found no screen reader or voice"))
    player.choose("Words")
    assert (player.top, player.context.settings.speech) == ("ModesScene", False)


def test_the_welcome_shows_the_key_and_still_waits_for_its_answer(start):
    player = start(welcome=True, size=(1280, 800))
    assert player.sees("F9 Speech")
    player.press("f9")
    assert player.said().endswith("I am new to Sudoku, Place your first digit on a tiny board.")
    assert start(welcome=True).top == "WelcomeScene"


def test_a_setting_is_said_with_its_value_and_one_of_them_ends_speech(listener):
    listener.go(routes.OpenSettings())
    assert listener.said().endswith("Language, English.")
    listener.choose("Mute")
    assert listener.said().endswith("Mute, On. Muted.")
    listener.choose("Speech")
    assert listener.said().endswith("Speech is off.")


def test_a_text_field_echoes_what_changes_and_not_the_whole_line(listener):
    listener.go(routes.EnterChallengeCode())
    assert listener.said() == "Enter a code. Code, text field. Done: Enter."
    listener.press("a", "b", "backspace")
    assert listener.said() == "A. B. B, deleted."


def test_a_stop_of_the_trail_says_where_the_arrows_lead(listener):
    listener.go(routes.OpenTrail())
    assert ": Hidden Single." in listener.said()


@pytest.mark.parametrize(
    ("tags", "language", "voice"),
    [
        (["af", "en-029", "en-US", "en-GB"], "en", 3),
        (["en", "mk_MK"], "mk", 1),
        (["en"], "mk", None),
    ],
)
def test_the_voice_has_the_language_in_its_usual_accent(tags, language, voice):
    assert best_voice(tags, language) == voice
