"""The hatchling's walk from stop to stop, which is only an animation."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from game.engine.clock import AnimationClock
from game.engine.tween import LONG_AGO, mix
from game.logic.trail.trail import Place

_SPEED = 460
"""The map's pixels a second."""
_LONGEST_SECONDS = 1.6


def length(points: Sequence[Place]) -> float:
    return sum(math.dist(*pair) for pair in pairwise(points))


def remaining(points: Sequence[Place], distance: float) -> list[Place]:
    """What is left of a line after this much of it."""
    for index, (start, end) in enumerate(pairwise(points)):
        if distance < (step := math.dist(start, end)):
            here = mix(start[0], end[0], distance / step), mix(start[1], end[1], distance / step)
            return [here, *points[index + 1 :]]
        distance -= step
    return [points[-1]]


@cache
def midpoint(points: tuple[Place, ...]) -> Place:
    return remaining(points, length(points) / 2)[0]


class Walk:
    """The animation of the hatchling along the paths, towards the stop that the player is at."""

    def __init__(self, clock: AnimationClock, place: Place) -> None:
        self.faces_left = False
        self._clock = clock
        self._points = [place]
        self._since = LONG_AGO

    @property
    def ahead(self) -> list[Place]:
        """From where it is now to where it is going."""
        total = length(self._points)
        seconds = min(_LONGEST_SECONDS, max(0.01, total / _SPEED))
        return remaining(self._points, total * self._clock.progress(self._since, seconds))

    def go_on(self, points: Sequence[Place]) -> None:
        self._points, self._since = [*self.ahead, *points], self._clock.now
        self.faces_left = points[-1][0] < points[0][0]
