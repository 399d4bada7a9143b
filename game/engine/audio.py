"""Sound effects and the cave's ambience. Without a sound device, all of it does nothing."""

from contextlib import suppress
from enum import Enum

import pygame

from game.assets import ASSETS
from game.engine.quiet import quiet_stderr
from game.settings import FULL_VOLUME, Settings

_CHANNELS = 24
_AMBIENCE_FADE_MS = 1500


class SoundEffect(Enum):
    """A game lists its sounds by subclassing this. Each value names a file in `assets/sounds`."""

    @property
    def rumble(self) -> tuple[float, float] | None:
        """How hard the pad shakes with the sound, from 0 to 1, and for how many seconds."""
        return None


class Audio:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._ambience: pygame.mixer.Channel | None = None
        self._ambience_volume = 0.0

    def start(self) -> None:
        with suppress(pygame.error, NotImplementedError, OSError), quiet_stderr():
            pygame.mixer.init(frequency=44100, channels=1, buffer=1024, allowedchanges=0)
            pygame.mixer.set_num_channels(_CHANNELS)
            pygame.mixer.set_reserved(1)
            folder = ASSETS / "sounds"
            self._sounds = {file.stem: pygame.mixer.Sound(file) for file in folder.glob("*.wav")}
            self._ambience = pygame.mixer.Channel(0)

    def play(self, effect: SoundEffect, settings: Settings) -> None:
        volume = _loudness(settings.effects_volume, settings)
        if volume and (sound := self._sounds.get(effect.value)):
            sound.set_volume(volume)
            sound.play()

    def keep_ambience(self, settings: Settings, resting: bool) -> None:
        """Hold the loop at its volume. It fades out when the cave comes to rest."""
        volume = 0.0 if resting else _loudness(settings.ambience_volume, settings)
        if self._ambience is None or volume == self._ambience_volume:
            return
        loop = self._sounds["ambience"]
        if volume:
            loop.set_volume(volume)
            if not self._ambience_volume:
                self._ambience.play(loop, loops=-1, fade_ms=_AMBIENCE_FADE_MS)
        else:
            self._ambience.fadeout(_AMBIENCE_FADE_MS if resting else 60)
        self._ambience_volume = volume


def _loudness(volume: int, settings: Settings) -> float:
    """The ear hears the steps of this curve as about equal."""
    return 0.0 if settings.muted else float((volume / FULL_VOLUME) ** 1.6)
