"""Where SDL's events become actions. Only a finger's go elsewhere, to `touch.py`."""

import string
import sys
from collections.abc import Iterator

import pygame
from msgspec import Struct
from pygame.event import Event

from game.engine.actions import (
    Action,
    Aim,
    Click,
    Command,
    Control,
    Device,
    Digit,
    Direction,
    Dropped,
    Extend,
    Hover,
    InputMode,
    Intent,
    LetGo,
    Modifier,
    Scroll,
    Stick,
    SystemEvent,
    Typed,
)
from game.engine.bindings import REPEATING, RIGHT_STICK_PREFIX, Bindings
from game.engine.pads import STICK_PREFIX, ButtonChange, Pads, StickChange

REPEAT_AFTER = 0.38
REPEAT_EVERY = 0.08
# Going to fullscreen and back takes the focus away for an instant, which is no absence.
FOCUS_GRACE = 0.25
# A desktop does not count a pad as activity, so its screensaver is held off after each press.
SCREEN_AWAKE_FOR = 10 * 60
_LONGEST_STEP = 0.1

_US_LAYOUT = {
    **dict(enumerate(string.ascii_lowercase, start=pygame.KSCAN_A)),
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
    pygame.KSCAN_BACKSLASH: "\\",
    pygame.KSCAN_NONUSHASH: "\\",
    pygame.KSCAN_SEMICOLON: ";",
    pygame.KSCAN_APOSTROPHE: "'",
}

# Digits go by position: an AZERTY top row types &é", and the keypad nothing without NumLock.
_ONE_TO_ZERO = (1, 2, 3, 4, 5, 6, 7, 8, 9, 0)
_TOP_ROW = dict(enumerate(_ONE_TO_ZERO, start=pygame.KSCAN_1))
_KEYPAD = dict(enumerate(_ONE_TO_ZERO, start=pygame.KSCAN_KP_1))
_SAME_AS = {pygame.KSCAN_KP_ENTER: "return", pygame.KSCAN_KP_PERIOD: "delete"}
_MODIFIERS = range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1)
_SHIFTS = (pygame.KSCAN_LSHIFT, pygame.KSCAN_RSHIFT)

# Cmd stands for Ctrl. The right Alt is left out, since it types letters on many layouts.
_CTRL = pygame.KMOD_CTRL | pygame.KMOD_GUI


class _Held(Struct):
    source: object
    action: Action
    until_next: float = REPEAT_AFTER


class _KeypadShift:
    """Restores the Shift that Windows hides from the keypad while NumLock is on.

    Windows reports that Shift went up at the instant that the keypad's key goes down, and that
    it went down again once that key is released.
    """

    def __init__(self) -> None:
        self._shift_just_up = False
        self._hidden_by: int | None = None

    def restore(self, event: Event) -> Event:
        if event.type == pygame.KEYUP:
            self._shift_just_up = event.scancode in _SHIFTS
            if event.scancode == self._hidden_by:
                self._hidden_by = None
        elif event.type == pygame.KEYDOWN:
            just_up, self._shift_just_up = self._shift_just_up, False
            if event.scancode in _KEYPAD and event.mod & pygame.KMOD_NUM:
                if just_up:
                    self._hidden_by = event.scancode
                if self._hidden_by is not None:
                    return Event(event.type, event.dict | {"mod": event.mod | pygame.KMOD_LSHIFT})
        return event

    @property
    def is_hiding(self) -> bool:
        return self._hidden_by is not None

    def end_frame(self) -> None:
        self._shift_just_up = False


