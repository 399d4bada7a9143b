"""The Words board: its `LetterBox` sprites, and how they pop, flip, shake and leap."""

import math
from collections.abc import Container

import pygame

from game.engine.canvas import Canvas
from game.engine.clock import Clock
from game.engine.tween import LONG_AGO, arc, shake
from game.logic.words.marks import WORD_LENGTH
from game.logic.words.round import GUESSES, Round
from scenes.widgets.letter_box import STILL, BoxGrid, LetterBox, Motion

FLIP_SECONDS = 0.3
FLIP_STAGGER = 0.17
REVEAL_SECONDS = FLIP_SECONDS + FLIP_STAGGER * (WORD_LENGTH - 1)
_POP_SECONDS = 0.13
_SHAKE_SECONDS = 0.42
_LEAP_SECONDS, _LEAP_STAGGER = 0.42, 0.08
# A box is scaled in steps, so that each of its shapes is drawn only once.
_SCALE_STEPS = 25


class WordsBoard:
    def __init__(self, clock: Clock) -> None:
        self.boxes: pygame.sprite.Group[LetterBox] = pygame.sprite.Group(
            LetterBox(row, column) for row in range(GUESSES) for column in range(WORD_LENGTH)
        )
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

    def draw(self, canvas: Canvas, grid: BoxGrid, played: Round, shown: Container[int]) -> None:
        rows = (*played.guesses, played.draft, *[""] * GUESSES)
        marks = [played.marks(row) for row in range(len(played.guesses))]
        for box in (each for each in self.boxes if each.row in shown):
            box.letter = rows[box.row][box.column : box.column + 1]
            box.has_cursor = (box.row, box.column) == played.cursor
            scored = box.row < len(marks) and self._flipped(box) >= 0.5
            box.mark = marks[box.row][box.column] if scored else None
            box.draw(canvas, grid, self._motion(box, played))

    def _flipped(self, box: LetterBox) -> float:
        start = self._scored_at.get(box.row, LONG_AGO) + box.column * FLIP_STAGGER
        return self._clock.progress(start, FLIP_SECONDS)

    def _motion(self, box: LetterBox, played: Round) -> Motion:
        progress = self._clock.progress
        if box.row == len(played.guesses):
            typed = progress(self._typed_at.get((box.row, box.column), LONG_AGO), _POP_SECONDS)
            size = _stepped(1 + 0.13 * arc(typed))
            aside = 0.13 * shake(progress(self._refused_at, _SHAKE_SECONDS))
            return Motion((aside, 0), (size, size))
        if 0 < (flipped := self._flipped(box)) < 1:
            return Motion(scale=(1, _stepped(abs(math.cos(flipped * math.pi)))))
        if played.won and box.row == len(played.guesses) - 1:
            start = self._scored_at.get(box.row, LONG_AGO) + REVEAL_SECONDS
            leap = arc(progress(start + box.column * _LEAP_STAGGER, _LEAP_SECONDS))
            return Motion((0, -0.4 * leap))
        return STILL


def _stepped(scale: float) -> float:
    return round(scale * _SCALE_STEPS) / _SCALE_STEPS
