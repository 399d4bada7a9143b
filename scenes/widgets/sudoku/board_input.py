"""Input on a Sudoku board: the cursor, the digit picker and the row of digit keys."""

from collections.abc import Callable, Container
from functools import partial
from typing import Protocol

from pygame import Rect

from game.engine.actions import Action, Click, Command, Digit, Direction, Extend, Hover, Point
from game.engine.canvas import Align, Canvas
from game.engine.context import SceneContext
from game.engine.fonts import LARGE, SMALL, Face, Font
from game.engine.scene import Prompt
from game.engine.view import FrozenRect, centred, columns, cut_top
from game.language import _
from game.logic.sudoku.board import Board
from game.logic.sudoku.cursor import CursorState, Pen
from game.logic.sudoku.grid import Cell
from game.logic.sudoku.layout import Layout
from scenes.keymap import GameCommand
from scenes.sounds import Sound
from scenes.widgets.sudoku.areas import BoardGeometry
from scenes.widgets.sudoku.cells import paint_swatch


class DigitPicker:
    """The pad of digits that opens on a cell. It opens on the middle one, to save presses."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self.digit = (layout.side + 1) // 2

    def move(self, direction: Direction) -> None:
        height, width = self._layout.box_height, self._layout.box_width
        row, column = divmod(self.digit - 1, width)
        self.digit = (row + direction.dy) % height * width + (column + direction.dx) % width + 1

    def draw(
        self,
        canvas: Canvas,
        place: BoardGeometry,
        cell: Cell,
        noted: Container[int],
        pen: Pen,
        pick: Callable[[int], None],
    ) -> None:
        view, theme, size = canvas.view, canvas.theme, round(place.size * 0.74)
        layout = self._layout
        keys = centred((layout.box_width * size, layout.box_height * size), place.cell(cell).center)
        keys.clamp_ip(view.inset(view.content, 8, 8))
        canvas.box(view.inset(keys, -6, -6), theme.panel, radius=14, edge=theme.accent, line=2)
        font = Font(Face.BOLD, round(size * 0.58))
        for digit in layout.digits:
            row, column = divmod(digit - 1, layout.box_width)
            key = keys.move(column * size, row * size).move_to(size=(size, size))
            focused = digit == self.digit
            fill, ink = (theme.accent, theme.on_accent) if focused else (theme.raised, theme.text)
            canvas.box(view.inset(key, 2, 2), fill, radius=9)
            if pen is Pen.COLOUR:
                side, ink = max(1, round(size * 0.68)), theme.ink
                canvas.put_centred(canvas.picture(paint_swatch, (side, side), digit), key.center)
            canvas.text(str(digit), key, font, ink, Align.CENTRE)
            if digit in noted and pen is not Pen.COLOUR:
                dot = centred((size // 6, size // 6), (key.right - size / 5, key.top + size / 5))
                canvas.box(dot, ink, radius=size)
            canvas.hotspot(key, partial(pick, digit), partial(setattr, self, "digit", digit))


class BoardHolder(Protocol):
    """A service that has a board, and a cursor on it."""

    cursor: CursorState

    @property
    def board(self) -> Board: ...


class BoardInput:
    """Moves a board's cursor and runs its digit picker, for keys, pad and mouse."""

    def __init__(
        self,
        context: SceneContext,
        holder: BoardHolder,
        handle: Callable[[Digit], None],
        pick: Callable[[Digit], None] | None = None,
    ) -> None:
        """The picker sends its digits to `handle`, or to `pick` if they were not clicked."""
        self.picker: DigitPicker | None = None
        self._context = context
        self._holder = holder
        self._handle = handle
        self._pick = pick or handle
        self._place: BoardGeometry | None = None

    def handle(self, action: Action) -> None:
        """Move the cursor or the picker. Raises IllegalMove if the picker cannot open here."""
        holder, cursor, layout = self._holder, self._holder.cursor, self._holder.board.layout
        match action:
            case _ if self.picker:
                self._handle_in_picker(self.picker, action)
            case Direction():
                holder.cursor = cursor.stepped(layout, action.dy, action.dx)
            case Extend(direction):
                holder.cursor = cursor.stepped(layout, direction.dy, direction.dx, adding=True)
            case Hover(point, dragging=True) if (cell := self._cell_under(point)) is not None:
                holder.cursor = cursor.at(cell, adding=True)
            case Click(point, secondary, adding) if (cell := self._cell_under(point)) is not None:
                keeps = adding or (secondary and cell in cursor.selection)
                holder.cursor = cursor.at(cell, adding=keeps)
                if secondary:
                    self._open_picker()
            case Command.CONFIRM:
                self._open_picker()

    def after_digit(self, as_note: bool) -> None:
        """Close the picker, unless the digit was a note, of which a cell takes several."""
        if not as_note and self._holder.cursor.pen in (Pen.ENTRY, Pen.COLOUR):
            self.close_picker()

    def close_picker(self) -> None:
        self.picker = None

    def draw(self, canvas: Canvas, place: BoardGeometry) -> None:
        """Draw the picker if it is open, and remember where the board is, for clicks."""
        self._place = place
        if self.picker:
            board, cursor = self._holder.board, self._holder.cursor
            cell, pen = cursor.cell, cursor.pen
            noted = (board.corners if pen is Pen.CORNER else board.notes)[cell]
            self.picker.draw(
                canvas, place, cell, noted, pen, lambda digit: self._handle(Digit(digit))
            )

    def _cell_under(self, point: Point) -> Cell | None:
        return self._place.cell_under(point) if self._place else None

    def _handle_in_picker(self, picker: DigitPicker, action: Action) -> None:
        match action:
            case Direction():
                picker.move(action)
                self._context.play_sound(Sound.MENU_MOVE)
            case Command.CONFIRM | GameCommand.NOTE:
                self._pick(Digit(picker.digit, as_note=action is GameCommand.NOTE))
            case Command.BACK | Click():
                self.close_picker()

    def _open_picker(self) -> None:
        self._holder.cursor.require_writable(self._holder.board)
        self.picker = DigitPicker(self._holder.board.layout)
        self._context.play_sound(Sound.MENU_MOVE)