class Input:
    """Turns SDL's events into actions, and repeats the action of a held key or button."""

    def __init__(self, pads: Pads) -> None:
        self.device = Device.KEYBOARD
        """The device used last."""
        self.by_touch = False
        """Whether the last press was a finger on the screen."""
        self.modifier: Modifier | None = None
        """The Shift, Ctrl or Alt that is held, if any."""
        self._pads = pads
        self._last_pad: int | None = None
        self._held: _Held | None = None
        self._selecting: object = None
        self._buttons_down: set[tuple[int, str]] = set()
        self._aiming: tuple[int, Stick] | None = None
        self._key_down: Event | None = None
        self._text_expected = False
        self._text_input_on: bool | None = None
        self._keypad_shift = _KeypadShift()
        self._unfocused_for: float | None = None
        self._screen_awake_for = 0.0

    def prepare(self, mode: InputMode) -> None:
        """Ask SDL for text only where it is typed: an input method would swallow shortcuts."""
        if mode.takes_text != self._text_input_on:
            self._text_input_on = mode.takes_text
            if mode.takes_text:
                pygame.key.start_text_input()
            else:
                pygame.key.stop_text_input()

    def translate(self, event: Event, mode: InputMode, bindings: Bindings) -> Iterator[Action]:
        event = self._keypad_shift.restore(event)
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            hidden = pygame.KMOD_LSHIFT if self._keypad_shift.is_hiding else 0
            self.modifier = _modifier(event.mod | hidden)
        match event.type:
            case pygame.KEYDOWN:
                self.device, self.by_touch = Device.KEYBOARD, False
                actions = list(self._key(event, mode, bindings))
                self._key_down = event
                self._text_expected = not actions and not _is_shortcut(event)
                yield from actions
                if self._text_expected and mode.takes_text and self._text_input_on is False:
                    # The key came in the frame that opened this scene, before text was asked for.
                    yield from self._text(_key_text(event))
            case pygame.KEYUP:
                self._release(event.scancode)
                if self._key_down and self._key_down.scancode == event.scancode:
                    self._key_down = None
            case pygame.TEXTINPUT if mode.takes_text:
                yield from self._text(event.text)
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONDOWN if event.dict.get("touch"):
                pass  # SDL's imitation of a finger, whose own events go to `Fingers`.
            case pygame.FINGERUP:
                self.device, self.by_touch = Device.KEYBOARD, True
            # A window that opens under a resting pointer is told of a motion of no length.
            case pygame.MOUSEMOTION if event.dict.get("rel") != (0, 0):
                yield Hover(event.pos, dragging=bool(event.buttons[0]))
            case pygame.MOUSEBUTTONDOWN if event.button in (
                pygame.BUTTON_LEFT,
                pygame.BUTTON_RIGHT,
            ):
                self.device, self.by_touch = Device.KEYBOARD, False
                # `pygame.key.get_mods` would tell of keys pressed later in this same frame.
                adding = self.modifier in (Modifier.SHIFT, Modifier.CTRL)
                yield Click(event.pos, event.button == pygame.BUTTON_RIGHT, adding)
            case pygame.DROPFILE:
                yield Dropped(event.file)
            case pygame.MOUSEWHEEL if event.y:
                yield Scroll(-event.y)
            case pygame.CONTROLLERDEVICEADDED:
                self._pads.plug(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED if self._pads.unplug(event.instance_id):
                self.stop_repeating()
                if event.instance_id == self._last_pad:
                    self.device = Device.KEYBOARD
                yield SystemEvent.PAD_UNPLUGGED
            case (
                pygame.CONTROLLERBUTTONDOWN
                | pygame.CONTROLLERBUTTONUP
                | pygame.CONTROLLERAXISMOTION
            ):
                for change in self._pads.changes(event):
                    yield from self._button(change, mode, bindings)
                for aim in self._pads.aims(event):
                    yield from self._aim(aim, mode, bindings)
            case pygame.WINDOWFOCUSLOST:
                self.stop_repeating()
                self._key_down, self.modifier, self._unfocused_for = None, None, 0.0
            case pygame.WINDOWFOCUSGAINED:
                self._unfocused_for = None
            case pygame.WINDOWMINIMIZED:
                yield SystemEvent.FOCUS_LOST

    def aims(self, seconds: float, mode: InputMode, bindings: Bindings) -> list[Action]:
        """What the sticks have come to by the end of a frame's events."""
        changes = self._pads.elapse(min(seconds, _LONGEST_STEP))
        return [action for change in changes for action in self._aim(change, mode, bindings)]

    def elapse(self, seconds: float) -> Iterator[Action]:
        """The actions that come with time: a held key's repeat, or a focus that stays lost."""
        self._keypad_shift.end_frame()
        if self._screen_awake_for > 0:
            self._screen_awake_for -= seconds
            pygame.display.set_allow_screensaver(self._screen_awake_for <= 0)
        # A slow frame must not count against a press that arrived at its end.
        seconds = min(seconds, _LONGEST_STEP)
        if self._held:
            self._held.until_next -= seconds
            if self._held.until_next <= 0:
                self._held.until_next = REPEAT_EVERY
                yield self._held.action
        if self._unfocused_for is not None:
            self._unfocused_for += seconds
            if self._unfocused_for >= FOCUS_GRACE:
                self._unfocused_for = None
                yield SystemEvent.FOCUS_LOST

    def stop_repeating(self) -> None:
        self._held = self._selecting = self._aiming = None

    def rumble(self, strength: float, seconds: float) -> None:
        """Shake the pad, if a pad is what the player holds."""
        if self.device.is_pad and self._last_pad is not None:
            self._pads.rumble(self._last_pad, strength, seconds)

    def _key(self, event: Event, mode: InputMode, bindings: Bindings) -> Iterator[Action]:
        name, digit = _key_name(event), _key_digit(event)
        if name is None:
            return
        digit = mode.digit_of(name) or digit
        if mode.captures:
            yield Control(name, on_pad=False)
        # The player may have put a command on a digit with Ctrl or Alt.
        elif (
            digit is not None
            and not mode.takes_text
            and not (_is_shortcut(event) and bindings.meaning(Control(name, on_pad=False), mode))
        ):
            if digit or mode.zero_is_digit:
                yield Digit(digit, _modifier(event.mod))
            elif mode.selects_cells:
                yield Command.ERASE
        else:
            for candidate in (name, name.replace("shift+", "") if "ctrl" not in name else name):
                if intent := bindings.meaning(Control(candidate, on_pad=False), mode):
                    yield self._press(
                        event.scancode, intent, mode.selects_cells and candidate != name
                    )
                    break

    def _text(self, text: str) -> Iterator[Action]:
        """Text counts once for each press, and not at all from a key that was a command."""
        key, expected = self._key_down, self._text_expected
        self._text_expected = False
        if key is None or expected:
            position = _key_position(key) if key and len(text) == 1 else None
            yield from (Typed(character, position) for character in text)

    def _button(
        self, change: ButtonChange, mode: InputMode, bindings: Bindings
    ) -> Iterator[Action]:
        source = (change.pad, change.button)
        if not change.down:
            self._buttons_down.discard(source)
            self._release(source)
            return
        self._buttons_down.add(source)
        self._use_pad(change.pad)
        control, wheel = Control(change.button, on_pad=True), bindings.wheel_in(mode)
        is_right_stick = change.button.startswith(RIGHT_STICK_PREFIX)
        if is_right_stick and wheel is Stick.RIGHT and self._is_shifted(change.pad, bindings):
            control = Control(f"{bindings.stick_shift}+{change.button}", on_pad=True)
        if change.button.startswith(STICK_PREFIX):
            if wheel is not Stick.LEFT:
                yield self._press(source, Direction(change.button.removeprefix(STICK_PREFIX)))
        elif mode.captures:
            yield control
        elif intent := bindings.meaning(control, mode):
            yield self._press(source, intent)

    def _aim(self, change: StickChange, mode: InputMode, bindings: Bindings) -> Iterator[Action]:
        """A stick aims only if it left its centre on this screen, and at a wheel."""
        pad, stick, action = change
        if isinstance(action, Aim) and action.begins and bindings.wheel_in(mode) is stick:
            if stick is Stick.RIGHT and self._is_shifted(pad, bindings):
                return
            self._aiming = (pad, stick)
            self._use_pad(pad)
        if self._aiming == (pad, stick):
            if isinstance(action, LetGo):
                self._aiming = None
            yield action

    def _is_shifted(self, pad: int, bindings: Bindings) -> bool:
        return (pad, bindings.stick_shift) in self._buttons_down

    def _use_pad(self, pad: int) -> None:
        self.device, self._last_pad = self._pads.device(pad), pad
        self.by_touch = False
        self._screen_awake_for = SCREEN_AWAKE_FOR

    def _press(self, source: object, intent: Intent, shifted: bool = False) -> Action:
        if intent is Command.SELECT:
            self._selecting = source
        action: Action = intent
        if isinstance(intent, Direction) and (shifted or self._selecting is not None):
            action = Extend(intent)
        self._held = _Held(source, action) if intent in REPEATING else None
        return action

    def _release(self, source: object) -> None:
        if self._held and self._held.source == source:
            self._held = None
        if self._selecting == source:
            self._selecting = None


def _key_position(event: Event) -> str | None:
    return _US_LAYOUT.get(event.scancode)


def _key_digit(event: Event) -> int | None:
    return _TOP_ROW.get(event.scancode, _KEYPAD.get(event.scancode))


def _is_shortcut(event: Event) -> bool:
    return bool(event.mod & (_CTRL | pygame.KMOD_LALT))


def _modifier(held: int) -> Modifier | None:
    """AltGr counts as Alt, and is looked for first, since Windows may report a Ctrl with it."""
    if held & (pygame.KMOD_ALT | pygame.KMOD_MODE) or (held & _CTRL and held & pygame.KMOD_SHIFT):
        return Modifier.ALT
    if held & _CTRL:
        return Modifier.CTRL
    return Modifier.SHIFT if held & pygame.KMOD_SHIFT else None


def _key_text(event: Event) -> str:
    """The character on the key, if it has one, as a capital under Shift or Caps Lock."""
    if event.key > sys.maxunicode or not (character := chr(event.key)).isprintable():
        return ""
    capital = bool(event.mod & pygame.KMOD_SHIFT) != bool(event.mod & pygame.KMOD_CAPS)
    return character.upper() if capital else character


def _key_name(event: Event) -> str | None:
    """The key with its modifiers, as in `ctrl+z`. A modifier alone has no name."""
    if event.scancode in _MODIFIERS:
        return None
    own = pygame.key.name(event.key)
    if (number := _key_digit(event)) is not None:
        bare: str | None = str(number)
    elif own and own.isascii():
        bare = _SAME_AS.get(event.scancode, own)
    else:
        # Under a Cyrillic layout Ctrl+Z arrives as another letter, on the same key.
        bare = _key_position(event)
    modifiers = (("ctrl+", _CTRL), ("alt+", pygame.KMOD_ALT), ("shift+", pygame.KMOD_SHIFT))
    return bare and "".join(prefix for prefix, mask in modifiers if event.mod & mask) + bare
