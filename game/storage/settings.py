"""The player's settings, in `settings.json`. `Settings` itself declares the format."""

from collections.abc import Container, Mapping
from typing import Any

from msgspec import ValidationError, convert, to_builtins
from msgspec.structs import replace

from game.logic.languages import LANGUAGES
from game.logic.names import tidy
from game.logic.sudoku.kind import Kind
from game.logic.sudoku.level import Level
from game.logic.words.mode import LENGTHS, WordsMode
from game.settings import Settings
from game.storage.folder import DataFolder, Document, Problem, ProblemKind
from game.storage.writer import BackgroundWriter

FILE = "settings.json"

_CHOICES: dict[str, Container[object]] = {
    "language": ["", *LANGUAGES],
    "sudoku_kind": [kind.value for kind in Kind],
    "sudoku_level": [level.value for level in Level],
    "words_mode": [mode.value for mode in WordsMode],
    "words_length": LENGTHS,
    "words_language": ["", *LANGUAGES],
}


class SettingsFile:
    """Reads and writes `settings.json`."""

    def __init__(self, folder: DataFolder, writer: BackgroundWriter) -> None:
        self._folder = folder
        self._writer = writer
        self._changes: dict[str, Any] = {}
        self._reported: list[str] = []

    def read(self) -> Settings:
        return self._folder.read_json(FILE, self._parse) or Settings()

    def store(self, changes: Mapping[str, Any]) -> None:
        self._changes = {**self._changes, **changes}
        self._writer.write_soon(FILE, self._write)

    def _write(self) -> bool:
        """Write only what this window changed, so that another window's changes stay."""
        with self._folder.locked():
            settings = replace(self.read(), **self._changes)
            if self._folder.is_protected(FILE):
                # The player has been told, and no game depends on it.
                return False
            return self._folder.write_json(FILE, to_builtins(settings))

    def _parse(self, document: Document) -> Settings:
        """The settings, with its default in place of each value that is not allowed."""
        document = {"welcomed": True, **document}  # An earlier release's player is no newcomer.
        known = [name for name in Settings.__struct_fields__ if name in document]
        usable = {name: _without_bad_bindings(name, document[name]) for name in known}
        usable = {name: value for name, value in usable.items() if _is_allowed(name, value)}
        bad = [name for name in known if name not in usable or usable[name] != document[name]]
        if bad and bad != self._reported:
            self._reported = bad
            self._folder.report(Problem(ProblemKind.BAD_VALUES, FILE, ", ".join(bad)))
        settings = convert(usable, Settings)
        return replace(settings, player=tidy(settings.player))


def _without_bad_bindings(name: str, value: Any) -> Any:
    """Each binding in `keys` and `buttons` is a setting of its own."""
    if name in ("keys", "buttons") and isinstance(value, dict):
        return {key: each for key, each in value.items() if _is_name(key) and _is_name(each)}
    return value


def _is_allowed(name: str, value: Any) -> bool:
    try:
        convert({name: value}, Settings)
    except (ValidationError, UnicodeError):
        return False
    if name in _CHOICES:
        return value in _CHOICES[name]
    return name != "trail_stop" or _is_name(value)


def _is_name(value: object) -> bool:
    return isinstance(value, str) and value.isprintable()
