"""How the boxes of a round pop, flip, shake and leap."""

import math

from game.engine.clock import Clock
from game.engine.tween import LONG_AGO, arc, shake
from game.logic.words.round import Round
from scenes.widgets.words.letter_box import STILL, Motion

FLIP_SECONDS = 0.3
FLIP_STAGGER = 0.17

_POP_SECONDS = 0.13
_SHAKE_SECONDS = 0.42
_LEAP_SECONDS, _LEAP_STAGGER = 0.42, 0.08

# A box is scaled in steps, so that each of its shapes is drawn only once.
_SCALE_STEPS = 25


class Motions:
    """When things last happened to a round. Its boards all move by this."""

    def __init__(self, clock: Clock, length: int) -> None:
        self.length = length
        self.still_row = (STILL,) * length
        self.reveal_seconds = FLIP_SECONDS + FLIP_STAGGER * (length - 1)
        self._winning_seconds = self.reveal_seconds + _LEAP_SECONDS + _LEAP_STAGGER * length
        self._clock = clock
        self._typed_at: dict[tuple[int, int], float] = {}
        self._scored_at: dict[int, float] = {}
        self._refused_at = LONG_AGO

    def pop(self, place: tuple[int, int]) -> None:
        self._typed_at[place] = self._clock.now

    def flip(self, row: int) -> None:
        self._scored_at[row], self._refused_at = self._clock.now, LONG_AGO

    def shake(self) -> None:
        self._refused_at = self._clock.now

    def rows_revealed(self, played: Round) -> int:
        """How many guesses have finished turning over."""
        starts = (self._scored_at.get(row, LONG_AGO) for row in range(len(played.guesses)))
        return sum(self._clock.progress(start, self.reveal_seconds) == 1 for start in starts)

    def settled(self, played: Round) -> bool:
        return self.rows_revealed(played) == len(played.guesses)

    def marks_shown(self, row: int) -> int:
        """A box shows its mark from when it stands edge on."""
        if not self._is_under_way(self._scored_at.get(row, LONG_AGO), self.reveal_seconds):
            return self.length
        return sum(self._flipped(row, column) >= 0.5 for column in range(self.length))

    def of_draft(self, row: int) -> tuple[Motion, ...]:
        starts = (self._refused_at, *self._typed_at.values())
        if not self._is_under_way(max(starts), _SHAKE_SECONDS):
            return self.still_row
        shift = (0.13 * shake(self._clock.progress(self._refused_at, _SHAKE_SECONDS)), 0)
        return tuple(
            Motion(shift, (self._swelling(row, column),) * 2) for column in range(self.length)
        )

    def of_guess(self, row: int, winning: bool) -> tuple[Motion, ...]:
        seconds = self._winning_seconds if winning else self.reveal_seconds
        if not self._is_under_way(self._scored_at.get(row, LONG_AGO), seconds):
            return self.still_row
        return tuple(self._of_guessed(row, column, winning) for column in range(self.length))

    def _is_under_way(self, start: float, seconds: float) -> bool:
        return self._clock.progress(start, seconds) < 1

    def _swelling(self, row: int, column: int) -> float:
        typed = self._clock.progress(self._typed_at.get((row, column), LONG_AGO), _POP_SECONDS)
        return _stepped(1 + 0.13 * arc(typed))

    def _flipped(self, row: int, column: int) -> float:
        return self._clock.progress(self._scored_at[row] + column * FLIP_STAGGER, FLIP_SECONDS)

    def _of_guessed(self, row: int, column: int, winning: bool) -> Motion:
        if 0 < (flipped := self._flipped(row, column)) < 1:
            return Motion(scale=(1, _stepped(abs(math.cos(flipped * math.pi)))))
        if not winning:
            return STILL
        start = self._scored_at[row] + self.reveal_seconds + column * _LEAP_STAGGER
        return Motion((0, -0.4 * arc(self._clock.progress(start, _LEAP_SECONDS))))


def _stepped(scale: float) -> float:
    return round(scale * _SCALE_STEPS) / _SCALE_STEPS
