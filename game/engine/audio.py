"""Sound effects and the cave's ambience. Without a sound device, all of it does nothing."""

from contextlib import suppress
from enum import Enum

import pygame

from game.engine.quiet import quiet_stderr
from game.storage.assets import ASSETS
from game.storage.settings import FULL_VOLUME, Settings

_CHANNELS = 24
_AMBIENCE_FADE_MS = 1500


class Cue(Enum):
    DIGIT_1 = "digit-1"
    DIGIT_2 = "digit-2"
    DIGIT_3 = "digit-3"
    DIGIT_4 = "digit-4"
    DIGIT_5 = "digit-5"
    DIGIT_6 = "digit-6"
    DIGIT_7 = "digit-7"
    DIGIT_8 = "digit-8"
    DIGIT_9 = "digit-9"
    MARK_INCORRECT = "mark-incorrect"
    MARK_GUESSED = "mark-guessed"
    MARK_POSITIONED = "mark-positioned"
    LETTER = "letter"
    ERASE = "erase"
    NOTE = "note"
    UNDO = "undo"
    CLASH = "clash"
    HINT = "hint"
    HOUSE = "house"
    REFUSAL = "refusal"
    WIN = "win"
    LOSS = "loss"
    ROAR = "roar"
    COUNT = "count"
    SAVE = "save"
    MENU_MOVE = "menu-move"
    MENU_CHOOSE = "menu-choose"
    MENU_BACK = "menu-back"
    AMBIENCE = "ambience"

    @classmethod
    def digit(cls, digit: int) -> "Cue":
        return cls(f"digit-{digit}")


class Audio:
    def __init__(self) -> None:
        self._sounds: dict[Cue, pygame.mixer.Sound] = {}
        self._ambience: pygame.mixer.Channel | None = None
        self._ambience_volume = 0.0

    def start(self) -> None:
        with suppress(pygame.error, NotImplementedError, OSError), quiet_stderr():
            pygame.mixer.init(frequency=44100, channels=1, buffer=1024, allowedchanges=0)
            pygame.mixer.set_num_channels(_CHANNELS)
            pygame.mixer.set_reserved(1)
            folder = ASSETS / "sounds"
            self._sounds = {cue: pygame.mixer.Sound(folder / f"{cue.value}.wav") for cue in Cue}
            self._ambience = pygame.mixer.Channel(0)

    def play(self, cue: Cue, settings: Settings) -> None:
        volume = _loudness(settings.effects_volume, settings)
        if volume and (sound := self._sounds.get(cue)):
            sound.set_volume(volume)
            sound.play()

    def keep_ambience(self, settings: Settings, resting: bool) -> None:
        """Hold the loop at its volume. It fades out when the cave comes to rest."""
        volume = 0.0 if resting else _loudness(settings.ambience_volume, settings)
        if self._ambience is None or volume == self._ambience_volume:
            return
        loop = self._sounds[Cue.AMBIENCE]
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
