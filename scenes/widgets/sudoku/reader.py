"""A Sudoku board as it is heard: the cursor's cell, what has changed, and the keys that read it."""

from collections.abc import Callable
from functools import partial

from game.engine.actions import Action, Command, Digit, Hover, Intent
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.narration import Role, sentences
from game.engine.scene import Prompt
from game.language import _
from game.logic.sudoku.board import Board
from game.logic.sudoku.grid import Cell, House, symbol
from game.logic.sudoku.layout import Layout
from game.wording import board_reading as reading
from game.wording.board_reading import ShownBoard
from game.wording.kinds import digit_range
from scenes.keymap import GameCommand
from scenes.widgets import icons
from scenes.widgets.dialog import Dialog
from scenes.widgets.glyphs import glyph_of
from scenes.widgets.menu import Row


def reading_commands() -> dict[Intent, str]:
    return {
        GameCommand.READ_ROW: _("Read the row"),
        GameCommand.READ_COLUMN: _("Read the column"),
        GameCommand.READ_BOX: _("Read the box"),
        GameCommand.READ_NEEDS: _("Say what each needs"),
        GameCommand.READ_DIGIT: _("Say where a digit stands"),
        GameCommand.READ_SHAPES: _("Read the cage or line"),
    }


class BoardReader:
    """Speaks for the board of one screen. While speech is off it does nothing.

    Its scene offers it each action first, and has it `describe` the board after drawing.
    """

    def __init__(self, context: SceneContext, shown: Callable[[], ShownBoard]) -> None:
        self._context = context
        self._shown = shown
        self._described: ShownBoard | None = None
        self._is_introduced = False
        self._last_action: Action | None = None
        self._undoing: Action | None = None
        """Undo or redo, until what it changed has been said."""
        self._walked: tuple[ShownBoard, Cell] | None = None
        """Where reading has got to, on a board without a cursor."""

    def take(self, action: Action) -> bool:
        """Answer a key that reads the board, and say whether the action was one."""
        if not self._context.settings.speech:
            self._described = self._last_action = None
            return False
        if isinstance(action, Hover):
            return False
        last, self._last_action = self._last_action, action
        self._undoing = action if action in (Command.UNDO, Command.REDO) else None
        match action:
            case Digit(digit) if last is GameCommand.READ_DIGIT:
                self._say_digit(digit)
            case Command.BACK | Command.PAUSE | Command.ERASE if last is GameCommand.READ_DIGIT:
                self._context.say(_("Never mind."))
            case GameCommand() if action in reading_commands():
                self._read(action, again=action is last)
            case _:
                return False
        return True

    def keys(self) -> list[Prompt]:
        return [Prompt(command, label) for command, label in self._commands().items()]

    def tool_rows(self, *more: Row) -> list[Row]:
        """The row by which a pad reaches these keys and `more`, while speech is on."""
        row = Row(_("Read the board"), partial(self.open_menu, *more), icon=icons.SPEECH)
        return [row] if self._context.settings.speech else []

    def open_menu(self, *more: Row) -> None:
        commands = self._commands().items()
        rows = [Row(label, partial(self.take, command)) for command, label in commands]
        self._context.push(Dialog(self._context, _("Read the board"), [*rows, *more]))

    def begin_new_board(self) -> None:
        """Say that the board is another one, whose differences from the last are no changes."""
        self._context.say(_("A new board."))
        self._described = None

    def say_refusal(self, reason: str = "") -> None:
        """Answer a refused move that leaves the screen as it was."""
        if not self._undoing:
            self._context.say(reason or _("No change."))

    def describe(self, canvas: Canvas, *, focused: bool = True, read_out: bool = False) -> None:
        """Describe the rows, and the cursor's cell, which is not `focused` under a picker.

        Rows that are `read_out` are said without being asked for.
        """
        if not canvas.speaks:
            return
        shown = self._shown()
        if not self._is_introduced:
            self._is_introduced = True
            canvas.say(Role.TEXT, self._introduction(shown.board.layout))
        if shown.has_cursor:
            self._say_changes(shown)
            closed_before = self._described.closed if self._described else frozenset()
            canvas.say(Role.NEWS, reading.closing_sentence(closed_before, shown))
            canvas.say(Role.EXTRA, reading.closing_sentence(frozenset(), shown))
            canvas.part(_describe_cell, shown, Role.FOCUS if focused else Role.EXTRA)
            self._described = shown
        canvas.part(_describe_rows, shown.board, Role.NEWS if read_out else Role.EXTRA)

    def _commands(self) -> dict[Intent, str]:
        commands = reading_commands()
        if not self._shown().board.layout.rules:
            del commands[GameCommand.READ_SHAPES]
        return commands

    def _introduction(self, layout: Layout) -> str:
        size = _("A board of {side} by {side}.").format(side=layout.side)
        if key := _spoken_key(self._context, Command.LIST_KEYS):
            return size + " " + _("{key} lists the keys that read it.").format(key=key)
        return size

    def _say_changes(self, shown: ShownBoard) -> None:
        """Say what undo or redo did, and any other change that the cursor's cell does not show."""
        before = self._described.board if self._described else shown.board
        undoing, self._undoing, say = self._undoing, None, self._context.say
        if before == shown.board:
            if undoing:
                say(_("Nothing to undo.") if undoing is Command.UNDO else _("Nothing to redo."))
            return
        if undoing:
            say(_("Undone.") if undoing is Command.UNDO else _("Redone."))
        if undoing or reading.changed_cells(before, shown.board) - {shown.cursor.cell}:
            say(reading.change_sentences(before, shown.board))

    def _read(self, command: GameCommand, *, again: bool) -> None:
        shown, say = self._shown(), self._context.say
        board, layout = shown.board, shown.board.layout
        cell = self._walked[1] if self._walked and self._walked[0] == shown else shown.cursor.cell
        if command is GameCommand.READ_DIGIT:
            self._ask_for_digit(layout)
        elif command is GameCommand.READ_NEEDS:
            say(reading.needs_sentences(board, cell))
        elif command is GameCommand.READ_SHAPES:
            say(reading.shapes_reading(board, cell) or _("No cage or line is here."))
        elif house := _house_to_read(layout, command, cell):
            if again and not shown.has_cursor:
                # With no cursor to move, the same key again goes on to the next house.
                alike = [each for each in layout.houses if each.kind is house.kind]
                following = alike[house.number % len(alike)]
                self._walked = shown, following.cells[house.cells.index(cell)]
                house = following
            say(reading.house_reading(board, house))
        else:
            say(_("No box is here."))

    def _ask_for_digit(self, layout: Layout) -> None:
        if self._context.device.is_pad:
            self._last_action = None
            rows = [Row(symbol(each), partial(self._say_digit, each)) for each in layout.digits]
            self._context.push(Dialog(self._context, _("Which digit?"), rows))
        else:
            self._context.say(_("Which digit?"))

    def _say_digit(self, digit: int) -> None:
        board = self._shown().board
        if digit in board.layout.digits:
            self._context.say(reading.digit_sentences(board, digit))
        else:
            digits = digit_range(board.layout.side)
            self._context.say(_("This board has only {digits}.").format(digits=digits))


def say_onward_key(canvas: Canvas, context: SceneContext, prompt: Prompt) -> None:
    """Say the key that leads on from a page, which a sighted player finds as a lit button."""
    if canvas.speaks and (key := _spoken_key(context, prompt.command)):
        canvas.say(Role.NEWS, f"{prompt.label}: {key}")


def _spoken_key(context: SceneContext, command: Intent) -> str:
    glyph = glyph_of(context, command, context.device)
    return glyph.spoken if glyph else ""


def _house_to_read(layout: Layout, command: GameCommand, cell: Cell) -> House | None:
    if command is GameCommand.READ_ROW:
        return layout.rows[layout.row_of(cell)]
    if command is GameCommand.READ_COLUMN:
        return layout.columns[layout.column_of(cell)]
    return layout.box_of(cell)


def _describe_cell(canvas: Canvas, shown: ShownBoard, role: Role) -> None:
    canvas.say(role, reading.cell_sentences(shown))


def _describe_rows(canvas: Canvas, board: Board, role: Role) -> None:
    canvas.say(role, sentences(reading.house_reading(board, row) for row in board.layout.rows))
