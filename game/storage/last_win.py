"""The Sudoku won last, in `last-win.json`: a save, with two fields more."""

from datetime import datetime
from functools import partial
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, convert, to_builtins

from game.logic.saved_game import SavedGame
from game.logic.sudoku.game import Game
from game.storage.folder import DataFolder, Document
from game.storage.save_format import VERSION, from_document, to_document
from game.storage.writer import BackgroundWriter

FILE = "last-win.json"


class Win(NamedTuple):
    """A won game, with what its report needs beside it."""

    game: Game
    won_at: datetime
    usual: int | None = None
    """The median seconds of the scored wins before it, at its kind and level."""


class _Extras(Struct):
    id: str
    usual: Annotated[int, Meta(ge=0, le=10**9)] | None = None
    counted: bool = False
    """Whether its sightings have been added to the player's mastery."""


class LastWinFile:
    """Keeps the game won last, in whichever window."""

    def __init__(self, folder: DataFolder, writer: BackgroundWriter) -> None:
        self._folder = folder
        self._writer = writer
        self._unwritten: Win | None = None

    def read(self) -> Win | None:
        return self._unwritten or self._folder.read_json(FILE, _load, VERSION)

    def peek(self) -> Win | None:
        """As `read`, but a damaged file is only reported, so that nothing is written."""
        return self._folder.peek_json(FILE, _load, VERSION)

    def game_id(self) -> str | None:
        """The id of the game won last, found without replaying its moves."""
        if win := self._unwritten:
            return win.game.id
        return extras.id if (extras := self._extras()) else None

    def uncounted(self) -> Win | None:
        """The win, unless its sightings have been counted. It is quick if they have."""
        extras = self._extras()
        return self.read() if self._unwritten or (extras and not extras.counted) else None

    def put(self, win: Win) -> None:
        self._unwritten = win
        self._writer.write_soon(FILE, partial(self._write, win))

    def mark_counted(self, game: Game) -> None:
        self._writer.write_soon((FILE, "counted"), partial(self._write_counted, game.id))

    def _extras(self) -> _Extras | None:
        return self._folder.read_json(FILE, lambda document: convert(document, _Extras), VERSION)

    def _write(self, win: Win) -> bool:
        with self._folder.locked():
            self._extras()
            # The report of one game is not worth holding up the player's leaving for.
            if self._folder.is_protected(FILE):
                return True
            document = to_document(SavedGame(win.game, win.won_at))
            extras = to_builtins(_Extras(win.game.id, win.usual))
            written = self._folder.write_json(FILE, document | extras)
        if written and self._unwritten is win:
            self._unwritten = None
        return written

    def _write_counted(self, game_id: str) -> bool:
        with self._folder.locked():
            document = self._folder.read_json(FILE, dict, VERSION)
            if not document or document.get("id") != game_id or document.get("counted"):
                return True
            return self._folder.write_json(FILE, document | {"counted": True})


def _load(document: Document) -> Win:
    save = from_document(document)
    if not (isinstance(save.game, Game) and save.game.won):
        raise ValueError("not a won Sudoku")
    return Win(save.game, save.saved_at, convert(document, _Extras).usual)
