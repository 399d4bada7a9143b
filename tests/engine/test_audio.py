import os
import sys
from types import SimpleNamespace

import pygame
import pytest

from game.engine.audio import RETRY_SECONDS, Audio
from game.settings import Settings
from scenes.sounds import Sound
from tests.support.desktop import eventually
from tests.support.sudoku import fill

LOUD, MUTED = Settings(), Settings(muted=True)


@pytest.fixture
def audio():
    audio = Audio()
    audio.start()
    yield audio
    audio.close()


def play_ambience(audio):
    audio.update(LOUD, resting=False)
    audio._loader.wait()
    audio.update(LOUD, resting=False)


def test_a_muted_game_never_opens_the_device(audio):
    audio.play(Sound.WIN, MUTED)
    audio.update(MUTED, resting=False)
    assert not pygame.mixer.get_init()


def test_the_first_sound_opens_the_device_and_is_heard(audio):
    audio.play(Sound.WIN, LOUD)
    assert pygame.mixer.get_busy()


def test_a_muted_game_closes_the_device_at_rest_and_sounds_again_once_unmuted(audio):
    play_ambience(audio)
    audio.update(MUTED, resting=True)
    assert not pygame.mixer.get_init()
    play_ambience(audio)
    assert pygame.mixer.Channel(0).get_busy()


def test_an_unmuted_game_keeps_the_device_open_at_rest(audio):
    play_ambience(audio)
    audio.update(LOUD, resting=True)
    assert pygame.mixer.get_init()


def test_a_device_that_fails_to_open_is_not_tried_at_every_sound(audio, monkeypatch):
    tries = []

    def fail(**_options):
        tries.append(1)
        raise pygame.error

    monkeypatch.setattr(pygame.mixer, "init", fail)
    monkeypatch.setattr("game.engine.audio.time", SimpleNamespace(monotonic=lambda: 0))
    for _ in range(3):
        audio.play(Sound.WIN, LOUD)
        audio.update(LOUD, resting=False)
    assert tries == [1]


def test_a_device_that_appears_after_the_start_is_used(audio, monkeypatch):
    clock = SimpleNamespace(monotonic=lambda: 0)
    monkeypatch.setattr("game.engine.audio.time", clock)
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    audio.play(Sound.WIN, LOUD)
    assert not pygame.mixer.get_init()

    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    clock.monotonic = lambda: RETRY_SECONDS
    audio.play(Sound.WIN, LOUD)
    assert pygame.mixer.get_busy()


@pytest.mark.skipif(sys.platform == "win32", reason="the headphones are a named pipe")
def test_the_game_goes_on_when_the_headphones_are_pulled_out(sudoku, tmp_path, monkeypatch):
    # SDL takes a sound device that it cannot write to for one that has been unplugged.
    os.mkfifo(tmp_path / "headphones")
    headphones = os.open(tmp_path / "headphones", os.O_RDONLY | os.O_NONBLOCK)
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(tmp_path / "headphones"))
    audio = sudoku.app.manager.audio
    del audio.start, audio.play
    audio.start()
    sudoku.press("h")
    assert pygame.mixer.get_busy()

    os.close(headphones)
    eventually(lambda: pygame.event.peek(pygame.AUDIODEVICEREMOVED))
    sudoku.press("ctrl+m", "ctrl+m")
    fill(sudoku)
    assert sudoku.sees("Solved!")
