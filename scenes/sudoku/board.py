"""The Sudoku board in motion: a digit inks in, a hint glows, light sweeps a finished house."""

from collections.abc import Iterable

from game.engine.canvas import Canvas
from game.engine.clock import Clock
from game.engine.shapes import blend
from game.engine.theme import GOLD
from game.engine.tween import LONG_AGO, arc, clamp, ease_out
from game.logic.sudoku.board import Board
from game.logic.sudoku.desk import Desk
from game.logic.sudoku.grid import EMPTY, Cell, column_of, row_of
from scenes.sudoku import cells
from scenes.sudoku.frame import draw_frame, draw_lines
from scenes.sudoku.layout import BoardPlace

GLOW_SECONDS = 2.4
_INK_SECONDS = 0.16
_SWEEP_STEPS = 5
_SWEEP_SECONDS, _SWEEP_STAGGER = 0.4, 0.037


class SudokuBoard:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._inked: tuple[Cell, float] = (0, LONG_AGO)
        self._hinted: dict[Cell, float] = {}
        self._swept: dict[Cell, float] = {}

    def ink(self, cell: Cell) -> None:
        self._inked = (cell, self._clock.now)

    def glow(self, cell: Cell) -> None:
        self._hinted[cell] = self._clock.now

    def sweep(self, swept: Iterable[Cell], origin: Cell) -> None:
        """Light runs outward from the cell that was just filled."""
        for cell in swept:
            distance = abs(row_of(cell) - row_of(origin)) + abs(column_of(cell) - column_of(origin))
            self._swept[cell] = self._clock.now + distance * _SWEEP_STAGGER

    def draw(self, canvas: Canvas, place: BoardPlace, board: Board, desk: Desk | None) -> None:
        canvas.part(draw_frame, place)
        canvas.part(cells.draw_tints, place, board, desk)
        self._draw_lights(canvas, place)
        canvas.part(draw_lines, place)
        canvas.part(cells.draw_notes, place, board, board.digits[desk.cursor] if desk else EMPTY)
        inked, since = self._inked
        dry = ease_out(self._clock.progress(since, _INK_SECONDS))
        canvas.part(cells.draw_digits, place, board, inked if dry < 1 else None)
        if dry < 1:
            cells.draw_wet_digit(canvas, place, board, inked, dry)
        if desk:
            canvas.part(cells.draw_selection, place, desk)

    def _draw_lights(self, canvas: Canvas, place: BoardPlace) -> None:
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


def draw_still_board(canvas: Canvas, place: BoardPlace, board: Board) -> None:
    """A board that is only looked at."""
    SudokuBoard(Clock()).draw(canvas, place, board, desk=None)


def _draw_swept(canvas: Canvas, place: BoardPlace, cell: Cell, step: int) -> None:
    """In a solid colour, which is far quicker to paint than a sheer one."""
    canvas.box(place.cell(cell), blend(canvas.theme.paper, GOLD, 0.65 * step / _SWEEP_STEPS))
