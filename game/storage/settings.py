"""The player's settings, in `settings.json`."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from game.language import NAMES
from game.logic.names import tidy
from game.storage.folder import DataFolder, Document, field
from game.storage.scribe import Scribe

FILE = "settings.json"
FULL_VOLUME = 10


class ThemeName(StrEnum):
    DARK = "dark"
    LIGHT = "light"
    CONTRAST = "contrast"


class Settings(NamedTuple):
    language: str = ""
    """Empty until the player chooses one, and the system's language is used."""
    fullscreen: bool = False
    window_width: int = 1280
    window_height: int = 800
    theme: str = ThemeName.DARK.value
    large_text: bool = False
    reduced_motion: bool = False
    show_timer: bool = True
    hard_mode: bool = False
    muted: bool = False
    effects_volume: int = FULL_VOLUME
    ambience_volume: int = 8
    rumble: bool = True
    keys: Mapping[str, str] = {}
    """The commands that the player has moved to another key."""
    buttons: Mapping[str, str] = {}
    trail_stop: str = ""
    """Where the hatchling stands."""
    player: str = ""
    """The name last given to a score."""


class Preferences:
    """The settings in force: the stored ones, under any that the command line set for this run."""

    def __init__(self, folder: DataFolder, scribe: Scribe, **for_this_run: Any) -> None:
        self._folder = folder
        self._scribe = scribe
        self._stored = folder.read_json(FILE, _parse) or Settings()
        self.settings = self._stored._replace(**for_this_run)

    def change(self, **changes: Any) -> None:
        self.settings = self.settings._replace(**changes)
        stored = self._stored._replace(**changes)
        if stored != self._stored:
            self._stored = stored
            self._scribe.write_soon(FILE, lambda: self._folder.write_json(FILE, stored._asdict()))


def _parse(document: Document) -> Settings:
    defaults = Settings()._asdict()
    given = {key: field(document, key, type(defaults[key])) for key in defaults.keys() & document}
    settings = Settings(**given)
    ThemeName(settings.theme)
    volumes = (settings.effects_volume, settings.ambience_volume)
    controls = (*settings.keys.values(), *settings.buttons.values())
    if (
        settings.language not in ("", *NAMES)
        or not all(0 <= volume <= FULL_VOLUME for volume in volumes)
        or not all(isinstance(control, str) and control.isprintable() for control in controls)
    ):
        raise ValueError("a setting is out of range")
    return settings._replace(player=tidy(settings.player))
