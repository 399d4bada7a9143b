"""Which keys and buttons mean what, in which mode, and the player's changes to that."""

from collections.abc import Mapping
from typing import NamedTuple

from game.engine.actions import Command, Control, Direction, InputMode, Intent


class Binding(NamedTuple):
    """The keys and buttons of one intent, and the modes in which they apply."""

    modes: frozenset[InputMode]
    keys: tuple[str, ...]
    buttons: tuple[str, ...]


REPEATING = frozenset(
    {*Direction, Command.ERASE, Command.UNDO, Command.REDO, Command.NEXT, Command.PREVIOUS}
)


class AlreadyBound(Exception):
    """Raised when a key or button already belongs to another intent."""

    def __init__(self, holder: Intent) -> None:
        self.holder = holder


class NeededForTyping(Exception):
    """Raised when a key cannot be bound because it types a letter or a digit."""


def types_text(key: str) -> bool:
    bare = key.removeprefix("shift+")
    return len(bare) == 1 or bare == "space"


class Bindings(NamedTuple):
    """The default bindings, and the player's changes as an intent's name to a control's."""

    defaults: Mapping[Intent, Binding]
    keys: Mapping[str, str]
    buttons: Mapping[str, str]

    def controls(self, intent: Intent, on_pad: bool) -> tuple[str, ...]:
        if chosen := (self.buttons if on_pad else self.keys).get(intent.value):
            return (chosen,)
        return self.defaults[intent].buttons if on_pad else self.defaults[intent].keys

    def meaning(self, control: Control, mode: InputMode) -> Intent | None:
        if mode.takes_text and not control.on_pad and types_text(control.name):
            return None
        for intent, binding in self.defaults.items():
            if mode in binding.modes and control.name in self.controls(intent, control.on_pad):
                return intent
        return None

    def rebound(self, intent: Intent, control: Control) -> "Bindings":
        """Raises AlreadyBound or NeededForTyping where the control has another use."""
        modes = self.defaults[intent].modes
        if not control.on_pad and types_text(control.name):
            # A direction may sit on a letter: while text is typed, the keys need no cursor.
            typed_here = any(m.takes_text for m in modes) and not isinstance(intent, Direction)
            if typed_here or control.name[-1].isdigit():
                raise NeededForTyping
        for other, binding in self.defaults.items():
            shared = modes & binding.modes if other is not intent else frozenset()
            theirs = _claimed(other, self.controls(other, control.on_pad), shared)
            if shared and theirs & _claimed(intent, (control.name,), shared):
                raise AlreadyBound(other)
        if control.on_pad:
            return self._replace(buttons={**self.buttons, intent.value: control.name})
        return self._replace(keys={**self.keys, intent.value: control.name})


def _claimed(intent: Intent, controls: tuple[str, ...], modes: frozenset[InputMode]) -> set[str]:
    """On a grid of cells a direction also takes its key with Shift, which selects."""
    selects = isinstance(intent, Direction) and any(mode.selects_cells for mode in modes)
    return {*controls, *(f"shift+{name}" for name in controls if selects)}
