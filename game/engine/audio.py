"""Sound effects, the cave's ambience and the music. Without a sound device, none does anything."""

import math
import time
from contextlib import suppress
from enum import Enum

import pygame

from game.assets import ASSETS
from game.engine.music import MusicStream, Piece
from game.engine.tuning import quiet_stderr
from game.engine.worker import Worker
from game.settings import FULL_VOLUME, Settings

RETRY_SECONDS = 5
_CHANNELS = 24
_AMBIENCE = "ambience"
_AMBIENCE_FADE_MS, _MUTING_MS = 1500, 60
_NO_SOUND = (pygame.error, NotImplementedError, OSError)


class SoundEffect(Enum):
    """The base of a game's list of sounds. Each value names a file in `assets/sounds`."""

    @property
    def rumble(self) -> tuple[float, float] | None:
        """How hard the pad shakes with the sound, from 0 to 1, and for how many seconds."""
        return None


class Audio:
    """Plays the sounds. The device is opened, and each file read, only when first needed."""

    def __init__(self) -> None:
        self._is_open = False
        self._may_open_at = math.inf
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._loader = Worker()
        self._ambience_volume = 0.0
        self._music = MusicStream()

    def start(self) -> None:
        """Allow the device to be opened, which can be slow."""
        self._may_open_at = -math.inf

    def close(self) -> None:
        """Let go of the device until the next sound."""
        self._loader.wait()
        self._loader = Worker()
        self._sounds.clear()
        self._ambience_volume = 0.0
        if self._is_open:
            self._is_open = False
            self._music.stop()
            pygame.mixer.quit()

    def play(self, effect: SoundEffect, settings: Settings) -> None:
        volume = _loudness(settings.effects_volume, settings)
        if volume and self._open() and (sound := self._sound(effect.value)):
            sound.set_volume(volume)
            sound.play()

    def update(self, settings: Settings, resting: bool) -> None:
        """Hold the ambience at its volume, and fade it out when the game comes to rest."""
        volume = 0.0 if resting else _loudness(settings.ambience_volume, settings)
        if volume != self._ambience_volume and self._open():
            self._set_ambience(volume, _AMBIENCE_FADE_MS if resting else _MUTING_MS)
        # An open device costs processor time even in silence. Unless the game is muted it stays
        # open, since opening it again would hold up the key that ends the rest.
        if resting and settings.muted and self._is_open:
            self.close()

    def play_music(self, piece: Piece | None, settings: Settings, seconds: float) -> None:
        """Called each frame. Music goes on at rest, when a player may well be thinking."""
        volume = _loudness(settings.music_volume, settings)
        if self._music.playing or (piece and volume and self._open()):
            self._music.update(piece, volume, seconds)

    def _set_ambience(self, volume: float, fade_out_ms: int) -> None:
        loop, channel = self._sounds.get(_AMBIENCE), pygame.mixer.Channel(0)
        if loop is None:
            if not self._loader.busy:  # This one file is resampled, which takes over a frame.
                self._loader.submit(lambda: self._sound(_AMBIENCE), lambda _sound: None)
            return
        if volume:
            loop.set_volume(volume)
            if not self._ambience_volume:
                channel.play(loop, loops=-1, fade_ms=_AMBIENCE_FADE_MS)
        else:
            channel.fadeout(fade_out_ms)
        self._ambience_volume = volume

    def _open(self) -> bool:
        """Whether the device is open. If there is none, one is looked for now and then."""
        if not self._is_open and time.monotonic() >= self._may_open_at:
            with suppress(*_NO_SOUND), quiet_stderr():
                pygame.mixer.init(frequency=44100, channels=1, buffer=1024, allowedchanges=0)
                pygame.mixer.set_num_channels(_CHANNELS)
                pygame.mixer.set_reserved(1)
                self._is_open = True
            if not self._is_open:
                self._may_open_at = time.monotonic() + RETRY_SECONDS
        return self._is_open

    def _sound(self, name: str) -> "pygame.mixer.Sound | None":
        if name not in self._sounds:
            with suppress(*_NO_SOUND):
                self._sounds[name] = pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav")
        return self._sounds.get(name)


def _loudness(volume: int, settings: Settings) -> float:
    """A volume setting as a gain from 0 to 1, on a curve whose steps sound about equal."""
    return 0.0 if settings.muted else float((volume / FULL_VOLUME) ** 1.6)
