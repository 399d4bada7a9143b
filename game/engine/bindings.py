"""Which keys and buttons mean what, in which mode, and the player's changes to that."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from game.engine.actions import Command, Control, Direction, InputMode, Intent, Stick

RIGHT_STICK_PREFIX = "rs-"
"""Begins the names of the right stick's four ways. At a wheel they need another button held."""


class Binding(NamedTuple):
    """The keys and buttons of one intent, and the modes in which they apply."""

    modes: frozenset[InputMode]
    keys: tuple[str, ...]
    buttons: tuple[str, ...]
    spare_keys: tuple[str, ...] = ()
    """Used only in a mode where its own keys write digits."""
    gives_way: bool = False
    """Whether the player may take its default for another command, which leaves it with none."""

    def applies_in(self, mode: InputMode) -> bool:
        return (mode.bound_as or mode) in self.modes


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
        binding = self.defaults[intent]
        names = binding.buttons if on_pad else binding.keys
        if binding.gives_way:
            taken = self._chosen(binding.modes, on_pad)
            names = tuple(name for name in names if name not in taken)
        if names and names[0].startswith(RIGHT_STICK_PREFIX) and self._aims_in(binding.modes):
            return tuple(f"{self.stick_shift}+{name}" for name in names)
        return names

    @property
    def stick_shift(self) -> str:
        """The button that is held to make four buttons of a right stick that aims."""
        return self.controls(Command.SELECT, on_pad=True)[0]

    def wheel_in(self, mode: InputMode) -> Stick | None:
        """The stick that aims in this mode."""
        return mode.wheel if mode.wheel is not Stick.RIGHT or self._aims_in([mode]) else None

    def _aims_in(self, modes: Iterable[InputMode]) -> bool:
        """A player who has put a command on the right stick of a wheel keeps it as four buttons."""
        return any(mode.wheel is Stick.RIGHT for mode in modes) and not any(
            self.buttons.get(intent.value, "").startswith(RIGHT_STICK_PREFIX)
            and any(mode.wheel is Stick.RIGHT for mode in binding.modes)
            for intent, binding in (self.defaults.items() if self.buttons else ())
        )

    def _chosen(self, modes: frozenset[InputMode], on_pad: bool) -> set[str]:
        """The controls that the player has given to commands of these modes."""
        changes = self.buttons if on_pad else self.keys
        return {
            changes[intent.value]
            for intent, binding in (self.defaults.items() if changes else ())
            if intent.value in changes and modes & binding.modes
        }

    def controls_in(self, mode: InputMode, intent: Intent, on_pad: bool) -> tuple[str, ...]:
        """The controls that work in this mode.

        A default yields to what the player has put on its key. A command whose keys all write
        digits has its default or spare keys, or else its own with Alt.
        """

        def is_free(name: str, claims: Iterable[Intent]) -> bool:
            return (on_pad or mode.digit_of(name) is None) and not any(
                other is not intent
                and self.defaults[other].applies_in(mode)
                and name in self.controls(other, on_pad)
                for other in claims
            )

        if isinstance(intent, Stick):
            return (intent.value,) if on_pad and self.wheel_in(mode) is intent else ()
        own, changes = self.controls(intent, on_pad), self.buttons if on_pad else self.keys
        if not (changes or mode.digit_letters):
            return own
        moved = [each for each in self.defaults if each.value in changes]
        usable = tuple(name for name in own if is_free(name, () if intent in moved else moved))
        if usable or on_pad or not any(map(mode.digit_of, own)):
            return usable
        binding = self.defaults[intent]
        spares = (*binding.keys, *binding.spare_keys, f"alt+{own[0]}")
        return tuple(name for name in spares if is_free(name, self.defaults))[:1]

    def meaning(self, control: Control, mode: InputMode) -> Intent | None:
        if mode.takes_text and not control.on_pad and types_text(control.name):
            return None
        for intent, binding in self.defaults.items():
            if binding.applies_in(mode) and control.name in self.controls_in(
                mode, intent, control.on_pad
            ):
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
        if control.name.rpartition("+")[2].isdigit() and any(m.selects_cells for m in modes):
            raise NeededForTyping  # With Ctrl or Alt, a digit writes a corner note or a colour.
        changes = self.buttons if control.on_pad else self.keys
        for other, binding in self.defaults.items():
            if binding.gives_way and other.value not in changes:
                continue
            shared = modes & binding.modes if other is not intent else frozenset()
            theirs = _claimed(other, self.controls(other, control.on_pad), shared)
            if control.on_pad:
                theirs = {name.rpartition("+")[2] for name in theirs}
            if shared and theirs & _claimed(intent, (control.name,), shared):
                raise AlreadyBound(other)
        if control.on_pad:
            return self._replace(buttons={**self.buttons, intent.value: control.name})
        return self._replace(keys={**self.keys, intent.value: control.name})


def _claimed(intent: Intent, controls: tuple[str, ...], modes: frozenset[InputMode]) -> set[str]:
    """On a grid of cells a direction also takes its key with Shift, which selects."""
    selects = isinstance(intent, Direction) and any(mode.selects_cells for mode in modes)
    return {*controls, *(f"shift+{name}" for name in controls if selects)}
