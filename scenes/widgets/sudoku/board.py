"""The Sudoku board: its frame and lines, and its animations."""

from collections.abc import Iterable

import pygame
from pygame import Rect, Surface

from game.engine import svg
from game.engine.canvas import Canvas
from game.engine.clock import AnimationClock
from game.engine.shapes import blend
from game.engine.theme import FRAME, FRAME_SCALES, GOLD, TITLE_SHADOW
from game.engine.tween import LONG_AGO, arc, clamp, ease_out
from game.engine.view import centred
from game.logic.sudoku.board import Board
from game.logic.sudoku.cursor import CursorState
from game.logic.sudoku.grid import EMPTY, Cell
from game.logic.sudoku.layout import Layout
from scenes.widgets.sudoku import cells
from scenes.widgets.sudoku.areas import BoardGeometry

GLOW_SECONDS = 2.4
_FADE_IN_SECONDS = 0.16
_SWEEP_STEPS = 5
_SWEEP_SECONDS, _SWEEP_STAGGER = 0.4, 0.037


class SudokuBoard:
    """Draws a Sudoku board, and animates a new digit, a hint and a finished house."""

    def __init__(self, clock: AnimationClock) -> None:
        self._clock = clock
        self._appearing: tuple[Cell, float] = (0, LONG_AGO)
        self._hinted: dict[Cell, float] = {}
        self._swept: dict[Cell, float] = {}

    def fade_in(self, cell: Cell) -> None:
        self._appearing = (cell, self._clock.now)

    def glow(self, cell: Cell) -> None:
        self._hinted[cell] = self._clock.now

    def sweep(self, layout: Layout, swept: Iterable[Cell], origin: Cell) -> None:
        """Start a wave of light over these cells, outward from the one just filled."""
        for cell in swept:
            distance = abs(layout.row_of(cell) - layout.row_of(origin))
            distance += abs(layout.column_of(cell) - layout.column_of(origin))
            self._swept[cell] = self._clock.now + distance * _SWEEP_STAGGER

    def draw(
        self, canvas: Canvas, place: BoardGeometry, board: Board, cursor: CursorState | None
    ) -> None:
        canvas.part(draw_frame, place)
        canvas.part(cells.draw_tints, place, board, cursor)
        self._draw_lights(canvas, place)
        canvas.part(draw_lines, place)
        canvas.part(cells.draw_notes, place, board, board.digits[cursor.cell] if cursor else EMPTY)
        appearing, since = self._appearing
        progress = ease_out(self._clock.progress(since, _FADE_IN_SECONDS))
        canvas.part(cells.draw_digits, place, board, appearing if progress < 1 else None)
        if progress < 1:
            cells.draw_appearing_digit(canvas, place, board, appearing, progress)
        if cursor:
            canvas.part(cells.draw_selection, place, cursor)

    def _draw_lights(self, canvas: Canvas, place: BoardGeometry) -> None:
        clock = self._clock
        self._swept = {c: t for c, t in self._swept.items() if clock.now < t + _SWEEP_SECONDS}
        for cell, start in self._swept.items():
            if start < clock.now and (
                step := round(arc(clock.progress(start, _SWEEP_SECONDS)) * _SWEEP_STEPS)
            ):
                canvas.part(_draw_swept, place, cell, step)
        for cell, start in self._hinted.items():
            if clock.within(start, GLOW_SECONDS):
                fading = clamp(3 * (1 - clock.progress(start, GLOW_SECONDS)))
                canvas.box(place.cell(cell), canvas.theme.hint, opacity=fading or 1)


def draw_still_board(canvas: Canvas, place: BoardGeometry, board: Board) -> None:
    """Draw a board that has no cursor and no animation."""
    SudokuBoard(AnimationClock()).draw(canvas, place, board, cursor=None)


def _draw_swept(canvas: Canvas, place: BoardGeometry, cell: Cell, step: int) -> None:
    """Light a cell in a solid colour, which is far quicker to paint than a translucent one."""
    canvas.box(place.cell(cell), blend(canvas.theme.paper, GOLD, 0.65 * step / _SWEEP_STEPS))


def draw_frame(canvas: Canvas, place: BoardGeometry) -> None:
    inner, width = place.rect, place.frame
    outer = inner.inflate(2 * width, 2 * width)
    corners = (outer.topleft, outer.topleft, (outer.left, inner.bottom), (inner.right, outer.top))
    for turns, corner in enumerate(corners):
        canvas.put(canvas.stored_picture(_paint_side, outer.width, width, turns), corner)
    middle = inner.inflate(width, width)
    for corner in (middle.topleft, middle.topright, middle.bottomleft, middle.bottomright):
        canvas.art("gem-corner", centred((width * 2, width * 2), corner))
    canvas.box(inner, canvas.theme.paper)


def draw_lines(canvas: Canvas, place: BoardGeometry) -> None:
    board, layout, theme = place.rect, place.layout, canvas.theme
    thin, thick = max(1, round(place.size / 64)), max(2, round(place.size / 22))
    for across, down, width, colour in (
        (1, 1, thin, theme.rule),
        (layout.box_width, layout.box_height, thick, theme.ink),
    ):
        left, top, length = board.left - width // 2, board.top - width // 2, board.width + width
        for index in range(layout.side + 1):
            if index % across == 0:
                canvas.box(Rect(left + index * place.size, top, width, length), colour)
            if index % down == 0:
                canvas.box(Rect(left, top + index * place.size, length, width), colour)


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
