"""The time that everything on screen moves by."""

from game.engine.tween import clamp

REST_AFTER = 25.0
_SETTLING = 2.0


class AnimationClock:
    """Game time in seconds, and how long it has been since the player did anything."""

    def __init__(self) -> None:
        self.now = 0.0
        self.reduced_motion = False
        self._last_input = 0.0
        self._waking = 1.0

    @property
    def resting(self) -> bool:
        return self.now - self._last_input > REST_AFTER

    @property
    def idle_motion(self) -> float:
        """How much idle motion there is: 1 while someone plays, sinking to 0 at rest."""
        if self.reduced_motion:
            return 0.0
        return min(self._waking, clamp((self._last_input + REST_AFTER - self.now) / _SETTLING))

    def advance(self, seconds: float) -> None:
        self.now += seconds
        self._waking = clamp(self._waking + seconds / _SETTLING)

    def wake(self) -> None:
        """Note that the player did something, which ends a rest."""
        if not self.reduced_motion:
            self._waking = self.idle_motion
        self._last_input = self.now

    def within(self, start: float, duration: float) -> bool:
        """Whether now lies in this span of time. Reduced motion does not shorten it."""
        return start <= self.now < start + duration

    def progress(self, start: float, duration: float) -> float:
        """From 0 at a motion's start to 1 at its end. With reduced motion, always 1."""
        return 1.0 if self.reduced_motion else clamp((self.now - start) / duration)

    def delay(self, seconds: float) -> float:
        """How long to wait for a motion that takes this long."""
        return 0.0 if self.reduced_motion else seconds
