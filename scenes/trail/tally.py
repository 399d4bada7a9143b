"""Counting right answers and slips, at a stop or in the codex's endless practice."""

from collections.abc import Callable
from typing import NamedTuple

from game.language import _
from game.logic.trail.progress import StopProgress


class Goal(NamedTuple):
    target: int
    keep: Callable[[StopProgress], None]
    """Is told of every change, so that leaving halfway keeps the place."""
    reached: Callable[[], None]


class Tally:
    def __init__(self, visit: StopProgress, goal: Goal | None) -> None:
        self.visit = visit
        self._goal = goal
        self._number = visit.done + 1

    def progress(self) -> str:
        if self._goal is None:
            return _("{done} right so far").format(done=self.visit.done)
        return _("{number} of {count}").format(number=self._number, count=self._goal.target)

    def right(self) -> None:
        self._ending_explanation_in(self.visit.advanced())

    def slip(self) -> None:
        self._ending_explanation_in(self.visit.slipped())

    def go_on(self) -> bool:
        """Whether there is another to do. If not, the goal has been told."""
        if self._goal and self.visit.done >= self._goal.target:
            self._goal.reached()
            return False
        self._number = self.visit.done + 1
        return True

    def _ending_explanation_in(self, visit: StopProgress) -> None:
        self.visit = visit
        if self._goal:
            self._goal.keep(visit)
