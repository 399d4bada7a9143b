"""The player's settings, in `settings.json`."""

from collections.abc import Mapping
from typing import Any

from game.logic.languages import LANGUAGES
from game.logic.names import tidy
from game.settings import FULL_VOLUME, Settings, ThemeName
from game.storage.document import Document, field
from game.storage.folder import DataFolder
from game.storage.writer import BackgroundWriter

FILE = "settings.json"


class SettingsFile:
    """Reads and writes `settings.json`."""

    def __init__(self, folder: DataFolder, writer: BackgroundWriter) -> None:
        self._folder = folder
        self._writer = writer
        self._changes: dict[str, Any] = {}

    def read(self) -> Settings:
        return self._folder.read_json(FILE, _parse) or Settings()

    def store(self, changes: Mapping[str, Any]) -> None:
        self._changes = {**self._changes, **changes}
        self._writer.write_soon(FILE, self._write)

    def _write(self) -> bool:
        """Only what this window changed, so that another window's changes stay."""
        with self._folder.locked():
            return self._folder.write_json(FILE, self.read()._replace(**self._changes)._asdict())


def _parse(document: Document) -> Settings:
    defaults = Settings()._asdict()
    given = {key: field(document, key, type(defaults[key])) for key in defaults.keys() & document}
    settings = Settings(**given)
    ThemeName(settings.theme)
    volumes = (settings.effects_volume, settings.ambience_volume)
    names = (settings.trail_stop, *settings.keys.values(), *settings.buttons.values())
    if (
        settings.language not in ("", *LANGUAGES)
        or not all(0 < side < 2**16 for side in (settings.window_width, settings.window_height))
        or not all(0 <= volume <= FULL_VOLUME for volume in volumes)
        or not all(isinstance(name, str) and name.isprintable() for name in names)
    ):
        raise ValueError("a setting is out of range")
    return settings._replace(player=tidy(settings.player))
