"""The collections of puzzles that the player has opened.

`collections.json` lists them with what is solved. The puzzles of each are in a file of their own,
which is written once, and read only as the collection is opened. `collection_format.py` says what
such a file holds.
"""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Annotated, Self

from msgspec import Meta, Struct

from game.logic.sudoku.collection_entry import CollectionEntry, CollectionPlace
from game.storage.folder import COLLECTIONS, DataFolder, Document
from game.storage.records import RecordFile
from game.storage.writer import BackgroundWriter

if TYPE_CHECKING:
    from game.logic.sudoku.formats import PuzzleCollection

LONGEST_NAME = 60

_FORGOTTEN = CollectionEntry("", size=0)
_Number = Annotated[int, Meta(ge=0, lt=10**9)]


class Collections:
    """Remembers, lists and forgets collections, each by the id that its puzzles give it."""

    def __init__(self, folder: DataFolder, writer: BackgroundWriter) -> None:
        self._folder = folder
        self._writer = writer
        self._list = RecordFile(
            folder,
            writer,
            "collections.json",
            _Entry,
            CollectionEntry.merged_with,
            is_void=_is_void,
        )
        self.opened_last: dict[str, PuzzleCollection] = {}
        """All the puzzles of the collection opened last, even if they are too many to keep."""

    def entries(self) -> dict[str, CollectionEntry]:
        """Every collection by its id, from the one opened last."""
        # An id becomes part of a file name.
        entries = (each for each in self._list.read().items() if each[0].isalnum())
        return dict(sorted(entries, key=lambda each: -each[1].opened))

    def remember(self, collection_id: str, name: str, size: int, puzzles: bytes) -> None:
        """List a collection first, with any progress that it has. Its puzzles go to their file."""
        opened = 1 + max((each.opened for each in self.entries().values()), default=0)
        file = _file_of(collection_id)
        if self._folder.written_at(file) is None:
            self._writer.write_soon(file, partial(self._folder.write, file, puzzles))
        self._list.put(collection_id, CollectionEntry(name, size, opened))

    def read_puzzles(
        self, collection_id: str, parse: "Callable[[Document], PuzzleCollection]"
    ) -> "PuzzleCollection | None":
        self._writer.finish()
        return self._folder.read_json(_file_of(collection_id), parse)

    def record_win(self, place: CollectionPlace, seconds: int) -> None:
        """Mark a puzzle as solved, unless its collection has been forgotten."""
        entry = self.entries().get(place.collection)
        if entry and place.number < entry.size:
            won = entry._replace(solved={place.number: seconds}, last=place.number)
            self._list.put(place.collection, won)

    def forget(self, collection_id: str) -> None:
        self._list.put(collection_id, _FORGOTTEN)
        file = _file_of(collection_id)
        self._writer.write_soon(file, partial(self._folder.remove, file))


class _Entry(Struct):
    name: Annotated[str, Meta(max_length=LONGEST_NAME)]
    size: _Number
    opened: _Number
    solved: list[tuple[_Number, _Number]]
    last: Annotated[int, Meta(ge=-1, lt=10**9)]

    @classmethod
    def of(cls, entry: CollectionEntry) -> Self:
        return cls(entry.name, entry.size, entry.opened, list(entry.solved.items()), entry.last)

    def load(self) -> CollectionEntry:
        if not self.name.isprintable() or any(number >= self.size for number, _time in self.solved):
            raise ValueError("an impossible collection")
        return CollectionEntry(self.name, self.size, self.opened, dict(self.solved), self.last)


def _is_void(entry: CollectionEntry) -> bool:
    return entry.size == 0


def _file_of(collection_id: str) -> str:
    return f"{COLLECTIONS}/{collection_id}.json"
