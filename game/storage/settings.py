"""The player's settings, in `settings.json`. `Settings` itself declares the format."""

from collections.abc import Mapping
from typing import Any

from msgspec import convert, to_builtins
from msgspec.structs import replace

from game.logic.languages import LANGUAGES
from game.logic.names import tidy
from game.settings import Settings
from game.storage.folder import DataFolder, Document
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
        """Write only what this window changed, so that another window's changes stay."""
        with self._folder.locked():
            return self._folder.write_json(FILE, to_builtins(replace(self.read(), **self._changes)))


def _parse(document: Document) -> Settings:
    settings = convert(document, Settings)
    names = (settings.trail_stop, *settings.keys.values(), *settings.buttons.values())
    if settings.language not in ("", *LANGUAGES) or not all(map(str.isprintable, names)):
        raise ValueError("an unknown language, or an unprintable name")
    return replace(settings, player=tidy(settings.player))
