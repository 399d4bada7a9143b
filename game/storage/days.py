"""Each daily that was begun, in `days.json`: all that the lair and the calendar need of them."""

from collections.abc import Mapping
from datetime import date, datetime
from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import astuple

from game.logic.days.plays import Daily, Play, State
from game.logic.languages import LANGUAGES
from game.logic.sudoku.game import HINTS
from game.logic.sudoku.level import Level
from game.logic.words.mode import STANDARD_LENGTH, guess_limit
from game.storage.folder import DataFolder
from game.storage.records import RecordFile
from game.storage.writer import BackgroundWriter

_CARRIED_OVER = "carried-over"
"""The key of an empty record, which says that the older files have been gone through."""
_OLDER_FILES = ("words-history.json", "scores.txt")

_Word = Annotated[str, Meta(min_length=STANDARD_LENGTH, max_length=STANDARD_LENGTH)]


class DaysFile:
    """The games of the dailies by their ids, in the order that they were begun."""

    def __init__(self, folder: DataFolder, writer: BackgroundWriter) -> None:
        self._folder = folder
        self._file = RecordFile(folder, writer, "days.json", _Play, _played_on)

    def plays(self) -> list[Play]:
        return list(filter(None, self._file.read().values()))

    def play(self, game_id: str) -> Play | None:
        return self._file.read().get(game_id)

    def record(self, game_id: str, play: Play) -> None:
        self._file.put(game_id, play)

    @property
    def carried_over(self) -> bool:
        """Whether it has the dailies that were played before there was such a file."""
        return _CARRIED_OVER in self._file.read()

    def carry_over(self, plays: Mapping[str, Play]) -> None:
        """Add what the older files hold. While one cannot be read, it may hold more."""
        for game_id, play in plays.items():
            self.record(game_id, play)
        folder = self._folder
        any_exists = any(folder.written_at(name) is not None for name in _OLDER_FILES)
        if (plays or any_exists) and not any(map(folder.is_protected, _OLDER_FILES)):
            self._file.put(_CARRIED_OVER, None)


class _Play(Struct, omit_defaults=True):
    daily: Daily | None = None
    day: date = date.min
    opened_at: Annotated[datetime, Meta(tz=True)] | None = None
    state: State = State.BEGUN
    level: Level | None = None
    seconds: Annotated[int, Meta(ge=0, le=10**9)] = 0
    hints: Annotated[int, Meta(ge=0, le=HINTS)] = 0
    practice: bool = False
    language: str = ""
    answer: _Word = ""
    guesses: Annotated[tuple[_Word, ...], Meta(max_length=guess_limit(STANDARD_LENGTH))] = ()

    @classmethod
    def of(cls, play: Play | None) -> Self:
        return cls(*play) if play else cls()

    def load(self) -> Play | None:
        if self.daily is None:
            return None
        is_word = self.language in LANGUAGES and self.answer
        if not (is_word if self.daily is Daily.WORD else self.level):
            raise ValueError("a daily without its word or its level")
        return Play(*astuple(self))


def _played_on(old: Play | None, new: Play | None) -> Play | None:
    return old.then(new) if old and new else new
