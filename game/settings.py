"""The player's settings, as every layer sees them."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

FULL_VOLUME = 10

_Volume: TypeAlias = Annotated[int, Meta(ge=0, le=FULL_VOLUME)]
_WindowSide: TypeAlias = Annotated[int, Meta(gt=0, lt=2**16)]


class ThemeName(StrEnum):
    """The colour themes that the player can choose from."""

    DARK = "dark"
    LIGHT = "light"
    CONTRAST = "contrast"


class Settings(Struct, frozen=True):
    """Every setting with its default and its range. docs/files.md describes them."""

    language: str = ""
    """Empty until the player chooses one, and the system's language is used."""
    fullscreen: bool = False
    window_width: _WindowSide = 1280
    window_height: _WindowSide = 800
    theme: ThemeName = ThemeName.DARK
    large_text: bool = False
    reduced_motion: bool = False
    show_timer: bool = True
    hard_mode: bool = False
    muted: bool = False
    effects_volume: _Volume = FULL_VOLUME
    ambience_volume: _Volume = 8
    rumble: bool = True
    keys: Mapping[str, str] = {}
    """The commands that the player has moved to another key."""
    buttons: Mapping[str, str] = {}
    trail_stop: str = ""
    """The stop of the Trail where the player stands."""
    player: str = ""
    """The name last given to a score."""


class Preferences:
    """The settings in force, which can be changed. `store` is told of each change."""

    def __init__(self, settings: Settings, store: Callable[[Mapping[str, Any]], None]) -> None:
        self.settings = settings
        self._store = store

    def change(self, **changes: Any) -> None:
        if changed := {k: v for k, v in changes.items() if v != getattr(self.settings, k)}:
            self.settings = replace(self.settings, **changed)
            self._store(changed)
