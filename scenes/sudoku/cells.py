"""What the cells of a Sudoku board show: their tints, digits and notes."""

from collections.abc import Collection

from pygame import Rect

from game.engine.canvas import Align, Canvas, text_line
from game.engine.fonts import Face, Font
from game.engine.theme import Colour
from game.logic.sudoku.board import Board
from game.logic.sudoku.grid import CELLS, EMPTY, PEERS, Cell, Grid, clashes
from scenes.sudoku.layout import BoardPlace
from scenes.widgets import icons

_DIGIT_SHARE = 0.62
_NOTE_SHARE = 0.27


def clashing_cells(grid: Grid) -> frozenset[Cell]:
    return frozenset(cell for clash in clashes(grid) for cell in clash.cells)


def draw_tints(canvas: Canvas, place: BoardPlace, board: Board, cursor: Cell | None) -> None:
    theme, clashing = canvas.theme, clashing_cells(board.digits)
    watched = EMPTY if cursor is None else board.digits[cursor]
    for cell in CELLS:
        area = place.cell(cell)
        if cell in clashing:
            canvas.box(area, theme.clash)
            corner = area.scale_by(0.26).move_to(topright=area.topright)
            canvas.figure(icons.filled(icons.CORNER, theme.on_clash), corner)
        elif watched != EMPTY and board.digits[cell] == watched:
            canvas.box(area, theme.same_digit)
        elif cursor is not None and cell in PEERS[cursor]:
            canvas.box(area, theme.house)


def draw_digits(canvas: Canvas, place: BoardPlace, board: Board, wet: Cell | None) -> None:
    """All but the one whose ink is still wet, which is drawn as it moves."""
    clashing = clashing_cells(board.digits)
    for cell, digit in enumerate(board.digits):
        if digit == EMPTY:
            _draw_notes(canvas, place.cell(cell), board.notes[cell])
        elif cell != wet:
            font, colour = _ink(canvas, place, board.is_given(cell), cell in clashing)
            canvas.text(str(digit), place.cell(cell), font, colour, Align.CENTRE)


def draw_wet_digit(canvas: Canvas, place: BoardPlace, board: Board, cell: Cell, dry: float) -> None:
    digit = board.digits[cell]
    if digit != EMPTY:
        clashing = any(board.digits[peer] == digit for peer in PEERS[cell])
        font, colour = _ink(canvas, place, given=False, clashing=clashing)
        line = canvas.picture(text_line, canvas.fonts, str(digit), font, colour)
        size = 1 + round((1 - dry) * 4) / 10
        canvas.put_centred(line, place.cell(cell).center, 0.3 + 0.7 * dry, (size, size))


def draw_cursor(canvas: Canvas, place: BoardPlace, cell: Cell) -> None:
    line = place.size / 15 / canvas.view.unit
    area = canvas.view.inset(place.cell(cell), -line * 0.6, -line * 0.6)
    canvas.box(area, None, radius=line * 1.6, edge=canvas.theme.pen, line=line)


def note_place(cell: Rect, digit: int) -> Rect:
    """Notes lie as the keys of a telephone do."""
    inner = cell.scale_by(0.88)
    row, column = divmod(digit - 1, 3)
    third = inner.width / 3
    return Rect(inner.left + round(column * third), inner.top + round(row * third), third, third)


def _draw_notes(canvas: Canvas, area: Rect, notes: Collection[int]) -> None:
    font = Font(Face.MEDIUM, round(area.width * _NOTE_SHARE))
    for digit in sorted(notes):
        canvas.text(str(digit), note_place(area, digit), font, canvas.theme.note, Align.CENTRE)


def _ink(canvas: Canvas, place: BoardPlace, given: bool, clashing: bool) -> tuple[Font, Colour]:
    theme = canvas.theme
    font = Font(Face.BOLD if given else Face.REGULAR, round(place.size * _DIGIT_SHARE))
    return font, theme.on_clash if clashing else theme.ink if given else theme.pen
