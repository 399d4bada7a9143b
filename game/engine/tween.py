"""Motion as a function of elapsed time. Nothing here keeps state, so nothing can hold up input."""

import math

LONG_AGO = -1000.0
"""The start of a motion that is not under way."""


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return max(low, min(high, value))


def mix(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def arc(progress: float) -> float:
    """From 0 up to 1 and back."""
    return math.sin(math.pi * progress) if 0 < progress < 1 else 0.0


def shake(progress: float) -> float:
    """From side to side, between -1 and 1, dying away."""
    return math.sin(progress * 7 * math.pi) * (1 - progress)


def wave(time: float, period: float, phase: float = 0.0) -> float:
    return math.sin((time / period + phase) * math.tau)


def scatter(index: int, salt: int = 0) -> float:
    """A number from 0 to 1 that looks random, and is always the same for the same arguments."""
    return math.sin(index * 12.9898 + salt * 78.233 + 1) * 43758.5453 % 1
