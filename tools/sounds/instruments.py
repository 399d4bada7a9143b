"""Things that are struck, as sums of fading sine waves, and things that hiss."""

from typing import NamedTuple

from tools.sounds.signals import Signal, fade_out, mix, noise, ramp, sine, strike, timeline

# After this many decay times a note is 60 dB down, and can stop.
_DECAYS_TO_SILENCE = 7


class Partial(NamedTuple):
    """One mode of vibration: its pitch, strength and decay, relative to the lowest mode's."""

    ratio: float
    gain: float
    decay: float


class Instrument(NamedTuple):
    """A struck instrument, called with a pitch in hertz and a decay in seconds."""

    attack: float
    overtones: tuple[Partial, ...]

    def __call__(self, pitch: float, decay: float) -> Signal:
        time = timeline(_DECAYS_TO_SILENCE * decay)
        modes = (
            mode.gain
            * sine(pitch * mode.ratio, time)
            * strike(time, self.attack, decay * mode.decay)
            for mode in (Partial(1, 1, 1), *self.overtones)
        )
        return fade_out(mix(*modes), decay)


# A tine's own overtone lies near six times its pitch, and is gone almost at once.
kalimba = Instrument(
    0.003, (Partial(2, 0.2, 0.6), Partial(3, 0.06, 0.35), Partial(5.95, 0.09, 0.12))
)
# The partial just off the fundamental beats against it, which is a bell's shimmer.
bell = Instrument(
    0.002,
    (
        Partial(1.004, 0.25, 1),
        Partial(2, 0.25, 0.6),
        Partial(3.01, 0.09, 0.35),
        Partial(4.17, 0.04, 0.2),
    ),
)
coin = Instrument(
    0.001, (Partial(1.5, 0.45, 0.8), Partial(2.32, 0.22, 0.5), Partial(3.9, 0.07, 0.3))
)
wood = Instrument(0.0015, (Partial(2.57, 0.35, 0.5), Partial(4.1, 0.14, 0.3)))


def tick(low: float, high: float, decay: float, *, seed: int) -> Signal:
    """The unpitched sound of one thing touching another."""
    time = timeline(_DECAYS_TO_SILENCE * decay)
    return fade_out(noise(time, low, high, seed=seed) * strike(time, 0.001, decay), decay)


def whoosh(start: float, end: float, seconds: float, *, seed: int) -> Signal:
    """A breath of noise that moves from around `start` hertz to around `end`."""
    time = timeline(seconds)
    progress = ramp(time, seconds * 0.7)
    first = noise(time, start * 0.6, start * 1.4, seed=seed)
    last = noise(time, end * 0.6, end * 1.4, seed=seed + 1)
    # Part of the level comes at once, or the sound would seem to lag behind the key.
    swell = 0.3 * ramp(time, 0.006) + 0.7 * ramp(time, seconds * 0.3)
    return fade_out((first * (1 - progress) + last * progress) * swell, seconds * 0.7)
