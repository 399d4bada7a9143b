"""What a key press is, whatever the keyboard's layout."""

import string

import pygame
from pygame.event import Event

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
_NAVIGATION = range(pygame.K_INSERT, pygame.K_UP + 1)
_SAME_AS = {pygame.KSCAN_KP_ENTER: "return", pygame.KSCAN_KP_PERIOD: "delete"}
_MODIFIERS = range(pygame.KSCAN_LCTRL, pygame.KSCAN_RGUI + 1)

# Cmd stands for Ctrl. The right Alt is left out, since it types letters on many layouts.
CTRL = pygame.KMOD_CTRL | pygame.KMOD_GUI


def position(event: Event) -> str | None:
    return _US_LAYOUT.get(event.scancode)


def digit(event: Event) -> int | None:
    return _TOP_ROW.get(event.scancode, _KEYPAD.get(event.scancode))


def is_shortcut(event: Event) -> bool:
    return bool(event.mod & (CTRL | pygame.KMOD_LALT))


def is_shifted(event: Event) -> bool:
    # Windows hides a Shift held with the keypad, and sends the key as an arrow instead.
    hidden = event.mod & pygame.KMOD_NUM and event.scancode in _KEYPAD and event.key in _NAVIGATION
    return bool(event.mod & pygame.KMOD_SHIFT or hidden)


def name(event: Event) -> str | None:
    """The key with its modifiers, as in `ctrl+z`. A modifier alone has no name."""
    if event.scancode in _MODIFIERS:
        return None
    own = pygame.key.name(event.key)
    if (number := digit(event)) is not None:
        bare: str | None = str(number)
    elif own and own.isascii():
        bare = _SAME_AS.get(event.scancode, own)
    else:
        # Under a Cyrillic layout Ctrl+Z arrives as another letter, on the same key.
        bare = position(event)
    modifiers = (("ctrl+", CTRL), ("alt+", pygame.KMOD_ALT), ("shift+", pygame.KMOD_SHIFT))
    return bare and "".join(prefix for prefix, mask in modifiers if event.mod & mask) + bare
