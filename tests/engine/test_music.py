import shutil

import pygame
import pytest

from game.engine import music
from game.engine.audio import Audio
from game.engine.music import FADE_IN_SECONDS, FADE_OUT_SECONDS
from game.settings import Settings
from scenes.sounds import Music, Sound

FRAME = 1 / 60
LOUD = Settings(music_volume=10)
SILENT = [Settings(muted=True), Settings(music_volume=0)]


@pytest.fixture
def audio():
    audio = Audio()
    audio.start()
    yield audio
    audio.close()


@pytest.fixture
def loaded(monkeypatch):
    """The names of the files that the stream has been given."""
    names, load = [], pygame.mixer.music.load
    monkeypatch.setattr(pygame.mixer.music, "load", lambda f: (names.append(f.stem), load(f)))
    return names


def play(audio, piece, seconds=FADE_IN_SECONDS + FADE_OUT_SECONDS + 0.2, settings=LOUD):
    """The stream's volume after each frame."""
    volumes = []
    for _ in range(round(seconds / FRAME)):
        audio.play_music(piece, settings, FRAME)
        is_playing = pygame.mixer.get_init() and pygame.mixer.music.get_busy()
        volumes.append(pygame.mixer.music.get_volume() if is_playing else 0)
    return volumes


def test_no_music_opens_the_device_before_the_first_frame():
    play(Audio(), Music.LAIR)
    assert not pygame.mixer.get_init()


@pytest.mark.parametrize("settings", SILENT)
def test_silent_music_never_opens_the_device(audio, settings):
    play(audio, Music.LAIR, settings=settings)
    assert not pygame.mixer.get_init()


def test_a_piece_rises_from_silence_to_its_volume(audio):
    volumes = play(audio, Music.LAIR)
    assert volumes == sorted(volumes)
    assert (volumes[0], volumes[-1]) == (0, 1)


def test_one_piece_gives_way_to_the_next_in_small_steps_through_silence(audio, loaded):
    play(audio, Music.LAIR)
    volumes = play(audio, Music.SNOW)
    assert loaded == ["lair", "snow"]
    assert (min(volumes), volumes[-1]) == (0, 1)
    assert max(abs(a - b) for a, b in zip([1, *volumes], volumes, strict=False)) < 0.03


def test_a_piece_is_never_left_to_the_fade_that_would_hold_up_the_game(audio, monkeypatch):
    monkeypatch.delattr(pygame.mixer.music, "fadeout")
    play(audio, Music.LAIR)
    assert play(audio, None)[-1] == 0


def test_a_piece_wanted_again_while_it_fades_is_not_interrupted(audio, loaded):
    play(audio, Music.LAIR)
    volumes = play(audio, Music.SNOW, FADE_OUT_SECONDS / 2) + play(audio, Music.LAIR)
    assert loaded == ["lair"]
    assert min(volumes) > 0.4


def test_a_piece_goes_on_from_where_it_was_left_in_its_loop(audio, monkeypatch):
    play(audio, Music.LAIR)
    length = pygame.mixer.Sound(music.FOLDER / "lair.ogg").get_length()
    monkeypatch.setattr(pygame.mixer.music, "get_pos", lambda: 1000 * (2 * length + 30))
    play(audio, Music.SNOW)
    starts = []
    monkeypatch.setattr(pygame.mixer.music, "play", lambda loops, start: starts.append(start))
    play(audio, Music.LAIR)
    assert starts == [pytest.approx(30, abs=0.01)]


@pytest.mark.parametrize("settings", SILENT)
def test_silencing_stops_the_stream_at_once_and_lifting_it_starts_it_again(audio, settings):
    play(audio, Music.LAIR)
    play(audio, Music.LAIR, 0.1, settings)
    assert not pygame.mixer.music.get_busy()
    assert play(audio, Music.LAIR)[-1] == 1


def test_a_change_of_volume_is_heard_in_the_next_frame(audio):
    play(audio, Music.LAIR)
    assert 0 < play(audio, Music.LAIR, FRAME, Settings(music_volume=1))[0] < 0.05


def test_music_plays_on_at_rest(audio):
    play(audio, Music.SOLVING)
    audio.update(LOUD, resting=True)
    assert play(audio, Music.SOLVING, FRAME) == [1]


def test_music_comes_back_after_the_device_was_closed(audio):
    play(audio, Music.LAIR)
    audio.update(Settings(muted=True), resting=True)
    assert not pygame.mixer.get_init()
    assert play(audio, Music.LAIR)[-1] == 1


def test_music_without_a_device_is_silence(audio, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    assert not any(play(audio, Music.LAIR))


@pytest.mark.parametrize("content", [None, b"", b"OggS and then no sound"])
def test_a_missing_or_damaged_piece_is_tried_once_and_spoils_no_other(
    audio, loaded, content, tmp_path, monkeypatch
):
    shutil.copy(music.FOLDER / "snow.ogg", tmp_path)
    if content is not None:
        (tmp_path / "lair.ogg").write_bytes(content)
    monkeypatch.setattr(music, "FOLDER", tmp_path)
    assert not any(play(audio, Music.LAIR))
    assert play(audio, Music.SNOW)[-1] == 1
    assert loaded == ["lair", "snow"]
    audio.play(Sound.WIN, LOUD)
    assert pygame.mixer.get_busy()
