"""What the cells of a Sudoku board show: their tints, colours, digits and notes."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import product
from math import ceil, sqrt
from typing import NamedTuple

from pygame import Rect, Surface

from game.engine import shapes
from game.engine.canvas import Align, Canvas, text_line, unspoken
from game.engine.fonts import Face, Font, Fonts
from game.engine.theme import Colour, Theme
from game.engine.view import centred, tiles
from game.logic.sudoku.board import Board
from game.logic.sudoku.cursor import CursorState, Pen
from game.logic.sudoku.drawing import SIDE_OF_SMALLEST_SUMS, Tint, drawing_of
from game.logic.sudoku.game import wrong_entries
from game.logic.sudoku.grid import EMPTY, Cell, symbol
from game.settings import Settings
from scenes.widgets import icons
from scenes.widgets.sudoku.areas import BoardGeometry
from scenes.widgets.sudoku.colours import draw_cell_colours, draw_note_colour
from scenes.widgets.sudoku.lines import tint_colour

_DIGIT_SHARE, _DIGIT_SHARE_AMONG_PACKED, _DIGIT_SHARE_UNDER_LARGE_SUMS = 0.62, 0.74, 0.52
# A digit is only two thirds as high as its font, so a font may be larger than its line.
_FONT_OVER_LINE = 1.2
_COLOUR_OVER_FONT = 1.25
_NOTE_SHARE, _PACKED_NOTE_SHARE = 0.27, 0.42
_CORNERS = ((1, 1), (9, 1), (1, 9), (9, 9), (5, 1), (5, 9), (3, 1), (7, 1), (3, 9))
_CORNERS_REACH = 0.9
"""Keeps corner notes clear of the rim of a filtered cell."""
_NOTES_IN_A_LINE = 5
_LEAST_PACKED = 4
_FIRST_BRACKET, _OTHER_BRACKETS = "M6 24V6H24", "M76 6H94V24M94 76V94H76M24 94H6V76"


class PlacedNote(NamedTuple):
    """A note as it is drawn."""

    cell: Cell
    digit: int
    spot: Rect
    size: int
    is_corner: bool = False


class BoardLook(NamedTuple):
    """The settings that decide what a board shows."""

    clashes: bool = True
    houses: bool = True
    digits: bool = True
    centre_notes: bool = False
    digit_first: bool = False

    @classmethod
    def of(cls, settings: Settings) -> "BoardLook":
        return cls(
            settings.mark_clashes,
            settings.highlight_houses,
            settings.highlight_digits,
            settings.centre_notes,
            settings.digit_first,
        )

    def marks_clashes(self, board: Board) -> bool:
        """A full board always shows them, or nothing would say why it is not won."""
        return self.clashes or EMPTY not in board.digits

    def clashing(self, board: Board) -> frozenset[Cell]:
        marked = board.layout.clashing_cells(board.digits) if self.marks_clashes(board) else ()
        return frozenset(marked)

    def watched(self, board: Board, cursor: CursorState | None) -> int:
        """The digit that is lit wherever it is written, or EMPTY."""
        if cursor is None:
            return EMPTY
        loaded = cursor.loaded if self.digit_first and cursor.pen is not Pen.COLOUR else EMPTY
        return cursor.pinned or ((loaded or board.digits[cursor.cell]) if self.digits else EMPTY)


USUAL_LOOK = BoardLook()


def draw_tints(
    canvas: Canvas,
    place: BoardGeometry,
    board: Board,
    cursor: CursorState | None,
    look: BoardLook = USUAL_LOOK,
) -> None:
    theme, clashing = canvas.theme, look.clashing(board)
    lights = _lights(theme, board, cursor, look) if cursor else {}
    filtered = set(cursor.filtered(board) if cursor else ())
    for cell in board.layout.cells:
        area = place.cell(cell)
        if cell in clashing:
            canvas.box(area, theme.clash)
        elif board.colours[cell]:
            draw_cell_colours(canvas, area, board.colours[cell])
        elif cell in filtered:
            canvas.box(area, theme.lit)
        elif cell in lights:
            canvas.box(area, lights[cell])
        if cell in filtered:
            # The rim shows on a coloured cell, and to those who cannot tell the tint.
            canvas.box(area.inflate(-2, -2), None, radius=2, edge=theme.lit_edge, line=1)
    # The first corner is where a cage has its sum.
    brackets = _OTHER_BRACKETS + ("" if drawing_of(board.layout).labels else _FIRST_BRACKET)
    for cell in _reached(board, cursor) if cursor and look.houses else ():
        canvas.figure(icons.stroke(brackets, theme.extra_house_edge, 4), place.cell(cell))


def _lights(theme: Theme, board: Board, cursor: CursorState, look: BoardLook) -> dict[Cell, Colour]:
    """The tints that follow the cursor: what it sees, its cage, and the cells with its digit."""
    layout, lights = board.layout, {}
    if look.houses and not cursor.others:
        tints = drawing_of(layout).tints
        for cell in layout.peers[cursor.cell]:
            lights[cell] = _shaded(theme, tints.get(cell))
        lights |= dict.fromkeys(_reached(board, cursor), theme.reached)
        for cage in cursor.cages(layout):
            lights |= dict.fromkeys(cage.cells, theme.lit_cage)
    if watched := look.watched(board, cursor):
        lights |= {cell: theme.same_digit for cell in layout.cells if board.digits[cell] == watched}
    return lights


def _reached(board: Board, cursor: CursorState) -> list[Cell]:
    return [] if cursor.others else drawing_of(board.layout).reached_from(cursor.cell)


@cache
def _shaded(theme: Theme, tint: Tint | None) -> Colour:
    """A tint as it looks in the cursor's houses: darker, but still its own."""
    return shapes.blend(tint_colour(theme, tint), theme.ink, 0.08) if tint else theme.house


