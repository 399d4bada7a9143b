"""The tools of a board that the player writes on: pens, filters, and the digit taken first."""

from collections.abc import Callable
from contextlib import suppress
from enum import auto
from functools import partial

from pygame import Rect

from game.engine.actions import (
    Action,
    Click,
    Command,
    Device,
    Digit,
    Hover,
    Intent,
    Modifier,
    Point,
)
from game.engine.canvas import Canvas
from game.engine.context import SceneContext
from game.engine.narration import Role
from game.engine.scene import Prompt
from game.engine.view import frozen
from game.language import _, pgettext
from game.logic.sudoku.board import (
    ClearColours,
    ClearNotes,
    IllegalMove,
    Move,
    NoSuchColour,
    NoSuchDigit,
)
from game.logic.sudoku.cursor import Pen
from game.logic.sudoku.grid import EMPTY, symbol
from game.services.board_session import BoardSession
from game.wording.board_reading import ShownBoard, places
from scenes import routes
from scenes.keymap import GameCommand, Mode, on_board_of
from scenes.routes import Go
from scenes.sounds import Sound
from scenes.widgets import icons
from scenes.widgets.bubble import DragonLine
from scenes.widgets.button import Button
from scenes.widgets.dialog import Dialog
from scenes.widgets.glyphs import ControlGlyph
from scenes.widgets.menu import Row
from scenes.widgets.sudoku.areas import BoardGeometry
from scenes.widgets.sudoku.board_input import BoardInput, picker_prompts
from scenes.widgets.sudoku.cells import BoardLook
from scenes.widgets.sudoku.digit_keys import digit_key_places, draw_digit_keys
from scenes.widgets.sudoku.digit_picker import DigitPicker

_HELD_PENS = {Modifier.SHIFT: Pen.NOTE, Modifier.CTRL: Pen.CORNER, Modifier.ALT: Pen.COLOUR}
_ON_SHIFTED_STICK = (
    GameCommand.PIN,
    GameCommand.PAIRS,
    GameCommand.NEXT_DIGIT,
    GameCommand.PREVIOUS_DIGIT,
)
_PEN_ICONS = {
    Pen.ENTRY: icons.DIGIT_IN_CELL,
    Pen.NOTE: icons.NOTES_IN_CELL,
    Pen.CORNER: icons.CORNERS_IN_CELL,
    Pen.COLOUR: icons.PALETTE,
}


class TakePen(Intent):
    """What a click on a pen's button asks for. Keys and pads go from one pen to the next."""

    ENTRY = Pen.ENTRY
    NOTE = Pen.NOTE
    CORNER = Pen.CORNER
    COLOUR = Pen.COLOUR


class Clear(Intent):
    """What the menu asks to have taken off the whole board."""

    NOTES = auto()
    COLOURS = auto()


def pen_name(pen: Pen) -> str:
    return {
        Pen.ENTRY: pgettext("pen", "Digits"),
        Pen.NOTE: pgettext("pen", "Notes"),
        Pen.CORNER: pgettext("pen", "Corners"),
        Pen.COLOUR: pgettext("pen", "Colours"),
    }[pen]


class _PinPicker(DigitPicker):
    """A picker whose digit is pinned, and not written."""


