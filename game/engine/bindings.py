"""Which keys and buttons mean what, in which mode, and the player's changes to that."""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine.actions import Command, Control, Direction, Intent, Mode

_TEXT = frozenset({Mode.NAME, Mode.WORDS})
_GAMES = frozenset({Mode.WORDS, Mode.SUDOKU})
_ALL = frozenset(Mode) - {Mode.CAPTURE}
_SUDOKU = frozenset({Mode.SUDOKU, Mode.EXPLANATION})
_WORDS = frozenset({Mode.WORDS})
_MENU, _PICKER = frozenset({Mode.MENU}), frozenset({Mode.PICKER})


class Binding(NamedTuple):
    modes: frozenset[Mode]
    keys: tuple[str, ...]
    buttons: tuple[str, ...]


DEFAULTS: dict[Intent, Binding] = {
    **{way: Binding(_ALL, (way.value,), (f"dpad-{way.value}",)) for way in Direction},
    Command.CONFIRM: Binding(_MENU | _SUDOKU | _PICKER, ("return", "space"), ("a",)),
    Command.BACK: Binding(_ALL - _GAMES, ("escape",), ("b",)),
    Command.PAUSE: Binding(_GAMES, ("escape",), ("start", "b")),
    Command.RESUME: Binding(_MENU | _PICKER | {Mode.EXPLANATION}, (), ("start",)),
    Command.NEXT: Binding(_MENU, ("tab",), ()),
    Command.PREVIOUS: Binding(_MENU, ("shift+tab",), ()),
    Command.NEXT_PAGE: Binding(_MENU | _WORDS, ("page down",), ("rb",)),
    Command.PREVIOUS_PAGE: Binding(_MENU | _WORDS, ("page up",), ("lb",)),
    Command.PRESS_KEY: Binding(_TEXT | {Mode.EDITOR}, (), ("a",)),
    Command.SUBMIT: Binding(_TEXT | {Mode.EDITOR}, ("return",), ("y",)),
    Command.ERASE: Binding(_ALL - _PICKER, ("backspace", "delete"), ("x",)),
    Command.NOTE: Binding(_PICKER, ("n",), ("x",)),
    Command.CYCLE_PEN: Binding(_SUDOKU, ("n",), ("rt",)),
    Command.SELECT: Binding(_SUDOKU, (), ("lt",)),
    Command.HINT: Binding(_SUDOKU, ("h",), ()),
    Command.EXPLAIN: Binding(_SUDOKU, ("e",), ()),
    Command.ASSIST: Binding(_SUDOKU, (), ("y",)),
    Command.COACH: Binding(_WORDS, ("f2",), ("select",)),
    Command.CODEX: Binding(_MENU | {Mode.EXPLANATION}, ("c",), ("rs",)),
    Command.ANOTHER: Binding(_MENU, ("r",), ("select",)),
    Command.TOOLS: Binding(_SUDOKU, ("t",), ("select",)),
    Command.PRINT: Binding(_MENU, ("ctrl+p",), ("y",)),
    Command.COPY: Binding(_SUDOKU | _MENU, ("ctrl+c",), ()),
    Command.PASTE: Binding(_ALL, ("ctrl+v",), ()),
    Command.UNDO: Binding(_SUDOKU, ("ctrl+z",), ("lb",)),
    Command.REDO: Binding(_SUDOKU, ("ctrl+y", "ctrl+shift+z"), ("rb",)),
    Command.SAVE: Binding(_SUDOKU, ("ctrl+s",), ()),
    Command.LOAD: Binding(_GAMES | _SUDOKU, ("ctrl+o",), ()),
    Command.HELP: Binding(_GAMES | _SUDOKU | _MENU, ("f1",), ()),
    Command.MUTE: Binding(_ALL, ("ctrl+m",), ()),
    Command.FULLSCREEN: Binding(_ALL, ("f11", "alt+return"), ()),
}

REPEATING = frozenset(
    {*Direction, Command.ERASE, Command.UNDO, Command.REDO, Command.NEXT, Command.PREVIOUS}
)


class AlreadyBound(Exception):
    def __init__(self, holder: Intent) -> None:
        self.holder = holder


class NeededForTyping(Exception):
    pass


def types_text(key: str) -> bool:
    bare = key.removeprefix("shift+")
    return len(bare) == 1 or bare == "space"


class Bindings(NamedTuple):
    """The defaults, under the player's changes: each an intent's name and a control's."""

    keys: Mapping[str, str]
    buttons: Mapping[str, str]

    def controls(self, intent: Intent, on_pad: bool) -> tuple[str, ...]:
        if chosen := (self.buttons if on_pad else self.keys).get(intent.value):
            return (chosen,)
        return DEFAULTS[intent].buttons if on_pad else DEFAULTS[intent].keys

    def meaning(self, control: Control, mode: Mode) -> Intent | None:
        if mode.takes_text and not control.on_pad and types_text(control.name):
            return None
        for intent, binding in DEFAULTS.items():
            if mode in binding.modes and control.name in self.controls(intent, control.on_pad):
                return intent
        return None

    def rebound(self, intent: Intent, control: Control) -> "Bindings":
        """Raises AlreadyBound or NeededForTyping where the control has another use."""
        modes = DEFAULTS[intent].modes
        if not control.on_pad and types_text(control.name):
            # A direction may sit on a letter: while text is typed, the keys need no cursor.
            typed_here = modes & _TEXT and not isinstance(intent, Direction)
            if typed_here or control.name[-1].isdigit():
                raise NeededForTyping
        for other, binding in DEFAULTS.items():
            shared = modes & binding.modes if other is not intent else frozenset()
            theirs = _claimed(other, self.controls(other, control.on_pad), shared)
            if shared and theirs & _claimed(intent, (control.name,), shared):
                raise AlreadyBound(other)
        if control.on_pad:
            return self._replace(buttons={**self.buttons, intent.value: control.name})
        return self._replace(keys={**self.keys, intent.value: control.name})


def _claimed(intent: Intent, controls: tuple[str, ...], modes: frozenset[Mode]) -> set[str]:
    """On a Sudoku board a direction also takes its key with Shift, which selects."""
    selects = isinstance(intent, Direction) and modes & _SUDOKU
    return {*controls, *(f"shift+{name}" for name in controls if selects)}
