"""The Sudoku board without its digits: parchment, lines, and a frame of dragon scales."""

import pygame
from pygame import Rect, Surface

from game.engine import svg
from game.engine.canvas import Canvas
from game.engine.theme import FRAME, FRAME_SCALES, GOLD, TITLE_SHADOW
from game.engine.view import centred
from game.logic.sudoku.grid import SIDE
from scenes.sudoku.layout import BoardPlace


def draw_frame(canvas: Canvas, place: BoardPlace) -> None:
    inner, width = place.rect, place.frame
    outer = inner.inflate(2 * width, 2 * width)
    corners = (outer.topleft, outer.topleft, (outer.left, inner.bottom), (inner.right, outer.top))
    for turns, corner in enumerate(corners):
        canvas.put(canvas.picture(_paint_side, outer.width, width, turns), corner)
    middle = inner.inflate(width, width)
    for corner in (middle.topleft, middle.topright, middle.bottomleft, middle.bottomright):
        canvas.art("gem-corner", centred((width * 2, width * 2), corner))
    canvas.box(inner, canvas.theme.paper)


def draw_lines(canvas: Canvas, place: BoardPlace) -> None:
    board, theme = place.rect, canvas.theme
    thin, thick = max(1, round(place.size / 64)), max(2, round(place.size / 22))
    for index in sorted(range(SIDE + 1), key=lambda each: each % 3 == 0):
        width, colour = (thick, theme.ink) if index % 3 == 0 else (thin, theme.rule)
        offset, overhang = index * place.size - width // 2, width // 2
        length = board.width + width
        canvas.box(Rect(board.left + offset, board.top - overhang, width, length), colour)
        canvas.box(Rect(board.left - overhang, board.top + offset, length, width), colour)


def _paint_side(length: int, width: int, quarter_turns: int) -> Surface:
    count = max(1, round(length / width / 1.1))
    step, line = length / count, max(1, width / 11)
    rows = ((0, width * 0.16), (-step / 2, width * 0.5))
    scale = f"q{step / 2} {width * 0.66} {step} 0"
    scales = "".join(f"M{x} {y}" + scale * (count + 1) for x, y in rows)
    side = svg.draw(
        f'<rect width="{length}" height="{width}" fill="{FRAME}"/>'
        f'<path d="{scales}" fill="none" stroke="{FRAME_SCALES}" stroke-width="{line * 0.8}"/>'
        f'<rect y="{line}" width="{length}" height="{line}" fill="{TITLE_SHADOW}"/>'
        f'<rect width="{length}" height="{line}" fill="{GOLD}"/>',
        (length, width),
    )
    return pygame.transform.rotate(side, 90 * quarter_turns)
