"""A JSON file of records by key, which grows as the player plays."""

from collections.abc import Callable
from typing import Generic, Protocol, Self, TypeVar

from msgspec import Struct, convert, to_builtins

from game.storage.folder import DataFolder, Document
from game.storage.writer import BackgroundWriter, PendingWrites

T = TypeVar("T")


class Stored(Protocol[T]):
    """A msgspec structure that declares how one of the game's values is stored."""

    @classmethod
    def of(cls, value: T, /) -> Self: ...

    def load(self) -> T: ...


class _Records(Struct):
    records: Document


class RecordFile(Generic[T]):
    """A file of records by key. `merge(old, new)` gives the record of a key that is put again.

    Each write starts from what the file holds then, so it keeps what another window wrote.
    """

    def __init__(
        self,
        folder: DataFolder,
        writer: BackgroundWriter,
        name: str,
        stored: type[Stored[T]],
        merge: Callable[[T, T], T],
    ) -> None:
        self._folder = folder
        self._name = name
        self._stored = stored
        self._merge = merge
        self._pending = PendingWrites(writer, name, self._write)
        self._last_read: tuple[int | None, dict[str, T]] = (None, {})

    def read(self) -> dict[str, T]:
        """Every record in the order that they were first put, written yet or not."""
        return self._read_with(self._pending.unwritten())

    def put(self, key: str, record: T) -> None:
        self._pending.add((key, record))

    def _write(self, changes: list[tuple[str, T]]) -> bool:
        with self._folder.locked():
            records = self._read_with(changes)
            stored = {key: to_builtins(self._stored.of(each)) for key, each in records.items()}
            if not self._folder.write_json(self._name, {"records": stored}):
                return False
            self._last_read = (self._folder.written_at(self._name), records)
        return True

    def _read_with(self, changes: list[tuple[str, T]]) -> dict[str, T]:
        written_at = self._folder.written_at(self._name)
        if written_at != self._last_read[0]:
            self._last_read = (written_at, self._folder.read_json(self._name, self._parse) or {})
        records = dict(self._last_read[1])
        for key, record in changes:
            records[key] = self._merge(records[key], record) if key in records else record
        return records

    def _parse(self, document: Document) -> dict[str, T]:
        records = convert(document, _Records).records
        # Each record's JSON is freed at once. With years of it alive beside the values,
        # the garbage collector would walk both again and again.
        document.clear()
        for key, record in records.items():
            records[key] = convert(record, self._stored).load()
        return records
