"""The sprites of the Words board, and the grid that they sit on."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.engine.canvas import Canvas, text_line
from game.engine.fonts import Face, Font, Fonts
from game.engine.surface_cache import SurfaceCache
from game.logic.words.marks import Clue, Mark
from scenes.widgets.words.tile import TileLook, marked_look, paint_tile

_PADDING_SHARE = 0.12


class BoxGrid(NamedTuple):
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


class Motion(NamedTuple):
    shift: tuple[float, float] = (0, 0)
    """In boxes."""
    scale: tuple[float, float] = (1, 1)


STILL = Motion()


class LetterBox(pygame.sprite.Sprite):
    image: Surface
    rect: Rect

    def __init__(self, row: int, column: int, letter: str = "", mark: Mark | None = None) -> None:
        super().__init__()
        self.row = row
        self.column = column
        self.letter = letter
        self.mark = mark
        self.has_cursor = False

    def draw(self, canvas: Canvas, grid: BoxGrid, motion: Motion = STILL) -> None:
        self.rect = grid.box(self.row, self.column)
        look = self._look(canvas)
        self.image = canvas.picture(
            _paint, canvas.surfaces, canvas.fonts, grid.size, self.letter, look
        )
        centre = self.rect.move(motion.shift[0] * grid.size, motion.shift[1] * grid.size).center
        canvas.put_centred(self.image, centre, scale=motion.scale)
        if self.has_cursor:
            radius = grid.size * 0.16 / canvas.view.unit
            canvas.box(self.rect.move_to(center=centre), None, radius, canvas.theme.cursor, line=4)

    def _look(self, canvas: Canvas) -> TileLook:
        theme = canvas.theme
        if self.mark is not None:
            return marked_look(theme, self.mark)
        return TileLook(theme.panel, theme.text, edge=theme.quiet if self.letter else theme.edge)


def draw_clues(canvas: Canvas, grid: BoxGrid, clues: Sequence[Clue]) -> None:
    """Scored guesses that are only looked at."""
    for row, clue in enumerate(clues):
        for column, mark in enumerate(clue.marks):
            LetterBox(row, column, clue.guess[column], mark).draw(canvas, grid)


def _paint(pictures: SurfaceCache, fonts: Fonts, size: int, letter: str, look: TileLook) -> Surface:
    """The blank tile is traced once for all the letters."""
    tile = pictures.get(paint_tile, (size, size), look).copy()
    font = Font(Face.BOLD, round(size * 0.56))
    line = pictures.get(text_line, fonts, letter.upper(), font, look.ink)
    tile.blit(line, line.get_rect(center=tile.get_rect().center))
    return tile
