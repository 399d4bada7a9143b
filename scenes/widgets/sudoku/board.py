"""The Sudoku board: its frame and lines, and its animations."""

from collections.abc import Callable, Iterable

from pygame import Rect

from game.engine.canvas import Canvas
from game.engine.clock import AnimationClock
from game.engine.shapes import blend
from game.engine.theme import GOLD
from game.engine.tween import LONG_AGO, arc, clamp, ease_out
from game.engine.view import centred
from game.logic.sudoku.board import Board
from game.logic.sudoku.cursor import CursorState
from game.logic.sudoku.grid import Cell
from game.logic.sudoku.layout import Layout
from scenes.widgets.sudoku import cells
from scenes.widgets.sudoku.areas import BoardGeometry
from scenes.widgets.sudoku.frames import paint_side
from scenes.widgets.sudoku.lines import draw_lines, draw_over_walls, draw_paper, draw_up_to_walls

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
        self,
        canvas: Canvas,
        place: BoardGeometry,
        board: Board,
        cursor: CursorState | None,
        look: cells.BoardLook = cells.USUAL_LOOK,
        under_digits: Callable[[Canvas, BoardGeometry], None] | None = None,
    ) -> None:
        canvas.part(draw_frame, place)
        canvas.part(cells.draw_tints, place, board, cursor, look)
        self._draw_lights(canvas, place)
        if under_digits:
            under_digits(canvas, place)
        canvas.part(draw_up_to_walls, place)
        canvas.part(cells.draw_warnings, place, board, bool(cursor and cursor.checking), look)
        if cursor:
            canvas.part(cells.draw_selection, place, cursor)
        canvas.part(draw_over_walls, place)
        canvas.part(cells.draw_notes, place, board, look.watched(board, cursor), look)
        appearing, since = self._appearing
        progress = ease_out(self._clock.progress(since, _FADE_IN_SECONDS))
        canvas.part(cells.draw_digits, place, board, appearing if progress < 1 else None, look)
        if progress < 1:
            cells.draw_appearing_digit(canvas, place, board, appearing, progress, look)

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


def draw_blank_board(canvas: Canvas, place: BoardGeometry) -> None:
    """Draw a board without digits, and without the cages and lines that are clues too."""
    bare = place._replace(layout=Layout.of(place.layout.side, place.layout.regions))
    draw_frame(canvas, bare)
    draw_lines(canvas, bare)


def _draw_swept(canvas: Canvas, place: BoardGeometry, cell: Cell, step: int) -> None:
    """Light a cell in a solid colour, which is far quicker to paint than a translucent one."""
    canvas.box(place.cell(cell), blend(canvas.theme.paper, GOLD, 0.65 * step / _SWEEP_STEPS))


def draw_frame(canvas: Canvas, place: BoardGeometry) -> None:
    draw_frame_around(canvas, place.rect, place.frame)
    draw_paper(canvas, place)


def draw_frame_around(canvas: Canvas, inner: Rect, width: int) -> None:
    outer, frame = inner.inflate(2 * width, 2 * width), canvas.theme.frame
    corners = (outer.topleft, outer.topleft, (outer.left, inner.bottom), (inner.right, outer.top))
    for turns, corner in enumerate(corners):
        canvas.put(canvas.stored_picture(paint_side, frame, outer.width, width, turns), corner)
    middle = inner.inflate(width, width)
    for corner in (middle.topleft, middle.topright, middle.bottomleft, middle.bottomright):
        canvas.art("gem-corner", centred((width * 2, width * 2), corner))