def draw_warnings(
    canvas: Canvas, place: BoardGeometry, board: Board, checking: bool, look: BoardLook
) -> None:
    """Mark the cells that clash and, while checking, those that differ from the solution."""
    colour = canvas.theme.on_clash
    for area in map(place.cell, sorted(look.clashing(board))):
        corner = area.scale_by(0.26).move_to(topright=area.topright)
        canvas.figure(icons.filled(icons.CORNER, colour), corner)
    for cell in wrong_entries(board) if checking else ():
        area = place.cell(cell).scale_by(0.6, 0.2)
        area.top += round(place.size * 0.37)
        canvas.figure(icons.filled(icons.SQUIGGLE, colour), area)


@unspoken
def draw_digits(
    canvas: Canvas,
    place: BoardGeometry,
    board: Board,
    appearing: Cell | None,
    look: BoardLook = USUAL_LOOK,
) -> None:
    """Draw every digit but the one in the cell `appearing`, which is animated."""
    clashing = look.clashing(board)
    for cell, digit in enumerate(board.digits):
        if digit != EMPTY and cell != appearing:
            font, colour = _ink(canvas, place, board.is_given(cell), cell in clashing)
            draw_halo(canvas, place, cell, digit, place.cell(cell), font)
            canvas.text(symbol(digit), place.cell(cell), font, colour, Align.CENTRE)


