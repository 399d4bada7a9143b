"""The dragon: a deep voice that says "rrraaoow", and the fire that follows it out.

The voice is a stack of harmonics, each as loud as the resonances of the mouth make it. It
climbs through A to D and sinks back, in tune with the fanfare that plays over it.
"""

import numpy as np

from tools.sounds import scale
from tools.sounds.signals import RATE, Signal, contour, noise, sine, timeline

_SECONDS = 1.7
_HARMONICS = 36
_GROWL_HERTZ = 27

# Each contour gives a value at times in seconds.
_PITCH = {0: scale.D2, 0.3: scale.A2, 0.55: scale.A2, 0.72: scale.D3, 1.1: scale.D3, 1.6: scale.A2}
_JAW_RESONANCE = {0: 320, 0.35: 680, 0.95: 720, 1.55: 300}
_TONGUE_RESONANCE = {0: 850, 0.35: 1150, 0.95: 1200, 1.55: 680}
_GROWL_DEPTH = {0: 0.7, 0.7: 0.3, 1.1: 0.3, 1.6: 0.6}
_VOICE_LEVEL = {0: 0, 0.008: 0.3, 0.25: 0.9, 0.8: 1, 1.1: 0.85, 1.6: 0}
_FIRE_LEVEL = {0: 0, 0.1: 0.15, 0.85: 1, 1.15: 0.9, _SECONDS: 0}
_FIRE_BRIGHTNESS = {0: 0.1, 0.9: 0.5, _SECONDS: 0.15}


def roar() -> Signal:
    time = timeline(_SECONDS)
    # Rounding off the peaks thickens the sound, and leaves headroom for the fanfare.
    return np.tanh(0.35 * (_voice(time) + 0.5 * _fire(time)))


def _voice(time: Signal) -> Signal:
    # A steady pitch sounds like a horn; an animal's wavers.
    pitch = contour(time, _PITCH) * (1 + 0.014 * noise(time, 5, 60, seed=30))
    phase = 2 * np.pi * np.cumsum(pitch) / RATE
    jaw, tongue = contour(time, _JAW_RESONANCE), contour(time, _TONGUE_RESONANCE)

    voice = np.zeros_like(time)
    for harmonic in range(1, _HARMONICS + 1):
        hertz = harmonic * pitch
        mouth = 0.25 + _resonance(hertz, jaw) + 0.8 * _resonance(hertz, tongue)
        # Out of step with each other, the harmonics do not pile up into a buzzing spike.
        voice += mouth / harmonic * np.sin(harmonic * phase + harmonic**2)
    return voice / float(voice.std()) * _growl(time) * contour(time, _VOICE_LEVEL)


def _resonance(hertz: Signal, centre: Signal) -> Signal:
    return 1 / (1 + ((hertz - centre) / 170) ** 2)


def _growl(time: Signal) -> Signal:
    """The uneven flutter of a large throat."""
    uneven_time = time + 0.005 * noise(time, 2, 8, seed=31)
    return 1 + contour(time, _GROWL_DEPTH) * sine(_GROWL_HERTZ, uneven_time)


def _fire(time: Signal) -> Signal:
    rumble = noise(time, 90, 600, seed=32)
    rush = noise(time, 600, 2200, seed=33) * contour(time, _FIRE_BRIGHTNESS)
    flicker = 1 + 0.22 * noise(time, 6, 22, seed=34)
    return (rumble + rush) * flicker * contour(time, _FIRE_LEVEL)
