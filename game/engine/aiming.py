"""A stick read as a pointer on a wheel: where it aims, and when it is let go.

A real stick trembles, curves as it springs back, and swings past its centre. So the aim is taken
only while the stick is as far out as it has lately been, and a swing to the far side is ignored.
"""

from collections.abc import Iterator
from math import atan2, hypot, tau

from game.engine.actions import Aim, LetGo

# In shares of the stick's reach. Far above any drift, and far enough apart for a trembling thumb.
_AIMS_FROM, _LET_GO_AT = 0.6, 0.35
_RETREAT = 0.08
"""A stick that has come back this much is on its way home, and no longer aims."""
_EASING = 1.5
"""How fast, in reaches a second, a thumb can ease off and still be aiming."""
_SWING_SECONDS = 0.15
# In turns.
_FAR_SIDE, _TREMBLE = 0.3, 0.002


def turns_apart(one: float, other: float) -> float:
    """The angle between two directions, from 0 to half a turn."""
    return abs((one - other + 0.5) % 1 - 0.5)


class AimedStick:
    """Turns the motions of one stick's two axes into `Aim` and `LetGo`."""

    def __init__(self) -> None:
        self._x = self._y = 0.0
        self._awaits_y = False
        self._is_aiming = False
        self._turn = 0.0
        self._farthest = 0.0
        self._swinging_for = 0.0

    def move_x(self, x: float) -> Iterator[Aim | LetGo]:
        """SDL reports x and then y, and the stick never was at the new x with the old y."""
        if self._awaits_y:
            yield from self._read()
        self._x, self._awaits_y = x, True

    def move_y(self, y: float) -> Iterator[Aim | LetGo]:
        self._y = y
        yield from self._read()

    def elapse(self, seconds: float) -> Iterator[Aim | LetGo]:
        yield from self._read()
        self._swinging_for -= seconds
        self._farthest -= _EASING * seconds

    def _read(self) -> Iterator[Aim | LetGo]:
        self._awaits_y = False
        reach, turn = min(1.0, hypot(self._x, self._y)), atan2(self._x, -self._y) / tau % 1
        apart = turns_apart(turn, self._turn)
        if not self._is_aiming:
            if reach > _AIMS_FROM and not (self._swinging_for > 0 and apart > _FAR_SIDE):
                self._is_aiming, self._turn, self._farthest = True, turn, reach
                yield Aim(turn, begins=True)
        # A quick spring can cross the centre between two reports.
        elif reach < _LET_GO_AT or apart > _FAR_SIDE:
            self._is_aiming, self._swinging_for = False, _SWING_SECONDS
            yield LetGo()
        elif reach > max(_AIMS_FROM, self._farthest - _RETREAT):
            self._farthest = max(reach, self._farthest)
            if apart > _TREMBLE:
                self._turn = turn
                yield Aim(turn)
