"""Clips as 16-bit mono WAV files."""

import wave
from pathlib import Path

import numpy as np

from tools.sounds.signals import Clip

_SAMPLE = np.dtype("<i2")
_FULL_SCALE = 32_767


def write(path: Path, clip: Clip) -> None:
    # A sample past full scale would wrap round to the other sign, as a loud crack.
    if np.abs(clip.samples).max() > 1:
        raise ValueError(f"{path.name} would clip")
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(_SAMPLE.itemsize)
        file.setframerate(clip.rate)
        file.writeframes(np.round(clip.samples * _FULL_SCALE).astype(_SAMPLE).tobytes())
