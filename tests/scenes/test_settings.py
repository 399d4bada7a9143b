import sys

import pygame
import pytest

from game.language import _
from game.launch import DirectStart
from tests.support.sudoku import empty_cells
from tests.support.words import (
    read_rows,
)


def stored(player):
    player.close()
    return player.stored("settings.json")


def open_controls(player):
    player.choose("Settings")
    player.choose("Keys and buttons")


def test_the_language_switches_at_once_and_is_remembered(start):
    player = start()
    player.choose("Settings")
    player.choose("Language")
    assert player.sees("Македонски")
    assert not player.sees("Settings")
    assert start(language=None).sees("Зборови")


@pytest.mark.parametrize(
    ("preferred", "words"),
    [(["mk"], "Зборови"), (["tr", "mk", "en"], "Зборови"), (["tr"], "Words"), ([], "Words")],
)
def test_the_first_language_is_the_systems(start, monkeypatch, preferred, words):
    locales = [{"language": code, "country": None} for code in preferred]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: locales)
    assert words in start(language=None).texts


@pytest.mark.skipif(sys.platform != "linux", reason="other systems do not go by LANG")
@pytest.mark.parametrize(
    ("locale", "words"), [("mk_MK.UTF-8", "Зборови"), ("tr_TR", "Words"), ("C", "Words")]
)
def test_on_linux_the_systems_language_is_that_of_lang(start, monkeypatch, locale, words):
    monkeypatch.setenv("LANG", locale)
    monkeypatch.delenv("LANGUAGE", raising=False)
    assert words in start(language=None).texts


@pytest.mark.parametrize("chord", ["f11", "alt+return"])
def test_fullscreen_is_remembered(start, chord):
    start().press(chord)
    assert start().context.settings.fullscreen
    assert not start(fullscreen=False).context.settings.fullscreen
    assert not start().context.settings.fullscreen


def test_mute_and_language_from_the_command_line_hold_for_one_run(start):
    player = start(mute=True, language="mk")
    assert _("Muted") in player.texts
    player.press("f11")
    assert (stored(player)["muted"], stored(player)["language"]) == (False, "")


def test_a_volume_stops_at_its_ends(start):
    player = start()
    player.choose("Settings")
    player.choose("Cave sounds", confirm=lambda: player.press(*["left"] * 12))
    assert (stored(player)["ambience_volume"], stored(player)["effects_volume"]) == (0, 10)


def test_a_swatch_a_bar_and_a_language_are_chosen_by_a_click(start):
    player = start(size=(1280, 800))
    player.choose("Settings")

    def controls_of(label):
        y = player.find(label).centery
        spots = (spot for spot in player.canvas.hotspots if not spot.hover)
        return [spot.area.center for spot in spots if spot.area.top < y < spot.area.bottom]

    player.click(controls_of("Theme")[-1])
    player.click(controls_of("Cave sounds")[3])
    player.click(controls_of("Music")[0])
    player.click("Македонски")
    names = ("theme", "ambience_volume", "music_volume", "language")
    assert [stored(player)[name] for name in names] == ["contrast", 3, 0, "mk"]


def test_a_remapped_key_works_shows_in_the_prompts_and_is_reset(start):
    player = start()
    open_controls(player)
    player.choose("Hint")
    player.press("g")

    player = start(play=DirectStart.SUDOKU)
    before = len(empty_cells(player))
    player.press("h", "g")
    assert len(empty_cells(player)) == before - 1
    assert "G" in player.texts

    player = start()
    open_controls(player)
    player.choose("Reset all")
    player.choose("Reset")
    assert stored(player)["keys"] == {}


@pytest.mark.parametrize(
    ("command", "key", "reason"),
    [
        ("Hint", "n", "already means"),
        ("Hint", "shift+right", "already means “Right”"),
        ("Hint", "5", "typing"),
        ("Submit a word", "q", "typing"),
    ],
)
def test_a_key_that_has_another_use_is_refused(start, command, key, reason):
    player = start()
    open_controls(player)
    player.choose(command)
    player.press(key)
    assert player.sees(reason)
    assert stored(player)["keys"] == {}


def test_a_direction_on_a_letter_key_leaves_that_letter_to_words(start):
    player = start()
    open_controls(player)
    player.choose("Up")
    player.press("w")
    player = start(play=DirectStart.WORDS)
    player.press("w")
    assert read_rows(player) == ([], "w")


def test_a_button_is_remapped_by_pad_and_a_clash_is_refused(start):
    player = start()
    pad = player.plug_pad()
    for label in ("Settings", "Keys and buttons", "Hint"):
        player.choose_by_pad(pad, label)
    pad.press("lb")
    assert player.sees("It already means “Undo”.")
    pad.press("a", "ls")
    assert stored(player)["buttons"] == {"hint": "ls"}


def test_waiting_or_clicking_leaves_a_key_as_it_is(start):
    player = start()
    open_controls(player)
    player.choose("Hint")
    assert player.sees("Press the new key.")
    player.wait(7)
    player.press("g", "return")
    assert player.sees("Press the new key.")
    player.click((5, 5), pygame.BUTTON_LEFT)
    player.press("g")
    assert stored(player)["keys"] == {}


@pytest.mark.parametrize("button", [pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT])
def test_a_click_only_ends_the_wait_for_a_new_key(start, button):
    player = start()
    open_controls(player)
    player.choose("Hint")
    assert player.sees("Press the new key.")
    player.click("Pin a digit", button)
    assert (player.top, player.sees("Press the new key.")) == ("ControlsScene", False)
