"""The digits' keys beside a Sudoku board, for the mouse and for a finger."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.engine.actions import (
    Action,
    Digit,
)
from game.engine.canvas import Align, Canvas, unspoken
from game.engine.fonts import SMALL, Face, Font
from game.engine.theme import CAVE_TEXT, INK
from game.engine.view import FrozenRect, View, centred, cut_top, tiles
from game.logic.sudoku.board import COLOURS, NONE, Board
from game.logic.sudoku.cursor import CursorState, Pen
from game.logic.sudoku.grid import symbol
from scenes.widgets import icons
from scenes.widgets.button import is_strip
from scenes.widgets.sudoku.cells import keypad_shape
from scenes.widgets.sudoku.colours import Swatches, draw_swatch
from scenes.widgets.wheel import pointer


def digit_key_places(view: View, area: Rect, choices: range) -> dict[int, Rect]:
    shape = (len(choices), 1) if is_strip(area) else keypad_shape(len(choices))
    keys = tiles(area, *shape, view.px(6 if len(choices) <= len(COLOURS) else 4))
    return dict(zip(choices, keys, strict=False))


@unspoken
def draw_digit_keys(
    canvas: Canvas,
    box: FrozenRect,
    board: Board,
    cursor: CursorState,
    handle: Callable[[Action], None],
    counts: bool = True,
) -> None:
    """Draw a key for each digit, with how many are still to be placed, or with its colour.

    The notes of the cursor's cell are lit, so they can be read however small the cell is.
    """
    view, theme, written = canvas.view, canvas.theme, board.digits[cursor.cell]
    keys = digit_key_places(view, Rect(box), cursor.pen.choices(board.layout))
    size = min(view.px(44), round(keys[1].height * 0.47))
    font, count_font = Font(Face.BOLD, size), Font(SMALL.face, view.px(SMALL.size))
    noted = NONE if written else notes_of_pen(board, cursor)
    for digit, key in keys.items():
        left, is_current = board.remaining(digit), digit == written and cursor.pen is not Pen.COLOUR
        edge, line = (theme.cursor, 3) if is_current else (theme.edge, 1.5)
        fill, ink, quiet = theme.raised if left else theme.panel, theme.text, theme.quiet
        if digit == cursor.loaded:
            fill, ink, quiet = theme.accent, theme.on_accent, theme.on_accent
        elif digit in noted:
            fill, ink, quiet = theme.same_digit, theme.ink, theme.note
        canvas.box(key, fill, radius=10, edge=edge, line=line)
        canvas.hotspot(key, partial(handle, Digit(digit)))
        if cursor.pen is Pen.COLOUR:
            draw_swatch(canvas, view.inset(key, 5, 5), digit, swatches_for(board, cursor))
            canvas.text(symbol(digit), key, font, theme.ink, Align.CENTRE)
            continue
        if digit == cursor.pinned:
            side = min(size // 2, key.width // 4)
            pin = Rect(0, 0, side, side).move_to(topright=view.inset(key, 2, 4).topright)
            canvas.figure(icons.stroke(icons.PIN, ink, 11), pin)
        if not counts:
            canvas.text(symbol(digit), key, font, ink, Align.CENTRE)
            continue
        above, below = cut_top(centred((key.width, size + count_font.pixels), key.center), size)
        canvas.text(symbol(digit), above, font, ink, Align.CENTRE)
        if left:
            canvas.text(str(left), below, count_font, quiet, Align.CENTRE)
        else:
            tick = centred((below.height * 3 // 4,) * 2, below.center)
            canvas.figure(icons.stroke(icons.TICK, quiet), tick)


def draw_stick_legend(canvas: Canvas, box: FrozenRect, choices: range) -> None:
    """Mark each key with an arrow: the way that the stick is flicked to write its digit."""
    for digit, key in digit_key_places(canvas.view, Rect(box), choices).items():
        side = min(canvas.view.px(22), key.width * 3 // 8)
        badge = Rect(key.topleft, (side, side)).move(-side // 4, -side // 4)
        arrow = pointer((digit - 1) / len(choices), INK)
        canvas.figure(
            f'<circle cx="50" cy="50" r="47" fill="{CAVE_TEXT}" stroke="{INK}" stroke-width="5"/>'
            f'<g transform="translate(12 12) scale(.76)">{arrow}</g>',
            badge,
        )


def swatches_for(board: Board, cursor: CursorState) -> Swatches:
    return Swatches.FOR_NOTES if cursor.notes_to_paint(board) else Swatches.FOR_CELLS


def notes_of_pen(board: Board, cursor: CursorState) -> frozenset[int]:
    """The notes in the cursor's cell, of the sort that its pen writes."""
    if cursor.pen is Pen.COLOUR:
        return NONE
    return (board.corners if cursor.pen is Pen.CORNER else board.notes)[cursor.cell]
