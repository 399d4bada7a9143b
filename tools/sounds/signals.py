"""Arrays of samples, and the ways to make, shape and combine them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]

RATE = 44_100


@dataclass(frozen=True, slots=True, eq=False)
class Clip:
    """Mono samples, with full scale at 1, and how many of them play in a second."""

    samples: Signal
    rate: int = RATE

    @property
    def seconds(self) -> float:
        return len(self.samples) / self.rate


def timeline(seconds: float, rate: int = RATE) -> Signal:
    """The time of each sample."""
    return np.arange(round(seconds * rate), dtype=np.float64) / rate


def sine(hertz: float, time: Signal) -> Signal:
    return np.sin(2 * np.pi * hertz * time)


def ramp(time: Signal, seconds: float) -> Signal:
    """Rises from 0 to 1 without a corner, which would be heard as a click."""
    return np.sin(np.pi / 2 * np.clip(time / seconds, 0, 1)) ** 2


def strike(time: Signal, attack: float, decay: float) -> Signal:
    """The envelope of something hit: it falls by a factor of e every `decay` seconds."""
    return ramp(time, attack) * np.exp(-time / decay)


def fade_out(signal: Signal, seconds: float) -> Signal:
    time_left = timeline(len(signal) / RATE)[::-1]
    return signal * ramp(time_left, seconds)


def contour(time: Signal, points: Mapping[float, float]) -> Signal:
    """A curve through values at given times, eased from each to the next."""
    index = np.interp(time, list(points), np.arange(len(points)))
    eased = np.floor(index) + ramp(index % 1, 1)
    return np.asarray(np.interp(eased, np.arange(len(points)), list(points.values())))


def frequencies(signal: Signal, rate: int) -> Signal:
    """The pitch in hertz of each bin of the signal's spectrum."""
    return np.fft.rfftfreq(len(signal), 1 / rate).astype(np.float64)


def band(signal: Signal, low: float, high: float, rate: int = RATE) -> Signal:
    """Keeps `low` to `high` hertz, and falls by 18 dB an octave outside them.

    The filter treats the signal as a circle, so a loop stays a loop.
    """
    hertz = frequencies(signal, rate)
    high_pass = hertz**3 / np.hypot(hertz**3, low**3)
    low_pass = high**3 / np.hypot(hertz**3, high**3)
    return np.fft.irfft(np.fft.rfft(signal) * high_pass * low_pass, len(signal))


def chance(seed: int) -> np.random.RandomState:
    # Unlike default_rng, RandomState promises the same numbers in every version of numpy.
    return np.random.RandomState(seed)


def noise(time: Signal, low: float, high: float, *, seed: int, rate: int = RATE) -> Signal:
    """Noise between two frequencies, with an RMS of 1. Its end leads into its start."""
    filtered = band(chance(seed).standard_normal(len(time)), low, high, rate)
    return filtered / float(filtered.std())


def delay(signal: Signal, seconds: float) -> Signal:
    return np.pad(signal, (round(seconds * RATE), 0))


def mix(*signals: Signal) -> Signal:
    """Starts the signals together, and lasts as long as the longest."""
    total = np.zeros(max(len(signal) for signal in signals))
    for signal in signals:
        total[: len(signal)] += signal
    return total


def in_turn(signals: Iterable[Signal], gap: float) -> Signal:
    """Starts each signal `gap` seconds after the one before."""
    return mix(*(delay(signal, turn * gap) for turn, signal in enumerate(signals)))


def convolve(signal: Signal, response: Signal, length: int) -> Signal:
    """The circular convolution: what lasts past `length` samples wraps round to the start."""
    return np.fft.irfft(np.fft.rfft(signal, length) * np.fft.rfft(response, length), length)
