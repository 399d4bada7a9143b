"""The lists of controls, as the player has them bound."""

from pygame import Rect

from game.engine.actions import Command, Device, Direction, Intent, Stick
from game.engine.bindings import Bindings
from game.engine.canvas import Canvas
from game.engine.fonts import BODY
from game.engine.narration import Role
from game.engine.view import cut_left, cut_top
from game.language import _
from scenes.keymap import GameCommand, Mode
from scenes.widgets.glyphs import ControlGlyph, pad_device

Line = tuple[str, tuple[Intent | str, ...]]
"""What can be done, and the commands or the fixed keys that do it."""


def draw_keyboard(canvas: Canvas, area: Rect, bindings: Bindings) -> None:
    lines: list[Line] = [
        (_("Move"), tuple(Direction)),
        (_("Choose, go back"), (Command.CONFIRM, Command.BACK)),
        (_("Words: type, delete, guess"), (_("A–Z"), Command.ERASE, Command.SUBMIT)),
        (_("Words: known letters, clear"), (GameCommand.FILL_KNOWN, GameCommand.CLEAR_ROW)),
        (_("Sudoku: write, erase"), ("1–9", "0", Command.ERASE)),
        (_("One note, or change the pen"), ("shift+1–9", GameCommand.CYCLE_PEN)),
        (_("Combinations, rules"), (GameCommand.COMBINATIONS, GameCommand.RULES)),
        (_("Undo, redo"), (Command.UNDO, Command.REDO)),
        (_("Hint, explain, tools"), (GameCommand.HINT, GameCommand.EXPLAIN, GameCommand.TOOLS)),
        (
            _("Practice: this cell, other steps"),
            (GameCommand.HINT_CELL, GameCommand.EXPLAIN_CELL, GameCommand.OTHER_STEPS),
        ),
        (_("Next empty cell, select several"), (GameCommand.NEXT_EMPTY, "shift+→", Command.SELECT)),
        (_("Copy or paste a puzzle"), (Command.COPY, Command.PASTE)),
        (_("Save, load"), (Command.SAVE, Command.LOAD)),
        (_("Pause, help"), (Command.PAUSE, Command.HELP)),
        (_("Fullscreen, mute, speech"), (Command.FULLSCREEN, Command.MUTE, Command.SPEECH)),
    ]
    _draw_lines(canvas, area, lines, bindings, Device.KEYBOARD)


def draw_pad(canvas: Canvas, area: Rect, bindings: Bindings, last_used: Device) -> None:
    pages = (Command.PREVIOUS_PAGE, Command.NEXT_PAGE)
    flick = bindings.controls_in(Mode.SUDOKU, Stick.RIGHT, on_pad=True)
    lines: list[Line] = [
        (_("Move, also with the left stick"), tuple(Direction)),
        (_("Choose, go back"), (Command.CONFIRM, Command.BACK)),
        (_("Words: type, delete, guess"), (Command.PRESS_KEY, Command.ERASE, Command.SUBMIT)),
        (_("Words: the letter wheel"), (Stick.LEFT.value, Command.PRESS_KEY)),
        (_("Words: known letters, clear"), (GameCommand.FILL_KNOWN, GameCommand.CLEAR_ROW)),
        (_("Sudoku: flick a digit, next empty"), (*flick, GameCommand.NEXT_EMPTY)),
        (_("Sudoku: pick a digit, erase"), (Command.CONFIRM, Command.ERASE)),
        (_("One note, or change the pen"), (GameCommand.NOTE, GameCommand.CYCLE_PEN)),
        (_("Combinations"), (GameCommand.COMBINATIONS,)),
        (_("Undo, redo"), (Command.UNDO, Command.REDO)),
        (_("Hint or explain, tools"), (GameCommand.ASSIST, GameCommand.TOOLS)),
        (_("Select several cells"), (Command.SELECT,)),
        (_("Turn the page, or jump keys"), pages),
        (_("Pause"), (Command.PAUSE,)),
    ]
    _draw_lines(canvas, area, lines, bindings, pad_device(last_used))


def draw_expert(canvas: Canvas, area: Rect, bindings: Bindings, device: Device) -> None:
    """Draw the short ways to a Sudoku's expert tools, on the device that is in use."""
    steps = (GameCommand.PREVIOUS_DIGIT, GameCommand.NEXT_DIGIT)
    single = tuple(
        key
        for intent in (Command.UNDO, Command.REDO, Command.PASTE, Command.MUTE)
        for key in bindings.controls(intent, on_pad=False)[-1:]
    )
    by_keys: list[Line] = [
        (_("Note"), ("shift+1–9",)),
        (_("Corner note"), ("ctrl+1–9",)),
        (_("Colour a cell or a note"), ("alt+1–9", "ctrl+shift+1–9")),
        (_("Pin a digit"), (GameCommand.PIN,)),
        (_("Previous or next digit"), steps),
        (_("Cells with two choices"), (GameCommand.PAIRS,)),
        (_("Digit first"), (GameCommand.DIGIT_FIRST,)),
        (_("Select all"), (Command.SELECT_ALL,)),
        (_("Hold and click to select or deselect"), ("ctrl",)),
        (_("Deselect this cell"), (GameCommand.DESELECT,)),
        (_("Copy with my notes"), (GameCommand.COPY_POSITION,)),
        (_("Undo, redo, paste, mute"), single),
        (_("Clear all notes, and more"), (GameCommand.TOOLS,)),
    ]
    by_pad: list[Line] = [
        (_("A note from the picker"), (Command.CONFIRM, GameCommand.NOTE)),
        (_("A corner note from the picker"), (Command.CONFIRM, GameCommand.CORNER_NOTE)),
        (_("Change the pen"), (GameCommand.CYCLE_PEN,)),
        (_("Pin a digit"), (GameCommand.PIN,)),
        (_("Previous or next digit"), steps),
        (_("Cells with two choices"), (GameCommand.PAIRS,)),
        (_("Take the filters off"), (GameCommand.PIN, GameCommand.PIN)),
        (_("Select several cells"), (Command.SELECT,)),
        (_("Clear all notes, and more"), (GameCommand.TOOLS,)),
    ]
    _draw_lines(canvas, area, by_pad if device.is_pad else by_keys, bindings, device)


def _draw_lines(
    canvas: Canvas, area: Rect, lines: list[Line], bindings: Bindings, device: Device
) -> None:
    view, height = canvas.view, area.height // len(lines)
    for index, (label, intents) in enumerate(lines):
        row, area = cut_top(area, height)
        if index % 2 == 0:
            canvas.box(row, canvas.theme.raised, radius=10)
        glyphs = [
            ControlGlyph(control, device)
            for each in intents
            for control in (
                (each,) if isinstance(each, str) else bindings.controls(each, device.is_pad)[:1]
            )
        ]
        row = view.inset(row, 12, 0)
        needed = sum(glyph.width(canvas) + view.px(6) for glyph in glyphs)
        words, keys = cut_left(row, row.width - needed, view.px(6))
        with canvas.spoken_as(Role.TEXT):
            canvas.text(label, words, BODY, canvas.theme.text)
            for glyph in glyphs:
                keys.left = glyph.draw(canvas, keys).right + view.px(6)
