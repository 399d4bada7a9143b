"""The reverberation that puts every sound in the same room."""

import numpy as np

from tools.sounds.signals import RATE, Signal, convolve, mix, noise, ramp, timeline

_SECONDS = 1.4
_NEAREST_WALL_SECONDS = 0.02


def response(rate: int = RATE) -> Signal:
    """The cave's impulse response, scaled to an energy of 1."""
    time = timeline(_SECONDS, rate)
    # Air and rock swallow high frequencies first.
    dark = noise(time, 150, 1400, seed=1, rate=rate) * np.exp(-time / 0.2)
    bright = noise(time, 1400, 4500, seed=2, rate=rate) * np.exp(-time / 0.09)
    echoes = (dark + 0.7 * bright) * ramp(time - _NEAREST_WALL_SECONDS, 0.015)
    return echoes / float(np.linalg.norm(echoes))


def reverberate(dry: Signal, wet: float) -> Signal:
    echoes = response()
    return mix(dry, wet * convolve(dry, echoes, len(dry) + len(echoes)))
