"""The player's hand on a Sudoku board: it moves, selects and picks, and so makes moves."""

from collections.abc import Callable

from game.engine.actions import Action, Click, Command, Digit, Direction, Extend, Hover
from game.engine.audio import Cue
from game.engine.canvas import Canvas
from game.engine.scene import Prompt
from game.engine.stage import Stage
from game.language import _
from game.logic.sudoku.board import Board
from game.logic.sudoku.desk import Desk, Pen
from game.logic.sudoku.moves import Move
from scenes.sudoku.layout import BoardPlace
from scenes.sudoku.picker import Picker


class Hand:
    def __init__(self, stage: Stage, desk: Desk) -> None:
        self.desk = desk
        self.picker: Picker | None = None
        self._stage = stage
        self._place = BoardPlace(0, 0, 0)

    def handle(self, action: Action, board: Board) -> Move | None:
        """The move that the action makes, if it makes one. Raises IllegalMove."""
        if self.picker and not isinstance(action, Digit):
            return self._handle_in_picker(self.picker, action, board)
        match action:
            case Direction():
                self.desk = self.desk.stepped(action.dy, action.dx)
            case Extend(direction):
                self.desk = self.desk.stepped(direction.dy, direction.dx, adding=True)
            case Hover(point, dragging=True) if (cell := self._place.cell_under(point)) is not None:
                self.desk = self.desk.at(cell, adding=True)
            case Click(point, secondary, adding) if (
                cell := self._place.cell_under(point)
            ) is not None:
                keeps = adding or (secondary and cell in self.desk.selection)
                self.desk = self.desk.at(cell, adding=keeps)
                if secondary:
                    self._open_picker(board)
            case Command.CONFIRM:
                self._open_picker(board)
            case Command.ERASE:
                return self.desk.erasing(board)
            case Digit(digit, as_note):
                return self._write(board, digit, as_note)
        return None

    def picker_prompts(self, *, notes: bool = True) -> list[Prompt]:
        note = [Prompt(Command.NOTE, _("Note"))] if notes else []
        return [Prompt(Command.CONFIRM, _("Write")), *note, Prompt(Command.BACK, _("Close"))]

    def draw(
        self, canvas: Canvas, place: BoardPlace, board: Board, handle: Callable[[Action], None]
    ) -> None:
        """Clicks are on the board as it was last drawn."""
        self._place = place
        if self.picker:
            cursor, pen = self.desk.cursor, self.desk.pen
            noted = (board.corners if pen is Pen.CORNER else board.notes)[cursor]
            self.picker.draw(canvas, place, cursor, noted, pen, lambda digit: handle(Digit(digit)))

    def _handle_in_picker(self, picker: Picker, action: Action, board: Board) -> Move | None:
        match action:
            case Direction():
                picker.move(action)
                self._stage.play(Cue.MENU_MOVE)
            case Command.CONFIRM | Command.NOTE:
                return self._write(board, picker.digit, as_note=action is Command.NOTE)
            case Command.BACK | Click():
                self.picker = None
        return None

    def _write(self, board: Board, digit: int, as_note: bool) -> Move:
        """The picker stays open for notes, of which a cell takes several."""
        desk = self.desk._replace(pen=Pen.NOTE) if as_note else self.desk
        if desk.pen in (Pen.ENTRY, Pen.COLOUR):
            self.picker = None
        return desk.writing(board, digit)

    def _open_picker(self, board: Board) -> None:
        self.desk.require_writable(board)
        self.picker = Picker()
        self._stage.play(Cue.MENU_MOVE)
