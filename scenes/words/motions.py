"""How the boxes of a round pop, flip, shake and leap."""

import math

from game.engine.clock import Clock
from game.engine.tween import LONG_AGO, arc, shake
from game.logic.words.marks import WORD_LENGTH
from game.logic.words.round import Round
from scenes.widgets.letter_box import STILL, Motion

FLIP_SECONDS = 0.3
FLIP_STAGGER = 0.17
REVEAL_SECONDS = FLIP_SECONDS + FLIP_STAGGER * (WORD_LENGTH - 1)
_POP_SECONDS = 0.13
_SHAKE_SECONDS = 0.42
_LEAP_SECONDS, _LEAP_STAGGER = 0.42, 0.08
_MOTION_SECONDS = REVEAL_SECONDS + _LEAP_SECONDS + _LEAP_STAGGER * WORD_LENGTH
# A box is scaled in steps, so that each of its shapes is drawn only once.
_SCALE_STEPS = 25


class Motions:
    """When things last happened to a round. Its boards all move by this."""

    def __init__(self, clock: Clock) -> None:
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
        return sum(self._clock.progress(start, REVEAL_SECONDS) == 1 for start in starts)

    def is_turning(self, row: int) -> bool:
        return self._clock.within(self._scored_at.get(row, LONG_AGO), _MOTION_SECONDS)

    def flipped(self, row: int, column: int) -> float:
        start = self._scored_at.get(row, LONG_AGO) + column * FLIP_STAGGER
        return self._clock.progress(start, FLIP_SECONDS)

    def of_draft(self, row: int, column: int) -> Motion:
        progress = self._clock.progress
        typed = progress(self._typed_at.get((row, column), LONG_AGO), _POP_SECONDS)
        size = _stepped(1 + 0.13 * arc(typed))
        return Motion((0.13 * shake(progress(self._refused_at, _SHAKE_SECONDS)), 0), (size, size))

    def of_guess(self, row: int, column: int, winning: bool) -> Motion:
        if 0 < (flipped := self.flipped(row, column)) < 1:
            return Motion(scale=(1, _stepped(abs(math.cos(flipped * math.pi)))))
        start = self._scored_at.get(row, LONG_AGO) + REVEAL_SECONDS + column * _LEAP_STAGGER
        return (
            Motion((0, -0.4 * arc(self._clock.progress(start, _LEAP_SECONDS))))
            if winning
            else STILL
        )


def _stepped(scale: float) -> float:
    return round(scale * _SCALE_STEPS) / _SCALE_STEPS
