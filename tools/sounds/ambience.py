"""The cave at rest: moving air, a crackling torch and a faint drone.

The loop has no seam because no layer has an end. Noise is filtered as a circle, each tone fits
a whole number of cycles, and what rings on after the last sample wraps round to the first.
"""

import numpy as np

from tools.sounds import cave, scale
from tools.sounds.signals import Clip, Signal, chance, convolve, noise, sine, strike, timeline

_RATE = 22_050
_SECONDS = 22
_CRACKLES_A_SECOND = 3


def ambience() -> Clip:
    time = timeline(_SECONDS, _RATE)
    loop = _air(time) + 0.5 * _drone(time) + _torch(time)
    return Clip(_from_zero_crossing(loop), _RATE)


def _from_zero_crossing(loop: Signal) -> Signal:
    # SDL resamples a sound as if silence lay beyond its ends, which would notch any other seam.
    distance_from_zero = np.abs(loop) + np.abs(np.roll(loop, 1))
    return np.roll(loop, -distance_from_zero[:_RATE].argmin())


def _swell(time: Signal, cycles: int, depth: float) -> Signal:
    """A level that rises and falls `cycles` times in the loop."""
    return 1 + depth * sine(cycles / _SECONDS, time)


def _air(time: Signal) -> Signal:
    depths = noise(time, 50, 220, seed=40, rate=_RATE) * _swell(time, 2, 0.15)
    draught = noise(time, 250, 650, seed=41, rate=_RATE) * _swell(time, 3, -0.35)
    return 0.8 * depths + 0.35 * draught


def _drone(time: Signal) -> Signal:
    def tone(pitch: float) -> Signal:
        return sine(round(pitch * _SECONDS) / _SECONDS, time)

    return (
        0.7 * tone(scale.D2)
        + 0.8 * tone(scale.D3) * _swell(time, 1, 0.3)
        + 0.5 * tone(scale.A3) * _swell(time, 2, -0.5)
        + 0.2 * tone(scale.E4) * _swell(time, 3, 0.8)
    )


def _torch(time: Signal) -> Signal:
    flicker = 1 + 0.3 * noise(time, 1, 7, seed=42, rate=_RATE)
    flame = 0.08 * noise(time, 500, 2000, seed=43, rate=_RATE) * flicker
    pops = _crackles(time, 450, 1500, decay=0.005, seed=44)
    snaps = _crackles(time, 1400, 3800, decay=0.002, seed=46)
    crackles = 2.6 * pops + 2.4 * snaps
    return flame + crackles + 0.35 * convolve(crackles, cave.response(_RATE), len(time))


def _crackles(time: Signal, low: float, high: float, *, decay: float, seed: int) -> Signal:
    """Bursts of noise at random moments, most of them faint."""
    random = chance(seed)
    count = round(_CRACKLES_A_SECOND * _SECONDS)
    moments = (random.uniform(size=count) * len(time)).astype(int)
    sparks = np.zeros_like(time)
    sparks[moments] = random.uniform(0.4, 1, count) ** 3
    envelope = convolve(sparks, strike(time, 0.0006, decay), len(time))
    return envelope * noise(time, low, high, seed=seed + 1, rate=_RATE)
