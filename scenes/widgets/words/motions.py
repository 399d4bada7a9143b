"""How the boxes of a round pop, flip, shake and leap."""

import math

from game.engine.clock import Clock
from game.engine.tween import LONG_AGO, arc, shake
from game.logic.words.marks import WORD_LENGTH
from game.logic.words.round import Round
from scenes.widgets.words.letter_box import STILL, Motion

FLIP_SECONDS = 0.3
FLIP_STAGGER = 0.17
REVEAL_SECONDS = FLIP_SECONDS + FLIP_STAGGER * (WORD_LENGTH - 1)
_POP_SECONDS = 0.13
_SHAKE_SECONDS = 0.42
_LEAP_SECONDS, _LEAP_STAGGER = 0.42, 0.08
_WINNING_SECONDS = REVEAL_SECONDS + _LEAP_SECONDS + _LEAP_STAGGER * WORD_LENGTH
# A box is scaled in steps, so that each of its shapes is drawn only once.
_SCALE_STEPS = 25
_COLUMNS = range(WORD_LENGTH)
STILL_ROW = (STILL,) * WORD_LENGTH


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

    def settled(self, played: Round) -> bool:
        return self.rows_revealed(played) == len(played.guesses)

    def marks_shown(self, row: int) -> int:
        """A box shows its mark from when it stands edge on."""
        if not self._is_under_way(self._scored_at.get(row, LONG_AGO), REVEAL_SECONDS):
            return WORD_LENGTH
        return sum(self._flipped(row, column) >= 0.5 for column in _COLUMNS)

    def of_draft(self, row: int) -> tuple[Motion, ...]:
        starts = (self._refused_at, *self._typed_at.values())
        if not self._is_under_way(max(starts), _SHAKE_SECONDS):
            return STILL_ROW
        shift = (0.13 * shake(self._clock.progress(self._refused_at, _SHAKE_SECONDS)), 0)
        return tuple(Motion(shift, (self._swelling(row, column),) * 2) for column in _COLUMNS)

    def of_guess(self, row: int, winning: bool) -> tuple[Motion, ...]:
        seconds = _WINNING_SECONDS if winning else REVEAL_SECONDS
        if not self._is_under_way(self._scored_at.get(row, LONG_AGO), seconds):
            return STILL_ROW
        return tuple(self._of_guessed(row, column, winning) for column in _COLUMNS)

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
        start = self._scored_at[row] + REVEAL_SECONDS + column * _LEAP_STAGGER
        return Motion((0, -0.4 * arc(self._clock.progress(start, _LEAP_SECONDS))))


def _stepped(scale: float) -> float:
    return round(scale * _SCALE_STEPS) / _SCALE_STEPS
