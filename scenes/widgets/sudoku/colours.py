"""The nine colours that a player can give to cells and notes.

Each has a pattern for a cell and a shape for a note, for those who cannot tell colours apart.
"""

from enum import Enum, auto
from math import cos, radians, sin
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from game.engine import shapes
from game.engine.actions import Point
from game.engine.canvas import Canvas, figure
from game.engine.theme import INK, Colour
from game.engine.view import square_in
from scenes.widgets import icons

_ACROSS = "".join(f"M0 {at}H100" for at in range(12, 100, 25))
_DOWN = "".join(f"M{at} 0V100" for at in range(12, 100, 25))
_RISING = "".join(f"M{at} 100l100-100" for at in range(-75, 100, 25))
_FALLING = "".join(f"M{at} 0l100 100" for at in range(-75, 100, 25))
_DOTS = "".join(f"M{x} {y}h2" for x in range(12, 100, 25) for y in range(12, 100, 25))
_WAVES = "".join(f"M0 {at}" + "q12.5 14 25 0" * 4 for at in range(10, 100, 25))
_FRAMES = "M12 12H88V88H12ZM32 32H68V68H32Z"

_CIRCLE = "M50 6A44 44 0 1 0 50 94A44 44 0 1 0 50 6Z"
_SQUARE = "M11 11H89V89H11Z"
_DIAMOND = "M50 3L97 50L50 97L3 50Z"
_HOUSE = "M50 4L90 36V92H10V36Z"
_SHIELD = "M10 8H90V64L50 96L10 64Z"
_LEAF = "M9 9H50Q91 9 91 50V91H50Q9 91 9 50Z"
_HEXAGON = "M26 10H74L97 50L74 90H26L3 50Z"
_SLANTED = "M26 10H96L74 90H4Z"
_HOURGLASS = "M8 8H92L76 50L92 92H8L24 50Z"

# The cuts between a cell's colours lean, so that none passes for a line of the grid.
_FIRST_CUT_DEGREES = -65


class _Paint(NamedTuple):
    pale: Colour
    pattern: str
    bright: Colour
    """For a note, which is too small to show a pale colour."""
    shape: str


PAINTS = {
    1: _Paint("#b9e6a4", _RISING, "#8fdc6e", _CIRCLE),
    2: _Paint("#ffcf96", _FALLING, "#ffb255", _SQUARE),
    3: _Paint("#dcc8fa", _ACROSS, "#c9a6fb", _DIAMOND),
    4: _Paint("#a4e6de", _DOWN, "#62dccd", _HOUSE),
    5: _Paint("#fbc4e4", _DOTS, "#fc9fd3", _SHIELD),
    6: _Paint("#f1ec94", _WAVES, "#f2e640", _LEAF),
    7: _Paint("#bccffc", _ACROSS + _DOWN, "#97b6ff", _HEXAGON),
    8: _Paint("#d4d4d4", _RISING + _FALLING, "#c2c2c2", _SLANTED),
    9: _Paint("#e6cfa9", _FRAMES, "#d9b277", _HOURGLASS),
}


class Swatches(Enum):
    """What the keys of the colours would paint, and so how they look."""

    FOR_CELLS = auto()
    FOR_NOTES = auto()


def draw_swatch(canvas: Canvas, area: Rect, number: int, swatches: Swatches) -> None:
    if swatches is Swatches.FOR_NOTES:
        draw_note_colour(canvas, square_in(area), number)
    else:
        draw_cell_colours(canvas, area, frozenset({number}))


def draw_note_colour(canvas: Canvas, area: Rect, number: int) -> None:
    paint = PAINTS[number]
    rim = icons.stroke(paint.shape, shapes.blend(paint.bright, INK, 0.3), 5)
    canvas.figure(icons.filled(paint.shape, paint.bright) + rim, area)


def draw_cell_colours(canvas: Canvas, area: Rect, numbers: frozenset[int]) -> None:
    canvas.put(canvas.picture(_paint_cell, area.size, numbers), area.topleft)


def _paint_cell(size: Point, numbers: frozenset[int]) -> Surface:
    """A slice for each colour, clockwise from the top."""
    first, *others = sorted(numbers)
    cell, centre, reach = _patterned(size, first), pygame.Vector2(size) / 2, 2 * max(size)

    def rim(slices: float) -> pygame.Vector2:
        angle = radians(_FIRST_CUT_DEGREES + 360 * slices / len(numbers))
        return centre + reach * pygame.Vector2(cos(angle), sin(angle))

    for index, number in enumerate(others, start=1):
        piece = shapes.clear(size)
        pygame.draw.polygon(piece, "white", [centre, rim(index), rim(index + 0.5), rim(index + 1)])
        piece.blit(_patterned(size, number), special_flags=pygame.BLEND_RGB_MULT)
        cell.blit(piece)
    for index in range(len(numbers) if others else 0):
        pygame.draw.aaline(cell, "white", centre, rim(index), 2)
    return cell


def _patterned(size: Point, number: int) -> Surface:
    paint = PAINTS[number]
    swatch, light = (
        shapes.box(size, paint.pale, 0, None, 0),
        shapes.blend(paint.pale, "#ffffff", 0.65),
    )
    swatch.blit(figure(icons.stroke(paint.pattern, light, 5), size))
    return swatch