def picker_prompts(*, notes: bool = True) -> list[Prompt]:
    note = [Prompt(GameCommand.NOTE, _("Note"))] if notes else []
    return [Prompt(Command.CONFIRM, _("Write")), *note, Prompt(Command.BACK, _("Close"))]


def draw_digit_keys(
    canvas: Canvas,
    box: FrozenRect,
    board: Board,
    cursor: CursorState,
    handle: Callable[[Action], None],
) -> None:
    """Draw a key for each digit, with how many are still to be placed, or with its colour."""
    view, theme = canvas.view, canvas.theme
    font = Font(LARGE.face, view.px(LARGE.size))
    for digit, key in zip(
        board.layout.digits, columns(Rect(box), len(board.layout.digits), view.px(5)), strict=True
    ):
        left, is_current = board.remaining(digit), digit == board.digits[cursor.cell]
        edge, line = (theme.cursor, 3) if is_current else (theme.edge, 1.5)
        canvas.box(key, theme.panel, radius=10, edge=edge, line=line)
        above, below = cut_top(view.inset(key, 0, 5), view.px(34))
        canvas.text(str(digit), above, font, theme.text if left else theme.quiet, Align.CENTRE)
        if cursor.pen is Pen.COLOUR:
            side = max(1, view.px(20))
            canvas.put_centred(canvas.picture(paint_swatch, (side, side), digit), below.center)
        else:
            canvas.text(str(left or "·"), below, SMALL, theme.quiet, Align.CENTRE)
        canvas.hotspot(key, partial(handle, Digit(digit)))