@unspoken
def draw_notes(
    canvas: Canvas, place: BoardGeometry, board: Board, watched: int, look: BoardLook = USUAL_LOOK
) -> None:
    theme, notes = canvas.theme, list(placed_notes(place, board, look))
    colours = {(cell, digit): colour for cell, digit, colour in board.note_colours}
    fonts = [Font(Face.BOLD if each.digit == watched else Face.MEDIUM, each.size) for each in notes]
    # In a small cell a note's light reaches its neighbours, so all the lights go underneath.
    for (cell, digit, spot, _size, is_corner), font in zip(notes, fonts, strict=True):
        if colour := colours.get((cell, digit)):
            side = round(font.pixels * _COLOUR_OVER_FONT)
            size = (min(side, spot.width), min(side, spot.height))
            draw_note_colour(canvas, centred(size, spot.center), colour)
        elif digit == watched:
            canvas.box(spot, theme.same_digit, radius=5)
        else:
            draw_halo(canvas, place, cell, digit, spot, font)
        if is_corner and _packs_notes(place):
            line = centred((font.pixels // 2, 1), (spot.centerx, spot.centery + font.pixels * 0.45))
            canvas.box(line, theme.pen)
    coloured_cells = {cell for cell, _digit in colours}
    for note, font in zip(notes, fonts, strict=True):
        plain = theme.pen if note.is_corner else theme.note
        is_own = (note.cell, note.digit) in colours
        on_colour = is_own or (note.cell in coloured_cells and not note.is_corner)
        ink = theme.ink if on_colour else plain
        canvas.text(symbol(note.digit), note.spot, font, ink, Align.CENTRE)


def draw_halo(
    canvas: Canvas, place: BoardGeometry, cell: Cell, digit: int, area: Rect, font: Font
) -> None:
    """Clear a rim of paper for a digit, if a line of the drawing runs through its cell."""
    if cell in drawing_of(place.layout).crossed:
        halo = canvas.picture(_paint_halo, canvas.fonts, symbol(digit), font, canvas.theme.paper)
        left = area.left + round((area.width - halo.width) / 2)
        canvas.put(halo, (left, area.centery - halo.height // 2))


def _paint_halo(fonts: Fonts, text: str, font: Font, colour: Colour) -> Surface:
    line, rim = text_line(fonts, text, font, colour), 2 + font.pixels // 60
    halo = shapes.clear((line.width + 2 * rim, line.height + 2 * rim))
    for x, y in product(range(-rim, rim + 1), repeat=2):
        if x * x + y * y <= rim * rim:
            halo.blit(line, (rim + x, rim + y))
    return halo


def draw_appearing_digit(
    canvas: Canvas, place: BoardGeometry, board: Board, cell: Cell, progress: float, look: BoardLook
) -> None:
    digit = board.digits[cell]
    if digit != EMPTY:
        clashing = look.marks_clashes(board) and board.layout.is_clashing(board.digits, cell)
        font, colour = _ink(canvas, place, given=False, clashing=clashing)
        line = canvas.picture(text_line, canvas.fonts, symbol(digit), font, colour)
        size = 1 + round((1 - progress) * 4) / 10
        canvas.put_centred(line, place.cell(cell).center, 0.3 + 0.7 * progress, (size, size))


def draw_selection(canvas: Canvas, place: BoardGeometry, cursor: CursorState) -> None:
    for cell in sorted(cursor.others):
        outline(canvas, place, place.cell(cell), canvas.theme.pen, weight=0.6)
    outline(canvas, place, place.cell(cursor.cell), canvas.theme.pen)


def outline(
    canvas: Canvas, place: BoardGeometry, area: Rect, colour: Colour, weight: float = 1
) -> None:
    # The same on any size of grid, since small cells need it most and large ones least.
    line = weight * (place.size / 2 + place.rect.width / 18) / 15 / canvas.view.unit
    around = canvas.view.inset(area, -line * 0.6, -line * 0.6)
    canvas.box(around, None, radius=line * 1.6, edge=colour, line=line)


def keypad_shape(count: int) -> tuple[int, int]:
    """The columns and rows in which this many digits lie, as the keys of a telephone do."""
    across = ceil(sqrt(count))
    return across, ceil(count / across)


def note_font(place: BoardGeometry, *, bold: bool = False) -> Font:
    """The font of notes that each have a place of their own."""
    size = _note_size(place, place.layout.side, _NOTE_SHARE)
    return Font(Face.BOLD if bold else Face.MEDIUM, size)


def _note_area(place: BoardGeometry) -> Rect:
    """The part of a cell that is clear of sums, cages and dots, from the cell's own corner."""
    top, others = (round(share * place.size) for share in drawing_of(place.layout).margins)
    return Rect(others, top, place.size - 2 * others, place.size - top - others)


@lru_cache(maxsize=16)
def _keypad(place: BoardGeometry, count: int) -> list[Rect]:
    area, (across, down) = _note_area(place), keypad_shape(count)
    size = (area.width // across, area.height // down)
    return [tile.move_to(size=size) for tile in tiles(area, across, down)]


def _note_size(place: BoardGeometry, count: int, most_of_cell: float) -> int:
    width, height = _keypad(place, count)[0].size
    return round(min(place.size * most_of_cell, height * _FONT_OVER_LINE, width * 1.3))


def _packs_notes(place: BoardGeometry) -> bool:
    """Whether the cells are too small to keep a place for each digit's note."""
    return place.layout.side > len(_CORNERS)


def placed_notes(
    place: BoardGeometry, board: Board, look: BoardLook = USUAL_LOOK
) -> Iterator[PlacedNote]:
    """Each note with its place. Corner notes push the others of their own cell to its centre."""
    empty = [cell for cell in board.layout.cells if board.digits[cell] == EMPTY]
    usual_size = note_font(place).pixels
    for cell in (cell for cell in empty if board.notes[cell] or board.corners[cell]):
        corners, notes = sorted(board.corners[cell]), sorted(board.notes[cell])
        if _packs_notes(place):
            count = max(_LEAST_PACKED, len(corners) + len(notes))
            spots, size = _keypad(place, count), _note_size(place, count, _PACKED_NOTE_SHARE)
        elif corners or look.centre_notes:
            area = _note_area(place)
            spots = [*_corner_places(area, len(corners)), *_centre_places(area, len(notes))]
            size = min(usual_size, round(area.height * 0.33))
        else:
            spots, size = [_keypad(place, place.layout.side)[n - 1] for n in notes], usual_size
        corner = place.cell(cell).topleft
        for index, digit in enumerate(corners + notes):
            yield PlacedNote(cell, digit, spots[index].move(corner), size, index < len(corners))


def note_places(place: BoardGeometry, board: Board, digits: Iterable[int]) -> list[Rect]:
    """Where a reader looks for these digits in the empty cells, if each digit has its own place."""
    if _packs_notes(place):
        return []
    spots = [_keypad(place, place.layout.side)[digit - 1].scale_by(0.6) for digit in digits]
    empty = (cell for cell in board.layout.cells if board.digits[cell] == EMPTY)
    return [spot.move(place.cell(cell).topleft) for cell in empty for spot in spots]


def _centre_places(area: Rect, count: int) -> Iterator[Rect]:
    lines = [count] if count <= _NOTES_IN_A_LINE else [count - count // 2, count // 2]
    for line, length in enumerate(lines):
        y = 5 + (line - (len(lines) - 1) / 2) * 2.7
        yield from (
            _spot(area, 5 + (index - (length - 1) / 2) * 1.95, y) for index in range(length)
        )


def _corner_places(area: Rect, count: int) -> Iterator[Rect]:
    inside = area.scale_by(_CORNERS_REACH)
    places = sorted(_CORNERS[:count], key=lambda at: at[::-1])
    return (_spot(area, 5, 5).move_to(center=_spot(inside, x, y).center) for x, y in places)


def _spot(area: Rect, x: float, y: float) -> Rect:
    """The room for a note at a point of the notes' area, whose sides run from 1 to 9."""
    centre = (area.centerx + (x - 5) * area.w / 10.1, area.centery + (y - 5) * area.h / 10.1)
    return centred((round(area.w * 0.23), round(area.h * 0.28)), centre)


def _ink(canvas: Canvas, place: BoardGeometry, given: bool, clashing: bool) -> tuple[Font, Colour]:
    theme = canvas.theme
    if drawing_of(place.layout).labels:
        has_large_sums = place.layout.side > SIDE_OF_SMALLEST_SUMS
        share = _DIGIT_SHARE_UNDER_LARGE_SUMS if has_large_sums else _DIGIT_SHARE
    else:
        share = _DIGIT_SHARE_AMONG_PACKED if _packs_notes(place) else _DIGIT_SHARE
    font = Font(Face.BOLD if given else Face.REGULAR, round(place.size * share))
    return font, theme.on_clash if clashing else theme.ink if given else theme.pen
