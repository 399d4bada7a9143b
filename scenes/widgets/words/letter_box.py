"""The letter tiles of the Words board, as sprites that pop, shake, flip and leap."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.engine.canvas import Canvas, text_line
from game.engine.clock import AnimationClock
from game.engine.fonts import Face, Font, Fonts
from game.engine.narration import Role
from game.engine.surface_cache import SurfaceCache
from game.engine.tween import LONG_AGO, arc, shake
from game.logic.words.marks import Clue, Mark
from game.wording.spoken_words import clue_sentences
from scenes.widgets.words.mark_looks import TileLook, marked_look, paint_tile

FLIP_SECONDS = 0.3
LEAP_SECONDS = 0.42
_POP_SECONDS = 0.13
_SHAKE_SECONDS = 0.42
_PADDING_SHARE = 0.12
_FAINT = 0.45
# A box is scaled in steps, so that each of its shapes is drawn only once.
_SCALE_STEPS = 25


class BoxGrid(NamedTuple):
    """Where the boxes of one board sit, in pixels."""

    size: int
    padding: int
    x_offset: int
    y_offset: int

    @classmethod
    def fitting(cls, area: Rect, rows: int, columns: int) -> "BoxGrid":
        """The largest grid that fits, in the middle of the area."""
        across, down = (count + (count + 1) * _PADDING_SHARE for count in (columns, rows))
        size = max(1, int(min(area.width / across, area.height / down)))
        padding = int(size * _PADDING_SHARE)
        width, height = (count * size + (count + 1) * padding for count in (columns, rows))
        return cls(size, padding, area.centerx - width // 2, area.centery - height // 2)

    def box(self, i: int, j: int) -> Rect:
        """The box in row `i`, column `j`."""
        x = j * self.size + (j + 1) * self.padding + self.x_offset
        y = i * self.size + (i + 1) * self.padding + self.y_offset
        return Rect(x, y, self.size, self.size)

    def extent(self, rows: int, columns: int) -> Rect:
        """What this many boxes take up, with the padding around them."""
        width, height = (n * self.size + (n + 1) * self.padding for n in (columns, rows))
        return Rect(self.x_offset, self.y_offset, width, height)


class LetterBox(pygame.sprite.Sprite):
    """The sprite of one letter. `update` advances its motions, and sets its `image` and `rect`."""

    image: Surface
    rect: Rect

    def __init__(self, clock: AnimationClock, letter: str = "", mark: Mark | None = None) -> None:
        super().__init__()
        self.letter = letter
        self.mark = mark
        self.image, self.rect = Surface((0, 0)), Rect()
        self._clock = clock
        self._canvas: Canvas | None = None
        self._home = Rect()
        self._popped_at = self._shaken_at = self._flips_at = self._leaps_at = LONG_AGO
        self._changes_until = LONG_AGO
        """When its last motion ends. LONG_AGO once `update` has drawn it at rest."""

    @property
    def flipping(self) -> bool:
        """Whether it is turning over, or waiting to."""
        return self._clock.progress(self._flips_at, FLIP_SECONDS) < 1

    @property
    def mark_shown(self) -> Mark | None:
        """A box that flips shows its mark from when it stands edge on."""
        return self.mark if self._clock.progress(self._flips_at, FLIP_SECONDS) >= 0.5 else None

    def place(self, canvas: Canvas, grid: BoxGrid, i: int, j: int) -> None:
        """Sit in row `i`, column `j` of the grid, in the canvas's theme."""
        self._canvas, self._home = canvas, grid.box(i, j)
        self._changes_for(0)

    def show(self, letter: str, mark: Mark | None = None) -> None:
        self.letter, self.mark = letter, mark
        self._changes_for(0)

    def pop(self) -> None:
        self._popped_at = self._clock.now
        self._changes_for(_POP_SECONDS)

    def shake(self) -> None:
        self._shaken_at = self._clock.now
        self._changes_for(_SHAKE_SECONDS)

    def flip(self, delay: float) -> None:
        self._flips_at, self._popped_at, self._shaken_at = (
            self._clock.now + delay,
            LONG_AGO,
            LONG_AGO,
        )
        self._changes_for(delay + FLIP_SECONDS)

    def leap(self, delay: float) -> None:
        self._leaps_at = self._clock.now + delay
        self._changes_for(delay + LEAP_SECONDS)

    def update(self) -> None:
        if self._canvas is None or self._changes_until == LONG_AGO:
            return
        if self._clock.now >= self._changes_until:
            self._changes_until = LONG_AGO
        progress, side = self._clock.progress, self._home.width
        swell = _stepped(1 + 0.13 * arc(progress(self._popped_at, _POP_SECONDS)))
        turn = _stepped(abs(math.cos(math.pi * progress(self._flips_at, FLIP_SECONDS))))
        across = 0.13 * shake(progress(self._shaken_at, _SHAKE_SECONDS))
        up = 0.4 * arc(progress(self._leaps_at, LEAP_SECONDS))

        size = (round(side * swell), round(side * swell * turn))
        self.image = box_face(self._canvas, side, self.letter, self.mark_shown)
        if size != self.image.size:
            self.image = self._canvas.picture(pygame.transform.smoothscale, self.image, size)
        self.rect = self.image.get_rect(center=self._home.move(across * side, -up * side).center)

    @property
    def outline(self) -> Rect:
        """Where it is now, at its full size."""
        return self._home.move_to(center=self.rect.center)

    def _changes_for(self, seconds: float) -> None:
        self._changes_until = max(self._changes_until, self._clock.now + seconds)


def box_face(canvas: Canvas, size: int, letter: str, mark: Mark | None) -> Surface:
    """The picture of a box at rest."""
    theme = canvas.theme
    unmarked = TileLook(theme.panel, theme.text, edge=theme.quiet if letter else theme.edge)
    look = unmarked if mark is None else marked_look(theme, mark)
    look = look._replace(style=theme.tiles)
    return canvas.picture(_paint, canvas.surfaces, canvas.fonts, size, letter, look)


def draw_clues(
    canvas: Canvas, grid: BoxGrid, clues: Sequence[Clue], role: Role = Role.TEXT
) -> None:
    """Scored guesses that are only looked at."""
    for row, clue in enumerate(clues):
        if canvas.speaks:
            canvas.say(role, clue_sentences(clue))
        for column, mark in enumerate(clue.marks):
            face = box_face(canvas, grid.size, clue.guess[column], mark)
            canvas.put(face, grid.box(row, column).topleft)


def draw_faint_letters(canvas: Canvas, grid: BoxGrid, row: int, word: str, typed: int) -> None:
    """Show the letters of a word that are still to be typed, faintly, in a row's empty boxes."""
    for column in range(typed, len(word)):
        font = Font(Face.MEDIUM, round(grid.size * 0.46))
        letter = canvas.picture(
            text_line, canvas.fonts, word[column].upper(), font, canvas.theme.text
        )
        canvas.put(letter, letter.get_rect(center=grid.box(row, column).center).topleft, _FAINT)


def _stepped(scale: float) -> float:
    return round(scale * _SCALE_STEPS) / _SCALE_STEPS


def _paint(surfaces: SurfaceCache, fonts: Fonts, size: int, letter: str, look: TileLook) -> Surface:
    """The blank tile is traced once for all the letters."""
    tile = surfaces.get(paint_tile, (size, size), look).copy()
    font = Font(Face.BOLD, round(size * 0.56))
    line = surfaces.get(text_line, fonts, letter.upper(), font, look.ink)
    tile.blit(line, line.get_rect(center=tile.get_rect().center))
    return tile