class BoardTools(BoardInput):
    """The input of a board that is written on. It gets each action that its scene does not use."""

    def __init__(
        self,
        context: SceneContext,
        session: BoardSession,
        handle: Callable[[Action], None],
        on_move: Callable[[Move], None],
        show_line: Callable[[DragonLine | None], None],
    ) -> None:
        """Keys, buttons and rows send actions to `handle`.

        `on_move` hears of each move made, and `show_line` is given the words for the bubble.
        """
        super().__init__(context, session, handle)
        self._session = session
        self._send = handle
        self._on_move = on_move
        self._show_line = show_line
        self._keys: dict[int, Rect] = {}

    @property
    def pen(self) -> Pen:
        """The pen of the modifier that is held, or else the one in use."""
        return self._pen_with(self._context.modifier)

    @property
    def look(self) -> BoardLook:
        return BoardLook.of(self._context.settings)

    def shown(self) -> ShownBoard:
        board = self._session.board
        return ShownBoard(board, self._session.cursor, marks_clashes=self.look.marks_clashes(board))

    def handle(self, action: Action) -> None:
        """Act on the board. Raises IllegalMove for what the rules refuse."""
        session, cursor = self._session, self._session.cursor
        if action in _ON_SHIFTED_STICK and self._context.device.is_pad:
            self.selecting = False  # Its button was only held to reach the tool.
        match action:
            case Digit(digit, modifier):
                self._take_digit(digit, self._pen_with(modifier or self._context.modifier))
            case GameCommand.PIN:
                self._open_pin_picker()
            case GameCommand.PAIRS:
                self._set_filters(cursor.pinned, not cursor.pairs)
            case GameCommand.NOTE | GameCommand.CORNER_NOTE if self.picker:
                pen = Pen.NOTE if action is GameCommand.NOTE else Pen.CORNER
                self._take_digit(self.picker.press(), pen)
            case GameCommand.CYCLE_PEN:
                self._take_pen(cursor.pen.next)
            case TakePen():
                self._take_pen(action.value)
            case Command.BACK | Click() if isinstance(self.picker, _PinPicker):
                self.close_picker()
                self._show_line(None)
            case _ if self.picker:
                super().handle(action)
            case Command.ERASE:
                self.selecting = False
                self._on_move(session.erase())
            case Clear():
                clear = ClearNotes() if action is Clear.NOTES else ClearColours()
                self._on_move(session.make_move(clear))
            case Command.SELECT_ALL:
                session.cursor = cursor.with_all(session.board.layout)
            case GameCommand.DESELECT:
                session.cursor = cursor.without(cursor.cell)
            case GameCommand.NEXT_DIGIT | GameCommand.PREVIOUS_DIGIT:
                self._step_digit(1 if action is GameCommand.NEXT_DIGIT else -1)
            case GameCommand.DIGIT_FIRST:
                self._toggle_digit_first()
            case Click(point, secondary=True) if pinned := self._digit_key_under(point):
                self._pin(pinned)
            case _ if not (self._loaded and self._write_loaded(action)):
                super().handle(action)

    def pen_buttons(self) -> list[Button]:
        return [
            Button(pen_name(pen), TakePen(pen), lit=pen is self.pen, icon=_PEN_ICONS[pen])
            for pen in Pen
        ]

    def picker_prompts(self) -> list[Prompt]:
        write, close = picker_prompts()
        if isinstance(self.picker, _PinPicker):
            cursor = self._session.cursor
            unpins = self.picker.digit == cursor.pinned
            pin = Prompt(Command.CONFIRM, _("Unpin") if unpins else _("Pin"))
            off = (
                [Prompt(GameCommand.PIN, _("Take the filters off"))]
                if cursor.pinned or cursor.pairs
                else []
            )
            return [pin, Prompt(GameCommand.PAIRS, _("Two choices")), close, *off]
        note, corner = _("Note"), _("Corner note")
        return [
            write,
            Prompt(GameCommand.NOTE, note),
            close,
            Prompt(GameCommand.CORNER_NOTE, corner),
        ]

    def prompts(self) -> list[Prompt]:
        """The prompts of the tools that are in use, of which a beginner has none."""
        cursor, prompts = self._session.cursor, []
        if self.selecting:
            prompts.append(Prompt(Command.SELECT, _("Stop selecting")))
        if self._context.settings.digit_first:
            prompts.append(Prompt(GameCommand.NEXT_DIGIT, _("Next digit")))
        if cursor.pinned:
            pinned = _("{digit} is pinned").format(digit=symbol(cursor.pinned))
            prompts.append(Prompt(GameCommand.PIN, pinned))
        if cursor.pairs:
            prompts.append(Prompt(GameCommand.PAIRS, _("Two choices")))
        return prompts

    def more_keys(self) -> list[Prompt]:
        return [
            Prompt(GameCommand.PAIRS, _("Two choices")),
            Prompt(GameCommand.DIGIT_FIRST, _("Digit first")),
            Prompt(Command.SELECT_ALL, _("Select all")),
        ]

    def confirm_prompt(self) -> Prompt:
        loaded = _("Write {digit}").format(digit=symbol(self._loaded)) if self._loaded else ""
        return Prompt(Command.CONFIRM, loaded or _("Digit"))

    def rows(self) -> list[Row]:
        """A menu's row for each tool, with the key or button that is the short way to it."""
        context, board, cursor = self._context, self._session.board, self._session.cursor
        mode = on_board_of(board.layout.side, Mode.SUDOKU)

        def row(label: str, intent: Intent, icon: str, usable: bool = True) -> Row:
            is_bound, on_pad = intent in context.bindings.defaults, context.device.is_pad
            controls = context.bindings.controls_in(mode, intent, on_pad) if is_bound else ()
            glyph = ControlGlyph(controls[0], context.device) if controls else None
            choose = partial(self._send, intent) if usable else None
            return Row(label, choose, value=glyph or "", icon=icon)

        def switch(label: str, intent: Intent, icon: str, is_on: bool) -> Row:
            return row(label, intent, icons.TICK if is_on else icon)

        digit_first = context.settings.digit_first
        has_colours = any(board.colours) or bool(board.note_colours)
        return [
            switch(_("Pin a digit"), GameCommand.PIN, icons.PIN, bool(cursor.pinned)),
            switch(_("Two choices"), GameCommand.PAIRS, icons.FILTER, cursor.pairs),
            switch(_("Digit first"), GameCommand.DIGIT_FIRST, icons.ARROW_POINTER, digit_first),
            switch(_("Select several cells"), Command.SELECT, icons.PLUS, self.selecting),
            row(_("Select all"), Command.SELECT_ALL, icons.SELECTION),
            row(_("Deselect this cell"), GameCommand.DESELECT, icons.CROSS, bool(cursor.others)),
            row(_("Clear all notes"), Clear.NOTES, icons.BIN, any(board.notes + board.corners)),
            row(_("Clear all colours"), Clear.COLOURS, icons.PALETTE, has_colours),
        ]

    def open_menu(self, go: Go) -> None:
        """Offer the tools, the board's settings, and the page that lists the keys."""
        settings = Row(
            _("Board settings"), partial(go, routes.OpenBoardSettings()), icon=icons.SLIDERS
        )
        keys = Row(_("Help"), partial(go, routes.OpenAbout(routes.Topic.EXPERT)), icon=icons.BOOK)
        self._context.push(Dialog(self._context, _("Expert tools"), [*self.rows(), settings, keys]))

    def draw_keys(self, canvas: Canvas, area: Rect) -> None:
        """Draw the digits' keys, for the pen that a click on one would write with."""
        board, cursor = (
            self._session.board,
            self._session.cursor._replace(pen=self.pen, loaded=self._loaded),
        )
        self._keys = digit_key_places(canvas.view, area, cursor.pen.choices(board.layout))
        canvas.part(draw_digit_keys, frozen(area), board, cursor, self._send)
        if canvas.speaks:
            canvas.say(Role.EXTRA, _pen_in_use(self._session.cursor.pen))
        self.draw_legend(canvas, area)

    def _require_writable(self) -> None:
        """A digit that is taken first can be taken on any cell."""
        if not self._context.settings.digit_first:
            super()._require_writable()

    def _draw_picker(self, canvas: Canvas, picker: DigitPicker, place: BoardGeometry) -> None:
        if isinstance(picker, _PinPicker):
            cursor = self._session.cursor
            picker.draw(canvas, place, cursor.cell, self._click_digit, {cursor.pinned})
        else:
            super()._draw_picker(canvas, picker, place)

    @property
    def _loaded(self) -> int:
        return self._session.cursor.loaded if self._context.settings.digit_first else EMPTY

    def _pen_with(self, modifier: Modifier | None) -> Pen:
        return _HELD_PENS[modifier] if modifier else self._session.cursor.pen

    def _digit_key_under(self, point: Point) -> int:
        keys = {} if self.pen is Pen.COLOUR else self._keys
        return next((digit for digit, key in keys.items() if key.collidepoint(point)), EMPTY)

    def _take_digit(self, digit: int, pen: Pen) -> None:
        session, self.selecting = self._session, False
        if isinstance(self.picker, _PinPicker):
            self._pin(digit)
        elif self._context.settings.digit_first and pen is session.cursor.pen:
            if digit not in pen.choices(session.board.layout):
                raise NoSuchColour if pen is Pen.COLOUR else NoSuchDigit
            self.close_picker()
            self._load(EMPTY if digit == self._loaded else digit)
        else:
            # The picker stays open for notes, of which a cell takes several.
            if pen is Pen.COLOUR or (pen is Pen.ENTRY and not session.cursor.others):
                self.close_picker()
            self._on_move(session.write(digit, pen))

    def _take_pen(self, pen: Pen) -> None:
        self.close_picker()
        self._session.take_pen(pen)
        self._context.say(_pen_in_use(pen))
        self._show_line(_line_on_pen(pen, self._context.device))
        self._context.play_sound(Sound.MENU_CHOOSE)

    def _load(self, digit: int) -> None:
        self._session.cursor = self._session.cursor._replace(loaded=digit)
        in_hand = _("{digit} in hand") if digit else _("No digit in hand")
        self._context.say(in_hand.format(digit=symbol(digit)))
        self._context.play_sound(Sound.MENU_MOVE)

    def _write_loaded(self, action: Action) -> bool:
        """Write the loaded digit where the action chooses a cell, and say whether it did."""
        session, pen = self._session, self.pen
        match action:
            case Command.CONFIRM:
                self._on_move(session.write_loaded(pen))
            case Click(point, secondary) if (cell := self._cell_under(point)) is not None:
                super().handle(Click(point))
                session.cursor = session.cursor.at(cell)
                self._on_move(session.write_loaded(Pen.NOTE if secondary else pen))
            case Hover(point, dragging=True):
                # A slip of the mouse must not scatter entries, which count as mistakes.
                for each in () if pen is Pen.ENTRY else self._drag_to(point):
                    session.cursor = session.cursor.at(each)
                    with suppress(IllegalMove):
                        self._on_move(session.write_loaded(pen))
            case _:
                return False
        return True

    def _toggle_digit_first(self) -> None:
        is_on = not self._context.settings.digit_first
        self._context.preferences.change(digit_first=is_on)
        self._load(EMPTY)
        if is_on:
            self._show_line(
                DragonLine(_("Digit first."), _("Choose a digit, and then each cell for it."))
            )
        else:
            self._show_line(DragonLine(_("Cell first."), _("Choose a cell, and then its digit.")))

    def _step_digit(self, step: int) -> None:
        """Go to the next loaded digit or else the next pinned one. After the last comes none."""
        cursor, layout = self._session.cursor, self._session.board.layout
        if self._context.settings.digit_first:
            self._load((cursor.loaded + step) % (len(cursor.pen.choices(layout)) + 1))
        else:
            self._set_filters((cursor.pinned + step) % (layout.side + 1), cursor.pairs)

    def _open_pin_picker(self) -> None:
        """Open on the pinned digit or the cursor's. A second press takes every filter off."""
        board, cursor = self._session.board, self._session.cursor
        if isinstance(self.picker, _PinPicker):
            self._set_filters(EMPTY, pairs=False)
            return
        self.picker = _PinPicker(board.layout.digits)
        self.picker.digit = cursor.pinned or board.digits[cursor.cell] or self.picker.digit
        self._show_line(
            DragonLine(_("Which digit?"), _("I will light every cell where it may go."))
        )
        self._context.play_sound(Sound.MENU_MOVE)

    def _pin(self, digit: int) -> None:
        cursor = self._session.cursor
        if digit not in self._session.board.layout.digits:
            raise NoSuchDigit
        self._set_filters(EMPTY if digit == cursor.pinned else digit, cursor.pairs)

    def _set_filters(self, pinned: int, pairs: bool) -> None:
        self.close_picker()
        self._session.cursor = self._session.cursor._replace(pinned=pinned, pairs=pairs)
        board = self._session.board
        if line := _line_on_filters(pinned, pairs):
            lit = places(self._session.cursor.filtered(board), board.layout)
            line = line._replace(
                pointed_at=_("Highlighted: {cells}").format(cells=lit)
                if lit
                else _("No cell is highlighted.")
            )
        else:
            self._context.say(_("The filters are off."))
        self._show_line(line)
        self._context.play_sound(Sound.MENU_CHOOSE)


