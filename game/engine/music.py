"""The music, streamed from its file a piece at a time.

SDL has one stream, so one piece fades out before the next fades in. The fades are made here, a step
a frame, because pygame's own holds up the game until it is over.
"""

import os
from enum import Enum
from pathlib import Path

import pygame

from game.assets import ASSETS
from game.engine.tween import clamp

FOLDER = ASSETS / "music"
FADE_OUT_SECONDS, FADE_IN_SECONDS, MUTING_SECONDS = 0.9, 1.6, 0.06
_RATE = 44_100
_LARGEST_OGG_PAGE = 65_307


class Piece(Enum):
    """The base of a game's list of music. Each value names a file in `assets/music`."""


class MusicStream:
    """Loops the piece that is wanted. A piece that is wanted again goes on from where it was."""

    def __init__(self) -> None:
        self.playing: Piece | None = None
        self._fade = 0.0
        self._volume = 0.0
        self._gain = 0.0
        self._seconds_played: dict[Piece, float] = {}
        self._unplayable: set[Piece] = set()

    def update(self, piece: Piece | None, volume: float, seconds: float) -> None:
        """Take one frame's step towards this piece at this volume. The device must be open."""
        if self.playing is None:
            if piece and volume and piece not in self._unplayable:
                self._start(piece)
            return
        self._volume = volume or self._volume
        if volume and piece is self.playing:
            self._fade = clamp(self._fade + seconds / FADE_IN_SECONDS)
        elif self._fade:
            fade_out = FADE_OUT_SECONDS if volume else MUTING_SECONDS
            self._fade = clamp(self._fade - seconds / fade_out)
        else:
            self.stop()
        if self.playing and (gain := self._volume * self._fade) != self._gain:
            self._set_gain(gain)

    def stop(self) -> None:
        """Fall silent at once, and close the file."""
        if self.playing:
            self._seconds_played[self.playing] += max(0, pygame.mixer.music.get_pos()) / 1000
            self.playing, self._fade = None, 0.0
            pygame.mixer.music.stop()
            pygame.mixer.music.unload()

    def _start(self, piece: Piece) -> None:
        file = FOLDER / f"{piece.value}.ogg"
        try:
            pygame.mixer.music.load(file)
            self._set_gain(0.0)
            start = self._seconds_played.setdefault(piece, 0.0) % _length(file)
            pygame.mixer.music.play(loops=-1, start=start)
        except (pygame.error, OSError):
            self._unplayable.add(piece)
        else:
            self.playing = piece

    def _set_gain(self, gain: float) -> None:
        self._gain = gain
        pygame.mixer.music.set_volume(gain)


def _length(file: Path) -> float:
    """An Ogg file's seconds, which pygame does not tell. Its last page counts all the samples."""
    with file.open("rb") as ogg:
        ogg.seek(max(0, ogg.seek(0, os.SEEK_END) - _LARGEST_OGG_PAGE))
        last_page = ogg.read().rpartition(b"OggS")[2]
    return max(1, int.from_bytes(last_page[2:10], "little", signed=True)) / _RATE
