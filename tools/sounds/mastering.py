"""Measures a sound's level, and brings a raw sound to the level and length it is played at."""

import numpy as np

from tools.sounds.signals import Clip, Signal, fade_out, frequencies, ramp, timeline

# The ear adds up a sound's energy over about this long.
_EAR_SECONDS = 0.1
_TAIL_FADE_SHARE = 0.3


def peak(clip: Clip) -> float:
    return float(np.abs(clip.samples).max())


def loudness(clip: Clip) -> float:
    """The A-weighted level of the loudest moment, in decibels from full scale."""
    window = round(_EAR_SECONDS * clip.rate)
    padded = np.pad(clip.samples, window)
    weights = _a_weights(frequencies(padded, clip.rate))
    heard = np.fft.irfft(np.fft.rfft(padded) * weights, len(padded))
    energy = np.cumsum(heard**2)
    return float(10 * np.log10((energy[window:] - energy[:-window]).max() / window))


def at_loudness(clip: Clip, decibels: float) -> Clip:
    return Clip(clip.samples * 10 ** ((decibels - loudness(clip)) / 20), clip.rate)


def trim(signal: Signal, seconds: float) -> Clip:
    """Cuts an effect to length, so that it starts and ends at zero and has no DC offset."""
    time = timeline(seconds)
    window = fade_out(ramp(time, 0.0005), seconds * _TAIL_FADE_SHARE)
    faded = signal[: len(time)] * window
    # Subtracting a constant would lift the ends off zero, so the correction fades too.
    return Clip(faded - window * faded.sum() / window.sum())


def _a_weights(hertz: Signal) -> Signal:
    """The ear's sensitivity to quiet sounds: the standard A curve, which is 1 at 1 kHz."""
    square = hertz**2
    lows = (square + 20.6**2) * np.sqrt((square + 107.7**2) * (square + 737.9**2))
    highs = square + 12_194**2
    return np.asarray(1.259 * 12_194**2 * square**2 / (lows * highs))
