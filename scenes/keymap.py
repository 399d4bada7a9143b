"""Zmej's own commands and input modes, and the keys and buttons that they start on."""

from game.engine.actions import MENU_MODE, Command, Direction, InputMode, Intent
from game.engine.bindings import Binding


class GameCommand(Intent):
    """The commands that only Words, Sudoku or the Trail have. Settings store the values."""

    NOTE = "note"
    CYCLE_PEN = "cycle-pen"
    HINT = "hint"
    EXPLAIN = "explain"
    ASSIST = "assist"
    COACH = "coach"
    CODEX = "codex"
    ANOTHER = "another"
    TOOLS = "tools"
    BLANK = "blank"
    CLEAR = "clear"


class Mode:
    """The input modes of Zmej's screens. One key may mean another thing in each."""

    MENU = MENU_MODE
    NAME = InputMode(takes_text=True)
    WORDS = InputMode(takes_text=True)
    SUDOKU = InputMode(selects_cells=True)
    EXPLANATION = InputMode(selects_cells=True)
    """Sudoku, with something open that going back closes."""
    EDITOR = InputMode(selects_cells=True, zero_is_digit=True)
    PICKER = InputMode()
    CAPTURE = InputMode(captures=True)


_TEXT = frozenset({Mode.NAME, Mode.WORDS})
_GAMES = frozenset({Mode.WORDS, Mode.SUDOKU})
_SUDOKU = frozenset({Mode.SUDOKU, Mode.EXPLANATION})
_WORDS = frozenset({Mode.WORDS})
_EDITOR = frozenset({Mode.EDITOR})
_MENU, _PICKER = frozenset({Mode.MENU}), frozenset({Mode.PICKER})
_ALL = _TEXT | _SUDOKU | _MENU | _PICKER | _EDITOR

DEFAULT_BINDINGS: dict[Intent, Binding] = {
    **{way: Binding(_ALL, (way.value,), (f"dpad-{way.value}",)) for way in Direction},
    Command.CONFIRM: Binding(_MENU | _SUDOKU | _PICKER, ("return", "space"), ("a",)),
    Command.BACK: Binding(_ALL - _GAMES, ("escape",), ("b",)),
    Command.PAUSE: Binding(_GAMES, ("escape",), ("start", "b")),
    Command.RESUME: Binding(_MENU | _PICKER | {Mode.EXPLANATION}, (), ("start",)),
    Command.NEXT: Binding(_MENU, ("tab",), ()),
    Command.PREVIOUS: Binding(_MENU, ("shift+tab",), ()),
    Command.NEXT_PAGE: Binding(_MENU | _WORDS, ("page down",), ("rb",)),
    Command.PREVIOUS_PAGE: Binding(_MENU | _WORDS, ("page up",), ("lb",)),
    Command.PRESS_KEY: Binding(_TEXT | _EDITOR, (), ("a",)),
    Command.SUBMIT: Binding(_TEXT | _EDITOR, ("return",), ("y",)),
    Command.ERASE: Binding(_ALL - _PICKER, ("backspace", "delete"), ("x",)),
    GameCommand.NOTE: Binding(_PICKER, ("n",), ("x",)),
    GameCommand.CYCLE_PEN: Binding(_SUDOKU, ("n",), ("rt",)),
    Command.SELECT: Binding(_SUDOKU, (), ("lt",)),
    GameCommand.HINT: Binding(_SUDOKU, ("h",), ()),
    GameCommand.EXPLAIN: Binding(_SUDOKU, ("e",), ()),
    GameCommand.ASSIST: Binding(_SUDOKU, (), ("y",)),
    GameCommand.COACH: Binding(_WORDS, ("f2",), ("select",)),
    GameCommand.CODEX: Binding(_MENU | {Mode.EXPLANATION}, ("c",), ("rs",)),
    GameCommand.ANOTHER: Binding(_MENU, ("r",), ("select",)),
    GameCommand.TOOLS: Binding(_SUDOKU, ("t",), ("select",)),
    Command.PRINT: Binding(_MENU, ("ctrl+p",), ("y",)),
    Command.COPY: Binding(_SUDOKU | _MENU, ("ctrl+c",), ()),
    Command.PASTE: Binding(_ALL, ("ctrl+v",), ()),
    Command.UNDO: Binding(_SUDOKU | _EDITOR, ("ctrl+z",), ("lb",)),
    Command.REDO: Binding(_SUDOKU | _EDITOR, ("ctrl+y", "ctrl+shift+z"), ("rb",)),
    Command.SAVE: Binding(_SUDOKU, ("ctrl+s",), ()),
    Command.LOAD: Binding(_GAMES | _SUDOKU, ("ctrl+o",), ()),
    Command.HELP: Binding(_GAMES | _SUDOKU | _MENU, ("f1",), ()),
    Command.MUTE: Binding(_ALL, ("ctrl+m",), ()),
    Command.FULLSCREEN: Binding(_ALL, ("f11", "alt+return"), ()),
    # Last, so that they yield to a command that a player has moved to one of these keys.
    GameCommand.BLANK: Binding(_EDITOR, ("space", "."), ()),
    GameCommand.CLEAR: Binding(_EDITOR, ("c",), ("select",)),
}
