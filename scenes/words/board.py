"""One Words board: its `LetterBox` sprites, and how they pop, flip, shake and leap."""

import math

import pygame

from game.engine.canvas import Canvas
from game.engine.clock import Clock
from game.engine.tween import LONG_AGO, arc, shake
from game.logic.words.marks import WORD_LENGTH, Clue
from game.logic.words.round import Round
from scenes.widgets.letter_box import STILL, BoxGrid, LetterBox, Motion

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


class WordsBoard:
    def __init__(self, motions: Motions, index: int, rows: int) -> None:
        self._rows = [[LetterBox(i, j) for j in range(WORD_LENGTH)] for i in range(rows)]
        self.boxes: pygame.sprite.Group[LetterBox] = pygame.sprite.Group(*self._rows)
        self._motions = motions
        self._index = index

    def draw(self, canvas: Canvas, grid: BoxGrid, played: Round, first: int, winning: bool) -> None:
        """From the guess `first` on: either the row that solved the board, or all the others."""
        solving = played.answers[self._index]
        solved_at = played.guesses.index(solving) if solving in played.guesses else None
        for slot in range(len(self._rows)):
            row = first + slot
            if (row == solved_at) != winning:
                continue
            if row == len(played.guesses) or self._motions.is_turning(row):
                self._draw_row(canvas, grid, played, slot, row)
            else:
                canvas.part(self._draw_still_row, grid, slot, played.clue(self._index, row))

    def _draw_still_row(self, canvas: Canvas, grid: BoxGrid, slot: int, clue: Clue | None) -> None:
        for column, box in enumerate(self._rows[slot]):
            box.letter, box.mark = (clue.guess[column], clue.marks[column]) if clue else ("", None)
            box.has_cursor = False
            box.draw(canvas, grid)

    def _draw_row(self, canvas: Canvas, grid: BoxGrid, played: Round, slot: int, row: int) -> None:
        motions, solved = self._motions, played.solved(self._index)
        clue = played.clue(self._index, row)
        drafting = row == len(played.guesses) and not solved
        for column, box in enumerate(self._rows[slot]):
            box.letter, box.mark, motion = "", None, STILL
            box.has_cursor = drafting and (row, column) == played.cursor
            if clue:
                box.letter = clue.guess[column]
                box.mark = clue.marks[column] if motions.flipped(row, column) >= 0.5 else None
                motion = motions.of_guess(row, column, clue.guess == played.answers[self._index])
            elif drafting:
                box.letter, motion = (
                    played.draft[column : column + 1],
                    motions.of_draft(row, column),
                )
            box.draw(canvas, grid, motion)


def _stepped(scale: float) -> float:
    return round(scale * _SCALE_STEPS) / _SCALE_STEPS
