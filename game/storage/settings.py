"""The player's settings, in `settings.json`."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from game.language import NAMES
from game.logic.names import tidy
from game.storage.document import Document, field
from game.storage.folder import DataFolder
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
        self._changes: dict[str, Any] = {}
        self.settings = self._read()._replace(**for_this_run)

    def change(self, **changes: Any) -> None:
        now = self.settings._asdict()
        if changed := {key: value for key, value in changes.items() if value != now[key]}:
            self.settings = self.settings._replace(**changed)
            self._changes = self._changes | changed
            self._scribe.write_soon(FILE, self._write)

    def _read(self) -> Settings:
        return self._folder.read_json(FILE, _parse) or Settings()

    def _write(self) -> bool:
        """Only what this window changed, so that another window's changes stay."""
        with self._folder.locked():
            return self._folder.write_json(FILE, self._read()._replace(**self._changes)._asdict())


def _parse(document: Document) -> Settings:
    defaults = Settings()._asdict()
    given = {key: field(document, key, type(defaults[key])) for key in defaults.keys() & document}
    settings = Settings(**given)
    ThemeName(settings.theme)
    volumes = (settings.effects_volume, settings.ambience_volume)
    names = (settings.trail_stop, *settings.keys.values(), *settings.buttons.values())
    if (
        settings.language not in ("", *NAMES)
        or not all(0 < side < 2**16 for side in (settings.window_width, settings.window_height))
        or not all(0 <= volume <= FULL_VOLUME for volume in volumes)
        or not all(isinstance(name, str) and name.isprintable() for name in names)
    ):
        raise ValueError("a setting is out of range")
    return settings._replace(player=tidy(settings.player))
