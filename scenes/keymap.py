"""Zmej's own commands and input modes, and the keys and buttons that they start on."""

from functools import cache

from msgspec.structs import replace

from game.engine.actions import MENU_MODE, Command, Direction, InputMode, Intent, Stick
from game.engine.bindings import Binding
from game.logic.sudoku.grid import symbol


class GameCommand(Intent):
    """The commands that only Words, Sudoku or the Trail have. Settings store the values."""

    NOTE = "note"
    CORNER_NOTE = "corner-note"
    PIN = "pin"
    PAIRS = "pairs"
    """Light the cells that have two choices."""
    NEXT_DIGIT = "next-digit"
    PREVIOUS_DIGIT = "previous-digit"
    DIGIT_FIRST = "digit-first"
    DESELECT = "deselect"
    COPY_POSITION = "copy-position"
    CYCLE_PEN = "cycle-pen"
    HINT = "hint"
    EXPLAIN = "explain"
    HINT_CELL = "hint-cell"
    EXPLAIN_CELL = "explain-cell"
    OTHER_STEPS = "other-steps"
    ASSIST = "assist"
    """A pad's one button for help: a menu of hints, or the next press of Explain."""
    COACH = "coach"
    """The next hint in Words."""
    CLEAR_ROW = "clear-row"
    FILL_KNOWN = "fill-known"
    SCROLL_UP = "scroll-up"
    SCROLL_DOWN = "scroll-down"
    NEXT_EMPTY = "next-empty"
    PREVIOUS_EMPTY = "previous-empty"
    READ_GUESSES = "read-guesses"
    SUM_UP = "sum-up"
    """Say what the guesses have shown."""
    CODEX = "codex"
    ANOTHER = "another"
    """A menu's second action, such as another example or the overview. Its prompt names it."""
    DRILL = "drill"
    DRILL_ONE = "drill-one"
    PRACTISE = "practise"
    TOOLS = "tools"
    BLANK = "blank"
    CLEAR = "clear"
    COMBINATIONS = "combinations"
    RULES = "rules"
    READ_ROW = "read-row"
    READ_COLUMN = "read-column"
    READ_BOX = "read-box"
    READ_NEEDS = "read-needs"
    READ_DIGIT = "read-digit"
    READ_SHAPES = "read-shapes"
    READ_PROGRESS = "read-progress"


class Mode:
    """The input modes of Zmej's screens. One key may mean another thing in each."""

    MENU = MENU_MODE
    NAME = InputMode(takes_text=True)
    WORDS = InputMode(takes_text=True, wheel=Stick.LEFT)
    READING = InputMode(takes_text=True, bound_as=WORDS)
    """Words, while the dragon explains. The stick turns its pages."""
    SUDOKU = InputMode(selects_cells=True, wheel=Stick.RIGHT)
    EXPLANATION = InputMode(selects_cells=True, wheel=Stick.RIGHT)
    """Sudoku, with something open that going back closes."""
    EDITOR = InputMode(selects_cells=True, zero_is_digit=True, wheel=Stick.RIGHT)
    PICKER = InputMode(wheel=Stick.RIGHT)
    COMBINATIONS = InputMode()
    """Sudoku, with the focus among a cage's combinations."""
    CAPTURE = InputMode(captures=True)


@cache
def on_board_of(side: int, mode: InputMode) -> InputMode:
    """The mode on a Sudoku with this many digits, where those past 9 are typed as letters."""
    letters = tuple(symbol(digit).lower() for digit in range(10, side + 1))
    return replace(mode, digit_letters=letters, bound_as=mode) if letters else mode


