"""Input on a Sudoku board: moving the cursor, selecting cells, and running the digit picker."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from pygame import Rect

from game.engine.actions import (
    Action,
    Aim,
    Click,
    Command,
    Digit,
    Direction,
    Extend,
    Hover,
    LetGo,
    Point,
    Stick,
)
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.narration import Role, sentences
from game.engine.scene import Prompt
from game.engine.view import frozen
from game.language import _
from game.logic.sudoku.board import NONE, Board
from game.logic.sudoku.cursor import CursorState, Pen
from game.logic.sudoku.grid import Cell
from scenes.keymap import GameCommand, Mode
from scenes.sounds import Sound
from scenes.widgets.hud import spoken_keys
from scenes.widgets.sudoku.areas import BoardGeometry
from scenes.widgets.sudoku.digit_keys import draw_stick_legend, notes_of_pen, swatches_for
from scenes.widgets.sudoku.digit_picker import DigitPicker


class BoardHolder(Protocol):
    """A service that has a board, and a cursor on it."""

    cursor: CursorState

    @property
    def board(self) -> Board: ...


class _Drag(NamedTuple):
    point: Point
    cell: Cell
    """The last cell that the drag caught."""
    deselects: bool = False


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
        self.selecting = False
        """Whether moves and clicks add to the selection, with nothing held down."""
        self._context = context
        self._holder = holder
        self._handle = handle
        self._pick = pick or handle
        self._place: BoardGeometry | None = None
        self._drag: _Drag | None = None
        self._opened_by_stick = False

    def handle(self, action: Action) -> None:
        """Move the cursor or the picker. Raises IllegalMove if the picker cannot open here."""
        holder, cursor, layout = self._holder, self._holder.cursor, self._holder.board.layout
        match action:
            case Hover(dragging=False):
                self._drag = None
            case Aim():
                self._aim(action)
            case LetGo():
                self._let_go()
            case _ if self.picker:
                self._handle_in_picker(self.picker, action)
            case Command.SELECT:
                self.selecting = not self.selecting
                self._context.say(_("Selecting") if self.selecting else _("Selecting is off"))
            case Direction():
                holder.cursor = cursor.stepped(layout, action.dy, action.dx, adding=self.selecting)
            case GameCommand.NEXT_EMPTY | GameCommand.PREVIOUS_EMPTY:
                step = 1 if action is GameCommand.NEXT_EMPTY else -1
                holder.cursor = cursor.at_next_empty(holder.board, step)
            case Extend(direction):
                self.selecting = False  # The key is being held, and letting go of it must stop.
                holder.cursor = cursor.stepped(layout, direction.dy, direction.dx, adding=True)
            case Hover(point):
                deselects = self._drag and self._drag.deselects
                for each in self._drag_to(point):
                    now = holder.cursor
                    holder.cursor = now.without(each) if deselects else now.at(each, adding=True)
            case Click(point, secondary, adding) if (cell := self._cell_under(point)) is not None:
                is_selected, adding = cell in cursor.selection, adding or self.selecting
                self._drag = _Drag(point, cell, adding and is_selected and bool(cursor.others))
                if secondary:
                    holder.cursor = cursor.at(cell, adding=adding or is_selected)
                    self._open_picker()
                elif self._drag.deselects:
                    holder.cursor = cursor.without(cell)
                else:
                    holder.cursor = cursor.at(cell, adding=adding)
            case Command.CONFIRM:
                self._open_picker()

    def close_picker(self) -> None:
        self.picker = None

    def draw(self, canvas: Canvas, place: BoardGeometry) -> None:
        """Draw the picker if it is open, and remember where the board is, for clicks."""
        self._place = place
        canvas.drag_area(place.rect)
        if self.picker:
            self._draw_picker(canvas, self.picker, place)
            # A pad opens the picker for every digit, and would hear this too often.
            if canvas.speaks and not self._context.device.is_pad:
                close = spoken_keys(self._context, picker_prompts()[1:])
                canvas.say(Role.NEWS, sentences((_("Type it, or use the arrows."), close)))

    def draw_legend(self, canvas: Canvas, area: Rect) -> None:
        """For a pad, mark each digit's key in this area with the way that the stick writes it."""
        context, holder = self._context, self._holder
        if context.device.is_pad and context.bindings.wheel_in(Mode.SUDOKU):
            choices = holder.cursor.pen.choices(holder.board.layout)
            canvas.part(draw_stick_legend, frozen(area), choices)

    def _aim(self, aim: Aim) -> None:
        if aim.begins:
            self._opened_by_stick = self.picker is None
            if self._opened_by_stick:
                self._open_picker()
        if self.picker and (aim.begins or self.picker.is_wheel):
            before = self.picker.digit
            self.picker.aim(aim)
            if self.picker.digit != before and not aim.begins:
                self._context.play_sound(Sound.MENU_MOVE)

    def _let_go(self) -> None:
        """Take the digit that the stick aimed at, unless a button has taken one meanwhile."""
        picker = self.picker
        if not (picker and picker.is_wheel):
            return
        picker.is_wheel = False
        if self._opened_by_stick:
            self.close_picker()
        if not picker.was_pressed:
            self._pick(Digit(picker.digit))

    def _draw_picker(self, canvas: Canvas, picker: DigitPicker, place: BoardGeometry) -> None:
        board, cursor = self._holder.board, self._holder.cursor
        swatches = swatches_for(board, cursor) if cursor.pen is Pen.COLOUR else None
        noted = notes_of_pen(board, cursor)
        picker.draw(canvas, place, cursor.cell, self._click_digit, noted, swatches)

    def _click_digit(self, digit: int) -> None:
        self._handle(Digit(digit))

    def _cell_under(self, point: Point) -> Cell | None:
        return self._place.cell_under(point) if self._place else None

    def _drag_to(self, point: Point) -> list[Cell]:
        """The cells that the pointer has newly caught, if its button went down on the board."""
        if not (self._drag and self._place):
            return []
        start, last, deselects = self._drag
        cells = self._place.cells_dragged_over(start, point)
        self._drag = _Drag(point, cells[-1] if cells else last, deselects)
        return [cell for cell in cells if cell != last]

    def _handle_in_picker(self, picker: DigitPicker, action: Action) -> None:
        match action:
            case Direction():
                picker.move(action)
                self._context.play_sound(Sound.MENU_MOVE)
            case Command.CONFIRM:
                self._pick(Digit(picker.press()))
            case Command.BACK | Click():
                self.close_picker()

    def _open_picker(self) -> None:
        board, cursor = self._holder.board, self._holder.cursor
        self._require_writable()
        shows_notes = cursor.pen is not Pen.COLOUR and not board.digits[cursor.cell]
        notes = board.noted(cursor.cell) if shows_notes else NONE
        self.picker = DigitPicker(cursor.pen.choices(board.layout), notes)
        self._context.play_sound(Sound.MENU_MOVE)

    def _require_writable(self) -> None:
        self._holder.cursor.require_writable(self._holder.board)


def quick_prompts() -> list[Prompt]:
    return [Prompt(Stick.RIGHT, _("Flick")), Prompt(GameCommand.NEXT_EMPTY, _("Next empty"))]


def picker_prompts() -> list[Prompt]:
    return [Prompt(Command.CONFIRM, _("Write")), Prompt(Command.BACK, _("Close"))]