def _pen_in_use(pen: Pen) -> str:
    return _("Pen: {pen}").format(pen=pen_name(pen))


def _line_on_pen(pen: Pen, device: Device) -> DragonLine | None:
    if pen is Pen.ENTRY:
        return None
    headline, detail, key = {
        Pen.NOTE: (_("Digits now write notes."), _("They say what a cell might be."), "shift"),
        Pen.CORNER: (
            _("Digits now write corner notes."),
            _("They say where a digit might go."),
            "ctrl",
        ),
        Pen.COLOUR: (
            _("Digits now colour cells."),
            _("The same digit takes its colour off."),
            "alt",
        ),
    }[pen]
    if not device.is_pad:
        detail += " " + _("Holding {key} does this too.").format(
            key=ControlGlyph(key, device).label
        )
    return DragonLine(headline, detail)


def _line_on_filters(pinned: int, pairs: bool) -> DragonLine | None:
    if not pinned:
        detail = _("I go by your notes or, in a cell with none, by the digits that it sees.")
        return DragonLine(_("These cells have two choices."), detail) if pairs else None
    if pairs:
        headline = _("These cells have {digit} and one other choice.")
    else:
        headline = _("These cells may hold {digit}.")
    detail = _("While it is pinned, a colour goes on its note.")
    return DragonLine(headline.format(digit=symbol(pinned)), detail)
