"""The music, by measurement: each file as SDL decodes it, and beside its score."""

import subprocess
import sys
from functools import cache

import numpy as np
import pygame
import pytest

from game.assets import ASSETS
from game.engine.audio import Audio
from game.engine.music import FOLDER
from game.settings import Settings
from scenes.sounds import Music
from tests.support.desktop import eventually
from tools.music import notation
from tools.sounds.mastering import loudness
from tools.sounds.signals import Clip

RATE = 44_100
FULL_SCALE = 2**15
NAMES = [piece.value for piece in Music]


def decode(file):
    pygame.mixer.init(RATE, -16, 1, allowedchanges=0)
    try:
        return pygame.sndarray.array(pygame.mixer.Sound(file)) / FULL_SCALE
    finally:
        pygame.mixer.quit()


@cache
def sound(name):
    return decode(ASSETS / "sounds" / f"{name}.wav")


def decibels(samples):
    return 10 * np.log10(np.mean(samples**2))


def loudest(samples):
    return max(loudness(Clip(part, RATE)) for part in np.array_split(samples, 20))


@pytest.fixture(scope="module", params=NAMES)
def name(request):
    return request.param


@pytest.fixture(scope="module")
def samples(name):
    return decode(FOLDER / f"{name}.ogg")


def test_each_piece_has_a_file_and_a_score():
    assert {file.stem for file in FOLDER.glob("*.ogg")} == set(NAMES)
    assert {file.stem for file in notation.SCORES.iterdir()} == set(NAMES)


def test_all_the_music_is_under_12_mb():
    assert sum(file.stat().st_size for file in FOLDER.iterdir()) < 12_000_000


def test_the_licence_of_the_samples_lies_beside_the_music():
    licence = (FOLDER / "LICENSE-FluidR3.txt").read_text(encoding="utf-8")
    assert "Frank Wen" in licence
    assert "Permission is hereby granted" in licence


def test_a_piece_lasts_as_long_as_its_score_and_at_least_90_seconds(name, samples):
    assert len(samples) == round(notation.read(name).seconds * RATE) >= 90 * RATE


def test_a_piece_is_3_db_short_of_clipping(samples):
    assert np.abs(samples).max() < 0.7


def test_a_piece_never_falls_silent_and_never_startles(samples):
    seconds = [decibels(part) for part in np.array_split(samples, len(samples) // RATE)]
    assert -50 < min(seconds) < max(seconds) < np.median(seconds) + 8


def test_the_ends_of_a_loop_meet_without_a_click(samples):
    corners = np.abs(np.diff([*samples[-2:], *samples[:2]], 2))
    assert corners.max() < 10 ** (-60 / 20)


def test_what_rings_at_the_end_of_a_loop_rings_on_at_its_start(samples):
    assert abs(decibels(samples[-RATE // 10 :]) - decibels(samples[: RATE // 10])) < 4


@pytest.mark.slow
def test_a_piece_has_the_loudness_that_its_score_asks_for(name, samples):
    from pyloudnorm import Meter

    asked = notation.read(name).loudness
    assert -26 <= asked <= -23
    assert Meter(RATE).integrated_loudness(samples) == pytest.approx(asked, abs=0.3)


@pytest.fixture(scope="module")
def default_gain():
    audio = Audio()
    audio.start()
    for _ in range(2):
        audio.play_music(Music.LAIR, Settings(), seconds=10)
    gain = pygame.mixer.music.get_volume()
    audio.close()
    return gain


@pytest.mark.slow
def test_by_default_a_piece_lies_above_the_ambience_and_below_a_digit(samples, default_gain):
    ambience, digit = sound("ambience"), Clip(sound("digit-5"), RATE)
    assert loudest(ambience) + 10 < loudest(default_gain * samples) < loudness(digit)


def test_by_default_a_win_at_the_peak_of_a_piece_does_not_clip(samples, default_gain):
    effects = [sound(name) for name in ("digit-5", "house", "win", "roar")]
    win = sum(np.pad(each, (0, 3 * RATE - len(each))) for each in effects)
    assert sum(np.abs(each).max() for each in (win, sound("ambience"), default_gain * samples)) < 1


@pytest.mark.slow
def test_sdl_plays_a_loop_round_with_no_sample_lost_or_added(name, samples, tmp_path, monkeypatch):
    speakers = tmp_path / "speakers.raw"
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(speakers))
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "0")
    audio = Audio()
    audio.start()
    try:
        for _ in range(2):
            audio.play_music(Music(name), Settings(music_volume=10), seconds=10)
        enough = speakers.stat().st_size + 2 * (2 * len(samples) + 2 * RATE)
        eventually(lambda: speakers.stat().st_size > enough)
    finally:
        audio.close()
    round_the_seam = np.concatenate([samples[-RATE:], samples[:RATE]])
    assert (round_the_seam * FULL_SCALE).astype(np.int16).tobytes() in speakers.read_bytes()


@pytest.mark.system
def test_a_score_renders_to_the_bundled_piece(tmp_path):
    command = [sys.executable, "-m", "tools.music", "snow", "--to", str(tmp_path)]
    subprocess.run(command, check=True, cwd=ASSETS.parent)
    fresh, bundled = decode(tmp_path / "snow.ogg"), decode(FOLDER / "snow.ogg")
    assert np.corrcoef(fresh, bundled)[0, 1] > 0.95
