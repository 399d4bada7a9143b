"""Renders each voice with FluidSynth, and mixes the voices into a loop.

The loop has no seam because all that rings on after its end, the reverb included, is folded over
its start.
"""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from numpy.typing import NDArray
from pyloudnorm import Meter

from tools.music.notation import Score
from tools.music.performance import perform
from tools.sounds.signals import Signal

RATE = 44_100

_REVERB_SECONDS = 3.0
_REVERB_BANDS = {(150, 700): 2.6, (700, 2500): 2.0, (2500, 6000): 1.0}
"""The seconds in which each band of hertz falls by 60 dB."""
_FIRST_ECHO = 0.025
_BLOCK = 2**18


def mix(score: Score, sound_font: Path) -> Signal:
    """Each voice is set to its level by measurement, whatever the level of its samples."""
    stems = {name: _synthesize(score, name, sound_font) for name in score.voices}
    # Room for the reverb to die away, in a size that the transforms are quick at.
    size = _BLOCK * (int(max(map(len, stems.values())) + _REVERB_SECONDS * RATE) // _BLOCK + 1)
    hertz, dry = np.fft.rfftfreq(size, 1 / RATE), np.zeros(size)
    for name, voice in score.voices.items():
        spectrum = np.fft.rfft(stems.pop(name), size) * _band(hertz, *voice.instrument.band)
        dry += _at_loudness(np.fft.irfft(spectrum), voice.decibels)
    wet = np.fft.irfft(np.fft.rfft(dry) * (1 + score.reverb * np.fft.rfft(_room(), size)))
    return _at_loudness(_fold(wet, round(score.seconds * RATE)), score.loudness)


def _synthesize(score: Score, voice: str, sound_font: Path) -> Signal:
    with TemporaryDirectory() as folder:
        midi, raw = Path(folder, "voice.mid"), Path(folder, "voice.raw")
        perform(score, voice).save(midi)
        options = f"-niq -R0 -C0 -r{RATE} -Traw -Ofloat -o synth.dynamic-sample-loading=1"
        command = ["fluidsynth", *options.split(), "-F", str(raw), str(sound_font), str(midi)]
        subprocess.run(command, check=True, capture_output=True)
        # The game plays in mono. The sum of a stereo sample's sides can cancel, so one is taken.
        return np.fromfile(raw, np.float32)[::2].astype(np.float64)


def _fold(signal: Signal, length: int) -> Signal:
    return np.asarray(np.pad(signal, (0, -len(signal) % length)).reshape(-1, length).sum(axis=0))


def _band(hertz: NDArray[np.floating], low: float, high: float) -> Signal:
    """The gains of a filter that falls by 12 dB an octave on either side of the band."""
    return np.asarray(hertz**2 / np.sqrt((hertz**4 + low**4) * (1 + (hertz / high) ** 4)))


def _room() -> Signal:
    """The echo of a click: noise whose highs die first. Its gain is about 1 in the middle band."""
    time = np.arange(round(_REVERB_SECONDS * RATE)) / RATE
    hertz, random = np.fft.rfftfreq(len(time), 1 / RATE), np.random.default_rng(7)
    echo = np.zeros_like(time)
    for band, seconds in _REVERB_BANDS.items():
        noise = np.fft.irfft(np.fft.rfft(random.normal(size=len(time))) * _band(hertz, *band))
        echo += noise * 10 ** (-3 * time / seconds)
    echo *= np.clip(time / _FIRST_ECHO - 1, 0, 1)
    middle = np.abs(np.fft.rfft(echo))[(hertz > 300) & (hertz < 1500)]
    return np.asarray(echo / np.sqrt(np.mean(middle**2)))


def _at_loudness(signal: Signal, lufs: float) -> Signal:
    gain: float = 10 ** ((lufs - Meter(RATE).integrated_loudness(signal)) / 20)
    return signal * gain
