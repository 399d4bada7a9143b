"""What the cells of a Sudoku board show: their tints, colours, digits and notes."""

from collections.abc import Iterator

from pygame import Rect, Surface

from game.engine import shapes
from game.engine.actions import Point
from game.engine.canvas import Align, Canvas, figure, text_line
from game.engine.fonts import Face, Font
from game.engine.theme import Colour, Theme
from game.engine.view import centred
from game.logic.sudoku.board import Board
from game.logic.sudoku.cursor import CursorState
from game.logic.sudoku.game import wrong_entries
from game.logic.sudoku.grid import EMPTY, Cell
from scenes.widgets import icons
from scenes.widgets.sudoku.areas import BoardGeometry

_DIGIT_SHARE = 0.62
_NOTE_SHARE = 0.27
_CORNERS = ((1, 1), (9, 1), (1, 9), (9, 9), (5, 1), (5, 9), (3, 1), (7, 1), (3, 9))
_NOTES_IN_A_LINE = 5


def draw_tints(
    canvas: Canvas, place: BoardGeometry, board: Board, cursor: CursorState | None
) -> None:
    theme, clashing = canvas.theme, board.layout.clashing_cells(board.digits)
    watched = board.digits[cursor.cell] if cursor else EMPTY
    beside = board.layout.peers[cursor.cell] if cursor and not cursor.others else frozenset()
    for cell in board.layout.cells:
        area = place.cell(cell)
        if cell in clashing:
            canvas.box(area, theme.clash)
            corner = area.scale_by(0.26).move_to(topright=area.topright)
            canvas.figure(icons.filled(icons.CORNER, theme.on_clash), corner)
        elif board.colours[cell]:
            canvas.put(canvas.picture(paint_swatch, area.size, board.colours[cell]), area.topleft)
        elif watched != EMPTY and board.digits[cell] == watched:
            canvas.box(area, theme.same_digit)
        elif cell in beside:
            canvas.box(area, theme.house)
    for cell in wrong_entries(board) if cursor and cursor.checking else ():
        area = place.cell(cell).scale_by(0.6, 0.2)
        area.top += round(place.size * 0.37)
        canvas.figure(icons.filled(icons.SQUIGGLE, theme.on_clash), area)


def draw_digits(canvas: Canvas, place: BoardGeometry, board: Board, appearing: Cell | None) -> None:
    """Draw every digit but the one in the cell `appearing`, which is animated."""
    clashing = board.layout.clashing_cells(board.digits)
    for cell, digit in enumerate(board.digits):
        if digit != EMPTY and cell != appearing:
            font, colour = _ink(canvas, place, board.is_given(cell), cell in clashing)
            canvas.text(str(digit), place.cell(cell), font, colour, Align.CENTRE)


def draw_notes(canvas: Canvas, place: BoardGeometry, board: Board, watched: int) -> None:
    notes = list(_placed_notes(canvas.theme, place, board))
    # In a small cell a note's light reaches its neighbours, so all the lights go underneath.
    for digit, spot, _colour in notes:
        if digit == watched:
            canvas.box(spot, canvas.theme.same_digit, radius=5)
    for digit, spot, colour in notes:
        canvas.text(str(digit), spot, note_font(place, bold=digit == watched), colour, Align.CENTRE)


def draw_appearing_digit(
    canvas: Canvas, place: BoardGeometry, board: Board, cell: Cell, progress: float
) -> None:
    digit = board.digits[cell]
    if digit != EMPTY:
        clashing = board.layout.is_clashing(board.digits, cell)
        font, colour = _ink(canvas, place, given=False, clashing=clashing)
        line = canvas.picture(text_line, canvas.fonts, str(digit), font, colour)
        size = 1 + round((1 - progress) * 4) / 10
        canvas.put_centred(line, place.cell(cell).center, 0.3 + 0.7 * progress, (size, size))


def draw_selection(canvas: Canvas, place: BoardGeometry, cursor: CursorState) -> None:
    for cell in sorted(cursor.others):
        outline(canvas, place, place.cell(cell), canvas.theme.pen, weight=0.6)
    outline(canvas, place, place.cell(cursor.cell), canvas.theme.pen)


def outline(
    canvas: Canvas, place: BoardGeometry, area: Rect, colour: Colour, weight: float = 1
) -> None:
    line = weight * place.size / 15 / canvas.view.unit
    around = canvas.view.inset(area, -line * 0.6, -line * 0.6)
    canvas.box(around, None, radius=line * 1.6, edge=colour, line=line)