_TEXT = frozenset({Mode.NAME, Mode.WORDS})
_GAMES = frozenset({Mode.WORDS, Mode.SUDOKU})
_SUDOKU = frozenset({Mode.SUDOKU, Mode.EXPLANATION})
_WORDS = frozenset({Mode.WORDS})
_EDITOR = frozenset({Mode.EDITOR})
_MENU, _PICKER = frozenset({Mode.MENU}), frozenset({Mode.PICKER})
_CAGE = frozenset({Mode.COMBINATIONS})
_ALL = _TEXT | _SUDOKU | _MENU | _PICKER | _EDITOR | _CAGE
_BOARDS = _ALL - _TEXT
"""A lesson or a review has a board too, in the mode of a menu."""

DEFAULT_BINDINGS: dict[Intent, Binding] = {
    **{way: Binding(_ALL, (way.value,), (f"dpad-{way.value}",)) for way in Direction},
    Command.CONFIRM: Binding(_MENU | _SUDOKU | _PICKER | _CAGE, ("return", "space"), ("a",)),
    Command.BACK: Binding(_ALL - _GAMES, ("escape",), ("b",)),
    Command.PAUSE: Binding(_GAMES, ("escape",), ("start", "b")),
    Command.RESUME: Binding(_MENU | _PICKER | _CAGE | {Mode.EXPLANATION}, (), ("start",)),
    Command.NEXT: Binding(_MENU, ("tab",), ()),
    Command.PREVIOUS: Binding(_MENU, ("shift+tab",), ()),
    Command.NEXT_PAGE: Binding(_MENU | _WORDS, ("page down",), ("rb",)),
    Command.PREVIOUS_PAGE: Binding(_MENU | _WORDS, ("page up",), ("lb",)),
    Command.PRESS_KEY: Binding(_TEXT | _EDITOR, (), ("a",)),
    Command.SUBMIT: Binding(_TEXT | _EDITOR, ("return",), ("y",)),
    Command.ERASE: Binding(_ALL - _PICKER - _CAGE, ("backspace", "delete"), ("x",)),
    GameCommand.CLEAR_ROW: Binding(_TEXT, ("tab", "ctrl+backspace"), ("lt",)),
    GameCommand.FILL_KNOWN: Binding(_WORDS, ("ctrl+f", "home"), ("rt",)),
    GameCommand.SCROLL_UP: Binding(_WORDS, (), ("rs-up",)),
    GameCommand.SCROLL_DOWN: Binding(_WORDS, (), ("rs-down",)),
    # A board has no other button to spare, for a player who wants to move a command.
    GameCommand.NEXT_EMPTY: Binding(
        _SUDOKU | _EDITOR, ("tab", "page down"), ("ls",), gives_way=True
    ),
    GameCommand.PREVIOUS_EMPTY: Binding(_SUDOKU | _EDITOR, ("shift+tab", "page up"), ()),
    GameCommand.NOTE: Binding(_PICKER, ("n",), ("x",)),
    GameCommand.CORNER_NOTE: Binding(_PICKER, ("m",), ("y",)),
    GameCommand.PIN: Binding(_SUDOKU | _PICKER, ("p",), ("rs-up",)),
    GameCommand.PAIRS: Binding(_SUDOKU | _PICKER, ("v",), ("rs-down",)),
    GameCommand.NEXT_DIGIT: Binding(_SUDOKU, (".",), ("rs-right",)),
    GameCommand.PREVIOUS_DIGIT: Binding(_SUDOKU, (",",), ("rs-left",)),
    GameCommand.DIGIT_FIRST: Binding(_SUDOKU, ("i",), ()),
    GameCommand.DESELECT: Binding(_SUDOKU, ("u",), ()),
    Command.SELECT_ALL: Binding(_SUDOKU, ("ctrl+a",), (), spare_keys=("ctrl+shift+a",)),
    GameCommand.COPY_POSITION: Binding(_SUDOKU, ("ctrl+l",), ()),
    GameCommand.CYCLE_PEN: Binding(_SUDOKU, ("n",), ("rt",)),
    Command.SELECT: Binding(_SUDOKU, ("s",), ("lt",)),
    GameCommand.HINT: Binding(_SUDOKU, ("h",), ()),
    GameCommand.EXPLAIN: Binding(_SUDOKU, ("e",), (), spare_keys=("x",)),
    GameCommand.HINT_CELL: Binding(_SUDOKU, ("j",), ()),
    GameCommand.EXPLAIN_CELL: Binding(_SUDOKU, ("w",), ()),
    GameCommand.OTHER_STEPS: Binding(_SUDOKU, ("l",), ()),
    GameCommand.ASSIST: Binding(_SUDOKU, (), ("y",)),
    GameCommand.COACH: Binding(_WORDS, ("f2",), ("select",)),
    GameCommand.READ_GUESSES: Binding(_WORDS, ("f6",), ("ls",)),
    GameCommand.SUM_UP: Binding(_WORDS, ("f7",), ("rs",)),
    GameCommand.CODEX: Binding(_MENU | {Mode.EXPLANATION}, ("c",), ("rs",), spare_keys=("o",)),
    GameCommand.ANOTHER: Binding(_MENU, ("r",), ("select",)),
    GameCommand.DRILL: Binding(_MENU, ("d",), ("rt",)),
    GameCommand.DRILL_ONE: Binding(_MENU, ("t",), ("lt",)),
    GameCommand.PRACTISE: Binding(_MENU, ("p",), ("ls",)),
    GameCommand.TOOLS: Binding(_SUDOKU, ("t",), ("select",)),
    Command.PRINT: Binding(_MENU, ("ctrl+p", "y"), ("y",)),
    Command.COPY: Binding(_SUDOKU | _MENU, ("ctrl+c",), (), spare_keys=("ctrl+shift+c",)),
    Command.PASTE: Binding(_ALL, ("ctrl+v", "f10"), ()),
    Command.UNDO: Binding(_SUDOKU | _EDITOR | _CAGE, ("ctrl+z", "z"), ("lb",)),
    Command.REDO: Binding(_SUDOKU | _EDITOR | _CAGE, ("ctrl+y", "ctrl+shift+z", "y"), ("rb",)),
    Command.SAVE: Binding(_SUDOKU, ("ctrl+s",), ()),
    Command.LOAD: Binding(_GAMES | _SUDOKU, ("ctrl+o",), ()),
    Command.HELP: Binding(_GAMES | _SUDOKU | _MENU, ("f1",), ()),
    Command.MUTE: Binding(_ALL, ("ctrl+m", "f12"), ()),
    Command.SPEECH: Binding(_ALL, ("f9",), ()),
    Command.REPEAT_SPEECH: Binding(_ALL, ("f3",), ()),
    Command.LIST_KEYS: Binding(_ALL, ("f4",), ()),
    Command.READ_SCREEN: Binding(_ALL, ("f5",), ()),
    Command.FULLSCREEN: Binding(_ALL, ("f11", "alt+return"), ()),
    GameCommand.COMBINATIONS: Binding(_CAGE | {Mode.SUDOKU}, ("k",), ("rs",)),
    GameCommand.RULES: Binding(_SUDOKU, ("r",), ()),
    GameCommand.READ_ROW: Binding(_BOARDS, ("f6",), ()),
    GameCommand.READ_COLUMN: Binding(_BOARDS, ("f7",), ()),
    GameCommand.READ_BOX: Binding(_BOARDS, ("f8",), ()),
    GameCommand.READ_NEEDS: Binding(_BOARDS, ("f2",), ()),
    GameCommand.READ_DIGIT: Binding(_BOARDS, ("q",), ()),
    GameCommand.READ_SHAPES: Binding(_BOARDS, ("home",), ()),
    GameCommand.READ_PROGRESS: Binding(_SUDOKU, ("end",), ()),
    GameCommand.BLANK: Binding(_EDITOR, ("space", "."), ()),
    GameCommand.CLEAR: Binding(_EDITOR, ("c",), ("select",)),
}
