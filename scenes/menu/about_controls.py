"""The lists of controls, as the player has them bound."""

from pygame import Rect

from game.engine.actions import Command, Device, Direction, Intent
from game.engine.bindings import Bindings
from game.engine.canvas import Canvas
from game.engine.fonts import BODY
from game.engine.view import cut_left, cut_top
from game.language import _
from scenes.keymap import GameCommand
from scenes.widgets.glyphs import ControlGlyph, pad_device

Line = tuple[str, tuple[Intent | str, ...]]
"""What can be done, and the commands or the fixed keys that do it."""


def draw_keyboard(canvas: Canvas, area: Rect, bindings: Bindings) -> None:
    lines: list[Line] = [
        (_("Move"), tuple(Direction)),
        (_("Choose, go back"), (Command.CONFIRM, Command.BACK)),
        (_("Words: type, delete, guess"), (_("A–Z"), Command.ERASE, Command.SUBMIT)),
        (_("Sudoku: write, erase"), ("1–9", "0", Command.ERASE)),
        (_("One note, or change the pen"), ("shift+1–9", GameCommand.CYCLE_PEN)),
        (_("Undo, redo"), (Command.UNDO, Command.REDO)),
        (_("Hint, explain, tools"), (GameCommand.HINT, GameCommand.EXPLAIN, GameCommand.TOOLS)),
        (_("Select several cells"), ("shift+→",)),
        (_("Copy or paste a puzzle"), (Command.COPY, Command.PASTE)),
        (_("Save, load"), (Command.SAVE, Command.LOAD)),
        (_("Pause, help"), (Command.PAUSE, Command.HELP)),
        (_("Fullscreen, mute"), (Command.FULLSCREEN, Command.MUTE)),
    ]
    _draw_lines(canvas, area, lines, bindings, Device.KEYBOARD)


def draw_pad(canvas: Canvas, area: Rect, bindings: Bindings, last_used: Device) -> None:
    lines: list[Line] = [
        (_("Move, also with the left stick"), tuple(Direction)),
        (_("Choose, go back"), (Command.CONFIRM, Command.BACK)),
        (_("Words: type, delete, guess"), (Command.PRESS_KEY, Command.ERASE, Command.SUBMIT)),
        (_("Sudoku: pick a digit, erase"), (Command.CONFIRM, Command.ERASE)),
        (_("A note from the picker"), (GameCommand.NOTE,)),
        (_("Change the pen"), (GameCommand.CYCLE_PEN,)),
        (_("Undo, redo"), (Command.UNDO, Command.REDO)),
        (_("Hint or explain, tools"), (GameCommand.ASSIST, GameCommand.TOOLS)),
        (_("Hold and move to select"), (Command.SELECT,)),
        (_("Turn the page"), (Command.PREVIOUS_PAGE, Command.NEXT_PAGE)),
        (_("Pause"), (Command.PAUSE,)),
    ]
    _draw_lines(canvas, area, lines, bindings, pad_device(last_used))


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
        canvas.text(label, words, BODY, canvas.theme.text)
        for glyph in glyphs:
            keys.left = glyph.draw(canvas, keys).right + view.px(6)