def note_place(place: BoardGeometry, cell: Cell, digit: int) -> Rect:
    """Where a digit's note stands in a cell. Notes lie as the keys of a telephone do."""
    inner = place.cell(cell).scale_by(0.88)
    row, column = divmod(digit - 1, place.layout.box_width)
    width, height = inner.width / place.layout.box_width, inner.height / place.layout.box_height
    return Rect(inner.left + round(column * width), inner.top + round(row * height), width, height)


def note_font(place: BoardGeometry, *, bold: bool = False) -> Font:
    return Font(Face.BOLD if bold else Face.MEDIUM, round(place.size * _NOTE_SHARE))


def _placed_notes(
    theme: Theme, place: BoardGeometry, board: Board
) -> Iterator[tuple[int, Rect, Colour]]:
    """Each note with its place and ink. Corner notes push the others to the centres."""
    empty = [cell for cell in board.layout.cells if board.digits[cell] == EMPTY]
    two_kinds = any(board.corners[cell] for cell in empty)
    for cell in empty:
        area, notes = place.cell(cell), sorted(board.notes[cell])
        spots = (
            _centre_places(area, len(notes))
            if two_kinds
            else (note_place(place, cell, n) for n in notes)
        )
        for digit, spot in zip(notes, spots, strict=True):
            yield digit, spot, theme.note
        corners = sorted(board.corners[cell])
        for digit, spot in zip(corners, _corner_places(area, len(corners)), strict=True):
            yield digit, spot, theme.pen


def _centre_places(cell: Rect, count: int) -> Iterator[Rect]:
    lines = [count] if count <= _NOTES_IN_A_LINE else [count - count // 2, count // 2]
    for line, length in enumerate(lines):
        y = 5 + (line - (len(lines) - 1) / 2) * 2.7
        yield from (
            _spot(cell, 5 + (index - (length - 1) / 2) * 1.95, y) for index in range(length)
        )


def _corner_places(cell: Rect, count: int) -> Iterator[Rect]:
    return (_spot(cell, x, y) for x, y in sorted(_CORNERS[:count], key=lambda at: at[::-1]))


def _spot(cell: Rect, x: float, y: float) -> Rect:
    """The room for a note at a point of a cell, whose sides run from 1 to 9."""
    centre = (cell.centerx + (x - 5) * cell.w / 11.5, cell.centery + (y - 5) * cell.h / 11.5)
    return centred((cell.w // 5, cell.h // 4), centre)


def _ink(canvas: Canvas, place: BoardGeometry, given: bool, clashing: bool) -> tuple[Font, Colour]:
    theme = canvas.theme
    font = Font(Face.BOLD if given else Face.REGULAR, round(place.size * _DIGIT_SHARE))
    return font, theme.on_clash if clashing else theme.ink if given else theme.pen


_ACROSS = "".join(f"M0 {at}H100" for at in range(12, 100, 25))
_DOWN = "".join(f"M{at} 0V100" for at in range(12, 100, 25))
_RISING = "".join(f"M{at} 100l100-100" for at in range(-75, 100, 25))
_FALLING = "".join(f"M{at} 0l100 100" for at in range(-75, 100, 25))
_DOTS = "".join(f"M{x} {y}h2" for x in range(12, 100, 25) for y in range(12, 100, 25))
_WAVES = "".join(f"M0 {at}" + "q12.5 14 25 0" * 4 for at in range(10, 100, 25))
_FRAMES = "M12 12H88V88H12ZM32 32H68V68H32Z"

# Each colour that a cell can be given has a pattern too, for those who cannot tell them apart.
PAINTS = {
    1: ("#b9e6a4", _RISING),
    2: ("#ffcf96", _FALLING),
    3: ("#dcc8fa", _ACROSS),
    4: ("#a4e6de", _DOWN),
    5: ("#fbc4e4", _DOTS),
    6: ("#f1ec94", _WAVES),
    7: ("#bccffc", _ACROSS + _DOWN),
    8: ("#d4d4d4", _RISING + _FALLING),
    9: ("#e6cfa9", _FRAMES),
}


def paint_swatch(size: Point, number: int) -> Surface:
    colour, pattern = PAINTS[number]
    swatch = shapes.box(size, colour, 0, None, 0)
    swatch.blit(figure(icons.stroke(pattern, shapes.blend(colour, "#ffffff", 0.65), 5), size))
    return swatch
